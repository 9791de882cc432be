"""Reactions, hints that the table sees, and how long news lasts."""

import pytest
from msgspec.structs import replace

from bot.model.sealed import SealedGame, unseal
from bot.tables.build_views import panel_view
from bot.tables.notices import with_notices
from cogs.screens.panel import reaction_row
from tests.support.club import refusal, words_of
from tests.support.positions import JUNK, position
from tests.support.tables import ANN, BOB, CAT, table_of

pytestmark = pytest.mark.real_pace

TWO = position(deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9")


def counted(club):
    return sum(r.path.startswith(("/channels/", "/users/")) for r in club.env.http_requests)


async def react(person, reaction="applause", seat=1):
    return await person.press(f"react:1:{seat}:0:{reaction}", person.panel)


async def test_a_reaction_costs_nothing_changes_nothing_and_fades(club, ann, bob):
    await club.deal(TWO, ann, bob)
    await ann.tap("Draw")
    await club.wait(1.1)
    before = counted(club), club.query("SELECT * FROM games")
    await react(bob)
    await club.wait(0.2)
    assert (counted(club), club.query("SELECT * FROM games")) == before
    assert "👏 **Bob**" in words_of(ann.panel)
    assert "👏 **Bob**" in words_of(bob.panel)

    await ann.run("discard", card="Y1")
    await club.wait(0.1)
    assert "👏 **Bob**" in words_of(club.table)
    await bob.take_a_turn()
    await club.wait(0.1)
    assert "👏 **Bob**" not in words_of(club.table) + words_of(ann.panel)


async def test_a_reaction_reaches_an_alert_that_has_not_been_tapped(club, ann, bob):
    await club.deal(TWO, ann, bob)
    await club.wait(1.1)
    alert, before = ann.panel.id, counted(club)
    await react(bob)
    await club.wait(0.2)
    assert "👏 **Bob**" in words_of(ann.panel)
    assert (ann.panel.id, counted(club)) == (alert, before + 1)


async def test_a_reaction_is_not_hidden_by_a_remark_in_the_middle_of_a_turn(club, ann, bob):
    await club.deal(position(others=["R1"]), ann, bob)
    await ann.tap("Draw")
    assert "☝️" in words_of(ann.panel)
    await react(bob)
    assert "👏 **Bob**" in words_of(ann.panel)


async def test_a_reaction_leaves_the_question_that_another_player_is_on(club, ann, bob):
    await club.deal(position("W R1 R2", drawn=True), ann, bob)
    await ann.press("step:1:0:0:discard:W:0", ann.panel)
    await react(bob, "shock")
    assert "😱 **Bob**" in words_of(ann.panel)
    assert "Really discard it?" in words_of(ann.panel)


async def test_reactions_are_limited_and_only_the_latest_shows(club, ann, bob):
    await club.deal(TWO, ann, bob)
    for reaction in ("applause", "laughter", "hope"):
        await react(bob, reaction)
    assert "3 times in 30 seconds" in refusal(await react(bob, "shock"))
    assert [emoji for emoji in "👏😂😱🤞" if emoji in words_of(bob.panel)] == ["🤞"]
    assert "no longer works" in refusal(await react(bob, "any words"))
    await club.wait(0.6)
    await react(bob, "shock")
    assert "😱 **Bob**" in words_of(bob.panel)


async def test_a_reaction_does_not_hold_up_a_computer(club, ann, bob):
    await club.deal(position(others=(JUNK, JUNK), drawn=True), ann, bob)
    await ann.tap("R1")
    await bob.take_a_turn()
    await club.env.advance_time(1.5)
    await react(ann, seat=0)
    await club.env.advance_time(0.6)
    assert club.movers(seat=2)


def test_there_are_no_reactions_without_another_person():
    alone = table_of(ANN, replace(BOB, player=None))
    assert reaction_row(panel_view(alone, ANN)) == []
    assert len(reaction_row(panel_view(table_of(ANN, BOB), BOB))) == 4


async def test_the_table_sees_that_a_hint_was_taken_for_one_circuit(club, ann, bob):
    await club.deal(TWO, ann, bob)
    await bob.tap("Refresh")
    await club.wait(0.1)
    assert "turn" in refusal(await bob.run("hint"))
    before, words = counted(club), words_of(bob.panel).splitlines()
    await ann.press("move:1:0:0:hint::0:", ann.panel)
    await club.wait(0.1)
    assert counted(club) == before
    added = [line for line in words_of(bob.panel).splitlines() if line not in words]
    assert added == ["💡 **Ann** took a hint"]

    await ann.take_a_turn()
    await club.wait(0.1)
    assert "**Ann** took a hint" in words_of(club.table)
    await bob.take_a_turn()
    await club.wait(0.1)
    assert "took a hint" not in words_of(club.table)


async def test_a_hint_against_computers_is_not_remarked_on(club, ann):
    await club.deal(TWO, ann)
    await ann.run("hint")
    assert "took a hint" not in words_of(ann.panel)


@pytest.mark.parametrize(("turns", "notices"), [(3, 1), (4, 0)])
def test_a_coming_or_going_is_told_for_one_circuit(turns, notices):
    before = table_of(ANN, BOB, CAT)
    told = with_notices(before, replace(before, host=BOB.player.key))
    later = replace(told, game=SealedGame(replace(unseal(told.game), turn=told.turn + turns)))
    assert len(with_notices(told, later).notices) == notices
