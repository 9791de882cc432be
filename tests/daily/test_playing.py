import asyncio
import json
import re
from datetime import UTC

import pytest
from msgspec.structs import replace

from bot.daily import choosing
from bot.model.calendar import day_of
from bot.model.timing import DAY
from tests.daily.deals import (
    DEAL,
    NEVER,
    PAR,
    PUZZLE,
    SLOW,
    board,
    cards,
    daily,
    deal_every_day,
    finish,
    play,
)
from tests.support.club import answer, buttons, hand_in, pictures, refusal, tapping, words_of
from tests.support.positions import position
from tests.support.privacy import erase, traces


@pytest.fixture
def prepared(monkeypatch):
    deal_every_day(monkeypatch)


async def midnight(club):
    await club.env.advance_time(DAY - club.now % DAY + 1)


async def test_two_people_get_one_deal_which_outlasts_a_restart_and_an_upgrade(
    club, ann, bob, monkeypatch
):
    club.query("INSERT INTO daily_secret VALUES (x'01')")  # some take seconds to find three deals
    first = await daily(ann)
    assert first.ephemeral
    assert pictures(first.message) == ["daily", "hand"]
    assert re.match(r"Phase \d+: .+\. Your cards: ", first.attachments[1].description)
    assert len(hand_in(first.message)) == 10
    assert f"<t:{club.now + DAY}:R>" in words_of(first)
    assert club.query("SELECT count(*) FROM daily_puzzles") == [(3,)], "one for each date on earth"

    deal_every_day(monkeypatch)  # a new version would choose another
    await club.restart()
    assert words_of(answer(await bob.run_in_dm("daily"))) == words_of(first)
    assert club.public() == []


async def test_a_try_ends_with_the_score_and_how_hard_played(club, ann, prepared):
    shown = await daily(ann)
    assert "Take green 6" in buttons(shown.message)
    assert "yellow 10" not in words_of(shown)
    ending = words_of(await play(ann, shown, *SLOW))
    assert "Laid in 6 turns · 2 more than the target\n30 points left · 🔥 1 day in a row" in ending
    assert re.search(r"`2.` took \D+5, discarded \D+12 ◀\n", ending)
    assert re.search(r"differently\. You drew \w+ 6\. You discarded \w+ 6\.", ending)


async def test_a_second_try_is_refused_in_any_server_or_dm(club, ann, prepared):
    await finish(ann)
    elsewhere = club.env.create_guild("Elsewhere")
    there = await elsewhere.add_member(ann.user).slash(elsewhere.create_text_channel("c"), "daily")
    for again in map(answer, (there, await ann.run("daily"), await ann.run_in_dm("daily"))):
        assert "already had your one try" in again.content
        assert "Laid in 4 turns · right on target" in words_of(again)
        assert not tapping(again.message, "daily-draw")
    assert club.query("SELECT guild_id FROM daily_members") == [(club.guild.id,)]


async def test_a_double_tap_or_an_old_panel_makes_no_second_move(club, ann, prepared):
    shown, other = await daily(ann), answer(await ann.run_in_dm("daily"))
    draw, take = tapping(shown.message, "daily-draw")
    await asyncio.gather(ann.press(draw, shown.message), ann.press(draw, shown.message))
    discard = buttons(shown.message)["R1"]
    await ann.press(discard, shown.message)
    await club.restart()
    await ann.press(take, other.message)
    await ann.press(discard, shown.message)
    assert club.query("SELECT turns FROM daily_tries") == [
        ('[{"took_face_up":false,"discard":"R1"}]',)
    ]
    assert shown.content == other.content == "Turn 2 of 15 · target: 4 turns"


async def test_a_move_that_cannot_be_stored_is_not_shown(club, ann, prepared, caplog):
    shown = await daily(ann)
    club.query("CREATE TRIGGER t BEFORE UPDATE ON daily_tries BEGIN SELECT raise(FAIL, ''); END")
    assert "went wrong" in refusal(await ann.tap("Draw", shown.message))
    assert "yellow 10" not in words_of(shown)
    caplog.clear()


