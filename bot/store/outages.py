"""The record of when nobody could play."""

from collections.abc import Sequence
from sqlite3 import Connection

from bot.model.uptime import Outage
from bot.store.database import Database


class Outages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> tuple[Outage, ...]:
        """Return every outage that is over, oldest first."""
        rows = await self._database.read("SELECT began, ended FROM outages ORDER BY id")
        return tuple(Outage(*row) for row in rows)

    async def last_up_at(self) -> int | None:
        """Return when people could last play, as far as was recorded. None in a new database."""
        [(moment,)] = await self._database.read("SELECT last_up_at FROM installation")
        return None if moment is None else int(moment)

    async def record(self, outages: Sequence[Outage], last_up_at: int) -> None:
        """Add these outages, and note that the record is complete up to that moment."""

        def record(connection: Connection) -> None:
            sql = "INSERT INTO outages (began, ended) VALUES (?, ?)"
            connection.executemany(sql, [(each.began, each.ended) for each in outages])
            connection.execute("UPDATE installation SET last_up_at = ?", (last_up_at,))

        await self._database.transact(record)
