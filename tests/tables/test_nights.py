"""Nights, in a game over days: no ring and no timeout, and one ring in the morning."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.night import Nights
from bot.model.timing import DAY, HOUR
from tests.support.club import answer, buttons, menu_choices, words_of
from tests.support.outages import killed
from tests.support.positions import JUNK, lap, position
from tests.support.rings import Requests

BERLIN = ZoneInfo("Europe/Berlin")
TWO = position(JUNK, others=[JUNK])


def in_berlin(moment):
    return int(datetime.fromisoformat(moment).replace(tzinfo=BERLIN).timestamp())


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2027-01-04 09:00", 12, "2027-01-04 21:00"),
        ("2027-01-04 20:00", 12, "2027-01-05 18:00"),
        ("2027-01-04 03:00", 1, "2027-01-04 09:00"),
        ("2027-01-04 10:00", 12, "2027-01-05 08:00"),
        ("2027-01-04 12:00", 24, "2027-01-06 08:00"),
        ("2027-03-27 21:00", 2, "2027-03-28 09:00"),  # the clocks go forward
        ("2027-10-30 21:00", 2, "2027-10-31 09:00"),  # and back
    ],
)
def test_a_clock_stands_still_from_ten_until_eight(start, hours, end):
    assert Nights(BERLIN, 22).after_waking(in_berlin(start), hours * HOUR) == in_berlin(end)


async def until(club, hour):
    """Wait until it is next this hour in UTC, which is the server's zone."""
    await club.env.advance_time((round(hour * HOUR) - club.now) % DAY)


async def open_night(person):
    settings = (await person.run("settings")).response.message
    return answer(await person.tap("My night", settings)).message


@pytest.mark.parametrize("reach", ["Hand by DM", "Channel only"])
async def test_a_turn_at_night_comes_silently_and_rings_once_in_the_morning(club, ann, bob, reach):
    await bob.tap(reach, (await bob.run("settings")).response.message)
    await until(club, 21)
    await club.deal(TWO, ann, bob, timer="1h")
    await until(club, 21.9)
    await ann.run("draw")
    await until(club, 23)
    requests = Requests(club)
    await ann.run("discard", card="R1")
    assert "🌙 **Bob** is resting." in words_of(club.table)
    await until(club, 3)
    await club.restart()
    await until(club, 7.9)
    assert requests.rings(bob) == 0
    await until(club, 8.5)
    assert (requests.rings(bob), club.movers(1)) == (1, [])
    assert "resting" not in words_of(club.table)
    await until(club, 9.5)  # the restart counts as a short outage
    assert club.movers(1) == ["timeout"] * 2


async def test_someone_who_plays_at_night_is_not_rung_in_the_morning(club, ann, bob):
    await until(club, 23)
    await club.deal(TWO, ann, bob, timer="24h")
    requests = Requests(club)
    await ann.take_a_turn()
    await until(club, 9)
    assert (requests.rings(ann), requests.rings(bob)) == (0, 1)


async def test_no_turn_runs_out_just_after_someone_gets_up(club, ann, bob):
    await until(club, 10.05)
    await club.deal(TWO, ann, bob, timer="12h")
    requests = Requests(club)
    await until(club, 9.9)
    assert (requests.rings(ann), club.movers(0)) == (1, [])


async def test_a_live_game_has_no_nights(club, ann, bob):
    await until(club, 23)
    await club.deal(TWO, ann, bob)
    requests = Requests(club)
    await ann.take_a_turn()
    assert requests.rings(bob) == 1
    assert not any("What time" in each.content for each in bob.ephemerals)


