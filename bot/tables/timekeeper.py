"""Acting on each table's deadline when it comes."""

from functools import partial

from bot.store.records import Mover, Table
from bot.tables import timing
from bot.tables.autoplay import play_for
from bot.tables.service import Tables, overtaken
from bot.tables.workers import Workers


class Timekeeper:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._alarms = Workers("The clock of game")
        self._offline_since: int | None = None

    def notice(self, table: Table) -> None:
        due = timing.next_alarm(table)
        if due is None:
            self._alarms.cancel(table.id)
        else:
            delay = due - self._tables.clock().timestamp()
            self._alarms.schedule(table.id, partial(self._ring, table, due), delay)

    def go_offline(self) -> None:
        """Nobody can move while Discord is out of reach, so no alarm rings."""
        self._offline_since = self._offline_since or self._tables.now()

    async def come_online(self) -> None:
        if since := self._offline_since:
            self._offline_since = None
            # Alarms that were set before the outage must not ring before their table is resumed.
            self._alarms.cancel_all()
            await self._tables.resume(since)

    @property
    def last_online(self) -> int:
        return self._offline_since or self._tables.now()

    async def stop(self) -> None:
        await self._alarms.stop()

    async def _ring(self, seen: Table, due: int) -> None:
        if self._offline_since:
            return
        if self._tables.now() < due:  # the system's clock was set back
            self.notice(seen)
            return
        with overtaken():
            if timing.turn_has_run_out(seen):
                await play_for(self._tables, seen, Mover.TIMEOUT)
            else:
                await self._tables.change(seen.id, partial(self._ring_if_still_due, due))

    def _ring_if_still_due(self, due: int, table: Table) -> Table:
        return timing.ring(table, self._tables.now()) if timing.next_alarm(table) == due else table
