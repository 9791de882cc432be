"""Turning a Markdown table of phases into the lines of a list."""

from itertools import pairwise

from bot.engine.refusal import Refusal, Unreadable
from bot.parsing.vocabulary import Meaning, Word, Words, meanings, quote, split

_RULED_LINE = {Meaning.BAR, Meaning.DASH, Meaning.STOP, Meaning.AND}


def without_table(lines: dict[int, Words]) -> dict[int, Words]:
    """Return the lines with each row of a table as a numbered phase. Other lines are unchanged."""
    if len(lines) == 1:
        [line] = lines.values()
        rows = _pasted_rows(line)
        if len(rows) == 1 and not _is_numbered_row(line):
            _refuse_a_number_before_a_phase(line)
            return lines
        lines = dict(enumerate(rows, 1))

    lines = {at: line for at, line in lines.items() if not set(meanings(line)) <= _RULED_LINE}
    table = {at: line for at, line in lines.items() if Meaning.BAR in meanings(line)}
    if not any(_starts_with_bar(row) or _is_number(_cells(row)[0]) for row in table.values()):
        return lines
    if _is_header(table[min(table)]):
        del lines[min(table)], table[min(table)]
    width = max((len(_cells(row)) for row in table.values()), default=0)
    return lines | {at: _as_line(row, width) for at, row in table.items()}


def _pasted_rows(line: Words) -> list[Words]:
    """Return the rows of a table that was pasted into one line, where they meet at `| |`."""
    if not _starts_with_bar(line):
        return [line]
    cuts = [
        at for at in range(1, len(line)) if meanings(line[at - 1 : at + 1]) == [Meaning.BAR] * 2
    ]
    return [line[start:stop] for start, stop in pairwise([0, *cuts, len(line)])]


def _is_numbered_row(line: Words) -> bool:
    cells = _cells(line)
    if not _starts_with_bar(line) or all(map(_is_number, cells)):
        return False
    return _is_number(cells[0])


def _refuse_a_number_before_a_phase(line: Words) -> None:
    for cell, following in pairwise(_cells(line)):
        if _is_number(cell) and not _is_number(following):
            raise Refusal(Unreadable.NUMBER_ALONE, typed=quote(cell))


def _as_line(row: Words, width: int) -> Words:
    match _cells(row):
        case [phase] if width == 1:
            return phase
        case [number, phase] if _is_number(number):
            return [*number, Word(Meaning.STOP, typed="."), *phase]
    raise Refusal(Unreadable.TABLE, typed=quote(row))


def _cells(row: Words) -> list[Words]:
    return split(row, Meaning.BAR)


def _starts_with_bar(row: Words) -> bool:
    return row[0].meaning is Meaning.BAR


def _is_header(row: Words) -> bool:
    has_a_title = Meaning.LABEL in meanings(row) or len(_cells(row)) > 1
    return has_a_title and all(word.number is None for word in row)


def _is_number(cell: Words) -> bool:
    around = (Meaning.LABEL, Meaning.STOP, Meaning.CLOSE)
    return [each for each in meanings(cell) if each not in around] == [Meaning.NUMBER]
