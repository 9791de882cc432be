"""Every kind of outage stops every kind of clock, through the real bot on SimCord."""

import pytest

from bot.app import create_bot
from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from tests.support.club import refusal, words_of
from tests.support.outages import (
    OUTAGES,
    api_down,
    asleep,
    clock_set_forward,
    forgive_503s,
    gateway_down,
    killed,
    name_of,
)
from tests.support.positions import position
from tests.support.tournament import Evening

pytestmark = pytest.mark.real_pace


@pytest.fixture
async def club(club, caplog):
    yield club
    forgive_503s(caplog)


async def timing(club, game_id=1):
    return (await club.env.bot.services.store.games.load(game_id)).timing


def away(club):
    return club.query("SELECT count(*) FROM occupants WHERE timeouts")[0][0]


@pytest.mark.parametrize("outage", OUTAGES, ids=name_of)
async def test_a_turn_and_a_timed_game_go_on_where_they_stood(club, ann, bob, outage):
    await club.lobby(ann, bob, length="15m", timer="5m")
    await club.start(position(), ann)
    await club.wait(2)
    await outage(club, 20)
    assert (await timing(club)).stopwatch.reading(club.now) == 120
    assert f"<t:{club.now + 180}:R>" in words_of(ann.panel)
    await club.wait(2.9)
    assert club.movers() == []
    await club.wait(0.1)
    assert club.movers() == ["timeout"] * 2


async def test_an_outage_between_two_checks_errs_on_the_players_side(club, ann, bob):
    await club.lobby(ann, bob, length="15m", timer="off")
    await club.start(position(), ann)
    await club.env.advance_time(110)
    await api_down(club, 4)
    assert 80 <= (await timing(club)).stopwatch.reading(club.now) <= 110


async def test_after_a_sleep_no_turn_runs_out_before_a_dead_gateway_can_show(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(4.5)
    await asleep(club, 120)
    await ann.tap("Draw")
    assert club.movers() == ["person"]


async def test_after_a_jump_of_the_clock_a_tap_shows_that_the_gateway_lives(club):
    evening = Evening(club)
    await evening.open(4)
    await clock_set_forward(club, 120)
    await evening.moderator.run("tournament start")
    await club.env.advance_time(1)
    assert len(await evening.tables()) == 1


async def test_a_brief_reconnection_rewrites_no_game_and_loses_no_alarm(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(298)
    await gateway_down(club, 4 / 60)
    assert club.query("SELECT * FROM outages") == []
    assert club.movers() == ["timeout"] * 2


async def test_an_outage_keeps_a_lobby_open_and_is_no_silence_of_its_host_s(club, ann, bob):
    await club.lobby(ann, bob)
    await club.wait(1)
    await killed(club, 90)
    assert "After 5 minutes" in refusal(await bob.run("game start"))
    assert f"closes <t:{club.now + 59 * 60}:R>" in words_of(club.table)


async def test_a_database_that_cannot_be_written_is_an_outage(club, ann, bob, caplog):
    await club.deal(position(), ann, bob)
    database = club.env.bot.services.store.database
    await club.wait(1)
    await database.write("PRAGMA query_only = ON")
    await club.wait(10)
    await database._writer.execute_fetchall("PRAGMA query_only = OFF")
    await club.wait(3.9)
    assert club.movers() == []
    await club.wait(1)
    assert club.movers() == ["timeout"] * 2
    assert club.query("SELECT count(*) FROM outages") == [(1,)]
    caplog.get_records("call").clear()


@pytest.mark.parametrize("failing", [["*"], ["/channels/*"], ["/interactions/*", "/webhooks/*"]])
async def test_a_tournament_waits_for_any_part_of_the_api_that_play_needs(club, failing):
    evening = Evening(club)
    await evening.start(4)
    [table] = await evening.tables()
    [player] = [each for each in evening.people if table.waits_on(each.id)]
    await club.wait(1)
    for path in failing:
        club.fail("*", path, 0, status=503)
    for _ in range(10):
        for _ in range(2):
            await player.user.slash("hand")
        await club.wait(4)
    club.recover()
    await player.run_in_dm("draw")
    await club.wait(0.5)
    assert (away(club), club.movers(table.occupants_to_play[0].seat)) == (0, ["person"])


@pytest.mark.parametrize(("count", "minutes"), [(1, 5), (2, 11)])
async def test_channels_that_keep_failing_stop_no_other_table_for_long(
    club, ann, bob, cat, count, minutes
):
    await club.deal(position(), ann, bob)
    for number in range(count):
        broken = club.guild.create_text_channel(f"broken {number}")
        club.fail("*", f"/channels/{broken.id}/*", 0, status=503)
        await club.deal(position(), cat, where=broken)
    await club.wait(minutes)
    assert club.query("SELECT DISTINCT made_by FROM moves WHERE game_id = 1") == [("timeout",)]


async def test_a_quiet_bot_notices_by_itself_that_an_outage_is_over(club):
    evening, starts = Evening(club), club.now + 3 * 86400
    await evening.open(4, starts=f"<t:{starts}:F>")
    await club.env.advance_time(starts - club.now - 15 * 60 - 2)
    club.fail("*", "*", 0, status=503)
    await club.env.advance_time(4)
    club.recover()
    await club.wait(15.1)
    assert len(await evening.tables()) == 1


async def test_a_game_that_cannot_be_saved_after_an_outage_keeps_its_time(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(4.5)
    games = club.env.bot.services.store.games

    async def on_a_full_disk(*_):
        raise Refusal(TableReason.NOT_STORED)

    games.save = on_a_full_disk
    await gateway_down(club, 10)
    del games.save
    await club.wait(0.9)
    assert club.movers() == []
    await club.wait(0.1)
    assert club.movers() == ["timeout"] * 2


async def test_turns_and_tournaments_both_wait_for_every_shard(club):
    evening = Evening(club)
    await evening.start(4)
    await evening.finish_in_order()
    await club.lobby(*evening.people[:2], timer="1m")
    await evening.people[0].run("game start")

    old = club.env.bot
    await club.env.restart_bot(bot := create_bot())
    await old.close()
    bot.shard_count = 2
    bot.dispatch("shard_disconnect", 1)
    bot.dispatch("shard_resumed", 0)
    await club.wait(30)
    assert (len(await evening.tables()), away(club)) == (1, 0)

    bot.dispatch("shard_ready", 1)
    await club.wait(2)
    assert len(await evening.tables()) == 2
    assert away(club)
