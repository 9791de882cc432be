import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.store import database as module
from bot.store.database import Database
from bot.store.files import UnusableDatabase


@pytest.fixture
async def opened(tmp_path):
    database = Database(tmp_path / "new folder" / "test.db")
    await database.open()
    yield database
    await database.close()


async def test_a_failed_transaction_leaves_nothing_even_beside_another(opened):
    def fail(connection):
        connection.execute("INSERT INTO players (discord_id) VALUES (1)")
        time.sleep(0.01)
        raise RuntimeError

    succeed = opened.write("INSERT INTO players (discord_id) VALUES (2)")
    await asyncio.gather(opened.transact(fail), succeed, return_exceptions=True)
    assert [tuple(row) for row in await opened.read("SELECT discord_id FROM players")] == [(2,)]


@pytest.mark.parametrize(
    ("script", "version"), [("CREATE TABLE later (a)", 2), ("CREATE TABLE later (a); oops", 1)]
)
async def test_a_migration_runs_whole_or_not_at_all(opened, monkeypatch, script, version):
    first = module.migrations()[0]
    monkeypatch.setattr(module, "migrations", lambda: [first, script])
    later = Database(opened.path.with_name("later.db"))
    await asyncio.gather(later.open(), return_exceptions=True)
    await later.close()
    with closing(sqlite3.connect(later.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (version,)
        tables = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'later'").fetchall()
    assert len(tables) == version - 1


async def test_a_newer_database_is_refused_untouched(opened):
    await opened.write("PRAGMA user_version = 999")
    await opened.close()
    before = opened.path.read_bytes()
    with pytest.raises(UnusableDatabase, match="newer phase10-bot"):
        await opened.open()
    await opened.close()
    assert opened.path.read_bytes() == before
