"""A replayed game, cut into turns. The turns of a lap are put in order from the dealer's left."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.log import LogEntry, SeatMove
from bot.engine.moves import Draw, Move, Source
from bot.engine.play import own_copy
from bot.engine.replay import replay
from bot.engine.view import SeatView, card_view


class Played(NamedTuple):
    """A seat's move, with the whole game on either side of it."""

    before: Game
    seat: int
    move: Move
    after: Game

    @property
    def number(self) -> int:
        """The move's number in the log."""
        return self.before.moves_made + 1

    @property
    def view(self) -> SeatView:
        """All that the seat knew when it moved."""
        return card_view(self.before, self.seat)

    @property
    def own_before(self) -> Game:
        return own_copy(self.before, self.seat)

    @property
    def own_after(self) -> Game:
        return own_copy(self.after, self.seat)

    @property
    def drawn(self) -> Card | None:
        """The card that this move drew from the deck, if it drew one."""
        from_the_deck = isinstance(self.move, Draw) and self.move.source is Source.DECK
        return self.own_after.drawn if from_the_deck else None


class Turn(NamedTuple):
    """One seat's moves, up to its discard or its choice of a phase."""

    number: int  # within its round, from 1
    moves: tuple[Played, ...]


Round = tuple[Turn, ...]


def rounds_of(game: Game, log: Sequence[LogEntry]) -> tuple[Round, ...]:
    """Return each round's turns from its deal on. Raises LogFallsShort."""
    states = [_without_joiners(state) for state in replay(game, log) if isinstance(state, Game)]
    played = (
        Played(before, entry.seat, entry.move, after)
        for before, entry, after in zip(states, log, states[1:], strict=False)
        # Twist's phases are chosen before there are any cards to show.
        if isinstance(entry, SeatMove) and before.piles
    )
    return tuple(_turns(round_) for _, round_ in groupby(played, lambda each: each.before.round))


def _turns(round_: Iterable[Played]) -> Round:
    """Cut a round's moves into turns. In the log, those of a lap are mixed as they came."""

    def turn_of(played: Played) -> tuple[int, int]:
        return played.before.turn, played.before.from_dealers_left.index(played.seat)

    turns = groupby(sorted(round_, key=turn_of), turn_of)
    return tuple(Turn(number, tuple(moves)) for number, (_, moves) in enumerate(turns, 1))


def _without_joiners(game: Game) -> Game:
    """Drop the last seats if they only wait for a deal. One who left again has no name now."""
    return replace(game, seats=tuple(seat for seat in game.seats if not seat.joining))
