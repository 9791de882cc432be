"""Taking turns at the work that needs the CPU, and knowing how far behind that has fallen.

The event loop runs everything that is ready before it reads the next tap. So a hundred screens
that are drawn at once would hold up every acknowledgment, for which Discord allows three seconds.
They are let through one at a time instead, and it is their queue that grows. A screen that answers
a tap goes ahead of the others, since someone is watching for it.
"""

import asyncio
from contextlib import nullcontext
from math import inf

_BEHIND_SECONDS = 0.3  # of waiting in the queue
# Optional work stays off for so long, since bringing it back may be what the bot cannot afford.
_RECOVERY_SECONDS = 60
_LATEST_WEIGHT = 0.02  # in the running average, so that the rush of one deal does not count


class Backlog:
    def __init__(self, sheds: bool) -> None:
        self._sheds = sheds  # if not, the bot never counts as behind
        self._queue = asyncio.Lock()
        # Screens that answer no tap wait here first, so at most one of them is in `_queue`.
        self._outer_queue = asyncio.Lock()
        self._usual_wait = 0.0
        self._was_behind_at = -inf

    @property
    def is_behind(self) -> bool:
        """Whether screens are queueing now, and have lately waited too long to be drawn."""
        return self._sheds and self._outer_queue.locked() and self._usual_wait > _BEHIND_SECONDS

    @property
    def is_overloaded(self) -> bool:
        """Whether the bot has lately been behind, and so leaves out what is optional."""
        return asyncio.get_running_loop().time() < self._was_behind_at + _RECOVERY_SECONDS

    async def wait_for_turn(self, answers_a_tap: bool = False) -> None:
        """Return when the caller may draw a screen. The event loop runs between any two turns."""
        now = asyncio.get_running_loop().time
        since = now()
        async with nullcontext() if answers_a_tap else self._outer_queue, self._queue:
            await asyncio.sleep(0)
            self._usual_wait += _LATEST_WEIGHT * (now() - since - self._usual_wait)
            if self.is_behind:
                self._was_behind_at = now()
