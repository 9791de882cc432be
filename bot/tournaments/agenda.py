"""What a tournament is due next, worked out from what is stored and the time. No I/O.

Nothing is remembered from one step to the next, so a restart takes up wherever the last one
stopped. Every wait has an end, so nobody can hold a tournament up.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.model.table import TIMEOUTS_TO_BE_AWAY, Status, Table
from bot.model.timing import DAY, MINUTE
from bot.model.tournament import FEWEST_ENTRANTS, FEWEST_TO_GO_ON, Tournament
from bot.tables.deadlines import LONGEST_PAUSE, with_timing
from bot.tournaments import scoring

REMINDER = 15 * MINUTE  # before the start
GRACE = 15 * MINUTE  # after the start, for enough people to sign up
LONGEST_SIGN_UP = 30 * DAY  # if there is no time to start at
BREAK = 2 * MINUTE  # between stages
PATIENCE = 5 * MINUTE  # with a table that stands still, or with threads that are refused
_OVERTIME = 30 * MINUTE  # beyond twice its length, before a timed game is called off


class Remind(Struct, frozen=True):
    """Tell the entrants that the start is near."""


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


Step = Remind | SeatNextStage | OpenTables | CallOffUnopened | MoveAlong | Close | Crown | Wait


def due(tournament: Tournament, games: Sequence[Table], now: int, online_since: int) -> Step:
    """Return the next step, given the games that are in play at the tournament's tables.

    Time before `online_since` is held against nobody, since nobody could act in it.
    """
    if tournament.closed_at is not None:
        podium = scoring.podium(tournament)
        return Wait() if podium == tournament.titles else Crown(podium)
    if not tournament.stage:
        return _before_the_start(tournament, now, online_since)
    if tournament.stage_ended_at is None:
        return _during_a_stage(tournament, games, now, online_since)
    nothing_was_dealt = not any(table.game_id for table in tournament.current_tables)
    if tournament.stage == tournament.stages or nothing_was_dealt:
        return Close()
    if now < (break_ends := tournament.stage_ended_at + BREAK):
        return Wait(break_ends)
    if can_go_on(tournament):
        return SeatNextStage()
    return _at(online_since + BREAK, now, Close())


def can_go_on(tournament: Tournament) -> bool:
    """Whether enough people are in for the next stage to be seated."""
    return len(tournament.remaining) >= fewest_to_go_on(tournament)


def fewest_to_go_on(tournament: Tournament) -> int:
    return FEWEST_TO_GO_ON if tournament.stage else FEWEST_ENTRANTS


def moved_along(table: Table) -> Table:
    """Return a table that was holding up the others: resumed, with a stand-in, or called off."""
    if table.active and not _has_overrun(table):
        if table.timing.pause:
            return with_timing(table, pause=None)
        if table.to_play and table.to_play.active_key:
            return table.changing(table.to_play, timeouts=TIMEOUTS_TO_BE_AWAY)
    return replace(table, status=Status.ABANDONED)


def _before_the_start(tournament: Tournament, now: int, online_since: int) -> Step:
    starts_at = tournament.starts_at
    if starts_at is None:
        if can_go_on(tournament) and 2 * tournament.start_votes > len(tournament.remaining):
            return SeatNextStage()
        return _at(tournament.opened_at + LONGEST_SIGN_UP, now, Close())
    if now < starts_at:
        return Wait(starts_at) if tournament.reminded else _at(starts_at - REMINDER, now, Remind())
    if can_go_on(tournament):
        return SeatNextStage()
    return _at(max(starts_at, online_since) + GRACE, now, Close())


def _during_a_stage(
    tournament: Tournament, games: Sequence[Table], now: int, online_since: int
) -> Step:
    deadlines = [max(_still_since(game), online_since) + PATIENCE for game in games]
    for game, deadline in zip(games, deadlines, strict=True):
        if now >= deadline or _has_overrun(game):
            return MoveAlong(game)
    if not tournament.unopened_tables:
        return Wait(min(deadlines, default=now + MINUTE))
    blocked_since = tournament.blocked_since
    if blocked_since and now >= max(blocked_since, online_since) + PATIENCE:
        return CallOffUnopened()
    return OpenTables()


def _still_since(table: Table) -> int:
    """Return when the table last changed or, since a change need not end a pause, was paused."""
    return table.timing.deadline - LONGEST_PAUSE if table.timing.pause else table.changed_at


def _has_overrun(table: Table) -> bool:
    timing = table.timing
    played = timing.stopwatch.reading(table.changed_at)
    return bool(timing.time_allowed) and played > 2 * timing.time_allowed + _OVERTIME


def _at(moment: int, now: int, step: Step) -> Step:
    """Return the step if its moment has come, and otherwise a wait for that."""
    return step if now >= moment else Wait(moment)
