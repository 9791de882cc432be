"""The SQLite file: its connections and its migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.engine.refusal import Refusal
from bot.store.files import copy, migrations, refuse_newer, unusable
from bot.views.reasons import TableReason

log = logging.getLogger(__name__)
T = TypeVar("T")

_NOT_OUR_FAULT = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_WAIT_FOR_A_LOCK = 2  # seconds; only another program ever holds one


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of it in one visit to the connection's thread, where nothing can come between."""
        done: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return done


class Database:
    _writer: _Connection
    _reader: _Connection
    _analyst: _Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[_Connection] = []

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._connect()
            await self._migrate()
            self._reader = await self._connect()
            self._analyst = await self._connect()
        except (OSError, sqlite3.Error) as error:
            raise unusable(self.path, error) from error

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
        await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def write(self, sql: str, *parameters: object) -> None:
        await self.transact(lambda connection: connection.execute(sql, parameters).close())

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Commit all that `work` does, or none of it. It runs in the writer's thread."""

        def whole(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        try:
            return await self._writer.run(whole)
        except sqlite3.Error as error:
            if not getattr(error, "sqlite_errorname", "").startswith(_NOT_OUR_FAULT):
                raise
            log.error("Cannot write to %s: %s", self.path, error)
            raise Refusal(TableReason.NOT_STORED) from error

    async def _connect(self) -> _Connection:
        connect = partial(
            sqlite3.connect, self.path, timeout=_WAIT_FOR_A_LOCK, isolation_level=None
        )
        await (connection := _Connection(connect, iter_chunk_size=64))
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
        refuse_newer(self.path, version)
        if 0 < version < len(scripts):
            backup = self.path.with_name(f"{self.path.stem}-format-{version}-backup.db")
            await asyncio.to_thread(copy, self.path, backup)
            log.info("Upgrading the database; it is kept as it was in %s", backup)
        await self._writer.execute_fetchall("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT"
            )
