"""Background work: its start and its stop, the events that prompt it, and the account of outages.

A part that works in the background asks the `Runtime` for its workers, and listens to its events:

    self._workers = runtime.workers("The computer's turn in game")
    runtime.events.table_changed.listen(self._schedule_turn)
"""

from contextlib import suppress
from typing import TypeVar

from bot.engine.refusal import Refusal
from bot.runtime.alarms import Alarms
from bot.runtime.backlog import Backlog
from bot.runtime.events import Events
from bot.runtime.lookout import Clock, DiscordContact, Lookout
from bot.runtime.workers import Workers
from bot.store.outages import Outages

W = TypeVar("W", bound=Workers)


class Runtime:
    """Owns all background work.

    When the bot stops, work that decides something is cancelled, since it is worked out again at
    the next start. Work that `delivers` what has been decided is first given time to finish.
    """

    def __init__(
        self,
        outages: Outages,
        contact: DiscordContact,
        clock: Clock,
        events: Events,
        backlog: Backlog,
    ) -> None:
        self.backlog = backlog
        self.clock = clock
        self.events = events
        self._deciding: list[Workers] = []
        self._delivering: list[Workers] = []
        self._has_started = False
        self.lookout = Lookout(outages, contact, clock, events, self.workers("Watching for"))

    def workers(self, name: str, *, delivers: bool = False, rest: float = 0) -> Workers:
        """Return new workers. The log puts their name before the key of a job that has failed."""
        return self._register(Workers(name, rest), delivers)

    def alarms(self, name: str, *, delivers: bool = False) -> Alarms:
        """Return new workers whose jobs can be set for a moment."""
        return self._register(Alarms(name, self.lookout), delivers)

    async def start(self) -> None:
        """Begin to watch for outages. Other work starts when the lookout emits `play_resumed`."""
        await self.lookout.start()
        self._has_started = True

    async def stop_deciding(self) -> None:
        for workers in self._deciding:
            await workers.stop()

    async def drain(self) -> None:
        """Wait for the deliveries that are due, and for any that those lead to."""
        while busy := next((each for each in self._delivering if each.is_busy), None):
            await busy.drain()

    async def stop(self) -> None:
        """Cancel all work, and record until when people could play."""
        for workers in self._deciding + self._delivering:
            await workers.stop()
        if self._has_started:
            self._has_started = False
            with suppress(Refusal):  # a full disk
                await self.lookout.record_stop()

    def _register(self, workers: W, delivers: bool) -> W:
        (self._delivering if delivers else self._deciding).append(workers)
        return workers
