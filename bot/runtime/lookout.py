"""Keeping the account of when people could play.

They cannot while the bot is stopped, while Discord is out of reach, or while the database cannot
be written. The lookout checks the last two at intervals, whenever there is a sign of trouble, and
before any deadline is acted on. An outage is dated from when all last seemed to be well.

A machine that sleeps, a process that is suspended and a clock that is set all look the same from
inside: the clock reads later than its next reading was due, or earlier than it read before.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from math import inf
from typing import Protocol

from bot.engine.refusal import Refusal
from bot.model.timing import DAY, MINUTE
from bot.model.uptime import Outage, Uptime
from bot.runtime.events import Event, Events
from bot.runtime.workers import Workers
from bot.store.outages import Outages

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]

# Seconds between checks. They grow with the time since the last request, or the outage's length.
USUAL_REST, _LONGEST_REST = 30, DAY
_SHORTEST_REST_WHEN_DOWN, _LONGEST_REST_WHEN_DOWN = 3, 5 * MINUTE
_BETWEEN_READINGS = 5  # seconds
_LATE_READING = 10  # seconds after a reading was due, at which the clock is taken to have jumped
_FRESH_FOR_A_DEADLINE = 10  # seconds, for which an answer from Discord needs no confirming
# Discord has the bot reconnect every few hours, and then replays what it missed. An outage this
# short only holds back the alarms that fall in it, and rewrites no game.
_BRIEF_OUTAGE = 5


class DiscordContact(Protocol):
    """What the lookout needs to know about reaching Discord."""

    connected_at: int | None  # None while the gateway is down; reconnecting ends any `rest`
    last_used_at: int  # when a request for a player last succeeded or failed

    @property
    def is_in_doubt(self) -> bool:
        """Whether the connection may have died in a jump of the clock, and not yet shown it."""

    def doubt(self) -> None:
        """Trust nothing that was learned before now, since the clock has jumped."""

    async def lost_at(self, fresh_for: int) -> int | None:
        """Return when Discord was last known to be within reach, or None if it is now.

        An answer that it gave within `fresh_for` seconds will do as proof.
        """

    async def rest(self, seconds: int) -> None:
        """Return after so many seconds, or as soon as there is reason for another check."""

    def end_rest(self) -> None:
        """Have `rest` return now or, if it is not under way, the next time that it is called."""


class Lookout:
    def __init__(
        self,
        store: Outages,
        contact: DiscordContact,
        clock: Clock,
        events: Events,
        workers: Workers,
    ) -> None:
        self.all_clear = Event[[]]()  # after each check that passes
        self.down_since: int | None = None  # while there is an outage
        self._events = events
        self._workers = workers
        self._store = store
        self._contact = contact
        self._clock = clock
        self._checking = asyncio.Lock()
        self._outages: tuple[Outage, ...] = ()  # those that are over
        self._unrecorded: list[Outage] = []  # the latest of those, not yet stored
        self._recorded_at = 0  # the stored moment at which people could last play
        self._last_reading = self._next_check_at = 0
        self._next_reading_at = inf  # until `watch_the_clock` runs

    async def start(self) -> None:
        """Count the time for which the bot was stopped, and begin to watch."""
        self._outages, stopped_at = await self._store.all(), await self._store.last_up_at()
        now = int(self._clock().timestamp())
        self.down_since = self._last_reading = self._recorded_at = now
        self._next_check_at = now + USUAL_REST
        # Added even if it is empty, so that `play_resumed` is emitted once the bot has connected.
        self._add_past_outage(Outage(now if stopped_at is None else stopped_at, now))
        self._workers.schedule("outages", self._watch)

    async def watch_the_clock(self) -> None:
        """Read the clock every few seconds, so that a jump between two checks is noticed too."""
        try:
            while True:
                self._next_reading_at = self._read_clock() + _BETWEEN_READINGS
                await asyncio.sleep(_BETWEEN_READINGS)
        finally:
            self._next_reading_at = inf

    async def record_stop(self) -> None:
        """Record until when people could play, since the bot is stopping."""
        now = self._read_clock()
        await self._record(self._unrecorded, self.down_since or now)

    def uptime(self) -> Uptime:
        """Return the present moment, with every outage up to it."""
        now = self._read_clock()
        if self.down_since is None:
            return Uptime(now, self._outages)
        return Uptime(now, (*self._outages, Outage(self.down_since, now)))

    def seconds_until(self, moment: int) -> float:
        return moment - self._clock().timestamp()

    async def confirms_play(self) -> bool:
        """Whether people can play right now, asking Discord if need be."""
        if self.down_since is None:
            await self._check(_FRESH_FOR_A_DEADLINE)
        return self.down_since is None and not self._contact.is_in_doubt

    async def _watch(self) -> None:
        self._next_check_at = self._read_clock() + USUAL_REST  # Discord may be slow to answer
        await self._check(USUAL_REST)
        self._workers.schedule("the next check", self._rest)

    async def _rest(self) -> None:
        now = self._read_clock()
        seconds = self._seconds_of_rest(now)
        self._next_check_at = now + seconds
        await self._contact.rest(seconds)
        self._workers.schedule("outages", self._watch)

    def _seconds_of_rest(self, now: int) -> int:
        """Return the wait before the next check: longer as an outage or a quiet spell goes on."""
        if self._contact.connected_at is None:
            return _LONGEST_REST_WHEN_DOWN
        if self.down_since is not None:
            rest = (now - self._recorded_at) // 30
            return min(max(_SHORTEST_REST_WHEN_DOWN, rest), _LONGEST_REST_WHEN_DOWN)
        return min(max(USUAL_REST, (now - self._contact.last_used_at) // 10), _LONGEST_REST)

    async def _check(self, fresh_for: int) -> None:
        """Find out whether people can play, and begin or end an outage accordingly."""
        async with self._checking:
            lost_at = await self._contact.lost_at(fresh_for)
            if lost_at is not None:
                cause = "is not answering" if self._contact.connected_at else "is not connected"
                self._begin_outage(lost_at, f"Discord {cause}")
                return
            try:
                await self._note_all_well()
            except Refusal:
                self._begin_outage(self._recorded_at, "The database cannot be written")

    def _begin_outage(self, since: int, cause: str) -> None:
        if self.down_since is None:
            uptime = self.uptime()
            self.down_since = min(max(since, uptime.back_at), uptime.now)
            log.info("%s, so every clock is stopped", cause)
            self._contact.end_rest()  # the next check may be as much as a day away

    async def _note_all_well(self) -> None:
        """End any outage, and tell those who were waiting for that. Raises Refusal."""
        now, to_record = self._read_clock(), self._unrecorded.copy()
        ending = None
        if self.down_since is not None and (to_record or now - self.down_since > _BRIEF_OUTAGE):
            to_record.append(ending := Outage(self.down_since, now))
        if to_record or now != self._recorded_at:
            await self._record(to_record, now)
        self.down_since = None
        if ending and ending.began != ending.ended:
            self._outages = (*self._outages, ending)
        if to_record:
            lost = sum(each.ended - each.began for each in to_record)
            log.info("Clocks are running. Time that counts against nobody: %s", _duration(lost))
            self._events.play_resumed.emit()
        if not self._contact.is_in_doubt:
            self.all_clear.emit()

    async def _record(self, outages: Sequence[Outage], last_up_at: int) -> None:
        """Store these outages, which must include all the unrecorded ones. Raises Refusal."""
        count = len(self._unrecorded)  # the clock may jump again during the write
        await self._store.record([each for each in outages if each.began != each.ended], last_up_at)
        del self._unrecorded[:count]
        self._recorded_at = last_up_at

    def _add_past_outage(self, outage: Outage) -> None:
        self._unrecorded.append(outage)
        if outage.began != outage.ended:
            self._outages = (*self._outages, outage)

    def _read_clock(self) -> int:
        """Return the time, and count any jump since the last reading as an outage."""
        before, now = self._last_reading, int(self._clock().timestamp())
        self._last_reading = now
        due = max(before, min(self._next_check_at, self._next_reading_at))
        if now < before - _BRIEF_OUTAGE or now > due + _LATE_READING:
            log.info("The clock has jumped by %s", _duration(now - before))
            if self.down_since is not None:
                self._add_past_outage(Outage(self.down_since, before))
                self.down_since = now
            self._add_past_outage(Outage(before, now))
            self._next_check_at = now
            self._contact.doubt()
        return now


def _duration(seconds: int) -> str:
    return f"{'-' if seconds < 0 else ''}{timedelta(seconds=abs(seconds))}"
