"""Daily chores that no player asks for: long pauses, ratings, and servers that the bot has left."""

import discord

from bot.model.timing import DAY
from bot.runtime import Runtime
from bot.store import Store
from bot.tables.service import Tables, ignoring_stale


class Housekeeper:
    def __init__(
        self, runtime: Runtime, client: discord.Client, store: Store, tables: Tables
    ) -> None:
        self._workers = runtime.workers("Housekeeping of")
        self._client = client
        self._store = store
        self._tables = tables
        runtime.events.servers_known.listen(self._start_chores)

    def _start_chores(self) -> None:
        """Do each chore now, and again in a day."""

        async def start_again() -> None:
            self._start_chores()

        self._workers.schedule("servers", self._check_pauses_and_servers)
        self._workers.schedule("ratings", self._store.ratings.catch_up)
        self._workers.schedule("tomorrow", start_again, DAY)

    async def _check_pauses_and_servers(self) -> None:
        for game_id in await self._store.games.pauses_nearly_due(self._tables.now()):
            with ignoring_stale():
                await self._tables.announce(game_id)
        # A server that is having an outage stays on this list, marked unavailable.
        present = [guild.id for guild in self._client.guilds]
        await self._store.privacy.note_servers(present, self._tables.now())
        await self._store.privacy.erase_departed_servers(self._tables.now())
