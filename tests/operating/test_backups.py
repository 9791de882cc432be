"""When daily backups are taken and which are deleted, on real files and a clock that tests move."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from threading import Event

import pytest

from bot.backups import DailyBackups
from bot.runtime.workers import Workers
from bot.store.backups import BackupFolder
from bot.store.copies import copy
from bot.store.database import Database
from bot.store.files import UnusableDatabase, open_existing

FIXTURES = Path(__file__).parent.parent / "fixtures"
START = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def folder(database, tmp_path):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("CREATE TABLE numbers (n)")
        connection.executemany("INSERT INTO numbers VALUES (?)", zip(range(20_000)))
    return BackupFolder(database, tmp_path / "backups")


async def start_at(hour, folder, kept=3):
    """Do what a bot that starts at this hour does, and return why it failed, if it did."""
    workers = Workers("The daily")
    backups = DailyBackups(folder, kept, lambda: START + timedelta(hours=hour), workers)
    await backups.tend()
    await workers.stop()
    return backups.failure


def hours(folder):
    return [(each.taken_at - START) / timedelta(hours=1) for each in folder.backups()]


async def test_one_is_taken_each_day_however_often_it_restarts_and_the_newest_are_kept(folder):
    for hour in range(0, 100, 6):
        await start_at(hour, folder)
    assert hours(folder) == [96, 72, 48]
    assert {path.stat().st_mode & 0o777 for path in folder.path.iterdir()} == {0o600}


async def test_a_running_bot_takes_the_next_when_it_is_due(folder):
    await start_at(0, folder)
    due = START + timedelta(days=1)
    clock = iter([due - timedelta(seconds=0.05), due])
    workers = Workers("The daily")
    backups = DailyBackups(folder, 3, lambda: next(clock), workers)
    await backups.tend()
    assert hours(folder) == [0]
    await asyncio.sleep(0.1)
    await workers.drain()
    await workers.stop()
    assert hours(folder) == [24, 0]


async def test_it_deletes_its_own_leavings_and_nobody_else_s_files(folder, database, tmp_path):
    await start_at(0, folder)
    [(_, first)] = folder.backups()
    namesake = tmp_path / "another bot" / database.name
    copy(database, namesake)
    others = {
        BackupFolder(namesake, folder.path).take(START - timedelta(days=1), Event()).path,
        folder.path / "test-20200101-000000.db",  # from `phase10-bot backup`
        first.with_name(f"{first.name}.gz"),
        first.with_name(f"keep {first.name}"),
    }
    for path in (*others, first.with_name(f"{first.name}.partial")):
        path.touch()
    await start_at(24, folder, kept=1)
    assert hours(folder) == [24]
    assert set(folder.path.iterdir()) == others | {folder.backups()[0].path}


async def test_a_backup_dated_in_the_future_neither_puts_off_nor_pushes_out_a_new_one(folder):
    await start_at(9999, folder, kept=1)
    await start_at(0, folder, kept=1)
    assert hours(folder) == [0]


async def test_backups_dated_in_the_future_are_the_first_to_go(folder):
    for hour in (9000, 9024, 9048, 0, 24):
        await start_at(hour, folder)
    assert hours(folder) == [9048, 24, 0]
    await start_at(48, folder)
    assert hours(folder) == [48, 24, 0]


async def create(database):
    await (opened := Database(database)).open()
    await opened.close()


async def test_a_new_database_pushes_out_no_copy_of_the_one_that_was_lost(database, tmp_path):
    shutil.copy(FIXTURES / "format-3.db", database)
    await create(database)
    dated(database.with_name("test-format-3-backup.db"), 0)
    folder = BackupFolder(database, tmp_path / "backups")
    await start_at(0, folder)
    theirs = set(folder.every_copy())
    assert len(theirs) == 2  # the upgrade's, and the day's

    database.unlink()
    await create(database)
    for day in range(1, 9):
        await start_at(24 * day, folder)
    assert hours(folder) == [192, 168, 144]
    assert theirs < set(folder.every_copy())


async def test_an_upgraded_database_goes_on_with_its_old_backups(database, tmp_path):
    shutil.copy(FIXTURES / "format-3.db", database)
    folder = BackupFolder(database, tmp_path / "backups")
    folder.path.mkdir()
    mark = sha256(bytes(database)).hexdigest()[:6]  # as 0.2 made it
    (folder.path / f"test-daily-{mark}-20291231-230000.db").touch()
    await create(database)
    await start_at(0, folder)
    assert hours(folder) == [-1]


def dated(path, hour):
    path.touch()
    os.utime(path, 2 * ((START + timedelta(hours=hour)).timestamp(),))
    return path


@pytest.mark.parametrize(("kept", "days"), [(7, 7), (1, 1), (0, 7)])
async def test_an_upgrade_s_copy_lasts_as_long_as_a_daily_backup(folder, database, kept, days):
    fresh = dated(database.with_name("test-format-3-backup.db"), 0)
    old = dated(database.with_name("test-format-2-backup.db"), -9000)
    misdated = dated(database.with_name("test-format-1-backup.db"), 9000)
    by_hand = dated(database.with_name("test-20200101-000000.db"), -9000)
    for hour, left in ((0, [fresh, misdated]), (24 * days - 1, [fresh, misdated]), (24 * days, [])):
        await start_at(hour, folder, kept)
        assert [*filter(Path.exists, (fresh, old, misdated, by_hand))] == [*left, by_hand]


async def test_nothing_expires_while_backups_fail(folder, database):
    old = dated(database.with_name("test-format-2-backup.db"), -9000)
    folder.path.write_text("a file is in the way")
    assert await start_at(0, folder)
    assert old.exists()


async def test_switched_off_it_takes_none_and_the_old_ones_last_their_week(folder):
    await start_at(0, folder)
    dated(folder.backups()[0].path, 0)
    await start_at(24 * 6, folder, kept=0)
    assert hours(folder) == [0]
    await start_at(24 * 7, folder, kept=0)
    assert hours(folder) == []


async def test_an_index_that_disagrees_with_its_table_is_damage(folder, database):
    await start_at(0, folder, kept=1)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(
            "CREATE TABLE names (name); CREATE INDEX by_name ON names (name);"
            "INSERT INTO names VALUES ('Quixotic')"
        )
    database.write_bytes(database.read_bytes().replace(b"Quixotic", b"Quixotib", 1))
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    assert "restore a backup" in await start_at(24, folder, kept=1)
    assert hours(folder) == [0]


async def test_by_default_a_running_bot_keeps_a_week_beside_the_database(club, monkeypatch):
    monkeypatch.delenv("BACKUPS_KEPT")
    await club.restart()
    await club.wait(days=8)
    days = sorted(path.name.split("-")[-2] for path in club.database.parent.glob("backups/*"))
    assert days == [f"2026010{day}" for day in range(3, 10)]


async def test_a_copy_that_does_not_open_is_dropped_and_costs_no_older_one(folder, monkeypatch):
    await start_at(0, folder, kept=1)

    def on_a_failing_disk(path, stop=None):
        if path.suffix == ".partial":
            path.write_bytes(path.read_bytes()[:-4096] + bytes(4096))
        return open_existing(path, stop)

    monkeypatch.setattr("bot.store.copies.open_existing", on_a_failing_disk)
    assert "the copy is damaged" in await start_at(24, folder, kept=1)
    assert hours(folder) == [0]
    assert len(list(folder.path.iterdir())) == 1


def test_a_copy_can_be_abandoned_so_that_the_bot_stops_in_time(folder):
    stop = Event()
    stop.set()
    with pytest.raises(UnusableDatabase, match="interrupted"):
        folder.take(START, stop)
    assert not list(folder.path.iterdir())
