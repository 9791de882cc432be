"""Remembering text, and pictures that have words in them."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from bot.text.language import speaking, spoken

P = ParamSpec("P")
T = TypeVar("T")


def cached_per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, but a result is used again only in the language that it was made in."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(size)
        def remembered(language: str, *args: P.args, **kwargs: P.kwargs) -> T:
            with speaking(language):  # so the words can come from nothing but the key
                return draw(*args, **kwargs)

        @wraps(draw)
        def in_the_spoken_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return remembered(spoken(), *args, **kwargs)  # type: ignore[arg-type]

        return in_the_spoken_language

    return decorate
