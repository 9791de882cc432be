"""Dividing typed cards or dice into colors, numbers and the words around them.

The letters of `R7`, `W`, `S` and `D` and the colors' symbols belong to every language. Any other
word comes from one word file, so that a word such as `once` is never read in the wrong language.
"""

import re
from enum import Enum
from functools import cache
from itertools import chain, pairwise

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import Color
from bot.parsing.spelling import LETTER, any_of, find_all, spelling
from bot.parsing.word_files import Table, languages_read, word_files

# Each color's symbol, as messages write it. Text copied from a message reads back.
COLOR_SYMBOLS = {Color.RED: "❤️", Color.BLUE: "🔷", Color.GREEN: "🍀", Color.YELLOW: "⭐"}


class Role(Enum):
    """What a token does. Each value is its name in a word file, where `en.toml` explains it."""

    NUMBER = "number"
    COLOR = "color"
    WILD = "wild"
    SKIP = "skip"
    DRAW_TWO = "draw-two"
    A_OR_ONE = "a-or-one"
    AND = "and"
    FILLER = "filler"

    # Only dice have these.
    ALL = "all"
    NONE = "none"
    ONE = "one"
    EVERY = "every"
    TIMES = "times"
    PLURAL_ENDING = "plural-ending"

    SIGN = "sign"
    UNKNOWN = "unknown"


class Token(Struct, frozen=True):
    """A word, number or sign that was typed."""

    role: Role
    number: int | None = None
    color: Color | None = None
    plural: bool = False
    typed: str = ""
    gap: str = ""  # the space before it


_COLOR_LETTERS = {color.lower(): Token(Role.COLOR, color=color) for color in Color}
_COLOR_EMOJI = {symbol[0]: Token(Role.COLOR, color=c) for c, symbol in COLOR_SYMBOLS.items()}
_NOTATION = {**_COLOR_LETTERS, **_COLOR_EMOJI, "w": Token(Role.WILD)}
_CARD_NOTATION = {**_NOTATION, "s": Token(Role.SKIP), "d": Token(Role.DRAW_TWO)}
_DICE_NOTATION = {**_NOTATION, "s": Token(Role.PLURAL_ENDING), "x": Token(Role.TIMES)}

# What may be typed with no space between, as in `r7b12ws` and `redwild`.
_RUN_TOGETHER = {Role.COLOR, Role.WILD, Role.SKIP, Role.DRAW_TWO, Role.TIMES, Role.PLURAL_ENDING}


class _Tokenizer:
    """Reads the notation that all languages share, and one language's words."""

    def __init__(self, notation: dict[str, Token], words: dict[str, Token]) -> None:
        self._known = words | notation
        # These letters are words of the language too, as the Spanish `y` is.
        self._letter_words = {letter: words[letter] for letter in notation if letter in words}
        whole = rf"(?<!{LETTER}){any_of(words)}(?!{LETTER}|(?<=\d)\d)"
        piece = any_of(word for word, token in self._known.items() if token.role in _RUN_TOGETHER)
        run_together = f"{piece}(?={piece}*(?!{LETTER}))"
        self._next_token = re.compile(rf"{whole}|{run_together}|[0-9]+|{LETTER}+|\S|\n")

    def read(self, text: str) -> list[Token]:
        """Return every token in the text, known or not."""
        tokens = [
            replace(self._look_up(found.spelling), typed=found.typed, gap=found.gap)
            for found in find_all(self._next_token, text)
        ]
        return self._with_letters_as_words(tokens)

    def _look_up(self, word: str) -> Token:
        if word.isascii() and word.isdecimal():
            return Token(Role.NUMBER, int(word))
        if word in self._known:
            return self._known[word]
        return Token(Role.UNKNOWN if word[0].isalnum() else Role.SIGN)

    def _with_letters_as_words(self, tokens: list[Token]) -> list[Token]:
        """Read the `y` of `5 y 7` as a word, but not that of `y7`, `y 7` or `r 5 y 7`."""
        words = {}
        for at, token in enumerate(tokens):
            letter = token.typed.lower()
            if letter not in _COLOR_LETTERS or _is_part_of_a_word(tokens, at):
                continue
            neighbors = [each.role for each in tokens[max(0, at - 1) : at + 2]]
            is_between = len(neighbors) == 3 and Role.SIGN not in neighbors
            if letter not in self._letter_words or not is_between:
                return tokens
            words[at] = replace(self._letter_words[letter], typed=token.typed, gap=token.gap)
        return [words.get(at, token) for at, token in enumerate(tokens)]


def card_tokens(text: str, language: str) -> list[Token]:
    """Return the tokens of typed cards, in the player's language unless English fits better."""
    readings = (_card_tokenizer(each).read(text) for each in languages_read(language))
    return min(readings, key=_count_unknown)


def dice_tokens(text: str, language: str) -> tuple[str, list[Token]]:
    """Return the language that typed dice are in, the player's or English, and their tokens."""
    readings = ((each, _dice_tokenizer(each).read(text)) for each in languages_read(language))
    return min(readings, key=lambda reading: _count_unknown(reading[1]))


def as_typed(tokens: list[Token]) -> str:
    """Return the stretch of text that these tokens came from."""
    return "".join(token.gap + token.typed for token in tokens).strip()


@cache
def number_words(language: str) -> dict[str, Token]:
    """Return a language's words for numbers by their spellings."""
    return _by_spelling(word_files()[language].numbers)


@cache
def _card_tokenizer(language: str) -> _Tokenizer:
    file = word_files()[language]
    return _Tokenizer(_CARD_NOTATION, _by_spelling(file.numbers, file.faces, file.cards))


@cache
def _dice_tokenizer(language: str) -> _Tokenizer:
    file = word_files()[language]
    words = _by_spelling(file.numbers, file.faces, file.dice)
    return _Tokenizer(_DICE_NOTATION, words | _by_spelling(file.dice_plurals, plural=True))


def _is_part_of_a_word(tokens: list[Token], at: int) -> bool:
    return any(
        not second.gap and Role.SIGN not in (first.role, second.role)
        for first, second in pairwise(tokens[max(0, at - 1) : at + 2])
    )


def _count_unknown(tokens: list[Token]) -> int:
    return sum(token.role is Role.UNKNOWN for token in tokens)


def _by_spelling(*tables: Table, plural: bool = False) -> dict[str, Token]:
    entries: dict[str, Token] = {}
    for key, phrases in chain.from_iterable(table.items() for table in tables):
        if key.isdecimal():
            token = Token(Role.NUMBER, int(key), plural=plural)
        elif key == Role.A_OR_ONE.value:
            token = Token(Role.A_OR_ONE, 1)
        elif key.upper() in Color.__members__:
            token = Token(Role.COLOR, color=Color[key.upper()], plural=plural)
        else:
            token = Token(Role(key), plural=plural)
        entries |= dict.fromkeys(map(spelling, phrases), token)
    return entries
