"""What a tournament is due next, worked out from what is stored and the time. No I/O.

Nothing is remembered from one step to the next, so a restart takes up wherever the last one
stopped. Every wait has an end, so nobody can hold a tournament up.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.model.table import TIMEOUTS_TO_BE_AWAY, Status, Table
from bot.model.timing import DAY, HOUR, MINUTE, Pause
from bot.model.uptime import TIME_TO_NOTICE, Uptime
from bot.tables.deadlines import LONGEST_PAUSE, with_timing
from bot.tournaments import scoring
from bot.tournaments.model import FEWEST_ENTRANTS, FEWEST_TO_GO_ON, Entrant, Tournament

GRACE = 15 * MINUTE  # after the start, for enough people to sign up or for the bot to come back
LONGEST_OUTAGE = 3 * HOUR  # in all during a stage, after which its players will have gone home
LONGEST_WAIT_TO_START = 30 * DAY  # if it is to be started by hand
BREAK = 2 * MINUTE  # between stages
LONGEST_STANDSTILL = 5 * MINUTE  # of a table, or while threads are refused
_LONGEST_WAIT_FOR_THREADS = HOUR  # that Discord may hold back a stage's threads
_OVERTIME = 30 * MINUTE  # beyond twice its length, before a timed game is called off


class Hold(Struct, frozen=True):
    """After too long an outage: pause the tables, tell the organizer, and wait to be started."""


class EndHold(Struct, frozen=True):
    """Let the stage that was on hold go on."""


class SeatNextStage(Struct, frozen=True):
    """Draw and store the next stage's tables."""


class OpenTables(Struct, frozen=True):
    """Give each table that lacks them a thread and a game."""


class CallOffUnopened(Struct, frozen=True):
    """Give up on the tables that Discord will not allow a thread."""


class MoveAlong(Struct, frozen=True):
    """Apply `moved_along` to a table that is holding up the others."""

    game: Table


class Close(Struct, frozen=True):
    """End the tournament."""


class Crown(Struct, frozen=True):
    """Give these places as titles, in place of any that were given before."""

    podium: dict[int, int]


class Wait(Struct, frozen=True):
    """Do nothing until this time, or until something happens."""

    until: int | None = None


Step = (
    Hold | EndHold | SeatNextStage | OpenTables | CallOffUnopened | MoveAlong | Close | Crown | Wait
)


def due(tournament: Tournament, games: Sequence[Table], uptime: Uptime) -> Step:
    """Return the next step, given the games that are in play at the tournament's tables."""
    if tournament.closed_at is not None:
        podium = scoring.podium(tournament)
        return Wait() if podium == tournament.titles else Crown(podium)
    if _has_no_stage_left(tournament):
        return Close()
    if tournament.is_started_by_hand:
        return _until_started_by_hand(tournament, uptime)
    if _has_missed_its_time(tournament, uptime):
        return Hold()
    if not tournament.stage:
        return _before_the_start(tournament, uptime)
    if (break_ends := end_of_break(tournament, uptime)) is None:
        return _during_a_stage(tournament, games, uptime)
    return _once_due(break_ends, uptime, SeatNextStage() if can_go_on(tournament) else Close())


def end_of_break(tournament: Tournament, uptime: Uptime) -> int | None:
    """Return when the break after the latest stage is over, or None if that has not ended."""
    ended_at = tournament.stage_ended_at
    return None if ended_at is None else uptime.end_of_wait(ended_at, BREAK)


def expecting_a_game(tournament: Tournament) -> list[Entrant]:
    """Return whom to tell that it is closing. After a month unstarted, nobody expects a game."""
    return [] if tournament.is_played_out or tournament.is_started_by_hand else tournament.remaining


def can_go_on(tournament: Tournament) -> bool:
    """Whether enough people are in for the next stage to be seated."""
    return len(tournament.remaining) >= fewest_to_go_on(tournament)


def fewest_to_go_on(tournament: Tournament) -> int:
    return FEWEST_TO_GO_ON if tournament.stage else FEWEST_ENTRANTS


def moved_along(table: Table) -> Table:
    """Return a table that was holding up the others: resumed, with stand-ins, or called off."""
    if table.present and not _has_overrun(table):
        if table.timing.pause:
            return with_timing(table, pause=None)
        if late := table.people_to_play:
            for occupant in late:
                table = table.changing(occupant, timeouts=TIMEOUTS_TO_BE_AWAY)
            return table
    return replace(table, status=Status.ABANDONED)


