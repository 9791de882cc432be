"""Background work that only ever needs its latest version done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

from bot.runtime.events import Event

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]
# The waits between tries: short at first, then each minute for an hour, then less often for a day.
RETRY_SECONDS = (1, 6, 15, 30, *[60] * 60, *[15 * 60] * 92)


class Locks:
    """A lock for each key, kept only while someone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Workers:
    """One job at a time for each key. A new job replaces any that has not started.

    A job that fails is tried again until it succeeds, is replaced or has failed for a day, so it
    must be safe to repeat. An error with a `retry_after` is given at least that long. After each
    job its key waits `rest` seconds, and only the latest job to arrive meanwhile is run. Holding a
    key's lock holds its jobs back.
    """

    def __init__(self, name: str, rest: float = 0) -> None:
        self.locks = Locks()
        self._name = name
        self._rest = rest
        self._waiting: dict[Hashable, tuple[Job, int]] = {}  # jobs due now, with their failures
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self._delayed: dict[Hashable, Job] = {}  # what each timer will run
        self._stopped = False

    def __contains__(self, key: Hashable) -> bool:
        """Whether the key has a job that is under way or still to come."""
        return key in self._running or key in self._timers

    @property
    def is_busy(self) -> bool:
        """Whether any job has started or is due."""
        return bool(self._running)

    def has_next(self, key: Hashable) -> bool:
        """Whether the key has a job that has not started."""
        return key in self._waiting or key in self._timers

    def schedule(self, key: Hashable, job: Job, delay: float = 0) -> None:
        """Run the job after the delay, in place of any job of this key that has not started."""
        self._schedule(key, job, delay, failures=0)

    def schedule_on(self, event: Event[[]], key: Hashable, job: Job) -> None:
        """Schedule the job each time that the event is emitted."""
        event.listen(lambda: self.schedule(key, job))

    def schedule_within(self, key: Hashable, job: Job, delay: float) -> None:
        """Run the job after the delay, or sooner if the job that it replaces was due sooner."""
        if timer := self._timers.get(key):
            delay = min(delay, timer.when() - asyncio.get_running_loop().time())
        self.schedule(key, job, 0 if key in self._waiting else delay)

    def follow_with(self, key: Hashable, job: Job, delay: float) -> None:
        """Schedule a running job's successor, unless a newer job has come meanwhile."""
        if not self.has_next(key):
            self.schedule(key, job, delay)

    def retry_later(self, key: Hashable, job: Job, delay: float, failures: int = 0) -> None:
        """Run the job after the delay. If a newer job is waiting, run that one by then instead."""
        if newer := self._delayed.get(key):
            self.schedule_within(key, newer, delay)
        elif key not in self._waiting:
            self._schedule(key, job, delay, failures)

    def cancel(self, key: Hashable) -> None:
        """Drop the key's job, unless it has started."""
        self._waiting.pop(key, None)
        self._delayed.pop(key, None)
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def drain(self) -> None:
        """Wait for the jobs that have started or are due."""
        while self.is_busy:
            await asyncio.wait(self._running.values())

    async def stop(self) -> None:
        """Cancel every job, started or not, and accept no more."""
        self._stopped = True
        for key in [*self._timers, *self._waiting]:
            self.cancel(key)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._running.clear()  # a task that is cancelled before it begins never removes itself

    def _schedule(self, key: Hashable, job: Job, delay: float, failures: int) -> None:
        self.cancel(key)
        if self._stopped:
            return
        if delay > 0:
            loop, self._delayed[key] = asyncio.get_running_loop(), job
            self._timers[key] = loop.call_later(delay, self._schedule, key, job, 0, failures)
            return
        self._waiting[key] = (job, failures)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._work(key))

    async def _work(self, key: Hashable) -> None:
        try:
            while key in self._waiting:
                async with self.locks[key]:
                    if key in self._waiting:
                        await self._attempt(key, *self._waiting.pop(key))
                await asyncio.sleep(self._rest)
        finally:
            del self._running[key]

    async def _attempt(self, key: Hashable, job: Job, failures: int) -> None:
        try:
            await job()
        except Exception as error:
            subject = key[0] if isinstance(key, tuple) else key  # the rest may name a person
            is_traced = not failures and not isinstance(error, ConnectionError)  # that is no bug
            log.error("%s %s failed: %r", self._name, subject, error, exc_info=is_traced)
            if failures < len(RETRY_SECONDS):
                wait = max(RETRY_SECONDS[failures], getattr(error, "retry_after", 0))
                self.retry_later(key, job, wait, failures + 1)
            else:
                log.error("%s %s has failed for a day, and is given up", self._name, subject)
