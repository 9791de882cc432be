"""Choosing an edition and house rules: in a lobby, for a server, and for solo games."""

import re
from contextlib import suppress
from random import Random

import discord
import pytest

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, require_playable
from bot.engine.phases import from_notation
from bot.engine.refusal import Refusal
from bot.model.setup import Setup
from tests.support.club import answer, pictures, refusal, words_of
from tests.support.lobby import more
from tests.support.positions import (
    house,
)


async def menus(person, command="game rules", **options):
    return answer(await person.run(command, **options)).message


async def pick(person, *labels, command="game rules"):
    message = await menus(person, command)
    for label in labels:
        message = answer(await person.pick(label, message)).message
    return message


@pytest.fixture
def manager(club):
    role = club.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    return club.person("Max", roles=[role])


async def test_the_lobby_shows_what_differs_and_the_game_is_played_by_it(club, ann, bob):
    await club.lobby(ann, bob)
    assert re.search(r"About 1 hour( \d+ minutes)? with 2 seats", words_of(club.table))
    await pick(ann, "Phases: first 3", "Hand: 8 cards", "Wild swap: on")
    lobby = words_of(club.table)
    assert "Phase 10 · Classic, house rules" in lobby
    assert all(each in lobby for each in ("Phases: first 3", "Hand: 8 cards", "Wild swap: on"))
    assert "hour" not in lobby

    await club.restart()
    await ann.run("game start")
    assert (await club.game()).rules == house(phases="first-3", hand="8", wild_swap="on")
    for command in ("rules", "game rules"):
        book = words_of((await bob.run(command)).response)
        assert "dealt 8 cards" in book
        assert book.endswith("3: set of 4 + run of 4.")
    assert "already started" in words_of(await menus(ann, phases="run 4"))


async def test_a_clash_names_both_rules_and_changes_nothing(club, ann):
    await club.lobby(ann)
    message = await pick(ann, "Hand: 8 cards", "Going out: by discard")
    assert "**Phase 6** (run of 9)" in message.content
    assert "**hand of 8**" in message.content
    assert "**going out by discard**" in message.content
    assert "by discard" not in words_of(club.table)
    await ann.tap("Plain Classic", message)
    assert club.table.embeds[0].title == "Phase 10 · Classic"


async def test_only_the_host_changes_the_rules(club, ann, bob):
    await club.lobby(ann, bob)
    assert "Only the host" in (await pick(bob, "Hitting: off")).content
    assert "Hitting" not in words_of(club.table)


async def test_a_refused_list_is_kept_to_be_fixed(club, ann):
    await club.lobby(ann, computers=1)
    form = await ann.tap("Type my own phases", await menus(ann))
    typed = "1. 2 sets of 3\n2. @everyone\n3. run 9"
    message = answer(await ann.member.submit_modal(form, {"typed": typed})).message
    assert "**Line 2:**" in message.content

    await club.restart()
    form = await ann.tap("Fix my list", message)
    assert form.modal["components"][0]["component"]["value"] == typed
    await ann.member.submit_modal(form, {"typed": typed.replace("@everyone", "color 5")})
    assert "the host’s own" in words_of(club.table)
    await ann.run("game start")
    assert (await club.game()).rules.phases == from_notation("set 3 + set 3 / color 5 / run 9")


async def test_the_longest_list_with_every_rule_on_fits_every_screen(club, ann, bob):
    await club.lobby(ann, bob, computers=8)
    await menus(ann, phases=" / ".join(["color-parity 2 ×5"] * 20))
    labels = ("Order: declared", "Moving on: always", "Draw Two: on", "Hitting: off")
    await pick(ann, *labels, "Skips: not the next", "Wild swap: on")
    await ann.run("game start")
    assert pictures((await bob.run("rules")).response.message) == ["phases", "phases10"]
    await bob.tap("Text only", (await bob.run("settings")).response.message)
    assert "20: 5 groups of 2 even or odd in one color." in words_of(
        (await bob.run("rules")).response
    )
    person = (ann, bob)[(await club.game()).to_play]
    await person.tap("Next")
    await person.tap("Phase 20")
    assert "Phase 20: " in words_of(person.panel)


async def test_a_server_sets_what_new_games_start_from(club, ann, manager):
    await pick(manager, "Speed", "Draw Two: on", command="server rules")
    said = (await manager.run("server defaults", timer="2m", hints=False)).response.content
    assert "Speed, house rules" in said
    await ann.run("game new")
    assert "Speed, house rules" in words_of(club.table)
    assert "2 minutes a turn" in words_of(club.table)
    assert club.query("SELECT hints FROM games") == [(0,)]

    await ann.run("game end")
    await ann.run("game new", edition="classic")
    assert club.table.embeds[0].title == "Phase 10 · Classic"
    assert "Classic" in (await manager.run("server reset")).response.content


