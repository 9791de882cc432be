"""Panels that can still be changed through the interaction that last drew them.

That is the only way to change an ephemeral message, and it is free of the global rate limit.
It lasts 15 minutes and is lost in a restart, so nothing depends on it.
"""

from datetime import timedelta

from msgspec import Struct

from bot.store.posts import Address
from bot.tables.service import Clock
from bot.views.panel import Step
from cogs.reply import Reply

_LIFETIME = timedelta(minutes=14)


class Window(Struct):
    reply: Reply
    message_id: int
    ephemeral: bool
    step: Step
    turn: int
    moves: int


class Windows:
    """For each player in each game, at most one ephemeral panel and one in their DM."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[tuple[Address, bool], Window] = {}  # oldest first

    def of(self, at: Address) -> list[Window]:
        return [window for ephemeral in (False, True) if (window := self.get(at, ephemeral))]

    def get(self, at: Address, ephemeral: bool) -> Window | None:
        self._expire()
        return self._open.get((at, ephemeral))

    def put(self, at: Address, window: Window) -> None:
        self.forget(at, window)
        self._open[at, window.ephemeral] = window

    def forget(self, at: Address, window: Window) -> None:
        self._open.pop((at, window.ephemeral), None)

    def _expire(self) -> None:
        while oldest := next(iter(self._open), None):
            if self._clock() - self._open[oldest].reply.interaction.created_at < _LIFETIME:
                return
            del self._open[oldest]
