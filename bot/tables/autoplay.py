"""Moves that no person makes: a computer's, and those of a turn that has run out."""

from functools import partial

from bot.computer.levels import advise
from bot.engine.moves import Move
from bot.engine.play import AnyGame, play, seat_view
from bot.model.log import Mover
from bot.model.people import Level
from bot.model.sealed import unseal
from bot.model.table import Table
from bot.runtime import Runtime
from bot.tables import thinking
from bot.tables.service import Tables, ignoring_stale


class Computers:
    """Takes the turns of the seats that no person is playing, each after a short pause."""

    def __init__(self, runtime: Runtime, tables: Tables, pace: float) -> None:
        self._tables = tables
        self._pace = pace
        self._workers = runtime.workers("The computer's turn in game")
        runtime.events.table_changed.listen(self._schedule_turn)

    def _schedule_turn(self, table: Table) -> None:
        """Schedule the turn if it is a computer's, and otherwise drop any that was scheduled."""
        if table.to_play and not table.to_play.active_key:
            self._workers.schedule(table.id, partial(self._take_turn, table), self._pace)
        else:
            self._workers.cancel(table.id)

    async def _take_turn(self, seen: Table) -> None:
        with ignoring_stale():
            await play_for(self._tables, seen, Mover.COMPUTER)


async def play_for(tables: Tables, seen: Table, mover: Mover) -> None:
    """Finish the turn under way. Thinking is done off the event loop, and outside the lock."""
    occupant = seen.to_play
    assert seen.game
    assert occupant
    moves = await thinking.for_computer(
        seen, partial(rest_of_turn, unseal(seen.game), occupant.level)
    )
    await tables.play(seen, occupant, moves, mover)


def rest_of_turn(game: AnyGame, level: Level) -> list[Move]:
    """Return a computer's moves to the end of this turn, each chosen from the seat's view alone."""
    seat, turn, moves = game.to_play, game.turn, []
    while game.turn == turn and not game.places:
        moves.append(advise(seat_view(game, seat), level).move)
        game = play(game, seat, moves[-1])
    return moves
