"""Opening DMs, which Discord watches: it may quarantine a bot that opens a few dozen at once.

So a DM is opened only for someone who has asked, only once, and only a few at a time across the
whole bot. Whoever has to wait plays in the channel meanwhile.
"""

import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

from bot.model.people import HandDelivery, Player
from bot.model.timing import MINUTE
from bot.runtime import Runtime
from bot.store.players import Players
from cogs.delivery.courier import Barred, Courier, DmsHeldBack, Quarantined
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS

log = logging.getLogger(__name__)

# Discord publishes no threshold. These let a table of friends sit down together.
AT_ONCE, SECONDS_BETWEEN = 5, 10
BACK_OFF_SECONDS = 15 * MINUTE

QUARANTINE = (
    "Discord has quarantined this bot (error 20026), so it opens no new DM, and new players play "
    "in the channel. Appeal at https://dis.gd/app-quarantine, and restart the bot once that is "
    "granted."
)


class DmNotOpen(Barred):
    """The bot has no DM with this person that it may use now. Their settings are not to blame."""


class DmMustWait(DmNotOpen):
    """Their DM cannot be opened yet, and is to be asked for with `open_later`."""


class DmRequest(Struct, frozen=True):
    player: Player
    occasion: Hashable  # the game or the tournament that it is for
    is_still_wanted: Callable[[], Awaitable[bool]]  # asked when its turn comes
    greeting: Screen | None = None


class DmOpener:
    def __init__(self, runtime: Runtime, players: Players, courier: Courier) -> None:
        self.is_quarantined = False
        self._workers = runtime.workers("Opening")
        self._clock = runtime.clock
        self._tried = runtime.events.dm_tried
        self._players = players
        self._courier = courier
        self._spacing = SECONDS_BETWEEN if courier.pacer.on else 0
        self._spent_until = 0.0  # each opening puts this off by the spacing
        self._held_until = 0.0
        self._waiting: dict[tuple[int, Hashable], DmRequest] = {}  # oldest first

    def is_waiting(self, player: Player) -> bool:
        return any(key == player.key for key, _ in self._waiting)

    async def open(self, player: Player) -> None:
        """Open the DM now, for the person's own tap. If it has to wait, raise DmMustWait."""
        if self._players.dm_channel(player):
            return
        if not (self.is_quarantined or self._waiting or self._seconds_to_wait()):
            with suppress(DmsHeldBack, *NETWORK_ERRORS):
                await self._open(player)
                return
        raise DmMustWait

    def open_later(self, request: DmRequest) -> None:
        """Open the DM in its turn, send any greeting, and then emit `dm_tried`."""
        self._waiting.setdefault((request.player.key, request.occasion), request)
        if "DMs" not in self._workers:
            self._workers.schedule("DMs", self._open_the_next, self._seconds_to_wait())

    @contextmanager
    def backing_off(self) -> Iterator[None]:
        """If the block raises DmsHeldBack, open no DM for a while, or none after a quarantine."""
        try:
            yield
        except DmsHeldBack as refusal:
            self._held_until = self._now() + BACK_OFF_SECONDS
            if isinstance(refusal, Quarantined) and not self.is_quarantined:
                self.is_quarantined = True
                log.error(QUARANTINE)
            raise

    async def _open_the_next(self) -> None:
        while self._waiting and not self.is_quarantined:
            if wait := self._seconds_to_wait():
                self._workers.follow_with("DMs", self._open_the_next, wait)
                return
            key, request = next(iter(self._waiting.items()))
            if not await request.is_still_wanted():
                del self._waiting[key]
                continue
            try:
                await self._open_and_greet(request.player, request.greeting)
                reach = HandDelivery.DM
            except DmsHeldBack:
                continue
            except Barred:
                reach = HandDelivery.DMS_CLOSED
            except NETWORK_ERRORS:  # to the back, in case it is only this one that fails
                self._waiting[key] = self._waiting.pop(key)
                raise
            del self._waiting[key]
            self._tried.emit(request.player.discord_id, reach)

    async def _open_and_greet(self, player: Player, greeting: Screen | None) -> None:
        channel_id = self._players.dm_channel(player) or await self._open(player)
        if greeting:
            with self.backing_off():
                await self._courier.send(channel_id, greeting, silent=True, once="greeting")

    async def _open(self, player: Player) -> int:
        self._spent_until = max(self._spent_until, self._now()) + self._spacing
        with self.backing_off():
            channel_id = await self._courier.open_dm(player.discord_id)
        await self._players.set_dm_channel(player.discord_id, channel_id)
        return channel_id

    def _seconds_to_wait(self) -> float:
        next_slot = self._spent_until - (AT_ONCE - 1) * self._spacing
        return max(0, max(next_slot, self._held_until) - self._now())

    def _now(self) -> float:
        return self._clock().timestamp()
