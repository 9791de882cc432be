"""Turning the typed words of a phase into meanings, with a language's file in `words/`."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from bot.parsing.spelling import LETTER, any_of, find_all, spelling, visible
from bot.parsing.word_files import Table, WordFile, word_files


class Meaning(Enum):
    """What a word or a sign says, in any language. Each value is its name in a word file."""

    NUMBER = "number"

    # The names of groups.
    SET = "set"
    RUN = "run"
    COLOR = "color"
    GROUP = "group"  # a set, unless its cards are said to be something else

    # What the cards of a group have in common.
    OF_A_KIND = "of-a-kind"
    IN_A_ROW = "in-a-row"
    PARITY = "parity"
    ONE_COLOR = "one-color"
    ANY_COLOR = "any-color"

    # The parts of those, as in `even or odd`, `same number` and `any color`.
    EVEN = "even"
    ODD = "odd"
    OR = "or"
    SAME = "same"
    ANY = "any"
    RANK = "rank"  # the number on a card

    CARDS = "cards"
    OF = "of"
    ARTICLE = "article"
    TIMES = "times"
    AND = "and"
    TO = "to"  # as in `phases 1 to 3`
    LABEL = "label"  # what comes before a phase's number
    TWIST = "twist"  # the Twist card, which a player may declare in place of a phase
    FILLER = "filler"  # passed over wherever it stands

    COMMA = "comma"
    SEMICOLON = "semicolon"
    SLASH = "slash"
    BAR = "bar"
    DASH = "dash"
    STOP = "stop"
    OPEN = "open"
    CLOSE = "close"
    UNKNOWN = "unknown"


class Word(Struct, frozen=True):
    """A word, phrase or sign that was typed."""

    meaning: Meaning
    number: int | None = None  # 2 for both `two` and `pair`
    plural: bool = False
    typed: str = ""
    gap: str = ""  # the space and filler before it


Words = Sequence[Word]

_SIGNS = {
    sign: meaning
    for signs, meaning in {
        "+&": Meaning.AND,
        "×": Meaning.TIMES,
        "#": Meaning.LABEL,
        ",": Meaning.COMMA,
        ";\n": Meaning.SEMICOLON,
        "/": Meaning.SLASH,
        "|": Meaning.BAR,
        "-–—\N{HYPHEN}": Meaning.DASH,
        ".:=\N{COMBINING ENCLOSING KEYCAP}": Meaning.STOP,
        "([": Meaning.OPEN,
        ")]": Meaning.CLOSE,
        "*_`'’\"“”„«»!\N{LEFT SINGLE QUOTATION MARK}": Meaning.FILLER,
    }.items()
    for sign in signs
}


class Vocabulary:
    """One language's words for phases."""

    def __init__(self, file: WordFile) -> None:
        prefixes = _by_spelling(file.phase_prefixes)
        numbers = {f"number {number}": words for number, words in file.numbers.items()}
        self._known = prefixes | _by_spelling(numbers) | _by_spelling(file.phases)
        self._known |= _by_spelling(file.phase_plurals, plural=True)
        whole = f"{any_of(self._known)}(?!{LETTER})"
        prefix = any_of(prefixes)
        compound = f"{prefix}(?={prefix}{{0,2}}{whole})"
        self._next_word = re.compile(rf"{whole}|{compound}|\d+|{LETTER}+|\S|\n")

    def read(self, text: str) -> list[Word]:
        """Return the meanings in the text, without its filler."""
        words = []
        gap = ""
        for found in find_all(self._next_word, visible(text).lower()):
            word = self._look_up(found.spelling)
            gap += found.gap
            if word.meaning is Meaning.FILLER:
                gap += found.typed
            else:
                words.append(replace(word, typed=found.typed, gap=gap))
                gap = ""
        return words

    def _look_up(self, word: str) -> Word:
        if word.isdecimal():
            return Word(Meaning.NUMBER, int(word))
        if word in _SIGNS:
            return Word(_SIGNS[word])
        return self._known.get(word, Word(Meaning.UNKNOWN))


@cache
def vocabulary(language: str) -> Vocabulary:
    """Return the words for phases of a language that has a word file."""
    return Vocabulary(word_files()[language])


def meanings(words: Words) -> list[Meaning]:
    """Return what each of the words means."""
    return [word.meaning for word in words]


def quote(words: Words) -> str:
    """Return the stretch of text that these words came from."""
    return "".join(word.gap + word.typed for word in words).strip(" \t*_`")


def split(words: Words, *dividers: Meaning) -> list[Words]:
    """Return what stands between the dividers, leaving out what is empty."""
    parts: list[list[Word]] = [[]]
    for word in words:
        if word.meaning in dividers:
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def _by_spelling(table: Table, plural: bool = False) -> dict[str, Word]:
    entries: dict[str, Word] = {}
    for key, phrases in table.items():
        meaning, _, number = key.partition(" ")
        word = Word(Meaning(meaning), int(number) if number else None, plural)
        entries |= dict.fromkeys(map(spelling, phrases), word)
    return entries
