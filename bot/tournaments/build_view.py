"""Building the views of a tournament."""

from bot.model.tournament import Tournament
from bot.model.uptime import Uptime
from bot.tournaments import scoring
from bot.tournaments.agenda import can_go_on, end_of_break
from bot.views.tournament import Chapter, TableResult, TournamentView


def tournament_view(tournament: Tournament, uptime: Uptime) -> TournamentView:
    """Return what the tournament's message shows."""
    standings = tuple(scoring.standings(tournament))
    starts_at = end_of_break(tournament, uptime) if tournament.stage else tournament.starts_at
    return TournamentView(
        id=tournament.id,
        number=tournament.number,
        defaults=tournament.defaults,
        chapter=_chapter(tournament),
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


def _chapter(tournament: Tournament) -> Chapter:
    if tournament.closed_at is not None:
        return Chapter.FINISHED if scoring.has_a_result(tournament) else Chapter.CALLED_OFF
    if not tournament.stage:
        return Chapter.SIGN_UP
    if tournament.in_a_break:
        return Chapter.BREAK
    return Chapter.PLAYING
