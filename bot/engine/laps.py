"""Playing all at once, with cards or with dice.

In a lap every seat takes one ordinary turn, on its own copy of the table. The game stays as it was
when the lap opened, and only notes each seat's moves: a copy is made by playing those again. So no
seat can see or disturb another's turn, and it cannot matter who moves first. When the last turn is
over, the copies are merged.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import cast

from msgspec.structs import replace

from bot.engine.match import LapTurn, M, Referee
from bot.engine.moves import AnyMove, Move, Undo


class Laps(Referee[M]):
    """The base of the referees that play in laps. Their `play` must not pass the turn on."""

    @abstractmethod
    def fresh_copy(self, game: M, seat: int) -> M:
        """Return the table as the seat finds it when the lap opens, with that seat to play."""

    @abstractmethod
    def is_turn_over(self, copy: M) -> bool:
        """Whether the move that has just been made on this copy ends the seat's turn."""

    @abstractmethod
    def close_lap(self, game: M, copies: Sequence[M]) -> M:
        """Merge the finished turns into the game, and go on to the next lap or round."""

    def own_copy(self, game: M, seat: int) -> M:
        if not game.lap:
            return game
        moves = (move for turn in game.lap if turn.seat == seat for move in turn.moves)
        return reduce(self.play, moves, replace(self.fresh_copy(game, seat), lap=()))

    def play_for(self, game: M, seat: int, move: Move) -> M:
        copy = self.play(self.own_copy(game, seat), move)
        is_over = self.is_turn_over(copy)
        lap = tuple(
            _with_move(turn, move, is_over) if turn.seat == seat else turn for turn in game.lap
        )
        game = replace(game, lap=lap)
        if not all(turn.is_over for turn in lap):
            return replace(game, to_play=game.seats_to_play[0])
        copies = [self.own_copy(game, turn.seat) for turn in lap]
        return self.close_lap(replace(game, lap=(), to_play=lap[0].seat), copies)


def with_lap(game: M, seats: Iterable[int]) -> M:
    """Return the game with a new lap open for these seats."""
    lap = tuple(map(LapTurn, seats))
    return replace(game, lap=lap, to_play=lap[0].seat, turn=game.turn + 1)


def _with_move(turn: LapTurn, move: Move, is_over: bool) -> LapTurn:
    # An undone move is dropped, so that laying and undoing cannot make a turn long to play again.
    moves = turn.moves[:-1] if isinstance(move, Undo) else (*turn.moves, cast(AnyMove, move))
    return LapTurn(turn.seat, moves, is_over)
