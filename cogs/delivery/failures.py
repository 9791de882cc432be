"""Telling an outage from one broken channel or one lost tap, by how requests have gone lately."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache, TTLCache

from bot.model.timing import MINUTE

_PLACES_IN_AN_OUTAGE = 2
# Retries do not renew a failure. Once it lapses, every table is written to again, which
# shows whether the outage is really over.
_COUNTS_FOR = 5 * MINUTE
_CACHE_SIZE = 1000


class Failures:
    """The places where one kind of request has failed, with no success anywhere since."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._unexplained = TTLCache[Hashable, None, int](_CACHE_SIZE, _COUNTS_FOR, now)
        # These have failed while others worked, so their failing again says nothing of Discord.
        self._broken_alone = LRUCache[Hashable, None](_CACHE_SIZE)

    @property
    def are_an_outage(self) -> bool:
        return len(self._unexplained) >= _PLACES_IN_AN_OUTAGE

    def note_failure(self, place: Hashable) -> None:
        if place not in self._broken_alone:
            self._unexplained.setdefault(place)

    def note_success(self, place: Hashable) -> None:
        self._broken_alone.update(dict.fromkeys(self._unexplained))
        self._broken_alone.pop(place, None)
        self._unexplained.clear()

    def forget(self) -> None:
        self._unexplained.clear()
