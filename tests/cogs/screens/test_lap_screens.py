"""The panel and the table, when everyone plays at once."""

import re

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from bot.tables.build_views import panel_view, table_view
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
    await ann.tap("Hit both")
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
    assert "Ann: phase 1, 0 points, 10 cards, skipped." in told
    assert "**Cat** hit." in words_of(bob.panel)
    assert "**Dan** skipped **Ann**." in words_of(club.table)


async def test_someone_skipped_by_a_computer_is_told_though_that_lap_is_over_at_once(club, ann):
    await club.deal(lap(JUNK, SKIPPER), ann)
    await play(ann, "R1")
    assert (await club.game()).turn == 3
    assert ann.panel.content == "Your turn in #cards"
    assert "**🤖 Bolt** skipped **you**. You sat out a turn." in words_of(ann.panel)


async def test_two_skips_on_one_seat_are_told_in_one_sentence(club, ann, bob, cat):
    await club.deal(lap(JUNK, SKIPPER, SKIPPER), ann, bob, cat)
    await play(ann, "R1")
    await play(bob, "S", target="Ann")
    await play(cat, "S", target="Ann")
    assert "**Bob** and **Cat** skipped **you**. You sit this turn out." in words_of(ann.panel)
    assert words_of(ann.panel).count("skipped **you") == 1
    assert "skipped you" not in words_of(ann.panel)


async def test_skips_that_cancel_out_say_so(club, ann, bob):
    await club.deal(lap(SKIPPER, SKIPPER), ann, bob)
    await play(ann, "S")
    await play(bob, "S")
    assert "**Bob** skipped **you**. Everyone was skipped, so play goes on." in words_of(ann.panel)


async def test_an_offer_that_passed_a_skipped_seat_names_who_discarded_it(club, ann, bob, cat):
    await club.deal(lap(JUNK, JUNK, SKIPPER), ann, bob, cat)
    await play(ann, "R8")
    await play(bob, "R1")
    await play(cat, "S", target="Bob")
    await play(ann, "B2")
    await play(cat, "B2")
    assert "From Ann: red 8." in words_of(cat.panel)


async def test_two_who_hit_one_end_of_a_run_are_told_that_both_count(club, ann, bob, cat):
    laid = {0: ["R4 R5 R6 R7"], 1: ["Y3 B3 W"]}
    await club.deal(lap("R8 R1 R1", "B8 R1 R1", JUNK, laid=laid), ann, bob, cat)
    for person, card in ((ann, "R8"), (bob, "B8")):
        await person.run("draw")
        await person.run("hit", card=card)
        await person.run("discard", card="R1")
    await play(cat, "R1")
    assert ["Both count." in words_of(each.panel) for each in (ann, bob, cat)] == [1, 1, 0]


async def test_a_hint_is_told_with_the_lap_in_which_it_was_taken(club, ann, bob):
    await club.deal(lap(JUNK, JUNK), ann, bob)
    await bob.run("hint")
    for card, is_told in (("R1", True), ("B2", False)):
        await play(ann, card)
        await play(bob, card)
        assert ("**Bob** took a hint" in words_of(club.table)) is is_told


async def test_no_view_knows_who_laid_until_the_lap_closes(club, ann, bob):
    async def views():
        table = await club.env.bot.services.store.games.load(1)
        return panel_view(table, table.occupants[1]), table_view(table)

    await club.deal(lap(READY, JUNK), ann, bob)
    before = await views()
    await ann.tap("Draw")
    await ann.tap("Lay phase")
    assert await views() == before
    await ann.tap("G2")
    await play(bob, "R1")
    assert (await views())[1].credits.for_lay(0, 1).name.display == "Ann"


async def test_going_out_waits_for_the_lap_and_several_may_do_it(club, ann, bob, cat):
    laid = {0: ["R5 B5 W"], 1: ["R7 B7 W"]}
    await club.deal(lap("Y5", "Y7", JUNK, laid=laid), ann, bob, cat)
    for person in (ann, bob):
        await person.tap("Draw")
        await person.tap("Go out")
        assert "**You went out!** The round ends when" in words_of(person.panel)
    await play(cat, "R1")
    assert "**Round 1 is over.** You went out, together with **Ann**." in words_of(bob.panel)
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
    assert re.search(r"\*\*Ann\*\* (\(\d+ points\) made|missed) their phase", words_of(bob.panel))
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
