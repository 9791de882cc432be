import pytest

from bot.engine.moves import Draw, Source
from tests.support.positions import JUNK, discard, greedy_move, hit, lay, position


@pytest.mark.parametrize(
    ("top", "source"), [("G5", "discard"), ("W", "discard"), ("G1", "deck"), ("S", "deck")]
)
def test_it_takes_a_discard_that_brings_the_phase_closer(top, source):
    assert greedy_move(position("R5 B5 R9 B9 Y2", discards=top)) == Draw(Source(source))


@pytest.mark.parametrize(("top", "source"), [("G5", "discard"), ("G9", "deck")])
def test_once_down_it_takes_only_what_it_can_hit(top, source):
    assert greedy_move(position("R9 B9", laid=["R5 B5 W"], discards=top)) == Draw(Source(source))


def test_it_lays_and_then_hits():
    assert greedy_move(position("R5 B5 G5 R9 B9 G9 Y1 Y2", drawn=True)) == lay(
        "R5 B5 G5", "R9 B9 G9", phase=1
    )
    assert greedy_move(position("G5 Y1", laid=["R5 B5 W"], drawn=True)) == hit("G5", 0)


def test_it_discards_the_dearest_card_that_it_does_not_need():
    assert greedy_move(position("R12 B12 R9 B9 Y2 Y11 W", drawn=True)) == discard("Y11")


def test_it_skips_whoever_is_nearest_to_going_out():
    game = position("S R5 B5", others=(JUNK, "R1 R2", "R1"), drawn=True)
    assert greedy_move(game) == discard("S", target=3)
    assert greedy_move(game.with_seat(3, skipped=True)) == discard("S", target=2)
