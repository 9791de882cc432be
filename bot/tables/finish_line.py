"""Ending a game near the time that was asked for, by the pace of its own table. No I/O."""

from msgspec.structs import replace

from bot.engine.amendments import SetLastRound
from bot.engine.play import is_ending
from bot.model.sealed import unseal
from bot.model.table import Table
from bot.model.timing import Stopwatch

# With time for fewer rounds than this, one more ends nearer the time asked for than two would.
_ROUNDS_LEFT_AT_THE_LAST_DEAL = 1.5
# Over days the pace changes too much for that, as people go away and come back. So it is judged at
# every turn, and the round under way is called the last once there is time for less than this.
_ROUNDS_LEFT_OVER_DAYS = 0.75
# The turns in a round of Classic between computers, which hardly depend on the number of seats.
# The first round is long, since sets take few hits. The second is short, and the rest grow.
_FIRST_ROUND, _SECOND_ROUND, _GROWTH = 23, 10.4, 1.4
TURNS_IN_TWO_ROUNDS = _FIRST_ROUND + _SECOND_ROUND
# Rounds vary by half their length. So a table's own rounds weigh as much as the usual ones in an
# estimate only once it has played this many turns.
_TURNS_TO_TRUST = 150


def keep_time(before: Table, table: Table, now: int) -> Table:
    """Run the stopwatch while the game is in play and call the last round when it is due."""
    timing = table.timing
    if not timing.time_allowed or timing.pause:
        return _with_stopwatch(table, timing.stopwatch.stopped(now))
    table = _with_stopwatch(table, timing.stopwatch.started(now))
    if timing.is_slow:
        is_judged = table.turn != before.turn and table.round != timing.taken_back_in
    else:
        is_judged = table.round != before.round
    if is_judged and _is_time_for_the_last_round(table, now):
        return replace(table.amended(SetLastRound()), timing=replace(table.timing, time_is_up=True))
    return table


def as_of(table: Table, now: int) -> Table:
    """Return the table for drawing now: with its stopwatch at the limit, if it has overrun."""
    allowed = table.timing.time_allowed
    if allowed and table.timing.stopwatch.reading(now) >= allowed:
        return _with_stopwatch(table, Stopwatch(allowed))
    return table


def _is_time_for_the_last_round(table: Table, now: int) -> bool:
    """Whether this round should be the last. The first never is, since it shows the pace."""
    assert table.game
    if table.round == table.game.first_round or is_ending(unseal(table.game)):
        return False
    used = table.timing.stopwatch.reading(now)
    turns_played = max(1, (table.turn - 1) * table.seats // table.circuit)
    likely_round = used / turns_played * _likely_turns_in_the_round(table, turns_played)
    rounds = _ROUNDS_LEFT_OVER_DAYS if table.timing.is_slow else _ROUNDS_LEFT_AT_THE_LAST_DEAL
    return table.timing.time_allowed - used < rounds * likely_round


def _likely_turns_in_the_round(table: Table, turns_played: int) -> float:
    """Return the usual turns in this round, scaled by how this table's have compared."""
    if table.setup.rules.dice:
        return table.seats
    assert table.game
    usual_so_far = sum(map(_usual_turns, range(table.game.first_round, table.round)))
    scale = (turns_played + _TURNS_TO_TRUST) / (usual_so_far + _TURNS_TO_TRUST)
    return _usual_turns(table.round) * scale


def _usual_turns(round_number: int) -> float:
    if round_number == 1:
        return _FIRST_ROUND
    return _SECOND_ROUND + _GROWTH * (round_number - 2)


def _with_stopwatch(table: Table, stopwatch: Stopwatch) -> Table:
    return replace(table, timing=replace(table.timing, stopwatch=stopwatch))