async def test_a_server_menu_checks_the_permission_at_each_tap(club, ann):
    await club.lobby(ann)
    assert "**Manage Server**" in refusal(
        await ann.press("set-edition:0::0:server:dice", club.table)
    )
    assert club.query("SELECT * FROM servers") == []


async def test_solo_games_have_their_own_rules(club, ann):
    message = answer(await ann.run_in_dm("game rules")).message
    await ann.pick("Hand: 8 cards", message)
    await ann.run_in_dm("game new")
    assert (await club.game()).rules == house(hand="8")


async def test_another_edition_keeps_the_house_rules_that_suit_it(club, ann, bob):
    await club.lobby(ann, bob)
    await pick(ann, "Draw Two: on", "Order: free")
    await ann.pick("Masters", await more(ann))
    await ann.run("game start")
    assert (await club.game()).rules == house(EDITIONS["masters"], draw_two="on")


async def test_a_list_chosen_after_the_welcome_is_sent_at_the_deal(club, ann, bob):
    await club.lobby(ann, bob)
    await menus(ann, phases="color 5 / 4 pairs")
    assert "2. set 2 + set 2 + set 2 + set 2" in words_of(club.table)
    await ann.run("game start")
    assert "1: 5 of one color." in words_of(bob.dms[-2])


async def test_a_default_keeps_what_an_edition_cannot_use_and_says_so(club, manager):
    message = await pick(manager, "Phases: first 3", "Teams: on", "Dice", command="server rules")
    said = "Set aside, since Dice can’t use them: **Phases: first 3** and **Teams: on**."
    assert said in words_of(message)
    await club.restart()
    message = await pick(manager, "Twist", command="server rules")
    assert "Twist can’t use it: **Phases: first 3**." in words_of(message)
    assert "Set aside" not in words_of(await pick(manager, "Classic", command="server rules"))
    await manager.run("game new")
    assert "Phases: first 3" in words_of(club.table)
    assert "Teams: on" in words_of(club.table)


@pytest.mark.parametrize("start", [key for key in EDITIONS if key != "dice"])
def test_browsing_the_editions_and_back_loses_no_house_rule(start):
    random, plain = Random(start), Setup.of(start)
    for _ in range(10):
        setup = plain
        for rule in random.sample(list(HOUSE_RULES.values()), 4):
            with suppress(Refusal):
                setup = setup.with_rules(rule.choose(setup.rules, random.choice(list(rule.values))))
        browsed = setup
        for edition in [*random.sample(list(EDITIONS), 4), setup.edition]:
            browsed = browsed.switched_to(edition)
            require_playable(browsed.rules)
            assert browsed.edition == edition
        assert browsed == setup


async def test_rules_with_nothing_left_of_their_edition_do_not_go_by_its_name(club, ann):
    await club.lobby(ann, computers=1, edition="disco-fever")
    await menus(ann, phases="run 4 / set 3")
    assert club.table.embeds[0].title == "Phase 10 · Classic, house rules"
    await ann.run("game start")
    await club.play_out()
    for command in ("table", "scores", "history"):
        said = words_of((await ann.run(command)).response)
        assert ("Classic" in said, "Disco" in said) == (True, False)


async def test_choosing_an_edition_that_is_only_a_list_brings_that_list(club, ann):
    await club.lobby(ann, computers=1)
    await menus(ann, phases="run 4 / set 3")
    await ann.pick("Disco Fever", await more(ann))
    await ann.run("game start")
    assert (await club.game()).rules == EDITIONS["disco-fever"]


async def test_plain_is_plain_from_a_menu_that_is_out_of_date(club, ann):
    await club.lobby(ann)
    older = await menus(ann, phases="run 4 / set 3")
    await ann.pick("Quick", await more(ann))
    await ann.tap("Plain Classic", older)
    assert club.table.embeds[0].title == "Phase 10 · Classic"


async def test_picking_the_same_edition_again_keeps_a_typed_list(club, ann):
    await club.lobby(ann)
    await ann.pick("Classic", await menus(ann, phases="run 4 / set 3"))
    assert "2. set 3" in words_of(club.table)


async def test_browsing_a_lobby_past_twist_and_dice_keeps_its_list_and_its_teams(club, ann, bob):
    await club.lobby(ann, bob, computers=1)
    await menus(ann, phases="run 4 / set 3")
    await pick(ann, "Teams: on")
    before = club.table.embeds[0].description.split("If nothing happens")[0]
    await ann.pick("Twist", await more(ann))
    assert "Twist can’t use it: **Phases: the host’s own**." in words_of(club.table)
    await ann.pick("Dice", await more(ann))
    await club.restart()
    assert "**Phases: the host’s own** and **Teams: on**" in words_of(club.table)
    await ann.pick("Classic", await more(ann))
    assert club.table.embeds[0].description.startswith(before)
