"""Whose day it is: time zones, midnight, and what outlives a day. It begins on 1 January, UTC."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.daily.deals import QUICK, board, daily, deal_every_day, finish, play
from tests.support.club import Person, answer, buttons, refusal, words_of
from tests.support.old_formats import FIXTURES, moved_in
from tests.support.privacy import erase, traces

LA, BERLIN, SYDNEY = "America/Los_Angeles", "Europe/Berlin", "Australia/Sydney"
FAR_EAST, FAR_WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


@pytest.fixture(autouse=True)
def _quick_deals(monkeypatch):
    deal_every_day(monkeypatch, QUICK)


def moment(day, time, zone):
    clock = datetime.fromisoformat(f"2026-01-{day:02} {time}")
    return int(clock.replace(tzinfo=ZoneInfo(zone)).timestamp())


async def until(club, day, time, zone="UTC"):
    await club.env.advance_time(moment(day, time, zone) - club.now)


async def move(person, zone):
    return answer(await person.run("settings", **{"time-zone": zone}))


async def set_zone(club, zone, guild=None, where=None):
    guild = guild or club.guild
    role = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    manager = guild.add_member(club.env.create_user("manager"), roles=[role])
    await manager.slash(where or club.channel, "server time-zone", zone=zone)


async def second_server(club, person, zone):
    """Return the person as a member of another server, and a channel there."""
    guild = club.env.create_guild("Elsewhere")
    channel = guild.create_text_channel("c")
    await set_zone(club, zone, guild, channel)
    return Person(club, person.user, guild.add_member(person.user)), channel


async def solve(person, **where):
    return await finish(person, ["take"], **where)


def day_and_streak(shown):
    found = re.search(r"(\d+) Jan.*🔥 (\d+)", words_of(shown), re.DOTALL)
    return int(found[1]), int(found[2])


def next_deal(shown):
    return int(re.search(r"next deal comes <t:(\d+):R>", words_of(shown))[1])


async def test_the_day_turns_at_the_player_s_midnight_or_else_their_server_s(club, ann, bob, cat):
    await set_zone(club, LA)
    await move(bob, "Honolulu")
    await move(cat, "UTC")
    for day, time in ((1, "12:30"), (2, "12:30"), (3, "19:00")):
        await until(club, day, time, LA)
        endings = [await solve(each) for each in (ann, bob, cat)]
    assert list(map(day_and_streak, endings)) == [(3, 3), (3, 3), (4, 1)]
    assert next_deal(endings[0]) == moment(4, "00:00", LA)
    assert next_deal(endings[1]) == moment(4, "00:00", "Pacific/Honolulu")


async def test_one_server_s_clock_holds_in_the_dm_and_in_other_servers(club, ann):
    await set_zone(club, LA)
    visitor, channel = await second_server(club, ann, SYDNEY)
    await until(club, 1, "19:00", LA)
    await solve(ann)
    for again in (await daily(visitor, where=channel), answer(await ann.run_in_dm("daily"))):
        assert "already had your one try" in again.content
    await until(club, 2, "19:00", LA)
    assert day_and_streak(await solve(visitor, where=channel)) == (2, 2)
    await until(club, 3, "19:00", LA)
    in_dm = answer(await ann.run_in_dm("daily"))
    assert "midnight, Los Angeles time" in words_of(answer(await ann.tap("Rules", in_dm.message)))
    assert day_and_streak(await play(ann, in_dm, "take")) == (3, 3)

    club.env.backend.remove_member(club.guild.id, ann.id)
    await club.person("Bob").run("stats", player=ann.user)  # which finds that she has left
    await until(club, 4, "01:00", LA)
    assert next_deal(await daily(visitor, where=channel)) == moment(5, "00:00", SYDNEY)


async def test_a_first_try_in_the_dm_goes_by_the_server_of_their_latest_game(club, ann):
    await set_zone(club, LA)
    await club.lobby(ann)
    assert next_deal(answer(await ann.run_in_dm("daily"))) == moment(1, "00:00", LA)


async def test_a_server_with_a_zone_takes_over_from_one_without_and_mends_nothing(club, ann):
    visitor, channel = await second_server(club, ann, FAR_WEST)
    await solve(ann)
    await until(club, 3, "01:00")
    ending = await solve(visitor, where=channel)
    assert day_and_streak(ending) == (3, 1)
    assert next_deal(ending) == moment(4, "00:00", FAR_WEST)


async def test_going_east_brings_the_next_deal_no_sooner(club, ann):
    await until(club, 1, "12:00")
    await solve(ann)
    await move(ann, FAR_EAST)
    await club.restart()
    again = await daily(ann)
    assert "already had your one try" in again.content
    assert next_deal(again) == moment(2, "00:00", "UTC")


@pytest.mark.parametrize(
    ("whose", "changed_at", "then"),
    [
        ("the server", (2, "23:00"), (2, 2)),
        ("the server", (3, "01:00"), (3, 1)),
        ("their own", (3, "01:00"), (3, 1)),
        ("cleared", (3, "01:00"), (3, 1)),
    ],
)
async def test_going_west_lengthens_a_day_but_brings_none_back(club, ann, whose, changed_at, then):
    if whose == "cleared":
        await set_zone(club, LA)
        settings = await move(ann, "UTC")
    await solve(ann)
    await until(club, *changed_at)
    if whose == "cleared":
        await ann.tap("Clear time zone", settings.message)
    else:
        await (move(ann, LA) if whose == "their own" else set_zone(club, LA))
    await until(club, 2, "19:00", LA)
    assert day_and_streak(await solve(ann)) == then


async def test_a_flight_over_the_date_line_and_back_keeps_the_streak(club, ann):
    await move(ann, LA)
    await until(club, 1, "19:00", LA)
    first = await solve(ann)
    await until(club, 3, "07:00", SYDNEY)
    await move(ann, SYDNEY)
    await until(club, 3, "21:00", SYDNEY)
    assert "**Ann** · 🔥 1 day in a row" in await board(ann, first, "Streaks")
    assert day_and_streak(await solve(ann)) == (3, 2)
    await move(ann, LA)
    await until(club, 3, "19:00", LA)
    assert "already had your one try" in (await daily(ann)).content
    await until(club, 4, "19:00", LA)
    assert day_and_streak(await solve(ann)) == (4, 3)


@pytest.mark.parametrize(
    ("zone", "played_at", "comes_back", "then"),
    [
        (LA, (1, "12:30"), (2, "19:00"), (2, 2)),
        (SYDNEY, (2, "08:00"), (3, "20:00"), (3, 2)),
        (SYDNEY, (1, "20:00"), (3, "20:00"), (3, 1)),
    ],
)
async def test_a_streak_stored_by_utc_carries_on_by_the_server_s_clock(
    club, ann, bob, cat, tmp_path, zone, played_at, comes_back, then
):
    """In the old database, Ann finished the deal of 1 January and Bob left his unfinished."""
    old = shutil.copy(FIXTURES / "format-3.db", tmp_path / "old.db")
    await until(club, *comes_back, zone)
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("DELETE FROM daily_puzzles WHERE day > '2026-01-01'")
        connection.execute("UPDATE servers SET time_zone = ?", (zone,))
        connection.execute("UPDATE daily_members SET seen_at = ?", (moment(*played_at, zone),))
        connection.execute("UPDATE uptime SET stopped_at = ?", (club.now,))
    await moved_in(club, str(old), [ann, bob, cat, club.person("Dan")])
    assert day_and_streak(await solve(ann)) == then
    assert day_and_streak(await solve(bob)) == (then[0], 1)


async def test_an_outage_is_measured_on_the_player_s_own_day(club, ann):
    await move(ann, LA)
    await until(club, 1, "23:30", LA)
    await solve(ann)
    await club.outage(days=1.03)
    assert day_and_streak(await solve(ann)) == (3, 2)


async def test_a_try_closes_an_hour_after_its_midnight_and_mends_no_streak(club, ann, bob, cat):
    await set_zone(club, BERLIN)
    await until(club, 1, "23:58", BERLIN)
    panels = [await daily(each) for each in (ann, bob, cat)]
    await bob.tap("Take green 6", panels[1].message)
    await until(club, 2, "00:59", BERLIN)
    assert f"It closes <t:{club.now + 60}:R>" in (await daily(bob)).content
    assert day_and_streak(await play(ann, panels[0], "take")) == (1, 1)
    assert "Yesterday" in buttons(panels[0].message)

    await club.wait(minutes=1)
    await club.outage(days=0.1)
    await move(cat, LA)
    assert "That try closed" in refusal(await bob.tap("Lay phase", panels[1].message))
    assert "That try closed" in refusal(await cat.tap("Draw", panels[2].message))
    endings = [await solve(each) for each in (ann, bob, cat)]
    assert list(map(day_and_streak, endings)) == [(2, 2), (2, 1), (2, 1)]


async def test_an_outage_takes_none_of_the_hour_for_finishing(club, ann):
    await solve(ann)
    await until(club, 2, "23:58")
    await ann.tap("Take green 6", (await daily(ann)).message)
    await club.outage(days=2)
    assert day_and_streak(await play(ann, await daily(ann))) == (2, 2)
    assert day_and_streak(await solve(ann)) == (4, 3)


async def test_each_result_is_shared_once_in_whatever_order(club, ann):
    endings = []
    for day in (1, 2, 3):
        await until(club, day, "12:00")
        endings.append(await solve(ann))
    oldest, yesterday, today = (each.message for each in endings)
    assert "today’s or yesterday’s" in refusal(await ann.tap("Share", oldest))
    await ann.tap("Share", yesterday)
    await ann.tap("Share", today)
    await club.restart()
    assert "a newer result" in refusal(await ann.tap("Share", yesterday))
    assert "already shared this" in refusal(await ann.tap("Share", today))
    assert len(club.public()) == 2


async def test_a_share_that_fails_can_be_tried_again_and_frees_no_other(club, ann, caplog):
    yesterday = await solve(ann)
    await ann.tap("Share", yesterday.message)
    await until(club, 2, "12:00")
    today = await solve(ann)
    club.fail("POST", "/webhooks/*", 50013, times=1)
    assert "went wrong" in refusal(await ann.tap("Share", today.message))
    caplog.clear()
    assert "already shared this" in refusal(await ann.tap("Share", yesterday.message))
    await ann.tap("Share", today.message)
    assert len(club.public()) == 2


async def test_people_on_different_dates_meet_on_each_date_s_board_and_see_no_card(club, ann, bob):
    await move(ann, FAR_EAST)
    await move(bob, FAR_WEST)
    await solve(ann)
    await until(club, 1, "12:00")
    ahead, behind = await solve(ann), await solve(bob)
    await ann.tap("Share", ahead.message)
    [line] = club.public()

    seen = [words_of(line)]
    for person, label, day, names in (
        (bob, "Today’s board", "1 Jan", ["Bob", "Ann"]),
        (bob, "Yesterday", "31 Dec", []),
        (bob, "Streaks", "Streaks", ["Ann", "Bob"]),
        (ann, "Today’s board", "2 Jan", ["Ann"]),
        (ann, "Yesterday", "1 Jan", ["Ann", "Bob"]),
    ):
        shown = answer(await person.tap("Today’s board", line))
        await person.tap(label, shown.message)
        assert shown.ephemeral
        assert shown.embeds[0].title == f"Daily deal · {day}"
        assert re.findall(r"\*\*([A-Z]\w+)\*\*", words_of(shown)) == names
        seen.append(words_of(shown))
    assert not re.search(r"(?i)took|drew|green|🟢|kiritimati|pago|<t:", " ".join(seen))

    assert "1 Jan" in words_of(answer(await bob.tap("Play today’s deal", line)))
    for tap in ("daily-show", "daily-share"):
        peek = await bob.press(f"{tap}:0::0:2026-01-02", behind.message)
        assert "no longer kept" in refusal(peek)


async def test_a_zone_is_picked_shown_and_cleared(club, ann):
    assert "**Time zone:** your server’s" in words_of(answer(await ann.run("settings")))
    assert "don’t know a time zone" in refusal(await ann.run("settings", **{"time-zone": "Oz"}))
    shown = await move(ann, (await ann.suggestions("settings", "time-zone", "los ang"))[LA])
    assert shown.ephemeral
    await ann.tap("By color", shown.message)
    assert "**Time zone:** Los Angeles." in words_of(shown)
    await ann.tap("Clear time zone", shown.message)
    assert "**Time zone:** your server’s" in words_of(shown)
    assert "Clear time zone" not in buttons(shown.message)


async def test_a_zone_is_exported_and_erased_and_no_date_is_freed_by_that(club, ann, bob):
    await until(club, 1, "10:30")
    await move(ann, FAR_WEST)
    await move(bob, FAR_EAST)
    await solve(ann)
    await solve(bob)
    kept = json.loads(await (await ann.run("privacy export")).response.attachments[0].read())
    assert kept["account"][0]["preferences"]["time_zone"] == FAR_WEST
    assert kept["daily_calendar"][0]["zone"] == FAR_WEST

    await erase(ann)
    assert traces(club, FAR_WEST, FAR_EAST) == [FAR_EAST]
    await club.restart()
    await move(ann, FAR_WEST)
    assert "before you deleted your data" in refusal(await ann.run("daily"))
