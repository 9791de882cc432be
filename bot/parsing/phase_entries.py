"""Dividing the lines of a list into its entries, each with the number in front of it."""

from collections.abc import Iterator

from msgspec import Struct

from bot.parsing.classic_numbers import numbers, only_numbers
from bot.parsing.phase_numbering import LOOKAHEAD, numbering_length, split_number, without_bullet
from bot.parsing.phases import lacks_its_size
from bot.parsing.vocabulary import Meaning, Words, split

_BEFORE_A_SIZE = (Meaning.OF, Meaning.TIMES, Meaning.OPEN, Meaning.AND, Meaning.LABEL, Meaning.DASH)


class Entry(Struct, frozen=True):
    """The words for one phase of a list, or for a few Classic phases by their numbers."""

    line: int
    words: Words
    number: int | None = None  # the 2 of `2. run of 5`


def entries_in(lines: dict[int, Words]) -> list[Entry]:
    """Return the entries in these lines, which are keyed by their places in the text."""
    lines = {at: line for at, line in lines.items() if _says_something(line)}
    entries: list[Entry] = []
    for line, words in lines.items():
        # A slash command's option is one line, even when a list is pasted into it.
        pieces = _pieces_of_one_line(words) if len(lines) == 1 else split(words, Meaning.SLASH)
        for piece in map(without_bullet, filter(_says_something, pieces)):
            if only_numbers(piece):
                entries.append(Entry(line, piece))
                continue
            number, rest = split_number(piece, _next_number(entries))
            entries.append(Entry(line, rest, number))
    return entries


def _says_something(words: Words) -> bool:
    """Whether the words are more than a ruled line or a heading such as `Phases:`."""
    padding = (Meaning.LABEL, Meaning.ARTICLE)
    return any(word.typed[0].isalnum() and word.meaning not in padding for word in words)


def _next_number(entries: list[Entry]) -> int | None:
    if not entries:
        return 1
    return None if entries[-1].number is None else entries[-1].number + 1


def _pieces_of_one_line(line: Words) -> Iterator[Words]:
    """Divide a line at each slash, semicolon and bar, and before each phase's number."""
    for part in split(line, Meaning.SLASH, Meaning.SEMICOLON, Meaning.BAR):
        words = without_bullet(part)
        while words and not only_numbers(words):
            number, rest = split_number(words, expected=1)
            end = _end_of_phase(rest, None if number is None else number + 1)
            if end == len(rest):
                break
            yield words[: len(words) - len(rest) + end]
            words = rest[end:]
        yield words


def _end_of_phase(words: Words, next_number: int | None) -> int:
    """Return where the next phase's number starts, or else the end of the words."""
    for at in range(1, len(words)):
        ahead = words[at : at + LOOKAHEAD]
        length = numbering_length(ahead, next_number)
        if not length:
            continue
        if ahead[0].meaning is Meaning.LABEL:
            return at
        before = words[max(0, at - LOOKAHEAD) : at]
        if not ahead[0].gap or before[-1].meaning in _BEFORE_A_SIZE or lacks_its_size(before):
            continue
        # A size may end a sentence too, as the 4 does in `1. 2 even or odd 4. 2. run 5`.
        second_number, _ = split_number(ahead[length:])
        if second_number in (None, *numbers(ahead[:length])):
            return at
    return len(words)
