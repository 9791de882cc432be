"""Daily chores that no player asks for: long pauses, ratings, and servers that the bot has left.

It also emits `catch_up_due` again a day after the last time, for every part that listens to it.
"""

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
        self._due = runtime.events.catch_up_due
        self._workers.schedule_on(self._due, "servers", self._check_pauses_and_servers)
        self._workers.schedule_on(self._due, "ratings", store.ratings.catch_up)
        self._due.listen(lambda: self._workers.schedule("tomorrow", self._emit_catch_up, DAY))

    async def _emit_catch_up(self) -> None:
        self._due.emit()

    async def _check_pauses_and_servers(self) -> None:
        for game_id in await self._store.games.pauses_nearly_due(self._tables.now()):
            with ignoring_stale():
                await self._tables.announce(game_id)
        # A server that is having an outage stays on this list, marked unavailable.
        present = [guild.id for guild in self._client.guilds]
        await self._store.privacy.note_servers(present, self._tables.now())
        await self._store.privacy.erase_departed_servers(self._tables.now())
