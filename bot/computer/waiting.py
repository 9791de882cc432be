"""Holding back a phase that is ready, in order to go out before a rival lays.

A Wild in a laid run stands for one number for good. In the hand it moves on when that number is
drawn, so many more cards help. The risk is that a rival lays and goes out in a single turn.
"""

from itertools import product
from math import log

from msgspec.structs import replace

from bot.computer.memory import Memory
from bot.computer.prospects import Prospects
from bot.engine import planning
from bot.engine.cards import WILD, Card, Cards
from bot.engine.phases import Phase, Shape, size_of
from bot.engine.rules import Advancing
from bot.engine.view import SeatView

_MOST_GROUPS = 2  # a phase of more groups can grow in too many ways to weigh
_MOST_RIVALS = 5
_MOST_RIVALS_WITH_RUNS = 1  # each of them may be waiting too, and so go out without warning


def has_a_loose_wild(view: SeatView, phase: Phase) -> bool:
    """Whether the hand holds a Wild that could still move along a run of this phase."""
    return WILD in view.hand and _has_run(phase) and len(phase) <= _MOST_GROUPS


def is_worth_it(view: SeatView, way: planning.Way) -> bool:
    """Whether to discard and keep the phase in the hand, rather than lay it this way."""
    return (
        has_a_loose_wild(view, way.goal.phase)
        and _rules_reward_it(view)
        and _lay_can_be_risked(view, way)
        and _rivals_give_warning(view)
    )


def cards_shed_by_taking(view: SeatView, way: planning.Way, card: Card) -> int:
    """Return how many more cards the best lay would shed if the hand also held this card."""
    with_it = planning.lays(replace(view, hand=(*view.hand, card)))
    return len(way.left) + 1 - len(with_it[0].left) if with_it else 0


def card_worths(view: SeatView, memory: Memory, way: planning.Way) -> dict[Card, float]:
    """Return what each card that the lay would leave adds to the log of the odds of going out."""
    prospects = [
        Prospects(view.hand, phase, view.highest, memory.unseen)
        for phase in _nearest_ways_out(view.hand, way.goal.phase, view.highest)
    ]
    now = sum(each.value for each in prospects)
    without = {card: sum(each.value_without(card) for each in prospects) for card in way.left}
    return {card: -log(max(1e-9, value / now)) for card, value in without.items()}


def _rules_reward_it(view: SeatView) -> bool:
    """Whether going out can cost a rival a phase, and a spare card can be shed only by a hit."""
    rules = view.board.rules
    if rules.advancing is not Advancing.WHEN_LAID:
        return False
    return rules.hitting and not rules.wild_swap and not rules.saves


def _lay_can_be_risked(view: SeatView, way: planning.Way) -> bool:
    """Whether the game goes on after this lay, and the deck will last until the next turn."""
    board = view.board
    # Where phases come in any order, the last to be laid can have any number.
    reaches = way.goal.number if board.rules.track else view.me.completed + 1
    may_win = board.last_round or reaches >= len(board.rules.phases)
    return not may_win and board.deck > len(board.seats)


def _rivals_give_warning(view: SeatView) -> bool:
    """Whether there are rivals to beat, and each is likely to lay a turn before going out."""
    if view.board.groups or not 0 < len(view.opponents) <= _MOST_RIVALS:
        return False
    phases = [[goal.phase for goal in view.board.seats[seat].goals] for seat in view.opponents]
    if any(size_of(phase) >= view.board.rules.hand_size for each in phases for phase in each):
        return False
    return sum(any(map(_has_run, each)) for each in phases) <= _MOST_RIVALS_WITH_RUNS


def _nearest_ways_out(hand: Cards, phase: Phase, highest: int) -> list[Phase]:
    """Return the phase with its groups grown to hold all but one card, as the hand best fits it."""
    spare = len(hand) - 1 - size_of(phase)
    grown = [
        tuple(_grown(shape, more, highest) for shape, more in zip(phase, shares, strict=True))
        for shares in product(range(spare + 1), repeat=len(phase))
        if sum(shares) == spare
    ]
    fewest = min(planning.short(hand, each, highest) for each in grown)
    return [each for each in grown if planning.short(hand, each, highest) == fewest]


def _grown(shape: Shape, more: int, highest: int) -> Shape:
    size = shape.size + more
    return Shape(shape.kind, min(size, highest) if shape.kind.is_run else size)


def _has_run(phase: Phase) -> bool:
    return any(shape.kind.is_run for shape in phase)
