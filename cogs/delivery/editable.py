"""Panels that can still be changed through the interaction that last drew them.

That is the only way to change an ephemeral message, and it is free of the global rate limit.
It lasts 15 minutes and is lost in a restart, so nothing depends on it.
"""

from datetime import timedelta

from msgspec import Struct

from bot.runtime.backlog import Backlog
from bot.runtime.lookout import Clock
from bot.store.posts import Address, PanelPost
from bot.views.panel import Step
from cogs.delivery.panels_due import PanelState
from cogs.library_insides import lighten
from cogs.message import Screen
from cogs.reply import Reply

_LIFETIME = timedelta(minutes=14)
_LAST_REDRAW = timedelta(minutes=13)  # at which a waiting panel says that it may go stale


class EditablePanel(Struct):
    reply: Reply
    message_id: int
    ephemeral: bool
    step: Step
    shown: PanelState
    followed_up: bool = False  # it is a later message of the interaction, not its answer
    warns: bool = False  # it says that it is no longer kept current

    async def draw(self, screen: Screen) -> bool:
        """Show this screen in its place. Return False if the message has been deleted."""
        return bool(await self.reply.show(screen, self._follow_up_id))

    async def withdraw(self) -> None:
        await self.reply.withdraw(self._follow_up_id)

    @property
    def _follow_up_id(self) -> int:
        return self.message_id if self.followed_up else 0


class EditablePanels:
    """For each player in each game, at most one ephemeral panel and one in their DM."""

    def __init__(self, clock: Clock, backlog: Backlog) -> None:
        self._backlog = backlog
        self._clock = clock
        self._stopping = False
        self._open: dict[tuple[Address[PanelPost], bool], EditablePanel] = {}  # oldest first

    def can_keep_current(self, reply: Reply) -> bool:
        """Whether a panel drawn through this reply will be drawn again as turns pass."""
        return not (self._stopping or self._backlog.is_overloaded) and self._seconds_left(reply) > 0

    def seconds_to_last_redraw(self, at: Address[PanelPost]) -> float | None:
        """Return how long until one of these panels is about to expire, or None if none is."""
        waits = (self._seconds_left(panel.reply) for panel in self.of(at))
        return min((wait for wait in waits if wait > 0), default=None)

    def stop(self) -> list[tuple[int, int]]:
        """Promise no more redraws, and return the game and Discord id of each panel's player."""
        self._stopping = True
        return [(at.game_id, each.reply.caller.discord_id) for (at, _), each in self._open.items()]

    def of(self, at: Address[PanelPost]) -> list[EditablePanel]:
        return [panel for ephemeral in (False, True) if (panel := self.get(at, ephemeral))]

    def get(self, at: Address[PanelPost], ephemeral: bool) -> EditablePanel | None:
        panel = self._open.get((at, ephemeral))
        return panel if panel and not self._has_expired(panel) else None

    def in_dm(self, at: Address[PanelPost], message_id: int) -> EditablePanel | None:
        """Return the DM's editable panel, if it is this message."""
        panel = self.get(at, ephemeral=False)
        return panel if panel and panel.message_id == message_id else None

    def put(self, at: Address[PanelPost], panel: EditablePanel) -> None:
        lighten(panel.reply.interaction)
        self._forget_expired()
        self.forget(at, panel)
        self._open[at, panel.ephemeral] = panel

    def forget(self, at: Address[PanelPost], panel: EditablePanel) -> None:
        self._open.pop((at, panel.ephemeral), None)

    def _seconds_left(self, reply: Reply) -> float:
        return (reply.began + _LAST_REDRAW - self._clock()).total_seconds()

    def _has_expired(self, panel: EditablePanel) -> bool:
        return self._clock() - panel.reply.began >= _LIFETIME

    def _forget_expired(self) -> None:
        while (oldest := next(iter(self._open), None)) and self._has_expired(self._open[oldest]):
            del self._open[oldest]
