"""Moves that no person makes: a computer's, and those of a turn that has run out."""

from functools import partial

from bot.computer.levels import advise
from bot.engine.moves import Move
from bot.engine.play import AnyGame, play, seat_view
from bot.model.log import Mover
from bot.model.people import Level
from bot.model.sealed import unseal
from bot.model.table import Occupant, Table
from bot.runtime import Runtime
from bot.tables import thinking
from bot.tables.service import Tables, ignoring_stale


class Computers:
    """Takes the turns of the seats that no person is playing.

    Each comes after a short pause, so that people can follow, but in a lap they are taken at once.
    """

    def __init__(self, runtime: Runtime, tables: Tables, pace: float) -> None:
        self._tables = tables
        self._pace = pace
        self._workers = runtime.workers("The computer's turn in game")
        runtime.events.table_changed.listen(self._schedule_turn)

    def _schedule_turn(self, table: Table) -> None:
        """Schedule a computer's turn if one is due, and otherwise drop any that was scheduled.

        That turn changes the table, which schedules the next.
        """
        if due := [each for each in table.to_play if not each.active_key]:
            pause = 0 if table.at_once else self._pace
            self._workers.schedule(table.id, partial(self._take_turn, table, due[0]), pause)
        else:
            self._workers.cancel(table.id)

    async def _take_turn(self, seen: Table, occupant: Occupant) -> None:
        with ignoring_stale():
            await play_for(self._tables, seen, occupant, Mover.COMPUTER)


async def play_for(tables: Tables, seen: Table, occupant: Occupant, mover: Mover) -> None:
    """Finish the occupant's turn. Thinking is done off the event loop, and outside the lock."""
    assert seen.game
    think = partial(rest_of_turn, unseal(seen.game), occupant.seat, occupant.level)
    await tables.play(seen, occupant, await thinking.for_computer(seen, think), mover)


def rest_of_turn(game: AnyGame, seat: int, level: Level) -> list[Move]:
    """Return a computer's moves to the end of the seat's turn, each chosen from its view alone."""
    turn, moves = game.turn, []
    while game.turn == turn and seat in game.seats_to_play and not game.places:
        moves.append(advise(seat_view(game, seat), level).move)
        game = play(game, seat, moves[-1])
    return moves
