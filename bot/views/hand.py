"""How a hand is shown: the order of its cards, and what each is good for."""

from enum import Enum, auto

from bot.engine import planning
from bot.engine.cards import Cards, by_color, by_number, without
from bot.engine.phases import Phase
from bot.engine.view import SeatView
from bot.model.people import Order


class Use(Enum):
    PHASE = auto()  # the card counts toward the phase
    HIT = auto()  # the card could be hit, now or once the phase is down


Uses = tuple[Use | None, ...]


def sorted_for(hand: Cards, phase: Phase, order: Order = Order.PHASE) -> Cards:
    """Return the hand in this order. The order for a phase is by color if all its groups are."""
    if order is Order.PHASE:
        order = Order.COLOR if all(shape.kind.is_one_color for shape in phase) else Order.NUMBER
    return tuple(sorted(hand, key=by_color if order is Order.COLOR else by_number))


def uses(own: SeatView, shown: Cards) -> Uses:
    """Return the use of each card in the hand, in the order shown."""
    counting, ways = list(planning.toward_the_phase(own)), planning.lays(own)
    to_lay = ways[0].groups if ways else ()
    spare = without(own.hand, counting)
    # The plan adds the cards that fit a run only after another has been hit.
    fitting = {hit.card for hit in planning.plan_hits(own, spare, own.board.groups + to_lay)}
    if own.board.rules.hitting:
        fitting |= {card for card in spare if planning.could_hit(own, card, to_lay)}

    found: list[Use | None] = []
    for card in shown:
        if card in counting:
            counting.remove(card)
            found.append(Use.PHASE)
        else:
            found.append(Use.HIT if card in fitting else None)
    return tuple(found)
