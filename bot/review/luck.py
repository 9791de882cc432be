"""What the deck gave each seat, beside what a fair deck gives on average."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from bot.engine.cards import WILD, Cards
from bot.engine.chance import Chance
from bot.engine.events import DrewTwo
from bot.engine.finder import missing
from bot.engine.game import Game
from bot.engine.phases import Phase
from bot.engine.rules import Rules
from bot.engine.variants import card_referee
from bot.review.turns import Round
from bot.review.views import Luck

_SAMPLE_DEALS = 400
_SAMPLE_DEALS_FOR_MANY_GROUPS = 40  # each of which takes far longer to judge
_FEW_GROUPS = 2


class _Received(NamedTuple):
    """Cards that a seat got unseen, and the shuffled cards that they came from."""

    seat: int
    cards: Cards
    among: Cards

    @property
    def wild_share(self) -> float:
        return self.among.count(WILD) / len(self.among)


def luck(rounds: Sequence[Round]) -> tuple[Luck, ...]:
    """Return the luck of each seat that was ever dealt in, in order of seat."""
    received: defaultdict[int, list[_Received]] = defaultdict(list)
    deals: defaultdict[int, list[Game]] = defaultdict(list)
    for round_ in rounds:
        dealt = round_[0].moves[0].before
        for seat in dealt.playing:
            deals[seat].append(dealt)
            stock = card_referee(dealt.rules).stock(dealt)
            received[seat].append(_Received(seat, dealt.seats[seat].hand, stock))
        for each in _from_the_deck(round_):
            received[each.seat].append(each)
    return tuple(_luck_of(seat, received[seat], deals[seat]) for seat in sorted(deals))


def _from_the_deck(round_: Round) -> Iterator[_Received]:
    for played in (played for turn in round_ for played in turn.moves):
        if card := played.drawn:
            yield _Received(played.seat, (card,), (*played.own_after.deck, card))
        before, after = played.before, played.after
        # A Draw Two's cards come with the move that ends the turn, or the lap, before its target's.
        for event in after.events[len(before.events) :] if after.round == before.round else ():
            if isinstance(event, DrewTwo):
                cards = after.seats[event.seat].hand[-2:]
                yield _Received(event.seat, cards, after.deck + cards)


def _luck_of(seat: int, received: list[_Received], deals: list[Game]) -> Luck:
    shares = [each.wild_share for each in received for _ in each.cards]
    shorts, usual = zip(*(_cards_short(dealt, seat) for dealt in deals), strict=True)
    return Luck(
        seat,
        wilds=sum(each.cards.count(WILD) for each in received),
        expected_wilds=sum(shares),
        spread=sqrt(sum(share * (1 - share) for share in shares)),
        short=fmean(shorts),
        usual_short=fmean(usual),
    )


def _cards_short(dealt: Game, seat: int) -> tuple[int, float]:
    """Return how many cards this deal lacked for its nearest phase, and how many is usual."""
    rules, hand = dealt.rules, dealt.seats[seat].hand
    phases = [goal.phase for goal in card_referee(rules).goals(dealt, seat)]
    samples = zip(*(_sample_shorts(rules, phase) for phase in phases), strict=False)
    return min(missing(hand, phase, rules.highest) for phase in phases), fmean(map(min, samples))


@lru_cache(maxsize=256)
def _sample_shorts(rules: Rules, phase: Phase) -> tuple[int, ...]:
    """Return how short of the phase each sample deal is. Every phase gets the same deals."""
    count = _SAMPLE_DEALS if len(phase) <= _FEW_GROUPS else _SAMPLE_DEALS_FOR_MANY_GROUPS
    chance, deck = Chance("sample deals"), rules.deck(seats=2)
    deals = (tuple(chance.draw(deck, rules.hand_size)) for _ in range(count))
    return tuple(missing(hand, phase, rules.highest) for hand in deals)
