"""What the bot does about requests that Discord will go on refusing."""

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.runtime.workers import RETRY_SECONDS
from cogs.delivery.budget import LIMIT, RISKY_LIMIT
from tests.support.club import pictures
from tests.support.lobby import tap_under_more
from tests.support.positions import position

pytestmark = pytest.mark.real_pace

LONG = position(deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9 " * 5)


def requests_to(club, channel):
    return sum(r.path.startswith(f"/channels/{channel.id}/") for r in club.env.http_requests)


def spend(club, refusals):
    async def spending():
        for _ in range(refusals):
            club.env.bot._budget.spend()

    with club.env._bot_scope():  # which has the simulated clock
        return club.env.bot.loop.create_task(spending())


async def test_a_locked_channel_costs_few_requests_and_is_found_again(club, ann, bob):
    await club.deal(LONG, ann, bob)
    await club.wait(0.1)
    club.fail("*", f"/channels/{club.channel.id}/*", 50013)
    before = requests_to(club, club.channel)
    for person in (ann, bob) * 5:
        await person.take_a_turn()
        await club.wait(1)
    assert requests_to(club, club.channel) - before <= 10
    await ann.run("game pause")
    club.recover()
    await club.wait(10)
    assert "is paused" in club.table.content


async def test_a_channel_that_stays_locked_is_in_the_end_left_alone(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50013)
    await ann.run("game pause")
    await club.wait(180)
    before = requests_to(club, club.channel)
    await club.wait(days=1)
    assert requests_to(club, club.channel) == before


async def test_table_tries_a_lost_channel_at_once(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50013)
    await ann.take_a_turn()
    await club.wait(0.1)
    club.recover()
    await ann.run("table")
    assert club.table.content == "**Bob**’s turn"


async def test_forbidden_uploads_are_not_tried_at_every_move(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(0.1)
    club.fail("PATCH", f"/channels/{club.channel.id}/*", 50013, times=1)
    for person in (ann, bob):
        await person.take_a_turn()
        await club.wait(0.1)
        assert pictures(club.table) == []
    await club.wait(4.8)
    await ann.take_a_turn()
    await club.wait(0.1)
    assert pictures(club.table) == ["table"]


async def test_a_tight_budget_leaves_lost_channels_alone_but_still_alerts(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50013)
    await ann.take_a_turn()
    await club.wait(0.1)
    await spend(club, RISKY_LIMIT)
    before = requests_to(club, club.channel)
    await bob.take_a_turn()
    await club.wait(3)
    assert requests_to(club, club.channel) == before
    assert ann.dms[-1].content.startswith("Your turn")


async def test_a_spent_budget_holds_messages_and_clocks_for_ten_minutes(club, ann, bob, caplog):
    await club.deal(position(), ann, bob)
    await spend(club, LIMIT)
    await ann.take_a_turn()
    await club.wait(9)
    assert bob.panel.content.startswith("Waiting")
    await club.wait(2)
    assert bob.panel.content.startswith("Your turn")
    assert club.movers(1) == []
    caplog.clear()


async def test_an_ending_that_is_rejected_is_not_tried_again(club, ann, bob, caplog):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    club.fail("POST", "/channels/*/messages", 50035, status=400)
    await ann.tap("Go out")
    await club.wait(0.1)
    before = len(club.env.http_requests)
    await club.wait(30)
    assert [each.path for each in club.env.http_requests[before:] if each.method != "GET"] == []
    assert club.query("SELECT * FROM posts") == []
    assert "Discord rejected a message" in caplog.text
    caplog.clear()


async def test_a_rejected_alert_becomes_a_mention(club, ann, bob, caplog):
    await club.deal(position(), ann, bob)
    club.fail("POST", f"/channels/{bob.user.dm_channel.id}/messages", 50035, status=400)
    await ann.take_a_turn()
    await club.wait(0.1)
    assert club.public()[-1].content.startswith(f"Your turn, <@{bob.id}>")
    caplog.clear()


async def test_an_ending_that_keeps_failing_is_given_up(club, ann, bob, caplog):
    await club.lobby(ann)
    club.fail("POST", f"/channels/{club.channel.id}/messages", 0, status=503)
    await club.wait(0.1)
    await tap_under_more(ann, "Close lobby")
    await club.wait(days=3)
    assert requests_to(club, club.channel) == 1 + len(RETRY_SECONDS)
    caplog.clear()


async def test_a_solo_game_is_played_with_dms_blocked(club, ann):
    ann.close_dms()
    await ann.run_in_dm("game new", computers=1)
    for _ in range(2):
        await club.wait(0.2)
        await ann.tap("Draw")
        await ann.run_in_dm("discard", card=str((await club.game()).drawn))
    await club.wait(0.2)
    assert len(ann.hand) == 10
    assert requests_to(club, ann.user.dm_channel) == 1


async def test_a_server_that_adds_the_bot_again_gets_its_tables_back(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50001)
    await ann.take_a_turn()
    await bob.run_in_dm("game pause")
    await club.wait(days=1)
    club.recover()
    guild = guild_create_payload(club.env.backend, club.env.backend.guilds[club.guild.id])
    club.env.backend.emit("GUILD_CREATE", {k: v for k, v in guild.items() if k != "unavailable"})
    await club.wait(0.1)
    assert "is paused" in club.table.content
