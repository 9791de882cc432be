"""Laying the hardest phases that a typed list may hold."""

from bot.engine.phases import from_notation
from bot.engine.shedding import arrangements
from tests.support.positions import cards


def test_a_hand_with_too_many_ways_to_compare_is_still_laid_whole():
    [phase] = from_notation("+".join(["color 2"] * 4))
    best = arrangements(cards("R1 R2 R3 R4 R5 R6 R7 B8 B9 W W"), phase, (), 12)[0]
    assert best.left == ()
    assert all(group.satisfies(phase[0], 12) for group in best.groups)
