"""Panels that can still be changed through the interaction that last drew them.

That is the only way to change an ephemeral message, and it is free of the global rate limit.
It lasts 15 minutes and is lost in a restart, so nothing depends on it.
"""

from collections import deque
from datetime import datetime, timedelta
from typing import Self

from msgspec import Struct

from bot.store.posts import Address
from bot.store.records import Occupant, Table
from bot.tables.service import Clock
from bot.views.panel import Step
from cogs.reply import Reply
from cogs.screen import Screen

_LIFETIME = timedelta(minutes=14)
BUSY_CHANGES, _BUSY_WITHIN = 300, timedelta(seconds=10)  # about 250 live tables


class Shown(Struct, frozen=True):
    """What makes a panel worth drawing again. Another player's draw or hit alone does not."""

    version: int
    moves: int
    own: tuple[object, ...]  # what decides their buttons
    turn: tuple[int, int]

    @classmethod
    def of(cls, table: Table, occupant: Occupant) -> Self:
        timing = table.timing
        called = (timing.call, timing.deadline, table.turn) if table.calls_on(occupant) else None
        own = (called, table.openings, timing.pause, table.hints, timing.timer, occupant)
        return cls(table.version, table.moves_of(occupant.seat), own, (table.turn, timing.call))


class Window(Struct):
    reply: Reply
    message_id: int
    ephemeral: bool
    step: Step
    shown: Shown
    followed_up: bool = False  # it is a later message of the interaction, not its answer

    async def draw(self, screen: Screen) -> bool:
        """False if the message has been deleted."""
        return bool(await self.reply.show(screen, self.message_id * self.followed_up))

    async def withdraw(self) -> None:
        await self.reply.withdraw(self.message_id * self.followed_up)


class Windows:
    """For each player in each game, at most one ephemeral panel and one in their DM."""

    def __init__(self, clock: Clock, economical: bool) -> None:
        self._economical = economical
        self._changes: deque[datetime] = deque(maxlen=BUSY_CHANGES)
        self._clock = clock
        self._open: dict[tuple[Address, bool], Window] = {}  # oldest first

    def count_change(self) -> None:
        self._changes.append(self._clock())

    def is_behind(self, window: Window, now: Shown) -> bool:
        """A busy bot lets those who are only waiting miss other people's turns."""
        then = window.shown
        if now.version < then.version:
            return False
        own = (now.moves, now.own) != (then.moves, then.own)
        return own or (now.turn != then.turn and not self._is_busy())

    def of(self, at: Address) -> list[Window]:
        return [window for ephemeral in (False, True) if (window := self.get(at, ephemeral))]

    def get(self, at: Address, ephemeral: bool) -> Window | None:
        self._expire()
        return self._open.get((at, ephemeral))

    def put(self, at: Address, window: Window) -> None:
        # Thousands are kept, and the tapped message is most of what each weighs.
        window.reply.interaction.message = None
        self.forget(at, window)
        self._open[at, window.ephemeral] = window

    def forget(self, at: Address, window: Window) -> None:
        self._open.pop((at, window.ephemeral), None)

    def _is_busy(self) -> bool:
        many = self._economical and len(self._changes) == BUSY_CHANGES
        return many and self._clock() - self._changes[0] < _BUSY_WITHIN

    def _expire(self) -> None:
        while oldest := next(iter(self._open), None):
            if self._clock() - self._open[oldest].reply.interaction.created_at < _LIFETIME:
                return
            del self._open[oldest]
