"""Quiet turns: silent at first, and aloud once if no move follows."""

import pytest
from discord.utils import utcnow
from msgspec.structs import replace

from bot.model.people import Preferences
from bot.model.recent import Recent
from bot.model.sealed import SealedGame
from bot.model.timing import Pause, Timing
from cogs.delivery import quiet
from tests.support.club import words_of
from tests.support.positions import position
from tests.support.standin import SILENT
from tests.support.tables import ANN, BOB, table_of

pytestmark = pytest.mark.real_pace


@pytest.fixture(params=["Hand by DM", "Channel only"])
async def notifications(request, club, ann, bob):
    """Begin Bob's quiet turn, and return what counts the messages sent aloud since."""
    settings = (await bob.run("settings")).response.message
    await bob.tap("Quiet turns", settings)
    await bob.tap(request.param, settings)
    await club.deal(position(drawn=True), ann, bob)
    await club.env.advance_time(5)
    start = len(club.env.http_requests)
    await ann.tap("R1")
    await club.env.advance_time(1)
    paths = [f"/channels/{each.id}/messages" for each in (club.channel, bob.user.dm_channel)]

    def count():
        sent = (r for r in club.env.http_requests[start:] if r.method == "POST" and r.path in paths)
        return sum(not r.json.get("flags", 0) & SILENT for r in sent)

    return count


def alerts(club, person):
    return [m for m in (*person.dms, *club.public()) if m.content.startswith("Your turn")]


async def test_a_quiet_turn_notifies_once_after_thirty_seconds(club, bob, notifications):
    await club.env.advance_time(28)
    assert [alert.flags.silent for alert in alerts(club, bob)] == [True]
    assert notifications() == 0
    await club.env.advance_time(3)
    assert [alert.flags.silent for alert in alerts(club, bob)] == [False]
    await club.wait(3)
    assert notifications() == 1


async def test_a_move_in_time_is_never_notified(club, bob, notifications):
    await club.env.advance_time(20)
    await bob.run("draw")
    await club.wait(2)
    assert notifications() == 0


async def test_restarts_neither_lose_nor_repeat_the_notification(club, bob, notifications):
    await club.restart()
    await club.env.advance_time(20)
    assert notifications() == 0
    await club.env.advance_time(12)
    assert notifications() == 1
    await club.restart()
    await club.wait(1)
    assert notifications() == 1


async def test_a_quiet_turn_runs_out_on_time(club, notifications):
    await club.env.advance_time(297)
    assert club.movers(seat=1) == []
    await club.env.advance_time(3)
    assert club.movers(seat=1) == ["timeout"] * 2


async def test_the_setting_is_one_button_that_turns_on_and_off(club, ann):
    await ann.run("settings")
    for shown in ("· Quiet turns ·", "· Notify each turn ·"):
        await ann.tap("Quiet turns", ann.ephemerals[-1])
        assert shown in words_of(ann.ephemerals[-1])


QUIET = replace(ANN, player=replace(ANN.player, preferences=Preferences(quiet=True)))


@pytest.mark.parametrize(
    ("changes", "called", "is_quiet"),
    [
        ({}, [QUIET], True),
        ({}, [QUIET, BOB], False),
        ({"timing": Timing(warned=True)}, [QUIET], False),
        ({"timing": Timing(pause=Pause.ASKED)}, [QUIET], False),
        ({"recent": Recent(requests=((0, 1),))}, [QUIET], False),
    ],
)
def test_only_the_start_of_a_turn_is_quiet(changes, called, is_quiet):
    table = table_of(QUIET, BOB, game=SealedGame(position()), **changes)
    assert bool(quiet.aloud_at(table, called, utcnow(), in_place=False)) is is_quiet
