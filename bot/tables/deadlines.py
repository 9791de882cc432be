"""When things fall due at a table, and what follows from who is there. No I/O."""

from msgspec.structs import replace

from bot.model.table import Occupant, Status, Table
from bot.model.timing import DAY, HOUR, MINUTE, PAUSE_WARNING, Pause
from bot.model.uptime import TIME_TO_NOTICE, Uptime
from bot.tables import finish_line, nights

_LIVE_LOBBY, _SLOW_LOBBY = HOUR, 3 * DAY  # from a lobby's last change until it closes
IDLE_TURN = 7 * DAY  # with no timer, after which the game pauses
LONGEST_PAUSE = 30 * DAY
_AFTER_A_MOVE = 20  # seconds that a player has for the next move, at the least
_MOST_OVERTIME = MINUTE  # so that laying and undoing cannot hold a turn for ever


def settle(before: Table, table: Table, now: int) -> Table:
    """Return the changed table with what follows: a new host, a pause, a last round, a deadline."""
    if table.closed:
        return table
    if table.game is None:
        lifetime = _SLOW_LOBBY if table.timing.is_slow else _LIVE_LOBBY
        return with_timing(table, deadline=now + lifetime)
    table = _pause_for_absence(_pass_host(_note_absences(table, before.round)))
    table = finish_line.keep_time(before, table, now)
    table = nights.with_resting(table, now)
    if _waiting_for(table) != _waiting_for(before):
        return _restart_clock(with_timing(table, alert_number=table.timing.alert_number + 1), now)
    if table.timing.timer != before.timing.timer and not table.timing.pause:
        return _restart_clock(table, now)
    has_finished = table.seats_to_play != before.seats_to_play  # a turn of the open lap
    if table.game != before.game and table.timing.turn_ends and not has_finished:
        return _allow_for_a_late_move(table, now)
    return table


def next_alarm(table: Table) -> int | None:
    """Return when the table's next warning or deadline is due, or None if it has neither."""
    timing = table.timing
    if table.closed or not timing.deadline:
        return None
    return timing.deadline - _warning_seconds(table)


def timed_out(table: Table, now: int) -> list[Occupant]:
    """Return those whom the alarm times out. If there are none, it is for `after_alarm`."""
    return nights.overdue(table, now) if table.timing.turn_ends and table.timing.warned else []


def after_alarm(table: Table, now: int) -> Table:
    """Return the table after its alarm: warned, put off, paused for lying idle, or closed."""
    timing = table.timing
    if warning := _warning_seconds(table):
        alerted = (o.player for o in table.occupants if o.player and table.should_alert(o))
        alert_number = timing.alert_number
        if timing.pause or any(player.preferences.reminders for player in alerted):
            alert_number += 1
        deadline = max(timing.deadline, now + warning)  # a late warning still gives its full time
        return with_timing(table, warned=True, deadline=deadline, alert_number=alert_number)
    if table.game and timing.turn_ends:
        return nights.put_off(table, now)
    if table.game and not timing.pause:
        return pause_as_idle(table)
    return replace(with_timing(table, expired=True), status=Status.ABANDONED)


def after_outages(table: Table, uptime: Uptime) -> Table:
    """Return a stored table as if it had last changed later, by as long as play was impossible."""
    lost = uptime.lost_since(table.changed_at)
    if table.closed or not lost:
        return table
    return replace(give_back(table, lost, uptime.back_at), changed_at=table.changed_at + lost)


def give_back(table: Table, seconds: int, back_at: int) -> Table:
    """Put off the deadline and the game's end, leaving at least a minute from `back_at`."""
    timing = table.timing
    deadline = timing.deadline and max(timing.deadline + seconds, back_at + TIME_TO_NOTICE)
    return with_timing(table, deadline=deadline, stopwatch=timing.stopwatch.without(seconds))


def pause_as_idle(table: Table) -> Table:
    """Pause a game in which nobody has moved for a week."""
    return with_timing(table, pause=Pause.IDLE)


def with_timing(table: Table, **changes: object) -> Table:
    """Return the table with these fields of its timing changed."""
    return replace(table, timing=replace(table.timing, **changes))


def _waiting_for(table: Table) -> object:
    """Return a value that changes whenever the table begins to wait for something else."""
    if table.timing.pause:
        return table.timing.pause
    if not table.seats_to_play:
        return None
    return table.turn, bool(table.people_to_play)


def _restart_clock(table: Table, now: int) -> Table:
    """Start the clock afresh for the pause or the turn. A computer's turn has no deadline."""
    timing = table.timing
    if timing.pause:
        deadline = now + LONGEST_PAUSE
    elif table.people_to_play:
        deadline = nights.end_of_turn(table, now) if timing.timer else now + IDLE_TURN
    else:
        deadline = 0
    return with_timing(table, deadline=deadline, warned=False, overtime=0)


def _allow_for_a_late_move(table: Table, now: int) -> Table:
    """Extend the turn, up to a limit, so that a move near the deadline leaves time for the next."""
    timing = table.timing
    extra = min(now + _AFTER_A_MOVE - timing.deadline, _MOST_OVERTIME - timing.overtime)
    if extra <= 0:
        return table
    return with_timing(table, deadline=timing.deadline + extra, overtime=timing.overtime + extra)


def _warning_seconds(table: Table) -> int:
    """Return how many seconds before the deadline a warning is due, or 0 if none is to come."""
    timing = table.timing
    if timing.warned or table.game is None:
        return 0
    if timing.pause:
        return PAUSE_WARNING
    if not timing.timer:
        return 0
    return max(_AFTER_A_MOVE, timing.timer // 5)


def _note_absences(table: Table, round_number: int) -> Table:
    """Record the round in which anyone has just become absent, for when they come back."""
    for occupant in table.occupants:
        if occupant.absent and not occupant.missed_from:
            table = table.changing(occupant, missed_from=round_number)
    return table


def _pass_host(table: Table) -> Table:
    """Make the first player who is present the host, if the host is not."""
    if table.present and table.host not in table.present:
        return replace(table, host=table.present[0])
    return table


def _pause_for_absence(table: Table) -> Table:
    """Pause when nobody or only one person is left playing, and resume when people return."""
    timing, present = table.timing, len(table.present)
    # Someone who asked to be played for wants the game to go on.
    missed = (each for each in table.occupants if each.absent and not each.handover)
    someone_away = any(not table.gives_up_on(each) for each in missed)
    if timing.pause is Pause.ALL_AWAY and present:
        return with_timing(table, pause=None, went_on_alone=True)
    if timing.pause is Pause.ONE_LEFT and (present > 1 or not someone_away):
        return with_timing(table, pause=None)
    if not present:
        return with_timing(table, pause=Pause.ALL_AWAY)
    if present == 1 and someone_away and not timing.went_on_alone and not timing.pause:
        return with_timing(table, pause=Pause.ONE_LEFT, went_on_alone=True)
    return table