async def test_a_streak_crosses_midnight_and_a_restart_and_ends_with_a_missed_day(
    club, ann, prepared
):
    await finish(ann)
    await midnight(club)
    await play(ann, await daily(ann), *PAR[:2])
    await midnight(club)
    await club.restart()
    resumed = await daily(ann)
    assert resumed.content.startswith("Turn 3 of 15 · target: 4 turns\n-# The day has turned")
    assert "2 days in a row" in words_of(await play(ann, resumed, *PAR[2:]))
    today = answer(await ann.tap("Play today’s deal", resumed.message))
    assert "3 days in a row" in words_of(await play(ann, today, *PAR))
    await ann.tap("Share", today.message)
    assert club.public()[-1].content.endswith("🔥 3 days in a row")

    await midnight(club)
    assert "**Ann** · 🔥 3 days in a row" in await board(ann, today, "Streaks")
    assert "Nobody is on this board" in await board(ann, today)
    await midnight(club)
    assert "Nobody is on this board" in await board(ann, today, "Streaks")
    assert "1 day in a row" in words_of(await finish(ann))


async def test_a_day_on_which_nobody_could_play_breaks_no_streak_and_adds_to_none(
    club, ann, prepared
):
    first = await finish(ann)
    await club.outage(days=3)
    assert "**Ann** · 🔥 1 day in a row" in await board(ann, first, "Streaks")
    assert "2 days in a row" in words_of(await finish(ann))


async def test_a_day_with_an_outage_in_it_is_still_a_day(club, ann, prepared):
    await finish(ann)
    await club.outage(days=1.9)
    await midnight(club)
    assert "1 day in a row" in words_of(await finish(ann))


async def test_yesterday_s_try_joins_the_streak_even_if_it_finishes_last(club, ann, prepared):
    yesterday = await daily(ann)
    await midnight(club)
    await finish(ann)
    await play(ann, yesterday, *PAR)
    assert "2 days in a row" in words_of(await daily(ann))


async def test_a_share_is_posted_once_and_names_no_card(club, ann, bob, prepared):
    shown = await finish(ann, SLOW)
    await ann.tap("Share", shown.message)
    assert "already shared" in refusal(await ann.tap("Share", shown.message))
    [line] = club.public()
    heading, *rest = words_of(line).splitlines()
    assert heading.startswith("**Ann** · Daily deal · ")
    assert rest == ["🟩🟩🟩🟩🟨🟨✅", "Laid in 6 turns · 2 more than the target"]
    invited = answer(await bob.tap("Play today’s deal", line))
    assert invited.ephemeral
    assert sorted(hand_in(invited.message)) == sorted(DEAL.hand)


async def test_a_board_ranks_the_members_who_played_or_shared_there(club, ann, bob, cat, prepared):
    dan, eve = club.person("Dan"), club.person("*Eve*")
    assert "Out of turns" in words_of(await finish(dan, NEVER))
    await finish(ann)
    await finish(bob, ("draw Y10", "take B12", "take R11", "take"))
    await daily(eve)
    in_dm = await play(cat, answer(await cat.run_in_dm("daily")), *SLOW)
    await cat.tap("Share", in_dm.message)
    assert "2 more than the target" in cat.dms[-1].content
    assert "its own boards" in refusal(await cat.tap("Streaks", in_dm.message))

    here = await daily(cat)
    assert "Cat" not in await board(cat, here)
    await cat.tap("Share", here.message)
    assert (await board(cat, in_dm)).splitlines()[1:] == [
        "*Game night · 4 players*",
        "",
        "🥇 **Bob** · 4 turns · 25 points left",
        "🥈 **Ann** · 4 turns · 30 points left",
        "🥉 **Cat** · 6 turns · 30 points left ◀ **you**",
        "❌ **Dan** · out of turns",
    ]

    club.env.backend.remove_member(club.guild.id, bob.id)
    await club.wait(minutes=11)
    assert "🥇 **Ann**" in await board(cat, here)


