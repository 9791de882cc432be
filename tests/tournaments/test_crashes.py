"""The real process is killed while it opens a tournament's tables."""

import sqlite3
from contextlib import closing

import pytest

from bot.model.defaults import Defaults
from tests.support.crowd import GUILD, running, sign_up, until
from tests.support.standin import StandIn

CHANNEL, PEOPLE, TABLES = 5, 20, 5


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.real_start
async def test_being_killed_while_opening_tables_loses_none_and_makes_none_twice(database):
    await sign_up(database, CHANNEL, range(1000, 1000 + 10 * PEOPLE, 10), Defaults(), stages=3)
    async with StandIn([GUILD], bucket_seconds=1) as discord:
        # First with a thread made whose id the bot never hears, then with players just called.
        async with running(discord, database) as process:
            discord.watch_threads = lambda _: len(discord.threads) == 2 and process.kill()
            await until(lambda: process.returncode is not None)
        assert len(query(database, "SELECT 1 FROM tournament_tables WHERE thread_id")) == 1

        async with running(discord, database) as process:

            def kill_at_the_fourth_call(message, new):
                if len(discord.threads) == 4 and message["channel_id"] == max(discord.threads):
                    process.kill()

            discord.watch = kill_at_the_fourth_call
            await until(lambda: process.returncode is not None)
        discord.watch = lambda message, new: None
        assert len(query(database, "SELECT 1 FROM games")) == 3

        async with running(discord, database):
            await until(lambda: discord.messages[CHANNEL])
            await until(lambda: all(len(discord.messages[int(t)]) > 1 for t in discord.threads))

    games = query(database, "SELECT channel_id, id FROM games WHERE status = 'playing' ORDER BY id")
    assert games == query(database, "SELECT thread_id, game_id FROM tournament_tables ORDER BY id")
    assert [str(thread) for thread, _ in games] == list(discord.threads)
    assert len(games) == len(query(database, "SELECT 1 FROM games")) == TABLES
    seats = query(database, "SELECT count(*), count(DISTINCT player_id) FROM occupants")
    assert seats == [(PEOPLE, PEOPLE)]
    assert [len(discord.messages[thread]) for thread, _ in games] == [2] * TABLES
    assert not discord.refused["global"]