async def test_a_lap_rings_and_times_out_each_person_by_their_own_day(club, ann, bob, cat):
    for person, zone in ((ann, "UTC+0"), (bob, "UTC+8"), (cat, "UTC-8")):
        await person.tap("Channel only", (await person.run("settings")).response.message)
        await person.run("settings", **{"time-zone": zone})
    await until(club, 15)  # 23:00 for Bob, and 07:00 for Cat
    await club.lobby(ann, bob, cat, timer="1h", turns="at-once")
    requests = Requests(club)
    await club.start(lap(JUNK, JUNK, JUNK), ann)
    assert [requests.rings(each) for each in (ann, bob, cat)] == [1, 0, 0]
    await until(club, 16.5)
    assert [requests.rings(each) for each in (ann, bob, cat)] == [1, 0, 1]
    await until(club, 1.1)  # Bob has had his hour, and Ann is asleep
    assert [club.movers(seat) for seat in range(3)] == [[], ["timeout"] * 2, ["timeout"] * 2]
    await until(club, 7.9)
    assert requests.rings(ann) == 1
    await until(club, 9.1)
    assert club.movers(0) == ["timeout"] * 2


async def test_an_outage_moves_no_timeout_into_the_night(club, ann, bob):
    await until(club, 20)
    await club.deal(TWO, ann, bob, timer="1h")
    await killed(club, minutes=150)
    requests = Requests(club)
    await until(club, 7.9)
    assert (club.movers(0), requests.rings(ann)) == ([], 0)
    await until(club, 9.1)
    assert (club.movers(0), requests.rings(ann)) == (["timeout"] * 2, 1)


async def test_moving_ones_night_again_and_again_cannot_stall_a_game(club, ann, bob):
    await until(club, 12)
    await club.deal(TWO, ann, bob, timer="1h")
    began = club.now
    while not club.movers(0) and club.now - began < 3 * DAY:
        hour = club.now % DAY // HOUR
        await ann.pick(f"{hour:02}:00 to {(hour + 10) % 24:02}:00", await open_night(ann))
        await club.wait(minutes=4 * 60)
    assert DAY < club.now - began < 2 * DAY


async def test_a_night_can_be_switched_off(club, ann, bob):
    await bob.pick("No night: notify me at any hour", await open_night(bob))
    await until(club, 23)
    await club.deal(TWO, ann, bob, timer="12h")
    requests = Requests(club)
    await ann.take_a_turn()
    assert requests.rings(bob) == 1
    [account] = (await club.env.bot.services.store.privacy.export(bob.id))["account"]
    assert account["preferences"]["bedtime"] is None


async def test_a_pause_and_an_ending_wake_nobody(club, ann, bob):
    await until(club, 23)
    await club.deal(position("Y5", others=[JUNK], laid=["R5 B5 W"]), ann, bob, timer="12h")
    requests = Requests(club)
    await ann.run("game pause")
    await club.restart()
    await until(club, 7.9)
    assert requests.rings(bob) == 0
    await until(club, 23)
    assert requests.rings(bob) == 1
    await ann.run("game resume")
    await ann.tap("Finish after this round", answer(await ann.run("game end")).message)
    await club.play_out()
    assert "wins" in bob.dms[-1].content
    assert requests.rings(bob) == 1


async def test_someone_with_no_zone_is_asked_the_time_once_and_nobody_else_sees_it(club, ann, bob):
    def questions(person):
        return [each for each in person.ephemerals if "What time is it" in each.content]

    await until(club, 12.5)
    await club.lobby(ann, bob, length="1w")
    [question] = questions(bob)
    assert len(buttons(question)) + len(menu_choices(question)) >= 24
    told = words_of(answer(await bob.tap("21:30", question)).message)
    assert "**Night:** 22:00 to 08:00" in told
    assert "Tokyo" in told
    await club.start(TWO, ann)
    await ann.take_a_turn()
    assert (len(questions(ann)), len(questions(bob))) == (1, 0)
    await until(club, 13.1)
    assert "🌙 **Bob** is resting." in words_of(club.table)
    assert "Tokyo" not in words_of(club.table) + words_of(ann.panel)


async def test_until_someone_answers_the_servers_zone_is_theirs(club, ann, bob, mod):
    await until(club, 14)
    await club.deal(TWO, ann, bob, timer="12h")
    await mod.run("server time-zone", zone="Tokyo")
    assert "🌙 **Ann** is resting." in words_of(club.table)
