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
        runtime.events.table_changed.listen(self._schedule_turns)

    def _schedule_turns(self, table: Table) -> None:
        """Schedule the computers' turns that are due, or else drop any that were scheduled."""
        if due := [each for each in table.occupants_to_play if _is_due(table, each)]:
            pause = 0 if table.at_once else self._pace
            self._workers.schedule(table.id, partial(self._take_turns, table, due), pause)
        else:
            self._workers.cancel(table.id)

    async def _take_turns(self, seen: Table, occupants: list[Occupant]) -> None:
        with ignoring_stale():
            await play_for(self._tables, seen, occupants, Mover.COMPUTER)


def _is_due(table: Table, occupant: Occupant) -> bool:
    """Whether a computer is to take this turn now.

    Over days a stand-in goes last in a lap, so that someone who comes back has not lost a day.
    """
    if occupant.away and table.timing.is_slow:
        return not table.people_to_play
    return not occupant.active_key


async def play_for(tables: Tables, seen: Table, occupants: list[Occupant], mover: Mover) -> None:
    """Finish these occupants' turns. Thinking is done off the event loop, and outside the lock."""
    assert seen.game
    turns = []
    for occupant in occupants:
        think = partial(rest_of_turn, unseal(seen.game), occupant.seat, occupant.level)
        turns.append((occupant, await thinking.for_computer(seen, think)))
    await tables.play_together(seen, turns, mover)


def rest_of_turn(game: AnyGame, seat: int, level: Level) -> list[Move]:
    """Return a computer's moves to the end of the seat's turn, each chosen from its view alone."""
    turn, moves = game.turn, []
    while game.turn == turn and seat in game.seats_to_play and not game.places:
        moves.append(advise(seat_view(game, seat), level).move)
        game = play(game, seat, moves[-1])
    return moves
