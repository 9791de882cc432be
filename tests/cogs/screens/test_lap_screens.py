"""The panel and the table, when everyone plays at once."""

import re

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from tests.support.club import buttons, refusal, words_of
from tests.support.positions import JUNK, house, lap

READY = "R5 B5 G5 R7 B7 G7 Y9 B11 R12 G2"
SKIPPER = "S R1 B2 G4 Y6 R8 B9 G11 Y12 R3"


async def play(person, card, **options):
    await person.run("draw")
    await person.run("discard", card=card, **options)


def everything_in(message):
    return words_of(message), buttons(message), [each.filename for each in message.attachments]


async def test_a_turn_is_two_taps_and_the_discard_is_offered_on_the_left(club, ann, bob, cat):
    await club.deal(lap(JUNK, JUNK, JUNK, offers="R7 B7 G7"), ann, bob, cat)
    assert "Turned up: blue 7. You discard to Cat." in words_of(bob.panel)
    await bob.tap("Take blue 7")
    assert "You discard to Cat." in words_of(bob.panel)
    await bob.tap("R8")
    assert bob.panel.content == "Waiting for **Ann** and **Cat** in #cards"
    assert "**You** discarded red 8." in words_of(bob.panel)
    await play(cat, "R1")
    assert bob.panel.content == "Waiting for **Ann** in #cards"
    await play(ann, "B2")
    assert "From Bob: red 8. You discard to Ann." in words_of(cat.panel)
    assert "Take red 8" in buttons(cat.panel)


async def test_no_screen_shows_what_another_seat_did_in_the_open_lap(club, ann, bob, cat):
    await club.deal(lap(READY, JUNK, JUNK), ann, bob, cat)

    async def seen_by_others():
        await bob.run("hand")
        await cat.run("table")
        return everything_in(bob.panel), everything_in(club.table)

    before = await seen_by_others()
    await ann.tap("Take green 12")
    await ann.tap("Lay phase")
    assert await seen_by_others() == before
    await ann.tap("G2")
    assert (await seen_by_others())[0] == before[0]
    assert "laid" not in words_of(club.table)


async def test_a_tap_is_not_stale_because_others_moved(club, ann, bob, cat):
    await club.deal(lap(READY, JUNK, JUNK), ann, bob, cat)
    await ann.tap("Draw")
    await ann.tap("Lay phase")
    panel, undo = ann.panel, buttons(ann.panel)["Undo lay"]
    await play(bob, "R1")
    await cat.run("draw")
    await ann.press(undo, panel)
    assert len(ann.hand) == 11


async def test_undo_takes_back_the_seats_own_request_whole(club, ann, bob):
    game = lap("R5 G5 B9 B10", READY, laid={0: ["Y5 B5 W"]}, deck="Y1 Y2")
    await club.deal(game, ann, bob)
    await ann.tap("Draw")
    await ann.tap("Hit all 2")
    await bob.tap("Draw")
    await bob.tap("Lay phase")
    await ann.tap("Undo 2 hits")
    assert (len(ann.hand), len(bob.hand)) == (5, 5)


async def test_a_finished_turn_takes_no_more_moves(club, ann, bob):
    await club.deal(lap(JUNK, JUNK), ann, bob)
    await play(ann, "R1")
    for command in ("draw", "undo", "hint"):
        assert "You have played this turn" in refusal(await ann.run(command))


