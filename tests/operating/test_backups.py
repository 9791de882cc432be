"""When daily backups are taken and which are deleted, on real files and a clock that tests move."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from threading import Event

import pytest

from bot.backups import DailyBackups
from bot.store.backups import BackupFolder
from bot.store.copies import copy
from bot.store.files import UnusableDatabase, open_existing

START = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def folder(database, tmp_path):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("CREATE TABLE numbers (n)")
        connection.executemany("INSERT INTO numbers VALUES (?)", zip(range(20_000)))
    return BackupFolder(database, tmp_path / "backups")


async def start_at(hour, folder, kept=3):
    """Do what a bot that starts at this hour does, and return why it failed, if it did."""
    backups = DailyBackups(folder, kept, lambda: START + timedelta(hours=hour))
    await backups.tend()
    await backups.workers.stop()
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
    backups = DailyBackups(folder, 3, lambda: next(clock))
    await backups.tend()
    assert hours(folder) == [0]
    await asyncio.sleep(0.1)
    await backups.workers.drain()
    await backups.workers.stop()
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


async def test_a_copy_that_does_not_open_is_dropped_and_costs_no_older_one(folder, monkeypatch):
    await start_at(0, folder, kept=1)

    def on_a_failing_disk(path, stop):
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
