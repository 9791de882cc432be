import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from bot.model.people import Name
from bot.store import Store
from bot.store import database as module
from bot.store.copies import copy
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


async def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    old = Database(tmp_path / "old.db")
    with pytest.raises(UnusableDatabase, match=r"3\.35 is needed\. Reinstall"):
        await old.open()
    assert not old.path.exists()


async def migrated(opened, monkeypatch, script):
    """Store a game with one seat, and then open the file under this further migration."""
    await opened.write("INSERT INTO players (id) VALUES (1)")
    await opened.write(
        """INSERT INTO games (guild_id, channel_id, edition, host_id, status, timing, opened_at,
                              changed_at) VALUES (1, 1, '', 1, '', '', 0, 0)"""
    )
    await opened.write(
        """INSERT INTO occupants (game_id, seat, player_id, reach, first_round, kicked, level,
                                  timeouts) VALUES (1, 0, 1, 'dm', 1, 0, 'easy', 0)"""
    )
    await opened.close()
    scripts = [*module.migrations(), script]
    monkeypatch.setattr(module, "migrations", lambda: scripts)
    await opened.open()


async def test_a_migration_that_rebuilds_a_table_keeps_what_refers_to_it(opened, monkeypatch):
    rebuild = """CREATE TABLE new (id INTEGER PRIMARY KEY); INSERT INTO new SELECT id FROM games;
                 DROP TABLE games; ALTER TABLE new RENAME TO games"""
    await migrated(opened, monkeypatch, rebuild)
    assert len(await opened.read("SELECT * FROM occupants")) == 1
    await opened.write("DELETE FROM games")
    assert await opened.read("SELECT * FROM occupants") == []


async def test_a_migration_that_loses_games_is_refused(opened, monkeypatch):
    with pytest.raises(UnusableDatabase, match="refer to nothing"):
        await migrated(opened, monkeypatch, "DELETE FROM games")
    with closing(sqlite3.connect(opened.path)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (1,)


@pytest.mark.parametrize("version", [0, 1])
async def test_another_program_s_database_is_refused_untouched(tmp_path, version):
    theirs = Database(tmp_path / "theirs.db")
    with closing(sqlite3.connect(theirs.path)) as connection:
        connection.executescript(f"CREATE TABLE notes (a); PRAGMA user_version = {version}")
    before = theirs.path.read_bytes()
    with pytest.raises(UnusableDatabase, match="another program"):
        await theirs.open()
    await theirs.close()
    assert theirs.path.read_bytes() == before


async def test_a_commit_is_flushed_past_the_drive_s_cache(opened):
    def settings(connection):
        return [
            connection.execute(f"PRAGMA {n}").fetchone()[0] for n in ("synchronous", "fullfsync")
        ]

    assert await opened.transact(settings) == [2, 1]


async def test_only_its_owner_can_read_a_new_database(opened):
    assert {each.stat().st_mode & 0o777 for each in opened.path.parent.iterdir()} == {0o600}


def test_a_backup_of_a_damaged_file_blames_the_file(tmp_path):
    (tmp_path / "bad.db").write_text("Not a database. " * 99)
    with pytest.raises(UnusableDatabase, match="restore a backup"):
        copy(tmp_path / "bad.db", tmp_path / "copy.db")


async def test_writes_behind_a_lock_share_one_wait(opened):
    def patience(connection):
        return connection.execute("PRAGMA busy_timeout").fetchone()[0]

    slow = opened.transact(lambda _: time.sleep(0.5))
    _, left = await asyncio.gather(slow, opened.transact(patience))
    assert left <= 1500


async def test_erasing_leaves_no_copy_in_a_file_whose_rows_have_moved_about(tmp_path):
    # With this seed, secure_delete alone leaves a copy of the 79th person.
    store, random = Store(tmp_path / "test.db"), Random(5)
    await store.database.open()
    await store.database._writer.execute_fetchall("PRAGMA synchronous = OFF")
    people = [random.getrandbits(60) | 1 << 59 for _ in range(400)]
    for who in random.choices(people, k=2000):
        name = Name(f"n{who}" + "x" * random.randrange(12), f"u{who}" + "x" * random.randrange(12))
        await store.players.remember(who, random.randrange(1, 4), name)
    traces = []
    for who in people[:150]:
        await store.privacy.erase_person(who)
        data = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        if who.to_bytes(8) in data or str(who).encode() in data:
            traces.append(who)
    assert len(await store.database.read("SELECT 1 FROM players WHERE discord_id")) > 240
    await store.database.close()
    assert traces == []
