"""The real process, against a stand-in for Discord on loopback."""

import asyncio
import re
import signal
import sqlite3
import time
from contextlib import closing
from itertools import cycle

import aiohttp
import pytest
from msgspec.structs import replace

from bot.engine.editions import PHASE_LISTS
from bot.engine.play import new_game
from bot.engine.rules import Advancing, Rules
from cogs.admission import DOWNLOADS, OPENINGS, TAPS
from cogs.delivery.budget import RISKY_LIMIT, RefusalBudget
from cogs.delivery.pacer import Pacer
from cogs.delivery.tracing import trace_requests
from cogs.surprises import Surprises
from tests.support.command import finished
from tests.support.crowd import (
    GUILD,
    Crowd,
    channel_of,
    command,
    person_at,
    running,
    seat_tables,
    taps,
    until,
)
from tests.support.standin import TOKEN, StandIn
from tests.support.witnesses import Witnesses

SHORT = Rules(phases=PHASE_LISTS["classic"][:2], advancing=Advancing.ALWAYS)


@pytest.fixture
async def discord():
    async with StandIn([GUILD], bucket_seconds=1) as standin:
        yield standin


async def tables(database, count):
    await seat_tables(database, [new_game(SHORT, 2, f"bad day {n}") for n in range(count)])


def endings(discord, game_id):
    return [m for m in discord.messages[channel_of(game_id)].values() if "🏆" in m["content"]]


def log_of(database):
    return database.with_name("log.txt").read_text()


@pytest.mark.real_start
async def test_being_killed_loses_no_move_and_repeats_none(discord, database):
    games = [new_game(replace(SHORT, at_once=n == 0), 2, f"bad day {n}") for n in range(3)]
    await seat_tables(database, games)
    async with Witnesses(discord, database, think=lambda first: 0.1) as crowd:
        crashes = cycle(((1.7, True), (1.5, False), (0.8, True), (0.5, False)))
        # A busy machine makes fewer moves between kills.
        while len(crowd.kills) < 4 or crowd.count("moves") <= 10:
            assert len(crowd.kills) < 20, "too few moves were made"
            await crowd.see_a_crash(database, *next(crashes))
        async with running(discord, database):
            await until(crowd.all_delivered)
        crowd.check_no_move_is_lost()
        crowd.check_nothing_happened_twice()
        assert not crowd.missing()
        assert not [repeat for repeat in crowd.repeats() if not repeat.excuse]


async def test_games_finish_while_one_request_in_ten_fails(discord, database):
    await tables(database, 3)
    async with Crowd(discord, database) as crowd, running(discord, database):
        discord.failing, discord.hang_seconds = 0.1, 1
        for moves in (20, 80):
            await until(lambda moves=moves: crowd.count("moves") > moves)
            await discord.drop_gateway()
        await until(crowd.all_delivered, seconds=240)
        crowd.check_nothing_is_lost()
        crowd.check_nothing_happened_twice()
    assert [len(endings(discord, game_id)) for game_id in (1, 2, 3)] == [1, 1, 1]
    assert "failed" in log_of(database)
    assert not re.search(rf"{TOKEN}|\b[RBGY]1?\d\b|(red|blue|green|yellow) \d", log_of(database))


async def test_a_stuck_channel_delays_no_other_and_is_tried_again(discord, database):
    await tables(database, 2)
    discord.stuck, discord.hang_seconds = (
        {channel_of(1), person_at(1, 0) + 1, person_at(1, 1) + 1},
        999,
    )
    async with Crowd(discord, database) as crowd, running(discord, database):
        await until(lambda: endings(discord, 2))
        assert not crowd.count("moves WHERE game_id = 1")
        discord.stuck = set()
        await until(lambda: crowd.count("moves WHERE game_id = 1"), seconds=60)


async def test_sigterm_finishes_the_move_under_way(discord, database):
    await tables(database, 1)
    async with running(discord, database) as process:
        who = person_at(1, new_game(SHORT, 2, "bad day 0").to_play)
        await until(lambda: discord.messages[who + 1])
        discord.delay = 0.5
        [panel] = discord.messages[who + 1].values()
        data = {"custom_id": taps(panel)["Draw"], "component_type": 2}
        tap = await discord.interact(who, who + 1, data, message=panel)
        await until(lambda: tap.acknowledged_after)
        process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(process.wait(), 10) == 0
    assert "Just drawn" in tap.replies[0]["alt"]


async def test_sigterm_is_not_held_up_by_requests_that_hang(discord, database):
    await tables(database, 1)
    discord.stuck, discord.hang_seconds = {channel_of(1)}, 999
    async with running(discord, database) as process:
        process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(process.wait(), 10) == 0


async def test_no_clock_runs_until_every_shard_has_connected(discord, database):
    await seat_tables(database, [new_game(SHORT, 2, "slow start")], timer=60)
    discord.shards, began = 3, time.time()  # discord.py waits five seconds between shards
    async with running(discord, database):
        with closing(sqlite3.connect(database)) as db:
            sql = "SELECT json_extract(timing, '$.deadline') FROM games"
            await until(lambda: db.execute(sql).fetchone()[0] >= began + 60 + 9, seconds=20)


async def test_a_second_process_on_the_same_file_is_refused(discord, database):
    async with running(discord, database):
        status, [line] = await finished("run", DISCORD_TOKEN=TOKEN, **discord.urls)
    assert status == 2
    assert line.startswith("Another phase10-bot is using")


