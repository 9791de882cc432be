"""Work that no player asks for: forgetting departed servers, and catching up on ratings."""

import discord

from bot.store import Store
from bot.tables.service import Tables
from bot.tables.workers import Workers
from bot.views.timing import DAY


class Housekeeper:
    def __init__(self, client: discord.Client, store: Store, tables: Tables) -> None:
        self._client = client
        self._store = store
        self._tables = tables
        self._workers = Workers("Housekeeping of")

    def look_around(self) -> None:
        """On connecting, on joining or leaving a server, and then daily."""
        self._workers.schedule("servers", self._sweep)
        self._workers.schedule("ratings", self._store.ratings.catch_up)

    async def stop(self) -> None:
        await self._workers.stop()

    async def _sweep(self) -> None:
        # A server that is having an outage stays on this list, marked unavailable.
        present = [guild.id for guild in self._client.guilds]
        await self._store.privacy.note_servers(present, self._tables.now())
        await self._store.privacy.erase_departed_servers(self._tables.now())
        self._workers.schedule("tomorrow", self._sweep, DAY)
