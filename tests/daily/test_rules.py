import pytest
from msgspec.structs import replace

from bot.daily import rules
from bot.daily.model import Offer, Score, Try
from bot.engine.cards import Card
from bot.engine.refusal import Refusal
from tests.daily.deals import DEAL, NEVER, PAR, SLOW, cards, played


def test_a_turn_s_cards_are_the_same_whatever_was_chosen_before():
    for first in ("take G6", "draw Y10"):
        assert rules.hand(DEAL, played(first, "draw")) == (*DEAL.hand, "Y6")
        assert rules.hand(DEAL, played(first, "take")) == (*DEAL.hand, "G5")


def test_the_score_is_the_turns_taken_and_the_points_left():
    assert played(*PAR).score == Score(4, 30)
    assert played(*SLOW).score == Score(6, 30)
    assert played("draw Y10", "take B12", "take R11", "take").score == Score(4, 25)


def test_the_lay_sheds_every_card_that_fits():
    deal = replace(DEAL, hand=cards("R5 B5 Y5 G5 R8 B8 W W R1 B12"))
    assert played("draw", deal=deal).score == Score(1, 25)


def test_the_last_turn_ends_the_try_unless_it_makes_the_phase():
    assert played(*NEVER).score.turns is None
    deal = replace(DEAL, offers=(*DEAL.offers[:14], Offer(Card("Y8"), Card("B3"))))
    assert (
        played("take G6", "take R1", "take Y7", "draw Y12", *NEVER[4:], deal=deal).score.turns == 15
    )


READY = replace(played(*PAR), score=None)


@pytest.mark.parametrize(
    "move",
    [
        lambda: rules.draw(DEAL, played("draw"), face_up=True),
        lambda: rules.discard(DEAL, Try(), Card("R1")),
        lambda: rules.discard(DEAL, played("draw"), Card("G6")),
        lambda: rules.discard(DEAL, READY, Card("R1")),
        lambda: rules.discard(DEAL, played(*NEVER), Card("R1")),
        lambda: rules.lay(DEAL, played("draw")),
        lambda: rules.lay(DEAL, played(*PAR)),
    ],
)
def test_a_move_out_of_place_is_refused(move):
    with pytest.raises(Refusal):
        move()
