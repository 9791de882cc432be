"""A beginner: the greedy player, with lapses."""

from random import Random

from bot.computer import greedy
from bot.engine import planning
from bot.engine.cards import WILD
from bot.engine.moves import Discard, Draw, Hit, Move, Stage
from bot.engine.view import SeatView

_OVERLOOKS_A_DISCARD = 0.4
_OVERLOOKS_A_HIT = 0.4
_THROWS_THE_WRONG_CARD = 0.25


def choose(view: SeatView) -> Move:
    """Return the next move of this seat's turn."""
    # Seeded by what the seat sees, so that a decision depends on nothing else.
    random = Random(f"{view.moves} {sorted(view.hand)}")
    non_wilds = [card for card in sorted(view.hand) if card != WILD]
    match move := greedy.choose(view):
        case _ if view.stage is Stage.DRAW and random.random() < _OVERLOOKS_A_DISCARD:
            return Draw()
        case Hit() if view.board.owners[move.onto] != view.seat and non_wilds:
            if random.random() < _OVERLOOKS_A_HIT:
                return planning.discards(view, random.choice(non_wilds))[0]
        case Discard() if move.card.is_action:
            return planning.discards(view, move.card)[0]
        case Discard() if non_wilds and random.random() < _THROWS_THE_WRONG_CARD:
            return planning.discards(view, random.choice(non_wilds))[0]
    return move
