"""Players' DMs: finding each one, and writing there in the way that its reader prefers."""

from bot.model.people import Player
from bot.store.players import Players
from cogs.delivery.courier import Courier
from cogs.message import Screen
from cogs.text_only import as_preferred


class Inboxes:
    def __init__(self, players: Players, courier: Courier) -> None:
        self._players = players
        self._courier = courier

    async def send(self, player: Player, screen: Screen, *, silent: bool, once: object) -> int:
        screen = as_preferred(screen, player.preferences)
        return await self._courier.send(await self._dm_id(player), screen, silent=silent, once=once)

    async def edit(self, player: Player, message_id: int, screen: Screen) -> None:
        screen = as_preferred(screen, player.preferences)
        await self._courier.edit(await self._dm_id(player), message_id, screen)

    async def delete(self, player: Player, message_id: int) -> None:
        if message_id:
            self._courier.delete(await self._dm_id(player), message_id)

    async def _dm_id(self, player: Player) -> int:
        """Return the DM's id. It is opened once, since Discord distrusts bots that open many."""
        channel_id = self._players.dm_channel(player)
        if channel_id is None:
            channel_id = await self._courier.open_dm(player.discord_id)
            await self._players.set_dm_channel(player, channel_id)
        return channel_id
