"""No cache hands one language's words to a reader of another. `tests.support.caches` sees to it."""

import inspect
import sys
from functools import cache, cached_property, lru_cache

import cachetools
import pytest

from bot.text.caching import cached_per_language
from bot.text.language import speaking, spoken
from bot.text.table import MY_HAND
from cogs.message import Screen
from render.canvas import Canvas
from tests.support.caches import OURS, LanguageIgnored, is_guarded


def in_the_source(function):
    function.__module__ = "render.example"
    return function


def test_words_are_remembered_for_each_language():
    made = []

    @cached_per_language(8)
    def label():
        made.append(spoken())
        return MY_HAND()

    for language in ("en", "de", "en", "de"):
        with speaking(language):
            assert label() == MY_HAND()
    assert made == ["en", "de"]


@pytest.mark.parametrize(
    "cached",
    [cache, lru_cache, lru_cache(8), cachetools.cached(cachetools.LRUCache(8))],
    ids=["cache", "lru_cache", "lru_cache(8)", "cachetools"],
)
def test_any_other_cache_of_words_fails(cached):
    with pytest.raises(LanguageIgnored):
        cached(in_the_source(lambda: MY_HAND()))()


def test_so_does_one_around_words_that_are_remembered_already():
    label = cached_per_language(8)(lambda: MY_HAND())
    label()
    with pytest.raises(LanguageIgnored, match=r"render\.example"):
        cache(in_the_source(lambda: label()))()


def test_so_does_a_cached_property():
    class Button:
        label = cached_property(in_the_source(lambda self: MY_HAND()))

    with pytest.raises(LanguageIgnored):
        _ = Button().label


def test_a_cache_that_is_filled_by_hand_needs_the_language_in_its_key():
    kept, canvas = cachetools.TTLCache(8, ttl=60), Canvas(8, 8)
    for value in ("Draw", b"PNG", Screen(), canvas.image, canvas.as_strip(), canvas.finished()):
        kept[1, spoken()] = value
        with pytest.raises(LanguageIgnored):
            kept[1] = value


def test_no_cache_was_made_before_the_guard():
    modules = [module for name, module in sys.modules.items() if name.startswith(OURS)]
    caches = [each for m in modules for each in vars(m).values() if type(each) is type(cache(id))]
    functions = [each.__wrapped__ for each in caches if inspect.isfunction(each.__wrapped__)]
    assert len(functions) > 50
    assert [each for each in functions if not is_guarded(each)] == []
