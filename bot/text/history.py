"""`/history`, its spreadsheet, and voiding a game."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bot.text import house, names, stats, words
from bot.views.people import ANONYMOUS
from bot.views.results import MOST_ROWS, History, Part, PastGame

TITLE = "Recent games"
OPEN = "Open a score sheet"
NEWER = "Newer"
OLDER = "Older"
SPREADSHEET = "Download CSV"
SOLO = "Your solo games"
RESTORE = "Undo"
REBUILT = "This server’s ratings have been worked out afresh from its results."

COLUMNS = (
    *("game", "finished (UTC)", "edition", "against", "player", "username", "place", "won"),
    *("part", "rounds", "card points", "dice points", "rating", "void"),
)
_NAMES = slice(COLUMNS.index("player"), COLUMNS.index("username") + 1)
_NAMES_LISTED = 4
_PARTS = {
    Part.PLAYED: "{place} {name}",
    Part.ABSENT: "{place} {name} (away)",
    Part.GUEST: "{place} {name} (came late)",
    Part.LEFT: "{name} left",
}
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[-+=@(.$#'\s\d]|(true|false)$|({_MONTH})[a-z]*\W*\d", re.IGNORECASE)


def body(history: History, server: str | None) -> str:
    heading = f"Played{stats.place(server)}" if history.guild_id else SOLO
    if not history.games:
        return f"{heading}\n\nNo game has finished yet. Start one with `/game new`."
    return "\n\n".join([heading, *map(_entry, history.games)])


def label(game: PastGame) -> str:
    return f"Game {game.number} · {house.EDITIONS[game.edition].name}" + " · void" * game.void


def players(game: PastGame) -> str:
    return ", ".join(names.brief(result.name) for result in game.results)


def voided(game: PastGame) -> str:
    said = "counts for nothing now" if game.void else "counts again"
    return f"{_entry(game)}\n\nThis game {said}, and the ratings since it are worked out afresh."


def spreadsheet_note(rows: int) -> str:
    most = f" These are the latest {MOST_ROWS:,}." * (rows == MOST_ROWS)
    return f"Here is a row for each player in each game.{most}"


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    for row in map(list, rows):
        row[_NAMES] = [_as_text(str(name or ANONYMOUS.display)) for name in row[_NAMES]]
        writer.writerow(row)
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Also after a semicolon, where a spreadsheet set up for that separator would split."""
    inert = re.sub(r";(?=[\s\"]*[=+@-])", ";'", name)
    return f"'{inert}" if _NOT_TEXT.match(name) else inert


def _entry(game: PastGame) -> str:
    listed = [
        _PARTS[result.part].format(
            place="🏆" if result.won else words.ordinal(result.place), name=names.bold(result.name)
        )
        for result in game.results[:_NAMES_LISTED]
    ]
    more = len(game.results) - len(listed)
    listed = ["1st a computer"] * all(result.place > 1 for result in game.results) + listed
    places = " · ".join(listed + [f"{more} more"] * bool(more))
    return f"**{label(game)}** · <t:{game.finished_at}:d>\n{places}"
