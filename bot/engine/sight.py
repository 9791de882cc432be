"""What may be known of a game: by everyone, and by one seat.

Pictures, text and computers get these types, which have no field for a hidden card.
"""

from msgspec import Struct

from bot.engine.advancing import places
from bot.engine.cards import Card, Cards
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.groups import Group
from bot.engine.phases import Phase
from bot.engine.results import RoundResult
from bot.engine.rules import Rules


class PublicSeat(Struct, frozen=True):
    phase_number: int
    phase: Phase
    completed: int
    score: int
    place: int  # as things stand
    cards: int
    groups: tuple[Group, ...]
    skipped: bool
    playing: bool
    joining: bool


class PublicView(Struct, frozen=True):
    rules: Rules
    seats: tuple[PublicSeat, ...]
    round: int
    last_round: bool
    tie_break: bool
    deck: int
    discard: Card | None
    groups: tuple[Group, ...]
    owners: tuple[int, ...]
    to_play: int
    events: tuple[Event, ...]
    results: tuple[RoundResult, ...]


class SeatView(Struct, frozen=True):
    table: PublicView
    seat: int
    hand: Cards
    drawn: Card | None  # set from this seat's draw until its discard
    moves: int

    @property
    def me(self) -> PublicSeat:
        return self.table.seats[self.seat]

    @property
    def my_turn(self) -> bool:
        return self.table.to_play == self.seat

    @property
    def highest(self) -> int:
        return self.table.rules.highest

    @property
    def opponents(self) -> list[int]:
        """The others in this round, from this seat's left."""
        count = len(self.table.seats)
        around = ((self.seat + step) % count for step in range(1, count))
        return [seat for seat in around if self.table.seats[seat].playing]


def public_view(game: Game) -> PublicView:
    standing = game.places or places(game)
    laid = list(zip(game.groups, game.owners, strict=True))
    seats = tuple(
        PublicSeat(
            phase_number=game.phase_number(number),
            phase=game.phase(number),
            completed=seat.completed,
            score=seat.score,
            place=standing[number],
            cards=len(seat.hand),
            groups=tuple(group for group, owner in laid if owner == number),
            skipped=seat.skipped,
            playing=seat.playing,
            joining=seat.joining,
        )
        for number, seat in enumerate(game.seats)
    )
    return PublicView(
        rules=game.rules,
        seats=seats,
        round=game.round,
        last_round=game.last_round,
        tie_break=game.tie_break,
        deck=len(game.deck),
        discard=game.discards[-1] if game.discards else None,
        groups=game.groups,
        owners=game.owners,
        to_play=game.to_play,
        events=game.events,
        results=game.results,
    )


def seat_view(game: Game, seat: int) -> SeatView:
    own = game.seats[seat]
    drawn = game.drawn if seat == game.to_play else None
    return SeatView(public_view(game), seat, own.hand, drawn, own.moves)
