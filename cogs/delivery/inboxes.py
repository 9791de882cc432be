"""Writing in players' DMs, each in the way that its reader prefers."""

from bot.model.people import Player
from bot.store.players import Players
from cogs.delivery.courier import Courier, DmsHeldBack
from cogs.delivery.dm_opener import DmMustWait, DmNotOpen, DmOpener
from cogs.message import Screen
from cogs.text_only import as_preferred


class Inboxes:
    """These open no DM. Without one, sending and editing raise DmNotOpen."""

    def __init__(self, players: Players, courier: Courier, opener: DmOpener) -> None:
        self._players = players
        self._courier = courier
        self._opener = opener

    async def send(self, player: Player, screen: Screen, *, silent: bool, once: object) -> int:
        screen = as_preferred(screen, player.preferences)
        dm_id = self._dm_id(player)
        try:
            with self._opener.backing_off():  # Discord may count a first message as the opening
                return await self._courier.send(dm_id, screen, silent=silent, once=once)
        except DmsHeldBack as refusal:
            raise DmMustWait from refusal

    async def edit(self, player: Player, message_id: int, screen: Screen) -> None:
        screen = as_preferred(screen, player.preferences)
        await self._courier.edit(self._dm_id(player), message_id, screen)

    def delete(self, player: Player, message_id: int) -> None:
        if channel_id := self._players.dm_channel(player):
            self._courier.delete(channel_id, message_id)

    def _dm_id(self, player: Player) -> int:
        if (channel_id := self._players.dm_channel(player)) is None:
            raise DmNotOpen
        return channel_id
