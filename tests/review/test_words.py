"""What a review says of each kind of mistake."""

import pytest

from bot.engine.moves import Draw
from bot.engine.rules import Rules
from bot.model.sealed import SealedGame
from bot.review.text import critique as text
from bot.review.views import Critique, Finding, Review
from bot.tables.build_views import table_view
from tests.review.test_judge import LAID, NEARLY, READY, TAKE, judged
from tests.support.positions import discard, hit, house, position
from tests.support.tables import ANN, BOB, table_of

SAID = [
    (
        position("R5 B5 G5 R7 B7 R9 B9 Y1 G2 B10 R11", drawn=True),
        discard("R9"),
        "Your move left 14 cards that help; this leaves 20.",
    ),
    (
        position(READY, drawn=True),
        discard("Y12"),
        "Better: **Lay three 5s and three 7s**. Your move left 60 points in your hand; this "
        "makes your phase safe, and leaves 40 before you hit or discard.",
    ),
    (
        position("Y5 Y7 G2 Y12", drawn=True, **LAID),
        discard("Y12"),
        "Your move left you 3 cards; hitting first and then discarding leaves 1.",
    ),
    (
        position("Y5 Y12", drawn=True, **LAID),
        discard("Y5"),
        "You discarded yellow 5. Better: **Hit yellow 5. Discard yellow 12**. Your move left you "
        "1 card, worth 10 points; this way you go out.",
    ),
    (
        position(NEARLY, discards="G7"),
        Draw(),
        "You drew from the deck. Better: **Take green 7**. You were 1 card short, and that card "
        "would have made your phase. The deck’s card could be any of 98, and 14 would help.",
    ),
    (
        position("R5 B5 G5 R7 Y1 G2 B10 R11 Y12 R3", discards="W"),
        Draw(),
        "You were 2 cards short; with that card, only 1.",
    ),
    (
        position(READY, drawn=True, rules=house(hitting="off")),
        discard("Y12"),
        "Your move left 60 points in your hand; laying leaves 40 before you discard.",
    ),
    (
        position("R7 Y12 G12", laid=["R3 B4 G5 Y6"], discards="B8"),
        Draw(),
        "Better: **Take blue 8**. You could have put it on the table in that turn.",
    ),
    (position("Y1 Y12", discards="Y7", **LAID), Draw(), "You could have hit it at once."),
    (position("Y1 Y12", discards="Y3", **LAID), TAKE, "That card fitted nowhere on the table."),
    (
        position(NEARLY, discards="G3"),
        TAKE,
        "You took green 3. Better: **Draw from the deck**. That card brought you no nearer to your "
        "phase. The deck’s card could be any of 98, and 14 would help.",
    ),
]


def summary(game, *moves, faulty=1):
    [mistake] = judged(game, *moves)
    table = table_view(table_of(ANN, BOB, game=SealedGame(game)))
    critique = Critique(
        (Finding(mistake, 1, 1),) * min(faulty, 3), turns=9, judged=9, faulty=faulty
    )
    return text.summary(Review(table, 0, critique, (), {1: table}))


@pytest.mark.parametrize(("game", "move", "said"), SAID)
def test_a_mistake_is_told_with_its_numbers(game, move, said):
    assert said in summary(game, move)


def test_the_deck_s_odds_are_left_out_when_the_wrong_pile_was_taken():
    game = position(NEARLY, discards="G3|G7", rules=Rules(piles=2))
    assert summary(game, TAKE).endswith("that card would have made your phase.")


def test_the_hit_that_spoiled_going_out_is_named():
    game = position("R8 W Y12", laid=["R3 B4 G5 Y6", "R10 B10 G10"], phase=2, drawn=True)
    assert "You hit a Wild. You discarded yellow 12." in summary(game, hit("W", 1), discard("Y12"))


def test_a_summary_says_when_it_lists_fewer_than_it_found():
    game = position(NEARLY, discards="G7")
    assert "I found 3 with a clearly better move. I judge" in summary(game, Draw(), faulty=3)
    assert "I found 4 with a clearly better move. Here are 3" in summary(game, Draw(), faulty=4)
