"""Finding listed words in typed text, whatever their capitals, accents and hyphens."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

LETTER = r"[^\W\d_]"

_INSIDE_A_PHRASE = re.compile(r"[ \t'’-]+")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"


class Found(NamedTuple):
    """A stretch of text that a pattern matched."""

    spelling: str  # the key to look it up by
    typed: str
    gap: str  # what stood between the last match and this one


def visible(text: str) -> str:
    """Return the text without invisible characters, and with styled letters made plain."""
    kept = (c for c in text if unicodedata.category(c) != "Cf" and c != _EMOJI_STYLE)
    return unicodedata.normalize("NFKC", "".join(kept))


def spelling(phrase: str) -> str:
    """Return what all the ways to type a phrase share: `Passe-Tour` is `passe tour`."""
    return _INSIDE_A_PHRASE.sub(" ", _folded(phrase)).strip() or phrase


def any_of(spellings: Iterable[str]) -> str:
    """Return a pattern that matches the longest of these spellings that it can."""
    patterns = (
        _INSIDE_A_PHRASE.pattern.join(map(re.escape, each.split()))
        for each in sorted(spellings, key=len, reverse=True)
    )
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def find_all(pattern: re.Pattern[str], text: str) -> Iterator[Found]:
    """Yield the pattern's matches in the text, as if it had no capitals or accents."""
    folded = [_folded(char) for char in text]
    # A character may fold to none or to several, as `ß` does to `ss`.
    origins = [at for at, chars in enumerate(folded) for _ in chars] + [len(text)]
    end = 0
    for match in pattern.finditer("".join(folded)):
        start = origins[match.start()]
        gap, end = text[end:start], max(origins[match.end()], start + 1)
        yield Found(spelling(match[0]), text[start:end], gap)


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    unaccented = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", unaccented)
