"""The SQLite file: its connections and its migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

Connection = aiosqlite.Connection


class UnusableDatabase(Exception):
    """The file cannot be opened. The message is one line for the operator."""


class Database:
    _writer: Connection
    _reader: Connection
    _analyst: Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[Connection] = []
        # On a shared connection, one task's commit would take another's half-done work with it.
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._connect()
            await self._migrate()
            self._reader = await self._connect()
            self._analyst = await self._connect()
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(
                f"Cannot use the database at {self.path}: {error}. Check DATABASE_PATH."
            ) from error

    async def close(self) -> None:
        while self._connections:
            await self._connections.pop().close()

    async def read(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Sees only what is committed, and never waits for a write."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def study(self, sql: str, **parameters: object) -> list[sqlite3.Row]:
        """Like `read`, for a long query: it has a connection that no move waits for."""
        return list(await self._analyst.execute_fetchall(sql, parameters))

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still has the pages as they were before a deletion."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def write(self, sql: str, *parameters: object) -> None:
        async with self.transaction() as connection:
            await connection.execute(sql, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def _connect(self) -> Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None)
        self._connections.append(connection)
        connection.row_factory = sqlite3.Row
        # FULL: a move that a player has seen outlives a power cut, not only a crash.
        # secure_delete is always on, or a name's earlier copies would outlive its deletion.
        await connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        return connection

    async def _migrate(self) -> None:
        scripts = migrations()
        [(version,)] = await self._writer.execute_fetchall("PRAGMA user_version")
        if version > len(scripts):
            raise UnusableDatabase(
                f"The database at {self.path} is from a newer phase10-bot. Upgrade to use it."
            )
        await self._writer.execute_fetchall("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT"
            )


def migrations() -> list[str]:
    """The scripts in order. A file's format version is the number that it has been through."""
    folder = files("bot.store") / "migrations"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]
