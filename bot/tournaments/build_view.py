"""Building the views of a tournament."""

from msgspec.structs import replace

from bot.model.people import Name
from bot.model.uptime import Uptime
from bot.tournaments import scoring
from bot.tournaments.agenda import can_go_on, end_of_break
from bot.tournaments.model import Progress, Tournament
from bot.tournaments.views import Correction, PointsChange, State, TableResult, TournamentView


def tournament_view(tournament: Tournament, uptime: Uptime) -> TournamentView:
    """Return what the tournament's message shows."""
    standings = tuple(scoring.standings(tournament))
    starts_at = end_of_break(tournament, uptime) if tournament.stage else tournament.starts_at
    return TournamentView(
        id=tournament.id,
        number=tournament.number,
        defaults=tournament.defaults,
        state=_state(tournament),
        stage=tournament.stage,
        stages=tournament.stages,
        standings=standings,
        has_points=any(row.total for row in standings),
        has_enough_players=can_go_on(tournament),
        threads_in_play=tuple(
            table.thread_id
            for table in tournament.current_tables
            if table.thread_id and table.closed_at is None
        ),
        starts_at=None if tournament.is_started_by_hand else starts_at,
        on_hold=tournament.held_at is not None and tournament.closed_at is None,
        start_votes=tournament.start_votes,
        threads_refused=tournament.blocked_since is not None,
        threads_at=tournament.threads_at if tournament.unopened_tables else None,
    )


def table_result(tournament: Tournament, game_id: int) -> TableResult:
    """Return what the players of a game that has closed are told."""
    table = tournament.table_with(game_id)
    earned = {key: points or 0 for key, points in scoring.points_at(table).items()}
    seated = [e for e in tournament.entrants if e.player.key in earned and e.player.discord_id]
    seated.sort(key=lambda entrant: earned[entrant.player.key], reverse=True)
    return TableResult(
        stage=table.stage,
        stages=tournament.stages,
        channel_id=tournament.channel_id,
        points={each.player.discord_id: earned[each.player.key] for each in seated},
        sitting_out=frozenset(e.player.discord_id for e in seated if not tournament.is_in(e)),
        is_last=not tournament.goes_on_after(game_id),
        has_enough_players=can_go_on(tournament),
    )


def correction(tournament: Tournament, game_id: int, void: bool) -> Correction | None:
    """Return what voiding or restoring a game would do, or None if the game is that way already."""
    table = tournament.table_with(game_id)
    if table.progress is not (Progress.FINISHED if void else Progress.VOID):
        return None
    corrected = replace(table, progress=Progress.VOID if void else Progress.FINISHED)
    tables = tuple(corrected if each is table else each for each in tournament.tables)
    afterwards = replace(tournament, tables=tables)
    rows = {row.player: row for row in scoring.standings(afterwards)}
    before, after = scoring.points_at(table), scoring.points_at(corrected)
    changes = (
        PointsChange(row.name, before[key] or 0, after[key] or 0, row.total)
        for key, row in rows.items()
        if key in before
    )
    is_over = tournament.closed_at is not None
    podium = scoring.podium(afterwards) if is_over else {}
    return Correction(
        number=tournament.number,
        void=void,
        is_over=is_over,
        changes=tuple(sorted(changes, key=lambda each: (-each.before, -each.after))),
        leaders_now=_leaders(tournament),
        leaders=_leaders(afterwards),
        podium=tuple((place, rows[key].name) for key, place in podium.items()),
    )


def _leaders(tournament: Tournament) -> tuple[Name, ...]:
    """Return who is first. One that has ended with no game to count has no champion."""
    if _state(tournament) is State.CALLED_OFF:
        return ()
    return tuple(row.name for row in scoring.standings(tournament) if row.place == 1)


def _state(tournament: Tournament) -> State:
    if tournament.closed_at is not None:
        return State.FINISHED if scoring.has_a_result(tournament) else State.CALLED_OFF
    if not tournament.stage:
        return State.SIGN_UP
    if tournament.in_a_break:
        return State.BREAK
    return State.PLAYING
