"""Requests that fail for a while, and then work again."""

import pytest

from tests.support.club import answer, buttons, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import position

pytestmark = pytest.mark.real_pace(pause=3)


@pytest.fixture
async def club(club, caplog):
    yield club
    assert caplog.get_records("call"), "each failure is to be logged"
    caplog.get_records("call").clear()


def outage(club, method, channel, times=None):
    club.fail(method, f"/channels/{channel.id}/messages*", 0, status=503, times=times)


async def test_a_turn_alert_outlasts_a_long_outage(club, ann, bob, caplog):
    await club.deal(position(), ann, bob)
    outage(club, "POST", bob.user.dm_channel)
    await ann.take_a_turn()
    await club.env.advance_time(200)
    club.recover()
    await club.env.advance_time(60)
    assert bob.panel.content.startswith("Your turn")
    assert "A panel of game 1 failed" in caplog.text
    assert str(bob.id) not in caplog.text


async def test_failing_edits_hold_up_neither_the_mention_nor_a_later_move(club, ann, bob):
    await club.lobby(ann)
    await tap_under_more(bob, "Play in channel")
    await club.start(position(), ann)
    outage(club, "PATCH", club.channel)
    await ann.take_a_turn()
    assert club.public()[-1].content.startswith(f"Your turn, <@{bob.id}>")
    await club.env.advance_time(60)
    club.recover()
    await bob.take_a_turn()
    assert "**Bob** drew and" in words_of(club.table)


async def test_a_failed_welcome_spoils_nothing(club, ann, bob):
    club.fail("POST", "/users/@me/channels", 0, 503, times=2)
    await ann.run("game new")
    assert "DM" in answer(await bob.run("game join")).content
    await club.wait(minutes=1)
    assert "DMs closed" not in words_of(club.table)
    await ann.run("game start")
    assert len(ann.hand) == len(bob.hand) == 10


async def test_a_failed_delete_is_tried_again(club, ann, bob):
    await club.lobby(ann, bob)
    outage(club, "DELETE", club.channel, times=1)
    await club.start(position(), ann)
    outage(club, "DELETE", ann.user.dm_channel, times=1)
    await ann.run_in_dm("draw")
    await club.env.advance_time(2)
    assert len(club.public()) == 1
    [panel] = ann.panels
    assert "R1" in buttons(panel)
