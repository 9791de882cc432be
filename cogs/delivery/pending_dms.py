"""Players who asked for DMs, and play in the channel until theirs can be opened."""

from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery, Player
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.runtime import Runtime
from bot.store.games import Games
from bot.tables import seating
from bot.tables.service import Tables
from cogs.delivery.dm_opener import DmOpener, DmRequest
from cogs.delivery.panels import PanelWriter


class PendingDms:
    """Queues the DM of each such player, and moves their hand there once it is open."""

    def __init__(
        self, runtime: Runtime, tables: Tables, games: Games, dms: DmOpener, panels: PanelWriter
    ) -> None:
        self._workers = runtime.workers("Moving a hand to", delivers=True)
        self._tables = tables
        self._games = games
        self._dms = dms
        self._panels = panels
        runtime.events.table_changed.listen(self._queue_dms)
        runtime.events.dm_tried.listen(self._on_dm_tried)

    def _queue_dms(self, table: Table) -> None:
        for player in _waiting_for_dms(table):
            is_wanted = partial(self._still_waits, table.id, player.discord_id)
            self._dms.open_later(DmRequest(player, ("game", table.id), is_wanted))

    async def _still_waits(self, game_id: int, discord_id: int) -> bool:
        tables = await self._games.load_many([game_id])
        return any(_waits_for_dm(table, discord_id) for table in tables)

    def _on_dm_tried(self, discord_id: int, reach: HandDelivery) -> None:
        key = ("a new DM", discord_id)  # whose first part is all that the log may quote
        self._workers.schedule(key, partial(self._end_wait, discord_id, reach))

    async def _end_wait(self, discord_id: int, reach: HandDelivery) -> None:
        """Settle where someone's hand goes, at each table where they were waiting for a DM."""

        def move(table: Table) -> Table:
            if not _waits_for_dm(table, discord_id):
                raise Refusal(TableReason.STALE)
            return seating.choose_delivery(table, discord_id, reach)

        for seen in await self._games.open_for(discord_id):
            with suppress(Refusal):
                async with self._panels.lock(seen.id, discord_id):
                    table = await self._tables.change(seen.id, move)
                    player = seating.seated(table, discord_id).player
                    if player and reach is HandDelivery.DM:
                        await self._panels.welcome(table, player)


def _waiting_for_dms(table: Table) -> list[Player]:
    seated = () if table.closed else table.occupants
    return [each.player for each in seated if each.player and each.reach is HandDelivery.DM_PENDING]


def _waits_for_dm(table: Table, discord_id: int) -> bool:
    return any(player.discord_id == discord_id for player in _waiting_for_dms(table))
