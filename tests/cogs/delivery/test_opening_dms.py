"""A DM is opened on its reader's own tap, a few at a time, and not while Discord objects."""

import logging
from unittest.mock import patch

import pytest

from cogs.delivery.dm_opener import AT_ONCE, SECONDS_BETWEEN
from cogs.delivery.panels import PanelWriter
from tests.support.club import answer, buttons, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import JUNK, position
from tests.support.tournament import Evening

pytestmark = pytest.mark.real_pace(pause=0)
OPENING = "POST", "/users/@me/channels"


def openings(club):
    return sum((each.method, each.path) == OPENING for each in club.env.http_requests)


async def test_a_tournament_opens_dms_as_people_join_and_none_at_its_start(club):
    evening = Evening(club)
    await evening.open(12)
    assert "I’ll DM you your hands" in evening.text
    assert openings(club) == AT_ONCE
    await club.env.advance_time(3 * SECONDS_BETWEEN)
    assert openings(club) == AT_ONCE + 3
    await club.wait(minutes=1)
    assert all("signed up for the tournament" in each.dms[0].content for each in evening.people)

    await evening.moderator.run("tournament start")
    await club.wait(minutes=0.5)
    assert all(each.panel.channel.id == each.user.dm_channel.id for each in evening.people)
    assert openings(club) == 12


async def test_an_entrant_whose_dm_was_never_opened_plays_in_the_thread(club):
    evening = Evening(club)
    await evening.open(4)
    club.query("UPDATE players SET dm_channel_id = NULL")
    club.query("UPDATE entrants SET expects_a_dm = 0")  # as in a sign-up from version 0.2
    await club.restart()
    await evening.moderator.run("tournament start")
    await club.wait(minutes=0.5)
    [table] = await evening.tables()
    assert openings(club) == 4
    assert club.public(evening.thread(table))[-1].content.startswith("Your turn, <@")


async def test_the_spacing_is_for_the_whole_bot_and_outlasts_a_restart(club):
    people = [club.person(f"P{number}") for number in range(AT_ONCE + 1)]
    await club.lobby(*people[:-1])
    elsewhere = club.guild.create_text_channel("more")
    await club.lobby(people[-1], where=elsewhere)
    await club.env.advance_time(2)
    assert openings(club) == AT_ONCE
    assert "in the channel for now" in words_of(club.public(elsewhere)[-1])

    await club.restart()
    await club.wait(minutes=0.5)
    assert people[-1].dms
    assert "for now" not in words_of(club.public(elsewhere)[-1])


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize("refused", ["/users/@me/channels", "/channels/{dm}/messages"])
async def test_told_that_it_is_too_fast_the_bot_backs_off_and_people_play_meanwhile(
    club, ann, bob, cat, status, refused
):
    club.fail("POST", refused.format(dm=ann.user.dm_channel.id), 40003, status)
    await ann.run("game new")
    assert "playing in the channel" in answer(await bob.run("game join")).content
    await cat.run("game join")
    await club.start(position(others=(JUNK, JUNK)), ann)
    await club.wait(minutes=0.5)
    assert club.public()[-1].content.startswith(f"Your turn, <@{ann.id}>")
    await ann.take_a_turn()
    await club.wait(minutes=0.5)
    assert club.public()[-1].content.startswith(f"Your turn, <@{bob.id}>")
    await ann.run("game pause")
    await club.wait(minutes=13)
    assert openings(club) == 1

    club.recover()
    await club.wait(minutes=2)
    await ann.run("game resume")
    await club.wait(minutes=0.5)
    assert bob.dms[-1].content.startswith("Your turn")
    assert "Draw" in buttons(bob.dms[-1])
    assert ann.dms
    assert cat.dms


async def test_a_quarantine_is_the_operator_s_problem_and_open_dms_go_on(
    club, ann, bob, cat, caplog
):
    await ann.run("game new")
    club.fail(*OPENING, 20026)
    told = answer(await bob.run("game join")).content
    assert "playing in the channel" in told
    assert "privacy" not in told.lower()
    await cat.run("game join")
    await club.wait(minutes=20)
    await club.start(position(others=(JUNK, JUNK)), ann)
    assert ann.dms[-1].content.startswith("Your turn")
    assert openings(club) == 2

    records = caplog.get_records("call")
    [logged] = [each for each in records if each.levelno == logging.ERROR]
    assert "Appeal at" in logged.getMessage()
    records.remove(logged)


async def test_losing_the_channel_opens_no_dm_for_someone_who_chose_the_channel(club, ann, bob):
    await club.lobby(ann)
    await tap_under_more(bob, "Play in channel")
    await club.start(position(), ann)
    club.fail("*", f"/channels/{club.channel.id}/*", 50001)
    await ann.tap("Draw")
    await ann.tap("R1")
    await club.wait(minutes=0.5)
    assert openings(club) == 1
    assert "Draw" in buttons(answer(await bob.run("hand")).message)


async def test_entrants_whose_turn_had_not_come_are_greeted_after_a_restart(club):
    evening = Evening(club)
    await evening.open(AT_ONCE + 2)
    await club.restart()
    await club.wait(minutes=0.5)
    assert [len(each.dms) for each in evening.people] == [1] * (AT_ONCE + 2)


async def test_an_opening_that_is_refused_in_its_turn_is_not_tried_again(club):
    await club.lobby(*(club.person(f"P{number}") for number in range(AT_ONCE + 1)))
    club.fail(*OPENING, 50007)
    await club.wait(minutes=5)
    assert openings(club) == AT_ONCE + 1
    assert "DMs closed" in words_of(club.table)


async def test_a_dm_is_not_opened_once_its_reason_has_gone(club, ann, bob, cat):
    club.fail(*OPENING, 40003, times=1)
    await club.lobby(ann, bob, cat, where=(elsewhere := club.guild.create_text_channel("more")))
    await bob.run("game leave", where=elsewhere)
    await cat.tap("Delete my data", answer(await cat.run("privacy delete")).message)
    evening = Evening(club)
    await evening.open(2)
    withdrew, stayed = evening.people
    await withdrew.run("tournament leave")
    await club.wait(minutes=16)
    assert [bool(each.dms) for each in (ann, bob, cat, withdrew, stayed)] == [1, 0, 0, 0, 1]
    assert openings(club) == 3


async def test_a_failure_to_move_a_hand_to_its_dm_names_nobody_in_the_log(club, caplog):
    people = [club.person(f"P{number}") for number in range(AT_ONCE + 1)]
    await club.lobby(*people)
    with patch.object(PanelWriter, "welcome", side_effect=ConnectionError):
        await club.wait(minutes=0.5)
    assert "Moving a hand to a new DM failed" in caplog.text
    assert not any(
        str(people[-1].id) in r.message for r in caplog.records if r.name.startswith("bot")
    )
    caplog.get_records("call").clear()