async def test_a_game_s_channel_and_its_dms_may_be_on_different_shards(discord, database):
    discord.shards = 2
    async with Crowd(discord, database) as crowd, running(discord, database):
        for seat, step in ((0, "new"), (1, "join"), (0, "start")):
            options = {"edition": "quick"} if step == "new" else {}
            sent = await discord.interact(
                person_at(1, seat), channel_of(1), command("game", step, **options), GUILD
            )
            await asyncio.wait_for(sent.answered.wait(), 30)
        await until(crowd.all_delivered)
        assert crowd.count("results") == 2
        for channel in (channel_of(1), person_at(1, 0) + 1, person_at(1, 1) + 1):
            assert any(m["content"].startswith("🏆") for m in discord.messages[channel].values())


async def test_one_person_meets_the_limits_and_nobody_else_does(discord, database):
    async def said(who, channel, *words):
        sent = await discord.interact(who, channel, command(*words), GUILD)
        await asyncio.wait_for(sent.answered.wait(), 30)
        return sent.replies[0]["content"]

    async with running(discord, database):
        mashed = await asyncio.gather(*(said(1000, 5, "help") for _ in range(TAPS + 5)))
        assert sum(f"more than {TAPS} taps" in each for each in mashed) == 5
        opened = [await said(2000, channel, "game", "new") for channel in range(1, OPENINGS + 2)]
        assert [f"can open {OPENINGS} games" in each for each in opened] == [False] * OPENINGS + [
            True
        ]
        files = [await said(2000, 5, "privacy", "export") for _ in range(DOWNLOADS + 1)]
        assert ["Try later" in each for each in files] == [False] * DOWNLOADS + [True]
        assert await said(3000, 99, "game", "new") == ""


async def test_a_backup_taken_during_play_is_restored_and_played_on(discord, database, tmp_path):
    await tables(database, 1)
    async with (
        Crowd(discord, database, think=lambda first: 0.05) as crowd,
        running(discord, database),
    ):
        await until(lambda: crowd.count("moves") > 3)
        status, [printed] = await finished("backup", str(tmp_path / "restored.db"))
    assert (status, printed) == (0, str(tmp_path / "restored.db"))

    restored = tmp_path / "restored.db"
    discord.forget_nonces()
    async with Crowd(discord, restored) as crowd, running(discord, restored):
        assert crowd.count("moves") > 3
        for seat in (0, 1):  # a restored game may be behind its messages
            await discord.interact(person_at(1, seat), person_at(1, seat) + 1, command("hand"))
        await until(lambda: crowd.count("results") == 2)


@pytest.mark.parametrize("noticed_by", ["the gateway", "a reconnection", "a request"])
async def test_a_revoked_token_ends_the_process_with_one_line(discord, database, noticed_by):
    async with running(discord, database) as process:
        discord.token = "a newer one"
        if noticed_by == "the gateway":
            await discord.drop_gateway(code=4004)
        elif noticed_by == "a reconnection":
            await discord.drop_gateway()
        else:
            await discord.interact(person_at(1, 0), channel_of(1), command("game", "new"), GUILD)
        assert await asyncio.wait_for(process.wait(), 30) == 2
    assert log_of(database).splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert "Traceback" not in log_of(database)


async def test_leaving_and_rejoining_in_one_round_brings_the_hand_and_each_notice(
    discord, database
):
    await seat_tables(database, [new_game(SHORT, 3, "coming and going")])
    who = person_at(1, 2)
    dm = discord.messages[who + 1]

    async def say(word):
        sent = await discord.interact(who, channel_of(1), command("game", word), GUILD)
        await asyncio.wait_for(sent.answered.wait(), 30)

    def count(words):
        return sum(words in message["content"] + message["alt"] for message in dm.values())

    async with running(discord, database):
        for times in (1, 2):
            await until(lambda: count("Your cards") == 1, seconds=20)
            await say("leave")
            await until(lambda n=times: count("no longer playing") == n, seconds=20)
            await until(lambda: not count("Your cards"), seconds=20)
            await say("join")
        await until(lambda: count("Your cards") == 1, seconds=20)


async def test_every_refusal_is_counted_even_those_that_discord_py_retries(discord):
    budget = RefusalBudget()
    discord.locked = {5}
    url = f"{discord.urls['DISCORD_API_URL']}/channels/5/messages"
    async with aiohttp.ClientSession(
        trace_configs=[trace_requests(Pacer(on=False), budget, Surprises())]
    ) as session:
        for _ in range(RISKY_LIMIT):  # the stand-in answers with 403, and then with 429
            assert budget.allows_risks
            async with session.post(url, headers={"Authorization": f"Bot {TOKEN}"}):
                pass
    assert discord.refused["global"]
    assert not budget.allows_risks
    assert budget.allows_requests


async def test_meeting_the_global_limit_in_a_rush_does_not_set_off_more_refusals(discord, database):
    games, seats = 40, 4
    await seat_tables(database, [new_game(SHORT, seats, f"rush {n}") for n in range(games)])
    async with running(discord, database):
        await until(lambda: discord.counted.total() > 60)
        discord.use_up_the_limit()
        await asyncio.sleep(1)
        refused = discord.refused["global"]
        await until(lambda: sum(map(bool, discord.messages.values())) == games * (seats + 1))
    assert discord.refused["global"] == refused > 0
