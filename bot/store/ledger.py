"""The announcements that servers are owed. Each stays in the ledger until it has been posted.

An entry that is made in the transaction that calls for it is lost in no crash. It says only what is
to be announced; the words are chosen when it falls due.
"""

from collections.abc import Sequence
from sqlite3 import Connection, Row

from msgspec import Struct, convert, json

from bot.store import snapshots
from bot.store.database import Database


class Entry(Struct, frozen=True):
    """One announcement that is owed. Its key is its server, its topic and its subject."""

    id: int  # changes when the entry is replaced
    guild_id: int
    topic: str  # such as "podium"
    subject: int  # which one, such as the season's number
    due_at: int
    # The keys of the only players whom it may still mention, or None if it is not limited to any.
    to_mention: list[int] | None


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def owe(self, guild_id: int, topic: str, subject: int, due_at: int = 0) -> None:
        """Make an entry in a transaction of its own."""
        await self._database.transact(lambda db: owe(db, guild_id, topic, subject, due_at))

    async def entries(self, guild_id: int | None = None) -> list[Entry]:
        """Return what one server is owed, or what all are, in the order that it was entered."""
        return await self._select("guild_id = coalesce(?, guild_id)", guild_id)

    async def entry(self, entry_id: int) -> Entry | None:
        """Return an entry, unless it has been posted, replaced or withdrawn."""
        return next(iter(await self._select("id = ?", entry_id)), None)

    async def leave_to_mention(self, entry: Entry, player_keys: Sequence[int]) -> None:
        """Record who is left, once one of an announcement's several messages has been posted."""
        sql = "UPDATE announcements SET to_mention = ? WHERE id = ?"
        await self._database.write(sql, snapshots.encode(player_keys), entry.id)

    async def withdraw(self, guild_id: int, topic: str, subject: int) -> bool:
        """Take an announcement out in a transaction of its own, and say whether it was there."""
        return await self._database.transact(lambda db: withdraw(db, guild_id, topic, subject))

    async def settle(self, entry: Entry, again_at: int | None = None) -> None:
        """Strike an entry out, or renew it, unless it has been replaced or withdrawn meanwhile."""

        def settle(connection: Connection) -> None:
            cursor = connection.execute("DELETE FROM announcements WHERE id = ?", (entry.id,))
            if cursor.rowcount and again_at:
                owe(connection, entry.guild_id, entry.topic, entry.subject, again_at)

        await self._database.transact(settle)

    async def _select(self, where: str, parameter: int | None) -> list[Entry]:
        sql = f"SELECT * FROM announcements WHERE {where} ORDER BY id"
        return [_entry(row) for row in await self._database.read(sql, parameter)]


def owe(
    connection: Connection,
    guild_id: int,
    topic: str,
    subject: int,
    due_at: int = 0,
    to_mention: Sequence[int] | None = None,
) -> None:
    """Enter an announcement, by default due at once, in place of any with the same key."""
    connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
    connection.execute(
        """REPLACE INTO announcements (guild_id, topic, subject, due_at, to_mention)
           VALUES (?, ?, ?, ?, ?)""",
        (guild_id, topic, subject, due_at, snapshots.encode(to_mention)),
    )


def withdraw(connection: Connection, guild_id: int, topic: str, subject: int) -> bool:
    """Take an announcement out of the ledger, and say whether it was there."""
    sql = "DELETE FROM announcements WHERE (guild_id, topic, subject) = (?, ?, ?)"
    return connection.execute(sql, (guild_id, topic, subject)).rowcount > 0


def _entry(row: Row) -> Entry:
    return convert(dict(row) | {"to_mention": json.decode(row["to_mention"])}, Entry)
