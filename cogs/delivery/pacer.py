"""Staying under Discord's 50 requests a second, which discord.py learns of only by a 429."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

# Evenly spaced, because a second's worth sent at once may arrive late, together with the next.
# With an alert's burst that is still under 50.
_SPACING = 1 / 44
_ALERT_BURST, _OTHER_BURST = 3, 1  # the difference lets "Your turn" overtake everything else
_SHORT_QUEUE = 10
_BUSY_REQUESTS, _BUSY_SECONDS = 200, 20  # a fifth of the limit, or about 80 live tables
_UNSPACED = 24  # may go unspaced in a quiet second, for a deal; later ones make up for it
# Discord may count a request at any moment until it is answered, and a slow host sends in bunches.
# So each takes up a place in the second until a second after that.
_PLACES = 47
_RETRYING_SECONDS = 1  # left free after a refusal, for the requests that discord.py sends again


class Pacer:
    def __init__(self, on: bool) -> None:
        self.on = on
        self._free_at = 0.0
        self._held_until = 0.0
        self._sent: deque[float] = deque(maxlen=_BUSY_REQUESTS)
        self._under_way = 0
        self._ended: deque[float] = deque(maxlen=_PLACES)
        self._queues = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._fronts = {alert: asyncio.Semaphore(_SHORT_QUEUE) for alert in (True, False)}
        self._waiting = 0

    @property
    def has_room(self) -> bool:
        """Whether the queue is short enough for a request that could as well be made later."""
        return self._waiting < _SHORT_QUEUE

    @property
    def is_busy(self) -> bool:
        """Whether enough of the limit is in use for requests to be worth saving."""
        return self._has_sent(_BUSY_REQUESTS, within=_BUSY_SECONDS)

    def note_start(self) -> None:
        """Count a request with the bot's token as it goes out, whoever has made it."""
        self._under_way += 1

    def note_end(self) -> None:
        self._under_way -= 1
        self._ended.append(asyncio.get_running_loop().time())

    def note_response(self, response: aiohttp.ClientResponse) -> None:
        """Hold every request back if this response is a 429 for the global limit.

        Otherwise they would pile up in discord.py, which sends them together and is refused again.
        """
        if response.headers.get("X-RateLimit-Scope") == "global":
            seconds = float(response.headers["Retry-After"]) + _RETRYING_SECONDS
            self._held_until = max(self._held_until, asyncio.get_running_loop().time() + seconds)

    @asynccontextmanager
    async def queue(self, alert: bool) -> AsyncIterator[Callable[[], Awaitable[None]]]:
        """Wait until near the front of the queue, and yield a function that waits for the slot.

        Pictures are drawn in between, so that few wait in memory and each shows the latest.
        """
        async with AsyncExitStack() as queueing:
            self._waiting += 1
            queueing.callback(self._leave_queue)
            await queueing.enter_async_context(self._fronts[alert])

            async def wait_for_slot() -> None:
                await self.wait_for_slot(alert)
                await queueing.aclose()

            yield wait_for_slot

    def _leave_queue(self) -> None:
        self._waiting -= 1

    async def wait_for_slot(self, alert: bool) -> None:
        if not self.on:
            return
        now = asyncio.get_running_loop().time
        async with self._queues[alert]:
            while (wait := self._seconds_to_slot(now(), alert)) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._free_at = max(self._free_at, now()) + _SPACING
            self._sent.append(now())

    def _seconds_to_slot(self, now: float, alert: bool) -> float:
        if now < self._held_until:
            return self._held_until - now
        if self._under_way + sum(end > now - 1 for end in self._ended) >= _PLACES:
            return _SPACING
        if not self._has_sent(_UNSPACED, within=1):
            return 0
        return self._free_at - (_ALERT_BURST if alert else _OTHER_BURST) * _SPACING - now

    def _has_sent(self, count: int, within: float) -> bool:
        now = asyncio.get_running_loop().time()
        return len(self._sent) >= count and self._sent[-count] >= now - within
