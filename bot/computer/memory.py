"""What a seat can work out from having watched the round."""

from collections import Counter, defaultdict

from bot.engine.cards import Card
from bot.engine.events import Dealt, Discarded, Drew, HitCard, LaidPhase, Reshuffled, Took
from bot.engine.sight import SeatView


class Memory:
    def __init__(self, view: SeatView) -> None:
        self.took: defaultdict[int, list[Card]] = defaultdict(list)
        self.spurned: defaultdict[int, list[Card]] = defaultdict(list)  # discarded, or left lying
        pile: list[Card] = []
        holds: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        for event in view.table.events:
            match event:
                case Dealt():
                    pile = [event.turned_up]
                case Reshuffled():
                    pile = pile[-1:]
                case Drew():
                    self.spurned[event.seat] += pile[-1:]
                case Took():
                    pile = pile[:-1]
                    self.took[event.seat].append(event.card)
                    holds[event.seat][event.card] += 1
                case LaidPhase():
                    holds[event.seat] -= Counter(c for group in event.groups for c in group.cards)
                case HitCard():
                    holds[event.seat] -= Counter([event.card])
                case Discarded():
                    pile.append(event.card)
                    self.spurned[event.seat].append(event.card)
                    holds[event.seat] -= Counter([event.card])

        seen = Counter(
            [*view.hand, *pile, *(c for group in view.table.groups for c in group.cards)]
        )
        for seat in view.opponents:
            seen.update(holds[seat])
        dealt_to = sum(not seat.joining for seat in view.table.seats)
        self.unseen = Counter(view.table.rules.deck(dealt_to)) - seen
