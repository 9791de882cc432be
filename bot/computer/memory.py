"""What a seat can work out from having watched the round."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from bot.engine.cards import WILD, Card
from bot.engine.events import (
    Dealt,
    Discarded,
    Drew,
    EndOfTurn,
    Event,
    HitCard,
    LaidPhase,
    Reshuffled,
    Swapped,
    Took,
)
from bot.engine.view import CardBoard, SeatView


class Memory:
    """The cards that each seat took, those it discarded or left lying, and those still unseen."""

    def __init__(self, view: SeatView) -> None:
        board = view.board
        self.took: defaultdict[int, list[Card]] = defaultdict(list)
        self.passed_over: defaultdict[int, list[Card]] = defaultdict(list)
        self._holds: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        lying = self._watch_laps(board) if board.rules.at_once else self._watch_turns(board)

        seen = Counter(chain(view.hand, view.saved, lying, *(g.cards for g in board.groups)))
        for seat in view.opponents:
            seen.update(self._holds[seat])
        dealt_to = sum(not seat.joining for seat in board.seats)
        self.unseen = Counter(board.rules.deck(dealt_to)) - seen

    def _watch_turns(self, board: CardBoard) -> list[Card]:
        """Note the round's events, and return the cards in the discard piles."""
        piles: list[list[Card]] = [[] for _ in board.tops]
        for event in board.events:
            self._note(event, within_reach=[pile[-1] for pile in piles if pile])
            match event:
                case Dealt():
                    piles[event.pile].append(event.turned_up)
                case Reshuffled():
                    piles = [pile[-1:] for pile in piles]
                case Took():
                    piles[event.pile][-1:] = []
                case Discarded():
                    # An action card is never taken, so whether it covers the pile hardly matters.
                    pile = piles[event.pile]
                    pile.insert(0 if event.card.is_action else len(pile), event.card)
        return list(chain(*piles))

    def _watch_laps(self, board: CardBoard) -> list[Card]:
        """Note the round's events, and return the cards on offer, buried or under a run."""
        deal, *laps = board.laps
        offers = {each.pile: [each.turned_up] for each in deal if isinstance(each, Dealt)}
        buried: list[Card] = []
        for lap in laps:
            for event in lap:
                self._note(event, within_reach=offers[event.seat])
                if isinstance(event, Took):
                    offers[event.seat] = []
            for event in (each for each in lap if isinstance(each, EndOfTurn)):
                buried += offers[event.seat]
                offers[event.seat] = [event.card] if isinstance(event, Discarded) else []
            if any(isinstance(event, EndOfTurn) for event in lap):
                offers = {board.left_of(seat): cards for seat, cards in offers.items()}
            if any(isinstance(event, Reshuffled) for event in lap):
                buried = []
        return list(chain(buried, board.surplus, *offers.values()))

    def _note(self, event: Event, within_reach: Sequence[Card]) -> None:
        """Note what an event shows of its seat, which could have taken any of these cards."""
        match event:
            case Drew():
                self.passed_over[event.seat] += within_reach
            case Took():
                self.took[event.seat].append(event.card)
                self._holds[event.seat][event.card] += 1
            case LaidPhase():
                self._holds[event.seat] -= Counter(c for group in event.groups for c in group.cards)
            case HitCard():
                self._holds[event.seat] -= Counter([event.card])
            case Swapped():
                self._holds[event.seat] -= Counter([event.card])
                self._holds[event.seat][WILD] += 1
            case Discarded():
                self.passed_over[event.seat].append(event.card)
                self._holds[event.seat] -= Counter([event.card])
