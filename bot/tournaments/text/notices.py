"""What a tournament posts beside its own message, to reach the people whom it mentions."""

from collections.abc import Sequence

from bot.text import formats, names
from bot.text.language import _
from bot.tournaments.model import FEWEST_TO_GO_ON
from bot.tournaments.text.standings import SITS_OUT
from bot.tournaments.views import State, TableResult, TournamentView


def reminder(starts_at: int) -> str:
    return _(
        "⏰ The tournament starts {when}. If you can’t play, use `/tournament leave`.",
        when=formats.relative(starts_at),
    )


def changed(view: TournamentView, had_begun: bool) -> str:
    """Return the notice that the tournament has been moved or cut short."""
    if view.state is State.CALLED_OFF:
        notice = _("❌ The tournament has been called off.")
    elif view.state is State.FINISHED:
        notice = _("🏁 The tournament has ended early, on the games that every table had finished.")
    elif view.starts_at:
        notice = _(
            "📅 The tournament now starts <t:{moment}:F>, {when}. You’re still signed up. If you "
            "can’t play, use `/tournament leave`.",
            moment=view.starts_at,
            when=formats.relative(view.starts_at),
        )
    else:
        notice = _(
            "📅 The tournament has no set time now. You’re still signed up, and I’ll mention you "
            "at your table when it starts."
        )
    if had_begun:
        notice += " " + _("Any table that is still playing goes on as an ordinary game.")
    return notice


def put_on_hold(organizer: int, missed_start: int | None) -> str:
    """Return the notice that an outage has put the tournament on hold."""
    if missed_start:
        notice = _(
            "⏸️ I was offline around the tournament’s start, <t:{moment}:F>, so it is on hold. "
            "Everyone is still signed up. `/tournament start` begins it, `/tournament edit` moves "
            "it, and `/tournament end` calls it off.",
            moment=missed_start,
        )
    else:
        notice = _(
            "⏸️ I was offline for a long time, so the tournament is on hold. No game or points are "
            "lost. `/tournament start` goes on with it, and `/tournament end` ends it."
        )
    return f"{notice}\n{names.mentions([organizer])}" if organizer else notice


def thread_name(tournament: int, table: int) -> str:
    # Translators: the name of a thread.
    return _("Table {table} · Tournament {number}", table=table, number=tournament)


def first_dm(channel_id: int) -> str:
    return _(
        "You’re signed up for the tournament in <#{channel}>. I’ll send your hands here.",
        channel=channel_id,
    )


def call_to_table(stage: int, stages: int, channel_id: int, discord_ids: Sequence[int]) -> str:
    return _(
        "{players}, this is your table for game {game} of {games}. "
        "The standings are in <#{channel}>.",
        players=names.mentions(discord_ids),
        game=stage,
        games=stages,
        channel=channel_id,
    )


def send_off(result: TableResult) -> str:
    """Return what a table is told when its game has ended."""
    sitting_out = frozenset() if result.is_last else result.sitting_out
    lines = [
        _(
            "**Tournament points for game {game} of {games}**",
            game=result.stage,
            games=result.stages,
        )
    ]
    for discord_id, earned in result.points.items():
        line = f"<@{discord_id}> · {earned}"
        lines.append(f"{line} 💤" if discord_id in sitting_out else line)
    lines += ["", _what_comes_next(result)]
    if sitting_out:
        lines.append(SITS_OUT())
    return "\n".join(lines)


def _what_comes_next(result: TableResult) -> str:
    if result.is_last:
        return _(
            "That was the last game. The result goes up in <#{channel}> once every table has "
            "finished.",
            channel=result.channel_id,
        )
    if result.has_enough_players:
        return _(
            "The standings are in <#{channel}>. Game {game} follows once every table has finished, "
            "and I’ll mention you at your new table.",
            channel=result.channel_id,
            game=result.stage + 1,
        )
    return _(
        "The standings are in <#{channel}>. It takes {fewest} players to go on.",
        channel=result.channel_id,
        fewest=FEWEST_TO_GO_ON,
    )
