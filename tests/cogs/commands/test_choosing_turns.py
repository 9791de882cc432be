"""Choosing between taking turns and playing all at once, and how a result says which it was."""

import csv
import io
import json
import re

import pytest
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.phases import from_notation
from bot.model.setup import Setup
from bot.text.language import languages, speaking
from cogs.message import without_pictures
from cogs.screens import guide
from tests.cogs.commands.test_setup import pick
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.lobby import more
from tests.support.positions import house
from tests.support.tournament import Evening


@pytest.fixture
def evening(club):
    return Evening(club)


def title(club):
    return club.table.embeds[0].title.removeprefix("Phase 10 · ")


async def test_one_tap_switches_either_way_and_a_second_changes_nothing(club, ann, bob):
    await club.lobby(ann, bob, *(club.person(name) for name in ("Cy", "Di", "Ed")))
    assert "About 2 hours with 5 seats.\n**All at once**, nobody waits: about 45 minutes." in (
        words_of(club.table)
    )
    assert "Only the host" in refusal(await bob.tap("All at once", club.table))
    for label in ("All at once", "✓ All at once"):
        await ann.tap(label, club.table)
        assert title(club) == "Classic (all at once)"
    assert "About 45 minutes with 5 seats.\n**In turn**, it would take about 2 hours." in (
        words_of(club.table)
    )
    await ann.tap("In turn", club.table)
    assert title(club) == "Classic"


async def test_the_lobbys_advice_is_true_of_each_way(club, ann, bob):
    await club.lobby(ann, bob, computers=5, turns="at-once")
    assert "**Quick**" not in words_of(club.table)
    await ann.pick("🏁 30 minutes", club.table)
    assert re.search("A full game takes about .+ in turn, or .+ all at once", words_of(club.table))
    await ann.run("game timer", timer="12h")
    assert "long at this pace" in words_of(club.table)
    assert re.search(r"About 20 days with 7 seats.\n\*\*In turn.+ weeks", words_of(club.table))


async def test_twist_and_wild_swap_are_refused_with_the_reason(club, ann):
    asked = await ann.run("game new", edition="twist", turns="at-once")
    assert "three discard piles" in refusal(asked)
    assert club.public() == []
    await club.lobby(ann)
    await pick(ann, "Wild swap: on")
    assert "nobody waits" not in words_of(club.table)
    assert "the same Wild" in refusal(await ann.tap("All at once", club.table))
    assert "the same Wild" not in (await pick(ann, "Wild swap: off", "Turns: all at once")).content
    assert "the same Wild" in (await pick(ann, "Wild swap: on")).content


async def test_a_servers_default_holds_for_any_edition_and_twist_sets_it_aside(club, ann, evening):
    said = refusal(await evening.moderator.run("server defaults", turns="at-once"))
    assert "**Rules:** Classic\n**Turns:** all at once" in said
    await ann.run("game new", edition="twist")
    assert (title(club), "✓ In turn" in buttons(club.table)) == ("Twist", True)
    await ann.pick("Dice", await more(ann))
    assert title(club) == "Dice (all at once)"
    await ann.run("game end")
    await ann.run("game new", edition="twist", turns="in-turn")
    await ann.tap("Quick", club.table)
    assert title(club) == "Quick"


def test_a_rule_that_was_set_aside_does_not_displace_all_at_once():
    dice = Setup().with_rule("wild-swap", "on").switched_to("dice").with_rule("turns", "at-once")
    classic = dice.switched_to("classic")
    assert (classic.rules.at_once, classic.suspended) == (True, ["wild-swap"])


async def test_a_plain_edition_is_still_all_at_once(club, ann):
    await club.lobby(ann, turns="at-once")
    menus = await pick(ann, "Mercy: on")
    assert title(club) == "Classic, house rules (all at once)"
    menus = answer(await ann.tap("Plain Classic", menus)).message
    assert (title(club), "Plain Classic" in buttons(menus)) == ("Classic (all at once)", False)


async def test_solo_dice_can_be_set_up_all_at_once_and_one_game_played_in_turn(club, ann, bob):
    menus = answer(await ann.run_in_dm("game rules")).message
    for label in ("Dice", "Turns: all at once"):
        menus = answer(await ann.pick(label, menus)).message
    assert "**Dice (all at once)**" in words_of(menus)
    await ann.run_in_dm("game new", turns="in-turn")
    await bob.run_in_dm("game new", turns="at-once")
    assert [(await club.game(n)).rules.at_once for n in (1, 2)] == [False, True]


async def test_a_tournament_keeps_its_way_through_edits_and_deals_it(club, evening):
    run = evening.moderator.run
    assert "discard piles" in refusal(await run("tournament new", edition="twist", turns="at-once"))
    await evening.open(4, turns="at-once")
    assert "Classic (all at once) · 3 games" in evening.text
    assert "Set aside" in refusal(await run("tournament edit", edition="twist"))
    assert "discard piles" in refusal(await run("tournament edit", turns="at-once"))
    assert "Quick (all at once)" in refusal(await run("tournament edit", edition="quick"))
    await run("tournament start")
    assert [table.at_once for table in await evening.tables()] == [True]
    assert "are settled" in refusal(await run("tournament edit", turns="in-turn"))


async def test_a_result_counts_with_its_edition_and_says_how_it_was_played(club, ann, bob):
    await club.lobby(ann, bob, edition="dice", turns="at-once")
    assert "Dice (all at once)" in words_of(answer(await bob.run("games")))
    await ann.run("game start")
    await ann.tap("Finish after this round", answer(await ann.run("game end")).message)
    await club.play_out()
    ending = club.public()[-1]
    assert "Dice (all at once) · 1 round" in words_of(ending)
    assert club.query("SELECT edition, mu IS NOT NULL FROM results") == [("dice", 1)] * 2

    history = answer(await ann.run("history")).message
    assert "Game 1 · Dice (all at once)" in words_of(history)
    sheet = await answer(await ann.tap("Download CSV", history)).attachments[0].read()
    row = next(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert (row["edition"], row["house rules"], row["all at once"]) == ("dice", "0", "1")
    kept = json.loads(await answer(await ann.run("privacy export")).attachments[0].read())
    assert [seat["all_at_once"] for seat in kept["seats"]] == [1]

    await ann.tap("Rematch", ending)
    assert (await club.game(2)).rules.at_once


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("hitting", ["on", "off"])
def test_the_longest_rule_book_fits_a_message(language, hitting):
    every_kind = "set 2 + run 2 + color 2 + parity 2 / color-run 3 + color-parity 3"
    rules = house(
        EDITIONS["masters"],
        turns="at-once",
        hitting=hitting,
        skips="not-next",
        going_out="discard",
        draw_two="on",
        teams="on",
    )
    setup = Setup("masters", replace(rules, phases=from_notation(every_kind) * 10))
    with speaking(language):
        sections = without_pictures(guide.rules(setup)).sections
    assert max(len(each.text) for each in sections) <= 4096
    assert sum(len(each.title + each.text) for each in sections) <= 6000
