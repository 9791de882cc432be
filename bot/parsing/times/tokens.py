"""Cutting a typed time into words and figures, each with every sense that it can have."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from bot.parsing import time_zones
from bot.parsing.spelling import LETTER, Found, any_of, find_all, spelling, visible
from bot.parsing.times import figures
from bot.parsing.times.senses import (
    Amount,
    Clock,
    Date,
    Lead,
    Length,
    Month,
    Number,
    PartOfDay,
    Place,
    Said,
    Sense,
    Style,
    Tail,
    Unit,
    Week,
    Weekday,
    Word,
)
from bot.parsing.word_files import WordFile, word_files

_LONGEST_ZONE_NAME = 7  # tokens, as in America/Argentina/Buenos_Aires
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("–—\N{HYPHEN}\N{MINUS SIGN}", "-")
    | dict.fromkeys("’\N{LEFT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}`", "'")
)
_SIGNS: dict[str, Sense] = {
    **dict.fromkeys(",.:;!¡?¿()[]/|·•*_~'\"“”„«»", Word.FILLER),
    "@": Word.AT,
    "+": Word.IN,
    "-": Word.DASH,
}

# The meanings that a word file can give, besides each `Word`.
_PARTS_OF_DAY = {part.name.lower().replace("_", "-"): part for part in PartOfDay}
_MEANINGS: dict[str, Sense] = {
    **{word.value: word for word in Word},
    **{name: Said(part_of_day=part) for name, part in _PARTS_OF_DAY.items()},
    **{f"this-{name}": Said(part_of_day=of, days_ahead=0) for name, of in _PARTS_OF_DAY.items()},
    **{week.name.lower().replace("_", "-"): Said(week=week) for week in Week},
    "noon": Clock(12, None, Style.SETTLED),
    "midnight": Clock(24, None, Style.SETTLED),
}
_MEANINGS_WITH_A_NUMBER: dict[str, Callable[[int], Sense]] = {
    "number": Number,
    "amount": Amount,
    "unit": Unit,
    "length": Length,
    "lead": Lead,
    "tail": Tail,
    "weekday": Weekday,
    "month": Month,
    "day": Date,
    "days-ahead": lambda days: Said(days_ahead=days),
}


class Token(Struct, frozen=True):
    """A word, phrase, figure or sign that was typed."""

    typed: str
    senses: tuple[Sense, ...]  # none if it is unknown
    gap: str = ""  # the space before it


def tokens(text: str, language: str) -> list[Token]:
    """Return the tokens of a text, leaving out those that can only be filler."""
    found = _vocabulary(language).read(visible(text).translate(_PLAIN_SIGNS))
    return [token for token in _with_zones(found, language) if token.senses != (Word.FILLER,)]


class _Vocabulary:
    """One language's words for times."""

    def __init__(self, file: WordFile) -> None:
        self._known: dict[str, list[Sense]] = defaultdict(list)
        numbers = {f"number {number}": words for number, words in file.numbers.items()}
        for key, phrases in (*numbers.items(), *file.times.items()):
            for phrase in dict.fromkeys(map(spelling, phrases)):
                self._known[phrase].append(_meaning(key))
        for sign, sense in _SIGNS.items():
            self._known[sign].append(sense)
        word = f"{any_of(self._known)}(?!{LETTER})"
        weekday = any_of(w for w, senses in self._known.items() if Weekday in map(type, senses))
        compound = f"{weekday}(?={LETTER}{{4}})(?={word})"  # as in Samstagabend
        named_by_digits = rf"(?=\d){word}"  # as in 6ª feira
        self._next = re.compile(
            rf"{named_by_digits}|{figures.FIGURE}|{word}|{compound}|{LETTER}+|\S"
        )

    def read(self, text: str) -> list[Token]:
        found = list(find_all(self._next, text))
        read = [Token(each.typed, self._senses(each), each.gap) for each in found]
        for at, token in enumerate(read):
            if token.typed == "-" and _may_be_punctuation(read[:at], token, read[at + 1 :]):
                read[at] = Token("-", (Word.DASH, Word.FILLER), token.gap)
        return read

    def _senses(self, found: Found) -> tuple[Sense, ...]:
        return tuple(self._known.get(found.spelling) or figures.senses_of(found.typed.lower()))


@cache
def _vocabulary(language: str) -> _Vocabulary:
    return _Vocabulary(word_files()[language])


def _meaning(key: str) -> Sense:
    name, _, number = key.partition(" ")
    return _MEANINGS_WITH_A_NUMBER[name](int(number)) if number else _MEANINGS[name]


def _as_typed(stretch: Sequence[Token]) -> str:
    return "".join(token.gap + token.typed for token in stretch).strip()


def _may_be_punctuation(before: Sequence[Token], dash: Token, after: Sequence[Token]) -> bool:
    """Whether a dash may say nothing, as in `saturday - 8pm` but not in `6-8pm` or `in -5 min`."""
    touches_a_digit = bool(after) and not after[0].gap and after[0].typed[0].isdecimal()
    return not touches_a_digit or (not dash.gap and _as_typed(before)[-1:].isalpha())


def _with_zones(rest: Sequence[Token], language: str) -> Iterator[Token]:
    """Yield the tokens, with one in place of each stretch of them that names a time zone."""
    while rest:
        stretches = (rest[:count] for count in range(_LONGEST_ZONE_NAME, 0, -1))
        if stretch := next((each for each in stretches if _names_a_zone(each, language)), None):
            name = _as_typed(stretch)
            well_known = time_zones.is_well_known(name, language)
            yield Token(name, (Said.zone(name) if well_known else Place(name),), stretch[0].gap)
        else:
            yield rest[0]
        rest = rest[len(stretch) if stretch else 1 :]


def _names_a_zone(stretch: Sequence[Token], language: str) -> bool:
    if all(token.senses for token in stretch) or Word.TIME in stretch[-1].senses:
        return False
    name = _as_typed(stretch)
    return name[0].isalpha() and name[-1].isalpha() and time_zones.is_a_name(name, language)
