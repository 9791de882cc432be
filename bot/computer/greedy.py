"""The greedy player: it keeps whatever leaves it the fewest cards short of its phase."""

from bot.engine import options
from bot.engine.cards import SKIP, WILD, Card, Cards, without
from bot.engine.finder import missing
from bot.engine.moves import Discard, Draw, Lay, Move, Source
from bot.engine.sight import SeatView


def choose(view: SeatView) -> Move:
    """The next move of this seat's turn."""
    if view.drawn is None:
        return Draw(Source.DISCARD if _wants_discard(view) else Source.DECK)
    if ways := options.lays(view):
        return Lay(ways[0].groups)
    if hits := options.all_hits(view):
        return hits[0]
    card = _least_useful(view)
    return Discard(card, _most_dangerous(view) if card == SKIP else None)


def _wants_discard(view: SeatView) -> bool:
    card = view.table.discard
    if card is None or not options.can_take_discard(view):
        return False
    if view.me.groups:
        return bool(options.hits_with(view, card))
    return card == WILD or _short(view, (*view.hand, card)) < _short(view, view.hand)


def _least_useful(view: SeatView) -> Card:
    def usefulness(card: Card) -> tuple[bool, int, int]:
        short = 0 if view.me.groups else _short(view, without(view.hand, [card]))
        return (card == WILD, short, -card.points)

    return min(dict.fromkeys(view.hand), key=usefulness)


def _most_dangerous(view: SeatView) -> int | None:
    """Whoever is nearest to going out, or else is leading."""
    seats = view.table.seats
    return min(
        options.skip_targets(view),
        key=lambda seat: (seats[seat].cards, seats[seat].place),
        default=None,
    )


def _short(view: SeatView, hand: Cards) -> int:
    return missing(hand, view.me.phase, view.highest)
