"""How many turns a move adds to the time that a hand needs, which is what a mistake costs.

The wait for the next card that helps is a poor guide, since a worse hand has more such cards. So
the waits for all the cards that the hand lacks are added up, over a spread of the ways in which
they could come. A turn is two chances: the card face up, which is never a Wild, and the deck's.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import accumulate

from bot.computer.memory import Memory
from bot.computer.outlook import after_moves, outlook, short_and_outs
from bot.engine.cards import WILD, Card, Cards
from bot.engine.moves import Draw, Move
from bot.engine.phases import Kind
from bot.engine.rules import CLASSIC
from bot.engine.view import SeatView

_MOST_FUTURES = 12  # that are followed at once, which bounds the time
_FUTURES_WITH_MORE_NUMBERS = 3
_FEW_GROUPS = 2

_Futures = Mapping[Cards, float]  # the cards that may have been gained, and the chance of each


def turns_added(view: SeatView, made: Move, better: Move) -> float:
    """Estimate how many turns later the phase comes after one move than after the other.

    For a seat that has laid, `better` takes a card to hit, and this is the wait for another.
    """
    unseen, now = Memory(view).unseen, outlook(view)
    wait = _wait(now.helping, unseen)
    if now.laid:
        added = wait
    else:
        left, best = (
            _turns_to_lay(view, after_moves(view, [m])[0], unseen) for m in (made, better)
        )
        added = left - best
    # A draw from the deck may help too, and then one wait is saved.
    return added - wait * now.helping / (now.unseen + 1) if made == Draw() else added


def _turns_to_lay(view: SeatView, hand: Cards, unseen: Counter[Card]) -> float:
    turns, most = 0.0, _futures_to_follow(view)
    futures: _Futures = {(): 1.0}
    while futures:
        grown: defaultdict[Cards, float] = defaultdict(float)
        for gained, chance in futures.items():
            to_come = unseen - Counter(gained)
            short, helping = short_and_outs(view, hand + gained, to_come)
            wait = _wait(helping.total(), to_come)
            if short <= 1 or not helping:
                turns += chance * short * wait
                continue
            turns += chance * wait
            odds = {card: n if card == WILD else 2 * n for card, n in helping.items()}
            for card, each in odds.items():
                grown[tuple(sorted((*gained, card)))] += chance * each / sum(odds.values())
        futures = _thinned(grown, most)
    return turns


def _wait(helping: int, unseen: Counter[Card]) -> float:
    """Return the turns that it takes, on average, to get one of the `helping` unseen cards."""
    cards = unseen.total() + 1
    in_the_deck, face_up = (helping + 1) / cards, max(0, helping - unseen[WILD]) / cards
    return 1 / (face_up + (1 - face_up) * in_the_deck)


def _futures_to_follow(view: SeatView) -> int:
    """Return how many futures there is time for. Some hands take many times as long to judge."""
    phases = [goal.phase for goal in view.me.goals]
    color_runs = any(shape.kind is Kind.COLOR_RUN for phase in phases for shape in phase)
    if color_runs or max(map(len, phases)) > _FEW_GROUPS:
        return 1
    return _FUTURES_WITH_MORE_NUMBERS if view.highest > CLASSIC.highest else _MOST_FUTURES


def _thinned(futures: _Futures, most: int) -> _Futures:
    """Keep a few of the futures, evenly spaced along their chances, to stand for them all."""
    if len(futures) <= most:
        return futures
    # Those with as many Wilds lie side by side, so that each number of Wilds gets its fair share.
    ordered = sorted(futures, key=lambda gained: (gained.count(WILD), gained))
    running = list(accumulate(futures[gained] for gained in ordered))
    step = running[-1] / most
    picked = Counter(ordered[bisect(running, (n + 0.5) * step)] for n in range(most))
    return {gained: times * step for gained, times in picked.items()}
