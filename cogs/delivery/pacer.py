"""Staying under Discord's 50 requests a second, which discord.py learns of only by a 429."""

import asyncio
from collections import deque

# Fewer than 50, because requests that leave evenly do not arrive so, and retries are not paced.
_A_SECOND = 45
_FOR_ALERTS = 5  # of those, the last few are kept for telling a player that it is their turn


class Pacer:
    def __init__(self, on: bool) -> None:
        self._on = on
        self._sent: deque[float] = deque()
        self._queues = {True: asyncio.Lock(), False: asyncio.Lock()}

    @property
    def has_room(self) -> bool:
        """For a request that can as well be made later, merged with its successors."""
        return not any(queue.locked() for queue in self._queues.values()) and not self._wait(False)

    async def turn(self, alert: bool) -> None:
        if self._on:
            async with self._queues[alert]:
                while wait := self._wait(alert):  # noqa: ASYNC110
                    await asyncio.sleep(wait)
                self._sent.append(asyncio.get_running_loop().time())

    def _wait(self, alert: bool) -> float:
        now = asyncio.get_running_loop().time()
        while self._sent and self._sent[0] <= now - 1:
            self._sent.popleft()
        most = _A_SECOND if alert else _A_SECOND - _FOR_ALERTS
        return self._sent[-most] + 1 - now if len(self._sent) >= most else 0
