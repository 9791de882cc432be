"""The whole state of a game, hidden cards included. Outside the engine, use a view of it."""

from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import Card, Cards
from bot.engine.events import Event
from bot.engine.groups import Group
from bot.engine.phases import Phase
from bot.engine.results import RoundResult
from bot.engine.rules import Rules


class Seat(Struct, frozen=True):
    hand: Cards = ()
    completed: int = 0  # phases
    score: int = 0
    skipped: bool = False  # a Skip is waiting
    playing: bool = True  # dealt into this round
    joining: bool = False  # came late, and waits for the next deal
    moves: int = 0  # made in the whole game; tells a fresh request from a repeated one


class Game(Struct, frozen=True):
    rules: Rules
    seed: str
    seats: tuple[Seat, ...]
    dealer: int
    results: tuple[RoundResult, ...] = ()
    places: tuple[int, ...] = ()  # by seat, from 1, once the game is over

    round: int = 0
    last_round: bool = False  # the table has agreed to stop after it
    tie_break: bool = False
    deck: Cards = ()  # the top card of a pile is its last
    discards: Cards = ()
    groups: tuple[Group, ...] = ()
    owners: tuple[int, ...] = ()  # the seat that laid each group
    reshuffles: int = 0
    discards_taken: int = 0  # turns in a row that left the deck alone
    events: tuple[Event, ...] = ()  # this round's

    turn: int = 0  # counts through the whole game
    to_play: int = 0
    drawn: Card | None = None  # this turn's card, once it is drawn

    def phase_number(self, seat: int) -> int:
        """Those who have completed every phase stay on the last one, to replay it in a tie."""
        return min(self.seats[seat].completed + 1, len(self.rules.phases))

    def phase(self, seat: int) -> Phase:
        return self.rules.phases[self.phase_number(seat) - 1]

    @property
    def playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.playing]

    @property
    def deck_in_use(self) -> Cards:
        return self.rules.deck(sum(not seat.joining for seat in self.seats))

    def left_of(self, seat: int) -> int:
        return next((other for other in self.playing if other > seat), self.playing[0])

    def shuffled(self, cards: Cards) -> Cards:
        """Each shuffle follows from the seed alone, so a reloaded game goes the same way."""
        pile = list(cards)
        Random(f"{self.seed}:{self.round}:{self.reshuffles}").shuffle(pile)
        return tuple(pile)

    def with_seat(self, number: int, **changes: Any) -> "Game":
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def after(self, event: Event, **changes: Any) -> "Game":
        return replace(self, events=(*self.events, event), **changes)
