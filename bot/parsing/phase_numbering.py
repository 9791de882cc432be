"""Telling the number in front of a phase, as in `Round 2: run of 5`, from the phase's own."""

from itertools import dropwhile, takewhile

from bot.parsing.phase_groups import GROUP_NAMES
from bot.parsing.vocabulary import Meaning, Word, Words, meanings

# Enough words to hold a phase's number and the start of its first group.
LOOKAHEAD = 10

_ENDS_A_NUMBER = (Meaning.STOP, Meaning.CLOSE, Meaning.DASH)
_AFTER_A_SIZE = (Meaning.CARDS, Meaning.OF, Meaning.OF_A_KIND, Meaning.IN_A_ROW)
_ENDS_A_GROUP = (Meaning.AND, Meaning.COMMA, Meaning.SEMICOLON, Meaning.SLASH)


def without_bullet(words: Words) -> Words:
    """Return the words after any dash, dot or emoji that starts a line of a list."""

    def is_bullet(word: Word) -> bool:
        return not word.typed[0].isalnum() and word.meaning not in (Meaning.LABEL, Meaning.OPEN)

    return list(dropwhile(is_bullet, words))


def lone_number(words: Words) -> int | None:
    """Return the number if the words say only that, as `3`, `3.` and `Phase 3` do."""
    match [word for word in words if word.meaning is not Meaning.LABEL]:
        case [Word(Meaning.NUMBER, number)] | [Word(Meaning.NUMBER, number), Word(typed=".")]:
            return number
    return None


def split_number(words: Words, expected: int | None = None) -> tuple[int | None, Words]:
    """Return the number in front of a phase, if it has one, and the words after it."""
    number = None
    while length := numbering_length(words[:LOOKAHEAD], expected):
        number = next(word.number for word in words if word.meaning is Meaning.NUMBER)
        words = words[length:]
        expected = None
    return number, words


def numbering_length(words: Words, expected: int | None) -> int:
    """Return how many words the number in front of a phase takes up: 3 for `Round 2:`, or else 0.

    `expected` is the number that would come next in a list.
    """
    start = 1 if meanings(words[:1]) == [Meaning.OPEN] else 0
    unlabelled = list(dropwhile(lambda word: word.meaning is Meaning.LABEL, words[start:]))
    labelled = len(unlabelled) < len(words[start:])
    if meanings(unlabelled[:1]) != [Meaning.NUMBER]:
        return 0
    number, *after = unlabelled
    rest = list(dropwhile(lambda word: word.meaning in _ENDS_A_NUMBER, after))
    says_a_phase = any(word.typed[0].isalpha() for word in rest[2:])
    if meanings(rest[:2]) == [Meaning.LABEL, Meaning.STOP] and says_a_phase:
        rest = rest[2:]  # German puts the label after the number: `1. Phase: 2 Drillinge`.
    if not rest or rest[0].meaning in _ENDS_A_GROUP:
        return 0
    if len(rest) == len(after) and not labelled:
        return 0
    if start and after[0].meaning is not Meaning.CLOSE:
        return 0
    hyphen = after[0].typed == "-" and not after[0].gap and not rest[0].gap
    if hyphen and not labelled and not _is_whole_phase(rest, number.number == expected):
        return 0
    return len(words) - len(rest)


def _is_whole_phase(words: Words, in_order: bool) -> bool:
    """Whether the words after a hyphen are a phase, as in `2-run of 5` but not `5-card run`."""
    first, *others = words
    group = list(takewhile(lambda word: word.meaning not in _ENDS_A_GROUP, others))
    if first.meaning in _AFTER_A_SIZE:
        return False
    match words:
        case [Word(Meaning.NUMBER, count), name, *_] if name.meaning in GROUP_NAMES:
            return count == 1 or any(word.plural for word in group)
    if in_order:
        return first.number is not None or any(word.number is not None for word in group)
    starts_a_group = first.meaning in (Meaning.SET, Meaning.RUN, Meaning.ARTICLE)
    return starts_a_group and Meaning.NUMBER in meanings(group)
