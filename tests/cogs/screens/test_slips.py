"""A panel says who made a move, and makes a slip of the thumb cheap."""

from bot.engine.editions import EDITIONS
from bot.engine.extras import Chosen
from bot.engine.phases import CLASSIC_PHASES, Goal
from tests.support.club import buttons, refusal, words_of
from tests.support.positions import JUNK, cards, house, position


async def test_undo_takes_back_everything_that_one_tap_hit(club, ann, bob):
    hand = "R5 B5 G7 W R1 B12 Y12"
    await club.deal(position(hand, laid=["R5 B5 G5", "R7 B7 Y7"], drawn=True), ann, bob)
    await ann.run("hit", card="R5")
    await ann.tap("Hit all 3")
    await club.restart()
    await ann.tap("Undo 3 hits")
    assert sorted(ann.hand) == sorted(cards("B5 G7 W R1 B12 Y12"))
    await ann.tap("Undo hit")
    assert sorted(ann.hand) == sorted(cards(hand))


async def test_hit_all_says_where_a_wild_goes(club, ann, bob):
    await club.deal(position("R7 W R12 B12", laid=["R3 B4 G5 Y6"], drawn=True), ann, bob)
    assert "**Hit both** puts a Wild on: Your run from 3 to 6, low end." in words_of(ann.panel)
    await ann.tap("Hit both")
    assert "A Wild went on: Your run from 2 to 7, low end." in words_of(ann.panel)


async def test_saving_a_card_from_a_ready_phase_asks_first(club, ann, bob):
    game = position("R5 B5 G5 R7 B7 Y7 R1 W", rules=EDITIONS["masters"], drawn=True)
    for seat in (0, 1):
        game = game.with_extra(seat, Chosen(Goal(1, CLASSIC_PHASES[0])))
    await club.deal(game, ann, bob)
    for label in ("Save a card", "R5"):
        await ann.tap(label)
    assert "**Really save it?** Your phase is ready" in words_of(ann.panel)
    assert list(buttons(ann.panel)) == ["Keep it", "Save red 5"]
    for label in ("Keep it", "Save a card", "R1"):
        await ann.tap(label)
    assert "Your saved cards: red 1." in words_of(ann.panel)


async def test_a_number_held_in_two_colors_is_answered_with_both(club, ann, bob):
    await club.deal(position("R9 B9 G1", drawn=True), ann, bob)
    assert "red 9 or blue 9" in refusal(await ann.run("discard", card="9"))
    assert "no 4" in refusal(await ann.run("discard", card="4"))


async def test_a_partners_move_is_told_as_theirs(club, ann, bob, cat):
    await club.lobby(ann, bob)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await cat.run("game join")
    await club.start(position(rules=house(teams="on")), ann)
    await bob.take_a_turn()
    assert "**You** discarded yellow 1." in words_of(bob.panel)
    assert "For you, **Bob** drew and discarded yellow 1." in words_of(ann.panel)


async def test_a_computers_move_is_not_told_as_the_players(club, ann, bob):
    await club.deal(position(others=(JUNK,)), ann, bob)
    await club.wait(minutes=5.1)
    assert "For you, **🤖 A computer** " in words_of(ann.panel)
    assert "**You** " not in words_of(ann.panel)