async def test_it_is_played_beside_another_game(club, ann, bob, prepared):
    await club.deal(position(), ann, bob)
    before = await club.game()
    await finish(ann)
    assert await club.game() == before
    await ann.take_a_turn()
    assert (await club.game()).to_play == 1


async def test_discarding_a_wild_asks_first(club, ann, monkeypatch):
    deal = replace(DEAL, hand=cards("W B5 R8 B8 R1 B2 G3 Y4 R11 B12"))
    deal_every_day(monkeypatch, replace(PUZZLE, deal=deal))
    shown = await play(ann, await daily(ann), "draw W")
    assert "Really discard it?" in words_of(shown)
    await ann.tap("Keep it", shown.message)
    await ann.tap("Wild", shown.message)
    await ann.tap("Discard a Wild", shown.message)
    assert "You discarded a Wild." in words_of(shown)


async def test_it_follows_the_player_s_settings(club, ann, prepared):
    settings = (await ann.run("settings")).response
    await ann.tap("By color", settings.message)
    await ann.tap("Text only", settings.message)
    shown = await daily(ann)
    assert (shown.attachments, shown.embeds) == ([], [])
    assert "Face up: green 6." in shown.content
    assert tuple(hand_in(shown.message)) == cards("R1 R5 R8 R11 B2 B5 B8 B12 G3 Y4")
    assert "You laid: red 5, blue 5, green 5;" in (await play(ann, shown, *PAR)).content
    await ann.pick("Language: Deutsch", settings.message)
    assert "Rot 5" in words_of(await daily(ann))


@pytest.mark.parametrize(
    ("custom_id", "why"),
    [
        ("daily-discard:0::0:{today}:0:R1:False", "can’t make that move"),
        ("daily-discard:0::0:{today}:0:R99:False", "no longer works"),
        ("daily-share:0::0:{today}", "Finish your try first"),
        ("daily-show:0::0:9999-12-31", "no longer kept"),
        ("daily-board:0::0:today:77", "server"),
    ],
)
async def test_a_tap_that_makes_no_sense_is_refused(club, ann, prepared, custom_id, why):
    shown = await daily(ann)
    assert why in refusal(
        await ann.press(custom_id.format(today=day_of(club.now, UTC)), shown.message)
    )


async def test_a_bot_whose_daily_deal_is_never_played_chooses_none(club, monkeypatch):
    monkeypatch.delattr(choosing, "as_puzzle")
    await club.restart()
    await midnight(club)
    assert club.query("SELECT count(*) FROM daily_puzzles") == [(0,)]


async def test_an_export_has_the_tries_and_no_hidden_card(club, ann, prepared):
    await play(ann, await daily(ann), "draw R1")
    kept = json.loads(await (await ann.run("privacy export")).response.attachments[0].read())
    assert kept["daily_tries"][0]["turns"] == [{"took_face_up": False, "discard": "R1"}]
    assert kept["daily_boards"][0]["server"] == str(club.guild.id)
    assert "Y6" not in str(kept)


async def test_deleting_erases_the_tries_and_gives_no_second_one_that_day(club, bob, prepared):
    zed = club.person("Zebulon")
    old = await finish(zed)
    await erase(zed)
    assert club.query("SELECT 1 FROM daily_tries UNION ALL SELECT 1 FROM daily_members") == []
    assert "no longer kept" in refusal(await zed.tap("Share", old.message))
    assert "before you deleted your data" in refusal(await zed.run("daily"))
    assert traces(club, zed.id, "Zebulon") == []
    assert "1 player*" in await board(bob, await finish(bob))

    await midnight(club)
    assert "1 day in a row" in words_of(await finish(zed))
    await club.wait(minutes=12 * 60)  # until that day is over everywhere
    assert club.query("SELECT * FROM daily_spent") == []


async def test_a_server_s_erasure_takes_its_boards_and_those_who_played_only_there(
    club, ann, bob, prepared
):
    await bob.run_in_dm("daily")
    await finish(ann)
    await finish(bob)
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await club.wait(days=31)
    assert traces(club, club.guild.id, ann.id, bob.id) == [bob.id]
    assert club.query("SELECT count(*) FROM daily_tries") == [(1,)]
