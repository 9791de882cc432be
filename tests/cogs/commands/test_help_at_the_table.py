import pytest
from discord import ButtonStyle
from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine import planning
from bot.engine.play import seat_view
from bot.model.people import Level
from bot.text.groups import laid_groups
from tests.support.club import answer, buttons, pictures, refusal, words_of
from tests.support.positions import JUNK, cards, house, position, rolled


async def change_settings(person, *labels):
    menu = (await person.run("settings")).response
    for label in labels:
        await person.tap(label, menu.message)


async def test_a_hint_says_what_and_why_and_moves_nothing(club, ann, bob):
    await club.deal(position("R5 B5 G5 R7 B7 Y1", discards="G7"), ann, bob)
    hinted = (await ann.run("hint")).response
    assert hinted.ephemeral
    assert "**Take green 7**, because it does more for your phase" in words_of(hinted)
    assert club.movers() == []
    assert "isn’t your turn" in refusal(await bob.run("hint"))

    await ann.tap("Take green 7")
    await ann.ask_for_a_hint()
    assert "**Go out**, because" in words_of(ann.panel)


def green(message):
    rows = (each for row in message.components for each in row.children)
    return [each.label for each in rows if each.style is ButtonStyle.success]


async def test_lay_phase_makes_the_lay_that_a_hint_names(club, ann, bob):
    game = position("G6 G5 Y12 Y6 Y2 B5 B6 R6 B3 G2 Y4", phase=2, drawn=True)
    assert advise(seat_view(game, 0), Level.HARD).move != planning.lays(seat_view(game, 0))[0].move
    await club.deal(game, ann, bob)
    await ann.ask_for_a_hint()
    hinted = words_of(ann.panel)
    assert green(ann.panel) == ["Lay phase"]
    await ann.tap("Lay phase")
    assert f"**Lay {laid_groups((await club.game()).groups)}**" in hinted


async def test_a_hinted_wild_goes_to_a_place_that_is_offered_with_one_tap(club, ann, bob):
    game = position("W Y12 G12", laid=["R9 B9 G9", "R3 B4 G5 Y6"], theirs=["R2 B2 G2"], drawn=True)
    await club.deal(replace(game, groups=game.groups[::-1], owners=game.owners[::-1]), ann, bob)
    await ann.tap("Hit a Wild")
    assert "Your 9s" in buttons(ann.panel)
    await ann.run("hint")
    assert "**Hit a Wild (Your 9s)**" in words_of(ann.panel)
    await ann.tap("Do that")
    assert (await club.game()).groups[2].cards == cards("R9 B9 G9 W")


async def test_a_hinted_skip_takes_one_tap_and_its_card_still_asks_whom(club, ann, bob, cat):
    game = position("S R1 R2", others=(JUNK, JUNK), phase=(1, 1, 5), drawn=True)
    await club.deal(game, ann, bob, cat)
    await ann.ask_for_a_hint()
    assert "**Skip Cat**" in words_of(ann.panel)
    assert green(ann.panel) == ["Do that"]
    await ann.tap("Skip")
    assert "Who loses their next turn?" in words_of(ann.panel)
    await ann.run("hint")
    await ann.tap("Do that")
    assert [seat.skipped for seat in (await club.game()).seats] == [False, False, True]


async def test_a_partner_s_hint_goes_stale_once_the_other_has_moved(club, ann, bob, cat):
    await club.lobby(ann, bob)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await cat.run("game join")
    hand = "R5 B5 G5 R9 B9 G9 Y2 Y3"
    await club.start(position(hand, drawn=True, rules=house(teams="on")), ann)
    for partner in (ann, bob):
        await partner.run("hint")
    [label] = green(bob.panel)
    old = buttons(bob.panel)[label]
    await ann.tap(label)
    await bob.press(old, bob.panel)
    assert club.movers() == ["person"]
    assert sorted(bob.hand) == sorted(cards("Y2 Y3"))


@pytest.mark.parametrize("hints", [True, False])
async def test_a_card_that_a_hint_would_discard_is_not_asked_about(club, ann, bob, hints):
    game = position("R1 B2 G3 Y4 R6 W", others=["R1"], phase=7, theirs=["R9 B9 W"], drawn=True)
    await club.deal(game, ann, bob)
    if not hints:
        await ann.tap("Turn hints off", (await ann.run("game options")).response.message)
    await ann.tap("Wild")
    assert ("Really discard it?" in words_of(ann.panel)) is not hints
    assert ("W" in ann.hand) is not hints


async def test_the_spare_twin_of_a_card_in_a_ready_phase_is_not_asked_about(club, ann, bob):
    await club.deal(position("R1 R1 B2 G3 Y4 R5 B6 G7 Y12 B12", phase=4, drawn=True), ann, bob)
    await ann.tap("R1")
    assert (await club.game()).to_play == 1


async def test_the_host_can_switch_hints_off(club, ann, bob):
    await club.deal(position(drawn=True), ann, bob)
    await ann.tap("More")
    old = buttons(ann.panel)["Hint"]
    await ann.tap("Turn hints off", (await ann.run("game options")).response.message)
    assert "turned hints off" in refusal(await ann.run("hint"))
    assert "turned hints off" in refusal(await ann.press(old, ann.panel))
    await ann.run("hand")
    assert "Hint" not in buttons(ann.panel)


async def test_a_lay_and_a_hit_are_undone_but_not_the_draw(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 G9 Y2 Y3", theirs=["R2 B2 W"]), ann, bob)
    await ann.tap("Draw")
    hand = ann.hand
    for label in ("Lay phase", "Hit yellow 2", "Undo hit"):
        await ann.tap(label)
    await ann.run("undo")
    assert ann.hand == hand
    assert "**Ann** drew." in words_of(club.table)
    assert "not draws or discards" in refusal(await ann.run("undo"))


async def test_channel_only_applies_to_new_games_and_to_those_under_way(club, ann, bob):
    await change_settings(bob, "Channel only")
    await club.deal(position(), ann, bob)
    assert bob.dms == []
    await change_settings(ann, "Channel only")
    assert club.public()[-1].content == f"Your turn, <@{ann.id}>."


async def test_reminders_can_be_turned_off(club, ann, bob):
    await change_settings(ann, "No reminders")
    await club.deal(position(), ann, bob)
    alert = ann.panel
    await club.wait(4.5)
    assert ann.panel.id == alert.id


async def test_the_sort_order_is_a_setting(club, ann, bob):
    await club.deal(position("B1 R9 B5 R2"), ann, bob)
    await ann.run("hand")
    await change_settings(ann, "By color")
    assert ann.hand == cards("R2 R9 B1 B5")


async def test_text_instead_of_pictures(club, ann, bob):
    await change_settings(ann, "Text only")
    await club.deal(position(), ann, bob)
    await ann.tap("Draw")
    await ann.run("table")
    assert not any(pictures(message) for message in ann.dms + ann.ephemerals)
    assert len(ann.hand) == 11
    assert pictures(bob.panel) == ["table", "hand"]


async def test_the_rules_say_that_computers_do_not_cheat(ann):
    assert "**Computers** don’t cheat" in words_of((await ann.run("rules")).response)


async def test_in_dice_too_the_green_button_does_as_the_hint_says(club, ann, bob):
    await club.deal(rolled("R8 B8 R6 B6 G6 WR Y5 G4 R2 B1"), ann, bob)
    hinted = answer(await ann.run("hint")).message
    assert "and roll the rest" in words_of(hinted)
    first_row = hinted.components[0].children
    assert [each.label for each in first_row if each.style is ButtonStyle.success] == [
        "Roll 4 again"
    ]
