"""What `run` does about a lost database, another bot's token, too many logins and a suspension."""

import asyncio
import signal
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from bot.store.inspection import application_of
from cogs.logins import seconds_to_wait
from tests.support.command import finished, read_until, started
from tests.support.crowd import GUILD, person_at, running, seat_tables, until
from tests.support.standin import TOKEN, StandIn


@pytest.fixture
async def discord(monkeypatch):
    async with StandIn([GUILD]) as standin:
        for name, value in (standin.urls | {"DISCORD_TOKEN": TOKEN}).items():
            monkeypatch.setenv(name, value)
        yield standin


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


def log_of(database):
    return database.with_name("log.txt").read_text()


async def test_a_missing_database_with_backups_stops_the_bot_until_the_operator_chooses(
    discord, database, monkeypatch
):
    monkeypatch.delenv("BACKUPS_KEPT")
    await seat_tables(database, [new_game(CLASSIC, 2, "one")])
    async with running(discord, database):
        await until(lambda: list(database.parent.glob("backups/*.db")))
    [backup] = database.parent.glob("backups/*")
    database.unlink()

    status, [line] = await finished("run")
    assert (status, database.exists()) == (2, False)
    assert f'`phase10-bot restore "{backup}"`' in line
    assert (await finished("run", DATABASE_PATH=str(database.with_name("tset.db"))))[0] == 2
    assert f"FIX  database: {line}" in (await finished("doctor"))[1]

    async with started("run", "--new-database"):
        await until(lambda: len(list(database.parent.glob("backups/*.db"))) == 2)
    assert query(database, "SELECT * FROM games") == []


async def test_a_database_that_opens_and_is_damaged_stops_the_bot_with_one_line(discord, database):
    await seat_tables(database, [])
    data = database.read_bytes()
    [(page,)] = query(database, "SELECT rootpage FROM sqlite_master WHERE name = 'installation'")
    database.write_bytes(data[: 4096 * (page - 1)] + b"\xff" * 4096 + data[4096 * page :])
    status, [line] = await finished("run", "--new-database")
    assert (status, "phase10-bot restore" in line) == (2, True)


async def test_another_application_s_token_stops_the_bot_until_the_move_is_confirmed(
    discord, database
):
    await seat_tables(database, [new_game(CLASSIC, 2, "one")])
    dm = discord.messages[person_at(1, 0) + 1]
    async with running(discord, database):
        await until(lambda: query(database, "SELECT count(*) FROM posts") == [(3,)])
    discord.application["id"] = "8"
    discord.forget_nonces()  # which are each bot's own

    status, [line] = await finished("run")
    assert (status, application_of(database)) == (2, 7)
    assert "Put the old token back" in line
    assert f"FIX  token: {line}" in (await finished("doctor"))[1]

    async with started("run", "--new-application") as process:
        await read_until(process, "Invite")
        # The old bot's DMs are out of the new one's reach, and it opens none unasked.
        await until(lambda: query(database, "SELECT reach FROM occupants") == [("channel",)] * 2)
    assert len(dm) == 1
    assert application_of(database) == 8


@pytest.mark.parametrize(("shards", "seconds_to_crash"), [(1, 1), (1, 70), (16, 90)])
def test_a_bot_that_crashes_all_day_stays_under_the_limit_and_keeps_trying(
    shards, seconds_to_crash
):
    now, remaining, logins = 0, 1000, []
    while True:
        limits = SimpleNamespace(total=1000, remaining=remaining, reset_after=1000 * (86400 - now))
        if (now := now + seconds_to_wait(limits, shards)) >= 86400:
            break
        logins.append(now)
        now, remaining = min(now + seconds_to_crash, 86400), remaining - shards
    assert remaining >= 100
    assert logins[1] == seconds_to_crash
    assert logins[-1] > 22 * 3600


async def test_logins_wait_once_few_are_left_at_the_start_and_on_reconnecting(discord, database):
    discord.logins |= {"remaining": 50, "reset_after": 2000}
    async with running(discord, database) as process:
        assert "Only 50 of the day's 1000 logins are left" in log_of(database)
        discord.logins["reset_after"] = 3_600_000
        await discord.invalidate_sessions()
        await until(lambda: "Only 49 of" in log_of(database))
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 10) == 0
    assert discord.logins["remaining"] == 49


async def test_a_suspended_process_charges_nobody(discord, database):
    await seat_tables(database, [new_game(CLASSIC, 2, "one")], timer=300)
    deadline = "SELECT json_extract(timing, '$.deadline') FROM games"
    async with running(discord, database) as process:
        await until(lambda: query(database, "SELECT count(*) FROM posts") == [(3,)])
        [(before,)] = query(database, deadline)
        process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(17)
        process.send_signal(signal.SIGCONT)
        await until(lambda: query(database, deadline)[0][0] >= before + 17, seconds=20)
    assert "The clock has jumped" in log_of(database)
