"""The SQLite file: its connections and its migrations."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.store.backups import rescue
from bot.store.connection import Connection
from bot.store.copies import copy
from bot.store.files import FLUSH_TO_DISK, SQLITE_ERRORS, unusable
from bot.store.formats import format_of, migrations, require_capable_sqlite

log = logging.getLogger(__name__)
T = TypeVar("T")

_STORAGE_FAILURES = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_LOCK_SECONDS = 2  # to wait for a lock, which only another program ever holds
_SCRUB_SECONDS = 10  # to wait for the readers that keep the write-ahead log from being emptied


class Database:
    _file: os.stat_result  # as it was opened, to tell if it has been removed or replaced
    _writer: Connection
    _loop_connection: sqlite3.Connection
    _read_connection: Connection
    _report_connection: Connection
    _export_connection: Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections = AsyncExitStack()
        self._file_is_lost = False

    async def open(self) -> None:
        require_capable_sqlite()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds hidden cards
            self._file = self.path.stat()
            self._writer = await self._connect_threaded()
            await self._migrate()
            self._loop_connection = self._connections.enter_context(closing(_connect(self.path)))
            self._read_connection = await self._connect_threaded()
            self._report_connection = await self._connect_threaded()
            self._export_connection = await self._connect_threaded()
        except (OSError, *SQLITE_ERRORS) as error:
            raise unusable(self.path, error) from error

    async def close(self) -> None:
        await self._connections.aclose()

    def look_up(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Return a few rows that an index finds, reading on the event loop: a thread is slower."""
        return self._loop_connection.execute(sql, parameters).fetchall()

    async def read(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        """Return a query's rows. It sees only what is committed, and never waits for a write."""
        return list(await self._read_connection.execute_fetchall(sql, parameters))

    async def read_report(self, sql: str, **parameters: object) -> list[sqlite3.Row]:
        """Return a long query's rows, using a connection that no move waits for."""
        return list(await self._report_connection.execute_fetchall(sql, parameters))

    async def export(self, sql: str, **parameters: object) -> list[sqlite3.Row]:
        """Return a whole download's rows, using a connection that no leaderboard waits for."""
        return list(await self._export_connection.execute_fetchall(sql, parameters))

    async def write(self, sql: str, *parameters: object) -> None:
        await self.transact(lambda connection: connection.execute(sql, parameters).close())

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Commit all that `work` does, or none of it. It runs in the writer's thread."""

        def in_a_transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return await self._run_on_writer(in_a_transaction)

    async def scrub(self, *tables: str) -> None:
        """Leave no trace on disk of what was deleted from these small tables.

        secure_delete misses the copy that a row leaves behind when it moves between pages, so
        they are written afresh. VACUUM would do that too, but would stop every game meanwhile.
        """

        def rewrite(connection: sqlite3.Connection) -> None:
            with _without_foreign_keys(connection):
                connection.execute("BEGIN IMMEDIATE")
                for table in tables:
                    rows = connection.execute(f"SELECT * FROM {table}")
                    columns = [f'"{name}"' for name, *_ in rows.description]
                    names, marks = ", ".join(columns), ", ".join("?" for _ in columns)
                    kept = rows.fetchall()
                    connection.execute(f"DELETE FROM {table}")
                    connection.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", kept)

        def truncate_wal(connection: sqlite3.Connection) -> bool:
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]

        await self._run_on_writer(rewrite)
        # The write-ahead log has the old pages, for as long as any reader may need them.
        for _ in range(10 * _SCRUB_SECONDS):
            if await self._run_on_writer(truncate_wal, wait=0):
                return
            await asyncio.sleep(0.1)
        log.warning("A long read keeps deleted data in the write-ahead log until the bot stops")

    async def _run_on_writer(
        self, work: Callable[[sqlite3.Connection], T], wait: float = _LOCK_SECONDS
    ) -> T:
        # Counted from now, or writes queued behind a lock would wait for it one after another.
        # Not `monotonic`, which SimCord replaces on the event loop but not in the writer's thread.
        deadline = time.perf_counter() + wait

        def before_the_deadline(connection: sqlite3.Connection) -> T:
            self._require_in_place(connection)
            left = max(0, deadline - time.perf_counter())
            connection.execute(f"PRAGMA busy_timeout = {1000 * left:.0f}")
            return work(connection)

        try:
            return await self._writer.run(before_the_deadline)
        except sqlite3.Error as error:
            if not getattr(error, "sqlite_errorname", "").startswith(_STORAGE_FAILURES):
                raise
            log.error("Cannot write to %s: %s", self.path, error)
            raise Refusal(TableReason.NOT_STORED) from error

    def _require_in_place(self, connection: sqlite3.Connection) -> None:
        """Refuse to write to a file that has been removed, and would be lost when it is closed.

        The first time, its contents are saved in a new file.
        """
        with suppress(OSError):
            if os.path.samestat(self.path.stat(), self._file):
                return
        if not self._file_is_lost:
            self._file_is_lost = True
            log.error("%s has been removed or replaced, so nothing can be stored", self.path)
            rescued = rescue(connection, self.path)
            log.error("Stop the bot, and bring it back with: phase10-bot restore %s", rescued)
        raise Refusal(TableReason.NOT_STORED)

    async def _connect_threaded(self) -> Connection:
        # If opening failed inside aiosqlite, its thread could outlive the loop, with a traceback.
        opened = _connect(self.path)
        await (connection := Connection(lambda: opened, iter_chunk_size=64))
        self._connections.push_async_callback(connection.close)
        return connection

    async def _migrate(self) -> None:
        scripts = migrations()
        version = await self._writer.run(partial(format_of, self.path))
        if 0 < version < len(scripts):
            backup = self.path.with_name(f"{self.path.stem}-format-{version}-backup.db")
            await asyncio.to_thread(copy, self.path, backup)
            log.info("Upgrading the database; it is kept as it was in %s", backup)
        await self._writer.execute_fetchall("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            await self._writer.run(partial(_run_migration, number, script))
        if version == 0:
            log.info(
                "Created a new, empty database at %s. "
                "If you expected your earlier games, stop the bot and check DATABASE_PATH.",
                self.path,
            )


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    # FULL: a move that a player has seen outlives a power cut, not only a crash.
    # secure_delete is always on, or a name's earlier copies would outlive its deletion.
    connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
    )
    connection.execute(FLUSH_TO_DISK)
    return connection


def _run_migration(number: int, script: str, connection: sqlite3.Connection) -> None:
    with _without_foreign_keys(connection):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError(f"format {number} would have rows that refer to nothing")


@contextmanager
def _without_foreign_keys(connection: sqlite3.Connection) -> Iterator[None]:
    """Commit with foreign keys off, so that rebuilding a table keeps the rows that refer to it."""
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        with connection:
            yield
    finally:
        connection.execute("PRAGMA foreign_keys = ON")
