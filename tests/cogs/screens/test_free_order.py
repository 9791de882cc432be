"""With several phases ready, every part of the panel means the same one."""

import pytest

from bot.engine.extras import Finished
from tests.support.club import answer, buttons, words_of
from tests.support.positions import house, position


def free_order(hand):
    game = position(hand, phase=3, drawn=True, rules=house(order="free"))
    return game.with_extra(0, Finished((5, 6)))


@pytest.mark.parametrize(
    ("hand", "number"),
    [
        ("R1 R2 R3 R4 R5 R6 R7 R12 B8 G9 Y10", 4),  # the run goes out, though 8 is harder
        ("R1 R2 R3 R4 R5 R6 R7 R12 B11 G9 Y10", 8),
    ],
)
async def test_the_title_and_the_first_lay_are_one_phase(club, ann, bob, hand, number):
    await club.deal(free_order(hand), ann, bob)
    await ann.run("hand")
    assert ann.panel.embeds[1].title.startswith(f"Phase {number}")
    asked = answer(await ann.run("lay")).message
    assert next(iter(buttons(asked))).startswith(f"Phase {number}")


async def test_go_out_lays_what_is_shown_as_ready(club, ann, bob):
    await club.deal(free_order("R1 R2 R3 R4 R5 R6 R7 R12 B8 G9 Y10"), ann, bob)
    await ann.run("hand")
    ready = words_of(ann.panel).split("Ready to lay")[1].splitlines()[0]
    assert "10" in ready
    assert "12" not in ready
    await ann.tap("Go out")
    assert (await club.game()).extra(0, Finished).numbers == (4, 5, 6)
