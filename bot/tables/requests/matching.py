"""Which of several things some typed words name."""

import re
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def matching(typed: str, spellings: Mapping[T, list[str]]) -> list[T]:
    """Return the things that the text names: exactly, or else by words, or by their beginnings."""
    # A thing's first spelling is the code that its button sends, which no nickname may override.
    if coded := [thing for thing, (code, *_) in spellings.items() if code == typed]:
        return coded
    wanted = _words(typed)
    known = {thing: [_words(each) for each in names] for thing, names in spellings.items()}
    tests = (
        lambda words: words == wanted,
        lambda words: set(wanted) <= set(words),
        lambda words: all(any(word.startswith(part) for word in words) for part in wanted),
    )
    for test in tests:
        if wanted and (found := [thing for thing, names in known.items() if any(map(test, names))]):
            return found
    return []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,@'’–-]+", text.casefold())
