"""Background work that only ever needs its latest version done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]
RETRY_SECONDS = (1, 6, 15, 60, 300)


class Locks:
    """A lock for each key, kept only while someone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Workers:
    """One job at a time for each key. A new job replaces any that has not started.

    A job that fails is tried again, so it must be safe to repeat. After each job the key rests,
    and what arrives meanwhile merges into one. Holding a key's lock holds its jobs back.
    """

    def __init__(self, name: str, rest: float = 0) -> None:
        self.locks = Locks()
        self._name = name
        self._rest = rest
        self._waiting: dict[Hashable, Job] = {}
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._stopped = False

    def schedule(self, key: Hashable, job: Job) -> None:
        self._waiting[key] = job
        if key not in self._running and not self._stopped:
            self._running[key] = asyncio.create_task(self._work(key))

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, key: Hashable) -> None:
        retries = iter(RETRY_SECONDS)
        try:
            while key in self._waiting:
                async with self.locks[key]:
                    job, pause = self._waiting.pop(key), self._rest
                    try:
                        await job()
                        retries = iter(RETRY_SECONDS)
                    except Exception:
                        log.exception("%s %s failed", self._name, key)
                        if pause := next(retries, 0):
                            self._waiting.setdefault(key, job)
                await asyncio.sleep(pause)
        finally:
            del self._running[key]
