"""Reading one phase as people type it, to look it up or to declare it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import TypeVar

from msgspec.structs import replace

from bot.engine.phases import UNLISTED, Phase, Shape, size_of
from bot.engine.refusal import Refusal, Unreadable
from bot.engine.rules import Rules
from bot.parsing.cards import MAX_CARDS, MAX_CHARACTERS, plain_text
from bot.parsing.phase_groups import is_name_alone, is_remark, kinds_asked, read_groups
from bot.parsing.phase_numbering import LOOKAHEAD, lone_number, split_number, without_bullet
from bot.parsing.vocabulary import Meaning, Word, Words, meanings, quote, split, vocabulary
from bot.parsing.word_files import ENGLISH, languages_read

T = TypeVar("T")

MAX_GROUPS = 5

_LARGEST_PHASE_NUMBER = 999
_BETWEEN_GROUPS = (Meaning.AND, Meaning.SEMICOLON, Meaning.SLASH, Meaning.BAR)


def read_phase(text: str, rules: Rules, language: str = "en") -> Phase:
    """Return the phase that the text numbers, or describes as in `2 sets of 3` or `run 7`."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Unreadable.TOO_LONG, limit=MAX_CHARACTERS)

    def read(language: str) -> Phase:
        words = read_words(text.strip(), language)
        if (number := lone_number(words)) is not None:
            return numbered_phase(number, rules)
        return described_phase(split_number(words)[1], rules.highest)

    return read_or_try_english(read, language)


def read_or_try_english(read: Callable[[str], T], language: str) -> T:
    """Return what `read` makes of a text in the player's language or, failing that, in English.

    Both may know every word, as in `a trio`, whose `a` is Spanish for `to`. If neither reads the
    text, the refusal is the one for the player's language.
    """
    try:
        return read(language)
    except Refusal:
        if language != ENGLISH:
            with suppress(Refusal):
                return read(ENGLISH)
        raise


def read_words(text: str, language: str) -> Words:
    """Return a line's words, all in the player's language or, if more are known, in English.

    The slashes of `even/odd` and `run/5` become `or` and `of`.
    """
    readings = (vocabulary(each).read(text) for each in languages_read(language))
    words = min(readings, key=lambda reading: meanings(reading).count(Meaning.UNKNOWN))
    for at in range(1, len(words) - 1):
        if words[at].meaning is not Meaning.SLASH:
            continue
        before, after = words[at - 1].meaning, words[at + 1].meaning
        if {before, after} == {Meaning.EVEN, Meaning.ODD}:
            words[at] = replace(words[at], meaning=Meaning.OR)
        elif after is Meaning.NUMBER and lacks_its_size(words[max(0, at - LOOKAHEAD) : at]):
            words[at] = replace(words[at], meaning=Meaning.OF)
    return words


def lacks_its_size(words: Words) -> bool:
    """Whether these words end in a group that is named but not yet sized: `pair + 2 runs`."""
    dividers = (*_BETWEEN_GROUPS, Meaning.COMMA, Meaning.STOP, Meaning.CLOSE)
    group = list(takewhile(lambda word: word.meaning not in dividers, reversed(words)))[::-1]
    _, group_alone = split_number(without_bullet(group))
    return is_name_alone(group_alone)


def numbered_phase(number: int, rules: Rules) -> Phase:
    """Return the phase with this number under the rules, counting from 1."""
    if not 1 <= number <= len(rules.phases):
        raise Refusal(Unreadable.PHASE_NUMBER, last=len(rules.phases))
    return rules.phases[number - 1]


def described_phase(words: Words, highest: int) -> Phase:
    """Return the phase whose groups these words describe."""
    phase: list[Shape] = []
    for part in _split_into_parts(words):
        count, shape = read_groups(part)
        if not 1 <= shape.size <= (highest if shape.kind.is_run else MAX_CARDS):
            raise Refusal(Unreadable.GROUP_SIZE, typed=quote(part), highest=highest)
        phase += [shape] * min(count, MAX_GROUPS + 1)
    if not phase:
        raise Refusal(Unreadable.PHASE, typed=quote(words))
    if len(phase) > MAX_GROUPS or size_of(tuple(phase)) > MAX_CARDS:
        raise Refusal(Unreadable.PHASE_TOO_BIG, groups=MAX_GROUPS, limit=MAX_CARDS)
    return tuple(phase)


def _split_into_parts(words: Words) -> list[Words]:
    """Divide a phase between its groups. A remark after a comma stays with its group."""
    parts: list[Words] = []
    for stretch in split(words, *_BETWEEN_GROUPS):
        for index, piece in enumerate(split(stretch, Meaning.COMMA)):
            if index == 0 or not is_remark(piece):
                parts.append(piece)
                continue
            group = parts.pop()
            if parts and _changes_the_kind(piece, group):
                raise Refusal(Unreadable.WHICH_GROUPS, typed=quote(piece))
            parts.append([*group, Word(Meaning.COMMA, typed=","), *piece])
    return parts


def _changes_the_kind(remark: Words, group: Words) -> bool:
    kinds = kinds_asked(group)
    return bool(kinds) and not kinds_asked(remark) <= kinds


def read_declaration(text: str, rules: Rules, language: str = "en") -> int | Phase | None:
    """Return a phase's number, the phase described, or None if the text is empty.

    The number of a Twist card is UNLISTED.
    """
    plain = plain_text(text)
    if not plain:
        return None
    # An autocomplete label may come back as it is, with the phase after a colon.
    heading = read_words(text.partition(":")[0].strip(), language)
    number = lone_number(heading)
    if number is not None and number <= _LARGEST_PHASE_NUMBER:
        return number
    if plain == "t" or "twist" in plain or Meaning.TWIST in meanings(heading):
        return UNLISTED
    return read_phase(text, rules, language)
