"""Tips, and the one extra question, for someone who is new to the game."""

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from tests.support.club import buttons, words_of
from tests.support.positions import JUNK, position

TWO_PAIRS = "R5 B5 R9 B9 G1 Y2 G11"


def tip(person):
    lines = words_of(person.panel).splitlines()
    return next((line.removeprefix("💡 ") for line in lines if line.startswith("💡")), None)


async def test_a_card_that_counts_is_asked_about_in_the_first_game_only(club, ann, bob):
    await club.deal(position(TWO_PAIRS), ann, bob, first_game=True)
    await ann.tap("Draw")
    await ann.tap("R5")
    assert "That card counts toward your phase." in words_of(ann.panel)
    await ann.tap("Keep it")
    await club.restart()
    await ann.tap("B5")
    assert list(buttons(ann.panel)) == ["Keep it", "Discard blue 5"]
    await ann.tap("Keep it")
    await ann.tap("G11")  # which does not count
    assert club.movers() == ["person", "person"]

    other = club.guild.create_text_channel("other")
    await club.deal(position(TWO_PAIRS, drawn=True), ann, bob, where=other, first_game=True)
    await ann.tap("R5")
    assert club.movers() == ["person"] * 3


async def test_a_typed_discard_is_not_asked_about(club, ann, bob):
    await club.deal(position(TWO_PAIRS, drawn=True), ann, bob, first_game=True)
    await ann.run("discard", card="R5")
    assert club.movers() == ["person"]


async def test_tips_stop_once_learned_and_do_not_return_in_a_rematch(club, ann, bob):
    game = position("R5 B5 G5 R9 B9 G9 Y9 Y1 Y2", others=[JUNK], deck="G12 G12 R5 R4")
    await club.deal(game, ann, bob, first_game=True)
    assert "Start with **Draw**" in tip(ann)
    await ann.tap("Draw")
    assert tip(ann) == "Tap **Lay phase** to put it down."
    await ann.tap("Lay phase")
    assert tip(ann) == "Tap a card’s button below to discard it."
    await ann.tap("G12")
    await bob.take_a_turn()
    await ann.tap("Draw")
    assert tip(ann) == "To hit is to add cards to anyone’s groups."
    await ann.tap("Hit red 5")
    assert tip(ann) is None

    await ann.press("end:1::0", club.table)
    await club.deal(game, ann, bob, first_game=True)
    for label in ("Draw", "Lay phase", "G12"):
        assert tip(ann) is None
        await ann.tap(label)


async def test_a_turn_that_ran_out_teaches_nothing(club, ann, bob):
    await club.deal(position(), ann, bob, first_game=True)
    await club.wait(5)
    await bob.take_a_turn()
    assert club.movers() == ["timeout", "timeout"]
    assert "Start with **Draw**" in tip(ann)


async def test_a_wild_is_explained_to_someone_who_has_one_and_hint_to_the_rest(club, ann, bob):
    game = position("R1 W", others=["R1 R2"]).with_seat(0, moves=2).with_seat(1, moves=2)
    await club.deal(game, ann, bob, first_game=True)
    for person in (ann, bob):
        await person.take_a_turn()
    assert tip(ann).startswith("A Wild stands in")
    await ann.take_a_turn()
    assert tip(bob) == "Stuck? **Hint** is under **More**."


async def test_dice_is_taught_once_and_is_no_first_card_game(club, ann):
    for is_taught in (True, False):
        await club.deal(new_game(EDITIONS["dice"], 1, "tips"), ann, first_game=True)
        assert bool(tip(ann)) == is_taught
        await ann.run("roll")
        await ann.run("stop")
        await ann.press(f"end:{2 - is_taught}::0", club.table)
    await club.deal(position(TWO_PAIRS, drawn=True), ann, first_game=True)
    await ann.tap("R5")
    assert "Keep it" in buttons(ann.panel)


async def test_hint_is_in_one_place_before_and_after_the_draw(club, ann, bob):
    await club.deal(position(), ann, bob)
    for label in ("Draw", "R1"):
        assert "Hint" not in buttons(ann.panel)
        await ann.tap("More")
        assert next(iter(buttons(ann.panel))) == "Hint"
        await ann.tap("Back")
        await ann.tap(label)


async def test_the_planned_finish_is_told_once_a_round(club, ann, bob):
    await club.deal(position(), ann, bob, length="30m")
    assert "Planned finish" in words_of(ann.panel)
    for person in (ann, bob):
        await person.take_a_turn()
    assert "Planned finish" not in words_of(ann.panel)
    assert "Planned finish" in words_of(club.table)
