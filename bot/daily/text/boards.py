"""A server's boards for the daily deal, and a person's record in `/stats`."""

from bot.daily.model import Score
from bot.daily.text import TITLE, days_in_a_row, points_left, title
from bot.daily.views import BoardRow, DailyBoard, DailyRecord, Ranking
from bot.text import formats, names
from bot.text.language import Message, _, ngettext
from bot.text.words import MEDALS

BOARDS = {
    # Translators: buttons that choose a ranking of the server's players.
    Ranking.TODAY: Message("Today’s board"),
    Ranking.YESTERDAY: Message("Yesterday", "button; yesterday’s board"),
    Ranking.STREAKS: Message("Streaks", "days played in a row"),
}


def board_title(board: DailyBoard) -> str:
    if board.ranking is not Ranking.STREAKS:
        return title(board.day)
    return f"{TITLE()} · {BOARDS[Ranking.STREAKS]()}"


def board_body(board: DailyBoard, server_name: str | None) -> str:
    notes = [names.escape(server_name)] if server_name else []
    # Translators: under a board's title: how many are on it.
    notes.append(ngettext("{count} player", "{count} players", board.players))

    rows = [_row(row, board.ranking) for row in board.standings]
    lines = [f"*{' · '.join(notes)}*", "", *rows]
    if board.ranking is Ranking.YESTERDAY:
        if not rows:
            lines.append(_("Nobody here finished yesterday’s deal."))
    elif not rows:
        lines.append(
            _("Nobody is on this board yet. Play or share `/daily` in the server to be the first.")
        )
    elif not any(row.own for row in board.standings):
        lines += ["", _("Play or share `/daily` in the server to get on this board.")]
    return "\n".join(lines)


def record_body(record: DailyRecord) -> str:
    """Return the daily deal's part of `/stats`."""
    lines = [
        _("**Days played:** {count}", count=record.days),
        _("**Streak:** {now} (best {best})", now=record.streak, best=record.best_streak),
        _(
            "**Beat the target:** {under} · **met it:** {on} · **missed it:** {over}",
            under=record.under_par,
            on=record.on_par,
            over=record.over_par,
        ),
    ]
    if record.average is not None:
        lines.append(_average(round(record.average, 1)))
    if record.out_of_turns:
        lines.append(
            ngettext(
                "**Out of turns:** {count} day",
                "**Out of turns:** {count} days",
                record.out_of_turns,
            )
        )
    return "\n".join(lines)


def _average(over_par: float) -> str:
    turns = formats.tenths(abs(over_par))
    if over_par < 0:
        return _("**Average:** {turns} turns fewer than the target", turns=turns)
    if over_par > 0:
        return _("**Average:** {turns} turns more than the target", turns=turns)
    return _("**Average:** right on target")


def _row(row: BoardRow, ranking: Ranking) -> str:
    place = MEDALS.get(row.place, f"`{row.place}.`")
    if ranking is Ranking.STREAKS:
        figure = days_in_a_row(row.streak)
    elif row.score.turns is None:
        # Translators: after a name on a board: they did not lay the phase in time.
        place, figure = "❌", _("out of turns")
    else:
        figure = _turns_and_points(row.score)
    line = f"{place} {names.bold(row.name)} · {figure}"
    # Translators: marks the reader's own line on a board. {row} is a place, a name and figures.
    return _("{row} ◀ **you**", row=line) if row.own else line


def _turns_and_points(score: Score) -> str:
    assert score.turns
    # Translators: after a name on a board: how long they took to lay the phase.
    turns = ngettext("{count} turn", "{count} turns", score.turns)
    return f"{turns} · {points_left(score.points)}"
