"""Keeps every cache from handing one language's words to a reader of another.

Most tests speak only English, and would pass such a cache. So while a cached function runs, no
language is spoken unless the function names one, as `cached_per_language` does from its key. One
that reaches for its caller's language fails in any test that calls it.
"""

import functools
import inspect

import cachetools

OURS = ("bot.", "cogs.", "render.")
_HOLDERS_OF_WORDS = {"str", "bytes", "Image", "Strip", "Drawing", "Screen"}


class LanguageIgnored(AssertionError):
    def __init__(self, cache):
        super().__init__(f"{cache} keeps words but not their language: see cached_per_language")


class _NoLanguage:
    """Takes the place of a language's code, and fails when it is used as one."""

    def __init__(self, cached):
        self._cached = cached

    def _fail(self, *_):
        raise LanguageIgnored(f"{self._cached.__module__}.{self._cached.__qualname__}")

    __hash__ = __eq__ = __str__ = __getattr__ = _fail


def guard_caches():
    """Guard the caches of every module of ours that is imported from now on."""
    global language
    lru_cache, name_property = functools.lru_cache, functools.cached_property.__set_name__

    def guarded_lru_cache(maxsize=128, typed=False):  # which `functools.cache` calls too
        if callable(maxsize):
            return lru_cache(_without_language(maxsize))
        return lambda function: lru_cache(maxsize, typed)(_without_language(function))

    def name_guarded_property(cached, owner, name):
        cached.func = _without_language(cached.func)
        name_property(cached, owner, name)

    functools.lru_cache = guarded_lru_cache
    functools.cached_property.__set_name__ = name_guarded_property
    for kind in vars(cachetools).values():
        if isinstance(kind, type) and issubclass(kind, cachetools.Cache):
            kind.__setitem__ = _with_language_in_key(kind.__setitem__)
    from bot.text import language  # only now, since it has caches of its own


def is_guarded(function):
    return function.__code__.co_filename == __file__


def _without_language(function):
    if not inspect.isfunction(function) or not function.__module__.startswith(OURS):
        return function
    none = _NoLanguage(function)

    @functools.wraps(function)
    def guarded(*arguments, **options):
        token = language._spoken.set(none)
        try:
            return function(*arguments, **options)
        finally:
            language._spoken.reset(token)

    return guarded


def _with_language_in_key(store):
    """Guard a cache that is filled by hand, where what goes in is seen but not how it was made."""

    def guarded(cache, key, value):
        parts = key if isinstance(key, tuple) else (key,)
        if type(value).__name__ in _HOLDERS_OF_WORDS and language.spoken() not in parts:
            raise LanguageIgnored(type(cache).__name__)
        store(cache, key, value)

    return guarded