async def test_the_next_turn_tells_who_laid_who_hit_and_who_skipped_you(club, ann, bob, cat):
    dan = club.person("Dan")
    game = lap(JUNK, READY, "Y5 R1 R2 R3", SKIPPER, laid={2: ["R5 B5 W"]})
    await club.deal(game, ann, bob, cat, dan)
    await play(ann, "R1")
    await bob.run("draw")
    await bob.run("lay")
    await bob.run("discard", card="G2")
    await cat.run("draw")
    await cat.run("hit", card="Y5")
    await cat.run("discard", card="R1")
    await play(dan, "S", target="Ann")

    told = words_of(ann.panel)
    assert ann.panel.content == "Waiting for **Bob**, **Cat** and **Dan** in #cards"
    assert [
        told.count(each) for each in ("**Dan** skipped **you**.", "**Bob** laid", "**Cat** hit.")
    ] == [1, 1, 1]
    assert "Ann: phase 1, 0 pts, 10 cards, skipped." in told
    assert "**Cat** hit." in words_of(bob.panel)
    assert "**Dan** skipped **Ann**." in words_of(club.table)


async def test_someone_skipped_by_a_computer_is_told_though_that_lap_is_over_at_once(club, ann):
    await club.deal(lap(JUNK, SKIPPER), ann)
    await play(ann, "R1")
    assert (await club.game()).turn == 3
    assert ann.panel.content == "Your turn in #cards"
    assert "**🤖 Bolt** skipped **you**." in words_of(ann.panel)


async def test_going_out_waits_for_the_lap_and_several_may_do_it(club, ann, bob, cat):
    laid = {0: ["R5 B5 W"], 1: ["R7 B7 W"]}
    await club.deal(lap("Y5", "Y7", JUNK, laid=laid), ann, bob, cat)
    for person in (ann, bob):
        await person.tap("Draw")
        await person.tap("Go out")
        assert "**You went out!** The round ends when" in words_of(person.panel)
    await play(cat, "R1")
    assert "**Round 1 is over.** You went out." in words_of(bob.panel)
    assert "**Ann** and **Bob** went out." in words_of(cat.panel)
    assert "**Ann** and **Bob** went out." in words_of(club.table)


async def test_declarations_are_made_at_once_and_shown_together(club, ann, bob):
    await club.deal(new_game(house(EDITIONS["masters"], turns="at-once"), 2, "masters"), ann, bob)
    await ann.run("declare", phase="7")
    await bob.run("hand")
    assert "Ann: phase 7" not in words_of(bob.panel)
    await bob.run("declare", phase="4")
    assert "Ann: phase 7" in words_of(bob.panel)
    assert "Draw" in buttons(ann.panel)


async def test_everyone_rolls_their_own_dice_unseen(club, ann, bob):
    await club.deal(new_game(house(EDITIONS["dice"], turns="at-once"), 2, "dice"), ann, bob)
    await ann.tap("Roll")
    await bob.run("hand")
    assert "Roll 1 of 3" in words_of(ann.panel)
    assert "Roll 1 of 3" not in words_of(bob.panel) + words_of(club.table)
    await ann.run("stop")
    await bob.tap("Roll")
    assert "their phase" not in words_of(bob.panel)
    await bob.run("stop")
    assert re.search(r"\*\*Ann\*\* (\(\+\d+\) made|missed) their phase", words_of(bob.panel))
    assert "Roll" in buttons(ann.panel)


async def test_a_seat_that_changes_hands_in_mid_turn_holds_nobody_up(club, ann, bob, cat):
    await club.deal(lap(JUNK, JUNK, JUNK), ann, bob, cat)
    await cat.run("draw")
    await play(ann, "R1")
    await play(bob, "R1")
    await cat.tap("Delete my data", (await cat.run("privacy delete")).response.message)
    assert (await club.game()).turn == 2
    assert "Cat" not in words_of(ann.panel)


async def test_a_late_joiner_waits_for_the_next_deal(club, ann, bob, cat):
    await club.deal(lap("Y5", JUNK, laid={0: ["R5 B5 W"]}), ann, bob)
    await ann.tap("Draw")
    await cat.run("game join")
    await cat.run("hand")
    assert "dealt into the next round" in words_of(cat.panel)
    assert "You discard to Ann." in words_of(bob.panel)
    await ann.tap("Go out")
    await play(bob, "R1")
    assert "You discard to Cat." in words_of(bob.panel)
    assert cat.panel.content == "Your turn in #cards"
