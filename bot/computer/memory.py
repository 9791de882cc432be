"""What a seat can work out from having watched the round."""

from collections import Counter, defaultdict
from itertools import chain

from bot.engine.cards import Card
from bot.engine.events import Dealt, Discarded, Drew, HitCard, LaidPhase, Reshuffled, Swapped, Took
from bot.engine.view import SeatView


class Memory:
    """The cards that each seat took, those it discarded or left lying, and those still unseen."""

    def __init__(self, view: SeatView) -> None:
        self.took: defaultdict[int, list[Card]] = defaultdict(list)
        self.passed_over: defaultdict[int, list[Card]] = defaultdict(list)
        piles: list[list[Card]] = [[] for _ in view.board.tops]
        holds: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        for event in view.board.events:
            match event:
                case Dealt():
                    piles[event.pile].append(event.turned_up)
                case Reshuffled():
                    piles = [pile[-1:] for pile in piles]
                case Drew():
                    self.passed_over[event.seat] += [pile[-1] for pile in piles if pile]
                case Took():
                    piles[event.pile][-1:] = []
                    self.took[event.seat].append(event.card)
                    holds[event.seat][event.card] += 1
                case LaidPhase():
                    holds[event.seat] -= Counter(c for group in event.groups for c in group.cards)
                case HitCard() | Swapped():
                    holds[event.seat] -= Counter([event.card])
                case Discarded():
                    # An action card is never taken, so whether it covers the pile hardly matters.
                    pile = piles[event.pile]
                    pile.insert(0 if event.card.is_action else len(pile), event.card)
                    self.passed_over[event.seat].append(event.card)
                    holds[event.seat] -= Counter([event.card])

        seen = Counter(chain(view.hand, view.saved, *piles, *(g.cards for g in view.board.groups)))
        for seat in view.opponents:
            seen.update(holds[seat])
        dealt_to = sum(not seat.joining for seat in view.board.seats)
        self.unseen = Counter(view.board.rules.deck(dealt_to)) - seen
