"""What may be known of a card game: by everyone, and by one seat.

Pictures, text and computers get these types, which have no field for a hidden card.
"""

from itertools import pairwise
from typing import TypeVar

from bot.engine.cards import Card, Cards
from bot.engine.events import Event
from bot.engine.extras import E, PublicExtra, SavePile, find
from bot.engine.game import Game
from bot.engine.groups import Group
from bot.engine.moves import Move, Stage
from bot.engine.scoreboard import Scoreboard, Standing, Viewpoint
from bot.engine.variants import card_referee

M = TypeVar("M", bound=Move)


class PublicSeat(Standing, frozen=True, kw_only=True):
    cards: int
    saved: int
    groups: tuple[Group, ...]
    skipped: bool
    extras: tuple[PublicExtra, ...]

    def extra(self, kind: type[E]) -> E:
        return find(self.extras, kind)


class CardBoard(Scoreboard[PublicSeat], frozen=True, kw_only=True):
    stage: Stage
    deck: int
    tops: tuple[Card | None, ...]  # of each discard pile; in a lap, the viewer's offer
    groups: tuple[Group, ...]
    owners: tuple[int, ...]
    events: tuple[Event, ...]  # of an open lap, only the viewer's own
    lap_starts: tuple[int, ...] = ()  # the index in `events` at which each lap's moves begin
    surplus: Cards = ()  # hits that lie under another seat's

    @property
    def laps(self) -> list[tuple[Event, ...]]:
        """The round's events, cut into the deal and each lap. The open lap is last.

        What happens to a seat as a lap opens, such as losing it to a Skip, ends the lap before.
        """
        cuts = (0, *self.lap_starts, len(self.events))
        return [self.events[start:stop] for start, stop in pairwise(cuts)]

    def left_of(self, seat: int) -> int:
        """Return the next seat that is in this round, which in a lap is offered its discard."""
        playing = self.playing
        return next((other for other in playing if other > seat), playing[0])

    def right_of(self, seat: int) -> int:
        """Return the seat before this one in the round, whose discard it is offered in a lap."""
        playing = self.playing
        return next((other for other in playing[::-1] if other < seat), playing[-1])

    def at_the_time_of(self, index: int) -> slice:
        """Return the slice of `events` that holds this event's lap or, outside a lap, it alone."""
        laps = pairwise((*self.lap_starts, len(self.events)))
        return next((slice(*lap) for lap in laps if index in range(*lap)), slice(index, index + 1))

    def laps_since(self, index: int) -> int:
        """Return how many laps have opened since an event, or 0 if the seats take turns."""
        return sum(start > index for start in self.lap_starts)

    def index_as_played(self, index: int) -> int:
        """Return the index that an event had for its own seat, before its lap was merged."""
        start: int = self.at_the_time_of(index).start
        seat = self.events[index].seat
        return start + sum(each.seat == seat for each in self.events[start:index])


class SeatView(Viewpoint[CardBoard], frozen=True, kw_only=True):
    hand: Cards
    saved: Cards
    drawn: Card | None  # set from this seat's draw until its discard
    offers: tuple[Move, ...]  # every legal move except lays, so that callers need no rules

    @property
    def me(self) -> PublicSeat:
        return self.board.seats[self.seat]

    @property
    def stage(self) -> Stage | None:
        """How far this seat's turn has got, or None if it is another's turn."""
        return self.board.stage if self.my_turn else None

    @property
    def highest(self) -> int:
        return self.board.rules.highest

    @property
    def opponents(self) -> list[int]:
        """The other seats in this round, in playing order from this seat's left."""
        count = len(self.board.seats)
        around = ((self.seat + step) % count for step in range(1, count))
        return [seat for seat in around if self.board.seats[seat].playing]

    def offered(self, kind: type[M]) -> list[M]:
        """Return this seat's legal moves of one kind."""
        return [move for move in self.offers if isinstance(move, kind)]


def card_view(game: Game, seat: int) -> SeatView:
    """Return what this seat may know of a card game."""
    referee = card_referee(game.rules)
    copy, to_play = referee.own_copy(game, seat), seat in game.seats_to_play and not game.places
    return SeatView(
        board=_board(copy, whole=game),
        seat=seat,
        moves=game.seats[seat].moves,
        hand=copy.seats[seat].hand,
        saved=copy.extra(seat, SavePile).cards,
        drawn=copy.drawn if to_play else None,
        offers=tuple(referee.offers(copy)) if to_play else (),
    )


def card_board(game: Game) -> CardBoard:
    """Return what everyone may know of a card game."""
    return _board(game, whole=game)


def _board(game: Game, whole: Game) -> CardBoard:
    """Return the board of a game or of a seat's copy, with who is to play in the whole game."""
    referee = card_referee(game.rules)
    standing = game.places or referee.places(game)
    laid = list(zip(game.groups, game.owners, strict=True))
    seats = tuple(
        PublicSeat(
            goals=referee.goals(game, number),
            completed=seat.completed,
            score=seat.score,
            place=standing[number],
            playing=seat.playing,
            joining=seat.joining,
            cards=len(seat.hand),
            saved=len(game.extra(number, SavePile).cards),
            groups=tuple(group for group, owner in laid if owner == number),
            skipped=seat.skipped,
            extras=tuple(extra for extra in seat.extras if isinstance(extra, PublicExtra)),
        )
        for number, seat in enumerate(game.seats)
    )
    return CardBoard(
        rules=game.rules,
        seats=seats,
        round=game.round,
        last_round=game.last_round,
        tie_break=game.tie_break,
        seats_to_play=whole.seats_to_play,
        seats_done=whole.seats_done,
        results=game.results,
        opening=game.opening,
        stage=referee.stage(game),
        deck=len(game.deck),
        tops=tuple(pile[-1] if pile else None for pile in game.piles),
        groups=game.groups,
        owners=game.owners,
        events=game.events,
        lap_starts=game.lap_starts,
        surplus=game.surplus,
    )
