"""Guessing what another player is collecting, from what they took and what they let go."""

from collections import Counter, defaultdict
from functools import cache

from bot.computer.memory import Memory
from bot.engine.cards import Card, every_natural
from bot.engine.groups import blanks
from bot.engine.phases import Shape
from bot.engine.view import SeatView

# How much likelier a group becomes when they take, or pass over, a card that it would hold.
_ODDS_IF_TAKEN = 25
_ODDS_IF_PASSED = 0.15
# The chance that a place in their run is still empty; less if they have handled that number.
_GAP_CHANCE = 0.35
_GAP_CHANCE_IF_HANDLED = 0.035


class Rival:
    """A guess at one opponent's needs, as two chances for each natural.

    `wants` is the chance that they want the card now. `will_take` is the chance that it can be hit
    on their groups once those are laid.
    """

    def __init__(self, view: SeatView, memory: Memory, seat: int) -> None:
        self.wants: defaultdict[Card, float] = defaultdict(float)
        self.will_take: defaultdict[Card, float] = defaultdict(float)
        took, passed = memory.took[seat], memory.passed_over[seat]
        handled = {card.number for card in took + passed}

        def odds(shape: Shape, cards: frozenset[Card]) -> float:
            by_taking = float(_ODDS_IF_TAKEN ** sum(card in cards for card in took))
            if shape.kind.is_run:
                return by_taking  # a card may be passed over because the run has it already
            plenty = (1 + sum(memory.unseen[card] for card in cards)) ** 2
            return by_taking * plenty * _ODDS_IF_PASSED ** sum(card in cards for card in passed)

        goal = view.board.seats[seat].goal
        for shape, copies in Counter(goal.phase if goal else ()).items():
            weights = {cards: odds(shape, cards) for cards in _fitting_cards(shape, view.highest)}
            total = sum(weights.values())
            for cards, weight in weights.items():
                chance = min(1, copies * weight / total)
                for card in cards:
                    if shape.kind.is_run:
                        gap = _GAP_CHANCE_IF_HANDLED if card.number in handled else _GAP_CHANCE
                        self.wants[card] += chance * gap
                    else:
                        self.wants[card] += chance
                        self.will_take[card] += chance


@cache
def _fitting_cards(shape: Shape, highest: int) -> list[frozenset[Card]]:
    """Return, for each blank of the shape, the naturals that have a place in it."""
    deck = every_natural(highest)
    return [
        frozenset(card for card in deck for p in range(shape.size) if blank.want(p).takes(card))
        for blank in blanks(shape, highest)
    ]
