"""A waiting panel says that it needs refreshing only if the bot cannot keep it current."""

import pytest

from tests.support.positions import position

pytestmark = pytest.mark.real_pace

STALE = "This panel stays as it is until you tap **Refresh**."


async def test_a_waiting_panel_warns_only_while_it_cannot_be_kept_current(club, ann, bob):
    await club.lobby(ann, bob, timer="off")
    await club.start(position(), ann)
    assert STALE not in ann.panel.content
    assert bob.panel.content.count(STALE) == 1
    await bob.tap("Refresh")
    await club.wait(12.9)
    assert STALE not in bob.panel.content
    before = len(club.env.http_requests)
    await club.wait(0.2)
    assert STALE in bob.panel.content
    assert [r.path.split("/")[1] for r in club.env.http_requests[before:]] == ["webhooks"]


async def test_a_waiting_panel_warns_when_the_bot_stops(club, ann, bob):
    await club.deal(position(drawn=True), ann, bob)
    await ann.tap("R1")
    assert STALE not in ann.panel.content
    await club.wait(0.1)
    await club.env.bot.wind_down()
    assert STALE in ann.panel.content
    assert STALE not in bob.panel.content
