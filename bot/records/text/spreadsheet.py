"""A server's results as a CSV file, in which every name stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from bot.model.people import ANONYMOUS, Name
from bot.records.views import MOST_CSV_ROWS
from bot.text.formats import thousands
from bot.text.language import _

COLUMNS = (
    *("game", "finished (UTC)", "edition", "against", "player", "username", "place", "won"),
    *("part", "rounds", "card points", "dice points", "rating", "void", "provisional"),
    *("house rules", "all at once"),
)
_NAMES = slice(COLUMNS.index("player"), COLUMNS.index("username") + 1)

# A name's own apostrophe is among these, since a spreadsheet would swallow it.
_FORMULA_STARTS = ("=", "+", "-", "@", "'", " ", "\t", "\r", "\n")
_CONSTANT = re.compile(r"true|false|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)
# All that a number, a date or a time can be written with, but for the signs of currencies.
_FIGURES = re.compile(
    r"""(?: [-+.,:/%()\d\s]
          | (?<=[\d.]) e (?=[-+]?\d) | (?<=\d) t (?=\d\d:) | (?<=:\d\d) z
          | (?<=\d) (?:st|nd|rd|th) | (?<=[\d\s]) [ap]m | (?<=\s) [ap]
          | jan(?:uary)? | feb(?:ruary)? | mar(?:ch)? | apr(?:il)? | may | june? | july?
          | aug(?:ust)? | sep(?:t|tember)? | oct(?:ober)? | (?:nov|dec)(?:ember)?
          | (?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)? (?=[,\s])
        )+""",
    re.IGNORECASE | re.VERBOSE,
)


def note(rows: int) -> str:
    # Translators: said with a CSV file. "These" are its rows.
    sentences = [_("Here is a row for each player in each game.")]
    if rows == MOST_CSV_ROWS:
        sentences.append(_("These are the latest {rows}.", rows=thousands(MOST_CSV_ROWS)))
    return " ".join(sentences)


def write(rows: Iterable[Sequence[Any]], shown: Callable[[Name], Name]) -> bytes:
    """Return the file, with the byte-order mark by which Excel knows UTF-8."""

    @cache
    def cells(display: str | None, username: str | None) -> tuple[str, str]:
        name = shown(Name(display, username)) if display and username else ANONYMOUS
        return as_text(name.display), as_text(name.username)

    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    for row in map(list, rows):
        row[_NAMES] = cells(*row[_NAMES])
        writer.writerow(row)
    return sheet.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Return the name, after an apostrophe if a spreadsheet would take it for something else."""
    # A spreadsheet set up for semicolons would split there, and read what follows as a cell.
    inert = re.sub(r";(?=[\s\"]*[=+@-])", ";'", name)
    # Some spreadsheets read full-width signs and digits as the plain ones.
    plain = unicodedata.normalize("NFKC", name)
    if plain.startswith(_FORMULA_STARTS) or _CONSTANT.fullmatch(plain) or _is_a_figure(plain):
        return f"'{inert}"
    return inert


def _is_a_figure(text: str) -> bool:
    bare = "".join(char for char in text if unicodedata.category(char) != "Sc")
    return any(map(str.isdigit, bare)) and bool(_FIGURES.fullmatch(bare))
