"""Reading a list of phases as people type or paste it."""

from itertools import pairwise

from msgspec.structs import replace

from bot.engine.phases import Phase
from bot.engine.refusal import Refusal, Unreadable
from bot.parsing.classic_numbers import classic_phases, numbers, only_numbers
from bot.parsing.phase_entries import Entry, entries_in
from bot.parsing.phase_groups import GROUP_NAMES
from bot.parsing.phase_tables import without_table
from bot.parsing.phases import described_phase, read_or_try_english, read_words
from bot.parsing.vocabulary import Meaning, Words, meanings, quote

MAX_PHASES = 20
MAX_LIST_CHARACTERS = 2000


def read_phase_list(text: str, highest: int, language: str = "en") -> tuple[Phase, ...]:
    """Return the phases of a list or a table, one a line or divided by slashes or numbers.

    A number alone is that Classic phase, so `1-3, 8` is a list too.
    """
    if len(text) > MAX_LIST_CHARACTERS:
        raise Refusal(Unreadable.TOO_LONG, limit=MAX_LIST_CHARACTERS)
    return read_or_try_english(lambda each: _read_list(text, highest, each), language)


def _read_list(text: str, highest: int, language: str) -> tuple[Phase, ...]:
    lines = enumerate((read_words(line, language) for line in text.strip().splitlines()), 1)
    entries = entries_in(without_table({at: words for at, words in lines if words}))
    one_line = len({entry.line for entry in entries}) == 1
    if len(entries) > MAX_PHASES:
        raise Refusal(Unreadable.LIST_LENGTH, limit=MAX_PHASES, listed=len(entries))
    _refuse_numbers_on_their_own_lines(entries)
    _refuse_a_phase_in_pieces(entries)

    phases: list[Phase] = []
    for place, entry in enumerate(_without_bare_numbers(entries, highest), 1):
        try:
            phases += _entry_phases(entry, highest, alone=len(entries) == 1)
        except Refusal as refusal:
            if one_line and refusal.reason is Unreadable.GROUPS_RUN_TOGETHER:
                raise Refusal(Unreadable.PHASES_RUN_TOGETHER, **refusal.facts) from None
            line = place if one_line else entry.line
            raise Refusal(Unreadable.LINE, line=line, refusal=refusal) from None
    if not 1 <= len(phases) <= MAX_PHASES:
        raise Refusal(Unreadable.LIST_LENGTH, limit=MAX_PHASES, listed=len(phases))
    return tuple(phases)


def _refuse_numbers_on_their_own_lines(entries: list[Entry]) -> None:
    """Refuse `1`, a phase, `2`, a phase, which is how a table is often copied from a page."""
    headings = [
        entry.words
        for entry, phase in pairwise(entries)
        if only_numbers(entry.words) and not only_numbers(phase.words) and entry.line != phase.line
    ]
    for heading, following in pairwise(headings):
        if numbers(following) == [number + 1 for number in numbers(heading)]:
            raise Refusal(Unreadable.NUMBER_ALONE, typed=quote(heading))
    for before, entry in pairwise(entries):
        left_blank = only_numbers(entry.words) and entry.words[-1].typed == "."
        if left_blank and before.number is not None and numbers(entry.words) == [before.number + 1]:
            raise Refusal(Unreadable.NUMBER_ALONE, typed=quote(entry.words))


def _refuse_a_phase_in_pieces(entries: list[Entry]) -> None:
    """Refuse an entry with no number of its own where it could continue the one before.

    That is after a trailing `+`, on a numbered phase's line, or under every numbered phase.
    """
    numbered = sum(entry.number is not None for entry in entries)
    pairs = [(before, entry) for before, entry in pairwise(entries) if entry.number is None]
    under_each = numbered == sum(before.number is not None for before, _ in pairs)
    for before, entry in pairs:
        in_a_numbered_phase = (
            numbered > 1 and before.number is not None and (under_each or before.line == entry.line)
        )
        if in_a_numbered_phase or before.words[-1].meaning is Meaning.AND:
            raise Refusal(Unreadable.GROUP_OR_PHASE, typed=quote(entry.words))


def _without_bare_numbers(entries: list[Entry], highest: int) -> list[Entry]:
    """Return the entries without line numbers like that of `2 run of 5`, which could be counts.

    They are taken for line numbers if they run from 1 and at least one can be nothing else.
    """
    for place, entry in enumerate(entries, 1):
        first, *rest = entry.words
        if entry.number is not None or not first.typed.isdecimal():
            return entries
        if first.number != place or only_numbers(entry.words) or rest[0].meaning is Meaning.DASH:
            return entries

    stripped = [
        replace(each, words=each.words[1:], number=each.words[0].number) for each in entries
    ]
    readable = [_describes_a_phase(entry.words, highest) for entry in stripped]
    doubtful = []
    for entry, rest_reads in zip(entries, readable, strict=True):
        if not rest_reads:
            continue
        if not _describes_a_phase(entry.words, highest):
            return stripped
        _, name, *others = entry.words
        if entry is entries[0] or any(word.plural for word in [name, *others[:1]]):
            continue  # `1 run of 5` is the same either way, and a plural follows a count.
        is_a_name = name.meaning in GROUP_NAMES and name.number is None
        if is_a_name and Meaning.OR not in meanings(others[:2]):
            return stripped  # A count would have made the name plural.
        doubtful.append(entry)
    if doubtful and all(readable):
        raise Refusal(Unreadable.COUNT_OR_NUMBERING, typed=quote(doubtful[0].words))
    return entries


def _describes_a_phase(words: Words, highest: int) -> bool:
    try:
        described_phase(words, highest)
    except Refusal:
        return False
    return True


def _entry_phases(entry: Entry, highest: int, alone: bool) -> list[Phase]:
    words = entry.words
    named = entry.number is None or words[0].meaning is Meaning.LABEL
    if named and only_numbers(words):
        return classic_phases(words, alone)
    phase = described_phase(words, highest)
    if any(shape.size == 1 for shape in phase):
        raise Refusal(Unreadable.GROUP_OF_ONE)
    return [phase]
