"""A replayed game, cut into turns."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.game import Game
from bot.engine.log import LogEntry, SeatMove
from bot.engine.moves import Move
from bot.engine.replay import replay


class Played(NamedTuple):
    """A move, with the game on either side of it."""

    before: Game
    move: Move
    after: Game

    @property
    def number(self) -> int:
        """The move's number in the log."""
        return self.before.moves_made + 1


class Turn(NamedTuple):
    number: int  # within its round, from 1
    moves: tuple[Played, ...]


Round = tuple[Turn, ...]


def rounds_of(game: Game, log: Sequence[LogEntry]) -> tuple[Round, ...]:
    """Return each round's turns from its deal on. Raises LogFallsShort."""
    states = [_without_joiners(state) for state in replay(game, log) if isinstance(state, Game)]
    played = (
        Played(before, entry.move, after)
        for before, entry, after in zip(states, log, states[1:], strict=False)
        # Twist's phases are chosen before there are any cards to show.
        if isinstance(entry, SeatMove) and before.piles
    )
    return tuple(
        tuple(
            Turn(number, tuple(moves))
            for number, (_, moves) in enumerate(groupby(round_, lambda each: each.before.turn), 1)
        )
        for _, round_ in groupby(played, lambda each: each.before.round)
    )


def _without_joiners(game: Game) -> Game:
    """Drop the last seats if they only wait for a deal. One who left again has no name now."""
    return replace(game, seats=tuple(seat for seat in game.seats if not seat.joining))