def put_on_hold(table: Table) -> Table:
    """Return a table paused, without an alert, unless it is paused already."""
    return table if table.timing.pause else with_timing(table, pause=Pause.OUTAGE)


def taken_off_hold(table: Table) -> Table:
    return with_timing(table, pause=None) if table.timing.pause is Pause.OUTAGE else table


def _has_no_stage_left(tournament: Tournament) -> bool:
    """Whether its last stage has ended, or one in which no table could be dealt."""
    if tournament.stage_ended_at is None:
        return False
    return tournament.is_played_out or not tournament.was_dealt


def _has_missed_its_time(tournament: Tournament, uptime: Uptime) -> bool:
    """Whether outages have run so long that going on would call people who are no longer there."""
    if tournament.running_since is not None:
        return uptime.lost_since(tournament.running_since) > LONGEST_OUTAGE
    starts_at = tournament.starts_at
    if starts_at is None or uptime.now < starts_at:
        return False
    # By the end of its grace it has started or been called off, unless the bot could do neither.
    is_overdue = uptime.now > uptime.end_of_wait(starts_at, GRACE) + TIME_TO_NOTICE
    return is_overdue or uptime.lost_since(starts_at) > GRACE


def _until_started_by_hand(tournament: Tournament, uptime: Uptime) -> Step:
    if 2 * tournament.start_votes > len(tournament.remaining):
        if tournament.is_mid_stage:
            return EndHold()
        if can_go_on(tournament):
            return SeatNextStage()
    waiting_since = tournament.held_at or tournament.moved_at or tournament.opened_at
    return _once_due(uptime.end_of_wait(waiting_since, LONGEST_WAIT_TO_START), uptime, Close())


def _before_the_start(tournament: Tournament, uptime: Uptime) -> Step:
    starts_at = tournament.starts_at
    assert starts_at is not None
    if uptime.now < starts_at:
        return Wait(starts_at)
    if can_go_on(tournament):
        return SeatNextStage()
    return _once_due(uptime.end_of_wait(starts_at, GRACE), uptime, Close())


def _during_a_stage(tournament: Tournament, games: Sequence[Table], uptime: Uptime) -> Step:
    earliest = uptime.end_of_wait(tournament.running_since or 0, LONGEST_STANDSTILL)
    deadlines = [max(_standstill_deadline(game, uptime), earliest) for game in games]
    for game, deadline in zip(games, deadlines, strict=True):
        if uptime.now >= deadline or _has_overrun(game):
            return (
                Hold() if _was_emptied_by_an_outage(game, tournament, uptime) else MoveAlong(game)
            )
    if not tournament.unopened_tables:
        return Wait(min(deadlines, default=uptime.now + MINUTE))
    if threads_at := tournament.threads_at:
        if threads_at > uptime.end_of_wait(
            tournament.running_since or 0, _LONGEST_WAIT_FOR_THREADS
        ):
            return CallOffUnopened()
        if uptime.now < threads_at:
            return Wait(min([threads_at, *deadlines]))
    blocked_since = tournament.blocked_since
    if blocked_since and uptime.now >= uptime.end_of_wait(blocked_since, LONGEST_STANDSTILL):
        return CallOffUnopened()
    return OpenTables()


def _was_emptied_by_an_outage(game: Table, tournament: Tournament, uptime: Uptime) -> bool:
    """Whether everyone is away from a table, after an outage long enough to have sent them off."""
    return not game.present and uptime.lost_since(tournament.running_since or uptime.now) > GRACE


def _standstill_deadline(table: Table, uptime: Uptime) -> int:
    """Return when a table will have stood still for too long. A change need not end a pause."""
    timing = table.timing
    already_paused_for = table.changed_at - (timing.deadline - LONGEST_PAUSE) if timing.pause else 0
    return uptime.end_of_wait(table.changed_at, LONGEST_STANDSTILL - already_paused_for)


def _has_overrun(table: Table) -> bool:
    timing = table.timing
    played = timing.stopwatch.reading(table.changed_at)
    return bool(timing.time_allowed) and played > 2 * timing.time_allowed + _OVERTIME


def _once_due(moment: int, uptime: Uptime, step: Step) -> Step:
    """Return the step if its moment has come, and otherwise a wait for that."""
    return step if uptime.now >= moment else Wait(moment)
