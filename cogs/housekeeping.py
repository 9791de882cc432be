"""Work that no player asks for: departed servers, long pauses, ratings and seasons."""

import discord

from bot.model.timing import DAY
from bot.runtime.workers import Workers
from bot.store import Store
from bot.tables.service import Tables, overtaken


class Housekeeper:
    def __init__(self, client: discord.Client, store: Store, tables: Tables) -> None:
        self._client = client
        self._store = store
        self._tables = tables
        self.workers = Workers("Housekeeping of")

    def look_around(self) -> None:
        """Start the chores: after an outage, on joining or leaving a server, and then daily."""
        if not self._client.is_ready():  # some shards' servers are still unknown
            return
        self.workers.schedule("servers", self._sweep)
        self.workers.schedule("ratings", self._store.ratings.catch_up)
        self.workers.schedule("tomorrow", self._daily, DAY)

    async def _daily(self) -> None:
        self.workers.schedule("servers", self._sweep)
        self.workers.schedule("tomorrow", self._daily, DAY)

    async def _sweep(self) -> None:
        for game_id in await self._store.games.pauses_nearly_due(self._tables.now()):
            with overtaken():
                await self._tables.announce(game_id)
        for guild_id in await self._store.seasons.servers_to_tend():
            if guild := self._client.get_guild(guild_id):
                self._client.dispatch("seasons_to_tend", guild)
        # A server that is having an outage stays on this list, marked unavailable.
        present = [guild.id for guild in self._client.guilds]
        await self._store.privacy.note_servers(present, self._tables.now())
        await self._store.privacy.erase_departed_servers(self._tables.now())
