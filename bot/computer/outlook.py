"""Hints and their numbers: how far a hand is from its phase, and how many cards would help.

Reviews take their numbers from here too, so both rest on the seat's view alone.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bot.computer.advising import one_tap_advice
from bot.computer.levels import advise
from bot.computer.memory import Memory
from bot.engine import planning
from bot.engine.cards import WILD, Card, Cards, points, without
from bot.engine.dice.view import DiceView
from bot.engine.finder import missing
from bot.engine.groups import Group
from bot.engine.moves import Discard, Hit, Lay, Move, Save, Swap
from bot.engine.phases import Kind, Phase
from bot.engine.view import SeatView
from bot.model.people import Level
from bot.views.advice import Advice, Outlook, Why

# The reasons that rest on how near the hand is, which numbers can show.
_REASONS_WITH_NUMBERS = (
    Why.HELPS_PHASE,
    Why.DECK_IS_BETTER,
    Why.ONLY_THE_DECK,
    Why.LEAST_USEFUL,
    Why.SAFE,
    Why.SHEDS_POINTS,
)


def hint(view: SeatView | DiceView) -> Advice:
    """Return the advice and its reason, with the numbers for a draw or a discard."""
    if isinstance(view, DiceView):
        return advise(view, Level.HARD)
    advice = one_tap_advice(view)
    if advice.why not in _REASONS_WITH_NUMBERS:
        return advice
    if view.me.groups and not view.board.rules.hitting:  # no card can help any more
        return Advice(advice.move, Why.LEAST_USEFUL)
    left = outlook(view, [advice.move])
    if advice.why is Why.SAFE and left.short > outlook(view).short:  # it is not a card to spare
        return Advice(advice.move, Why.LEAST_USEFUL, left)
    return replace(advice, outlook=left)


def outlook(view: SeatView, moves: Sequence[Move] = ()) -> Outlook:
    """Return how the hand would stand after these moves. A draw from the deck adds no card."""
    hand, groups = after_moves(view, moves)
    laid = bool(view.me.groups) or any(isinstance(move, Lay) for move in moves)
    unseen = Memory(view).unseen
    if laid:
        short, helping = 0, _count_hittable(view, groups, unseen)
    else:
        short, helpers = short_and_outs(view, hand, unseen)
        helping = helpers.total()
    return Outlook(laid, short, len(hand), points(hand), helping, unseen.total())


def after_moves(view: SeatView, moves: Sequence[Move]) -> tuple[Cards, list[Group]]:
    """Return the hand and the table's groups as the moves would leave them."""
    hand, groups, takes = view.hand, list(view.board.groups), planning.takes(view)
    for move in moves:
        match move:
            case _ if move in takes:
                hand = (*hand, takes[move])
            case Lay():
                hand, groups = without(hand, move.cards), [*groups, *move.groups]
            case Hit(card, onto, end):
                hand, groups[onto] = without(hand, [card]), groups[onto].plus(card, end)
            case Swap(card):
                hand = (*without(hand, [card]), WILD)
            case Discard(card) | Save(card):
                hand = without(hand, [card])
    return hand, groups


def _count_hittable(view: SeatView, groups: list[Group], unseen: Counter[Card]) -> int:
    """Return how many of the unseen cards could be hit on these groups."""
    if not view.board.rules.hitting:
        return 0
    fitting = (card for card in unseen if any(g.ends_for(card, view.highest) for g in groups))
    return sum(unseen[card] for card in fitting)


def short_and_outs(view: SeatView, hand: Cards, unseen: Counter[Card]) -> tuple[int, Counter[Card]]:
    """Return how short the hand is of its nearest phase, and the unseen cards that would help.

    Cards that the phase cannot tell apart are counted together, under one of them.
    """
    shorts = {goal.phase: planning.short(hand, goal.phase, view.highest) for goal in view.me.goals}
    short = min(shorts.values())
    helping: Counter[Card] = Counter()
    untried = list(unseen)
    for phase in shorts:
        if short and shorts[phase] == short:
            for alike in _interchangeable(phase, untried):
                if missing((*hand, alike[0]), phase, view.highest) < short:
                    helping[alike[0]] = sum(unseen[card] for card in alike)
                    untried = [card for card in untried if card not in alike]
    return short, helping


def _interchangeable(phase: Phase, cards: list[Card]) -> list[list[Card]]:
    """Group the cards that the phase cannot tell apart, so that one can be tried for them all."""
    color_matters = any(shape.kind.is_one_color for shape in phase)
    number_matters = any(shape.kind.is_run or shape.kind is Kind.SET for shape in phase)
    parity_matters = any(shape.kind.is_parity for shape in phase)
    alike: defaultdict[object, list[Card]] = defaultdict(list)
    for card in cards:
        if card.is_natural:
            color = card.color if color_matters else None
            number = card.number if number_matters else None
            parity = card.number % 2 if parity_matters else None
            alike[color, number, parity].append(card)
        elif card == WILD:
            alike[WILD].append(card)
    return list(alike.values())
