"""Acting on each table's deadline when it comes."""

from functools import partial

from bot.store.records import Mover, Table
from bot.tables import timing
from bot.tables.autoplay import play_for
from bot.tables.service import Tables, overtaken
from bot.tables.workers import Workers

# Discord has the bot reconnect every few hours, and then replays what it missed. An outage this
# short only holds back the alarms that fall in it, and rewrites no game.
_A_BLINK = 5


class Timekeeper:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.workers = Workers("The clock of game")
        self._offline_since: int | None = None

    def notice(self, table: Table) -> None:
        due = timing.next_alarm(table)
        if due is None:
            self.workers.cancel(table.id)
        else:
            delay = due - self._tables.clock().timestamp()
            self.workers.schedule(table.id, partial(self._ring, table, due), delay)

    def go_offline(self) -> None:
        """Nobody can move while Discord is out of reach, so no alarm rings."""
        self._offline_since = self._offline_since or self._tables.now()

    async def come_online(self) -> None:
        if since := self._offline_since:
            self._offline_since = None
            if self._tables.now() - since <= _A_BLINK:
                return
            # Alarms that were set before the outage must not ring before their table is resumed.
            self.workers.cancel_all()
            await self._tables.resume(since)

    @property
    def last_online(self) -> int:
        return self._offline_since or self._tables.now()

    async def _ring(self, seen: Table, due: int) -> None:
        if self._offline_since:
            self.workers.schedule(seen.id, partial(self._ring, seen, due), 2 * _A_BLINK)
            return
        if self._tables.now() < due:  # rung early, or the system's clock was set back
            self.notice(seen)
            return
        with overtaken():
            if timing.turn_has_run_out(seen):
                await play_for(self._tables, seen, Mover.TIMEOUT)
            else:
                await self._tables.change(seen.id, partial(self._ring_if_still_due, due))

    def _ring_if_still_due(self, due: int, table: Table) -> Table:
        return timing.ring(table, self._tables.now()) if timing.next_alarm(table) == due else table
