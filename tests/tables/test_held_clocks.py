"""Nobody is timed out on a turn that they were not told of, or could not play."""

import pytest

from tests.support.club import buttons
from tests.support.positions import position

pytestmark = pytest.mark.real_pace


@pytest.fixture
async def club(club, caplog):
    yield club
    caplog.get_records("call").clear()


async def test_nobody_is_played_for_while_the_api_is_down(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(1)
    club.fail("*", "*", 0, status=503)
    await club.wait(45)
    assert club.movers() == club.movers(1) == []
    club.recover()
    await club.wait(1)
    assert club.movers() == []
    await club.wait(7)
    assert club.movers() == ["timeout"] * 2


async def test_an_outage_that_begins_after_the_reminder_is_noticed(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(4.5)
    club.fail("*", "*", 0, status=503)
    await club.wait(10)
    assert club.movers() == []


async def test_a_late_alert_comes_with_a_whole_turn(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.fail("POST", f"/channels/{bob.user.dm_channel.id}/messages", 0, status=503)
    await ann.take_a_turn()
    await club.wait(2.5)
    club.recover()
    await club.wait(5)
    assert club.movers(1) == []
    await club.wait(1.5)
    assert club.movers(1) == ["timeout"] * 2


async def test_a_tap_that_could_not_be_answered_holds_the_clock(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(4.5)
    club.fail("POST", "/interactions/*", 0, status=503)
    panel = ann.panel
    await ann.user.click(panel, custom_id=buttons(panel)["Draw"])
    await club.wait(4)
    club.recover()
    await ann.tap("Draw")
    await club.wait(1.4)
    assert club.movers() == ["person"]
    await club.wait(0.2)
    assert club.movers() == ["person", "timeout"]


async def test_a_turn_that_nobody_can_be_told_of_waits_and_then_pauses(club, ann, bob):
    bob.close_dms()
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50001)
    await ann.take_a_turn()
    await club.wait(days=7.1)
    assert club.movers(1) == []
    assert "Nobody has moved for a week" in ann.dms[-1].content
