"""How promising a hand is: every way to finish the phase, weighed by the odds of what it lacks.

A plan pins each group to a blank (7s, a run from 3). Its weight is the chance that the cards it
lacks turn up within the next few turns, with Wilds covering any that do not. A want's outs are
the unseen cards that would meet it.
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from heapq import nsmallest
from math import comb
from typing import NamedTuple

from bot.engine.cards import WILD, Card, Cards, every_natural
from bot.engine.groups import Want, blanks
from bot.engine.phases import Phase, Shape

# The chance that one unseen card comes by soon. Looking no further than this played best.
_ARRIVAL_CHANCE = 0.01
_WILD_ARRIVAL_CHANCE = 0.55 * _ARRIVAL_CHANCE  # lower, because nobody discards a Wild
_SLACK = 2  # a plan that lacks more cards than this beyond the best is ignored
_PLANS_KEPT = 60  # at each group, which bounds the time for any list of groups
_BLANKS_TRIED = 10  # for each group, when there are more than two

Needs = tuple[tuple[int, int], ...]  # a want's number, and how many cards it needs
Lacks = tuple[tuple[int, int], ...]  # a want's outs, and how many cards it lacks


class _Wants(NamedTuple):
    """The different wants of a phase's blanks, numbered so that lists can be indexed by them."""

    met_by: dict[Card, list[int]]  # for each natural, the wants that it meets
    total: int
    options: list[list[Needs]]  # for each group, what each of its blanks needs


class Prospects:
    """A hand's promise for one phase, and how that changes with a card more or fewer.

    `value` is the sum of the plans' weights. A set of the hand's cards is a bit mask.
    """

    def __init__(self, hand: Cards, phase: Phase, highest: int, unseen: Counter[Card]) -> None:
        self._hand = hand
        self._wants = wants = _numbered_wants(phase, highest)
        self._held, self._outs = [0] * wants.total, [0] * wants.total
        for place, card in enumerate(hand):
            for want in wants.met_by.get(card, ()):
                self._held[want] |= 1 << place
        for card, copies in unseen.items():
            for want in wants.met_by.get(card, ()):
                self._outs[want] += copies

        plans = self._best_plans()
        wilds = hand.count(WILD)
        self.value = self._with_wild = self._without_wild = 0.0
        self._gains = [0.0] * wants.total
        self._losses: defaultdict[int, float] = defaultdict(float)  # by the cards that fill a want
        self._spares: defaultdict[int, float] = defaultdict(float)
        for gaps, needs in plans:
            if gaps <= plans[0][0] + _SLACK:
                self._weigh(needs, wilds, unseen[WILD])

    def value_with(self, card: Card) -> float:
        """Return what `value` would be with this card added to the hand."""
        if card == WILD:
            return self._with_wild
        return self.value + sum(self._gains[want] for want in self._wants.met_by.get(card, ()))

    def value_without(self, card: Card) -> float:
        """Return what `value` would be without this card of the hand."""
        if card == WILD:
            return self._without_wild
        bit = 1 << self._hand.index(card)
        return self.value - sum(loss for cards, loss in self._losses.items() if cards & bit)

    def spare_share(self, card: Card) -> float:
        """Return the share of the plans in which the card is one too many, and could be hit."""
        bit = 1 << self._hand.index(card)
        return sum(weight for cards, weight in self._spares.items() if cards & bit) / self.value

    def _best_plans(self) -> list[tuple[int, Needs]]:
        """Return the plans that lack the fewest cards, each with that count, best first."""
        plans: list[tuple[int, Needs]] = [(0, ())]
        many = len(self._wants.options) > 2
        for options in self._wants.options:
            if many:
                options = nsmallest(_BLANKS_TRIED, options, key=self._cards_lacking)
            grown = {_merged(needs, option) for _, needs in plans for option in options}
            ranked = sorted((self._cards_lacking(needs), needs) for needs in grown)
            plans = ranked[: 2 * _BLANKS_TRIED if many else _PLANS_KEPT]
        return plans

    def _cards_lacking(self, needs: Needs) -> int:
        return sum(self._fill(needs)[0])

    def _fill(self, needs: Needs) -> tuple[list[int], list[int], int]:
        """Return how many cards each want lacks, the cards each uses, and the cards left over."""
        free = -1
        lacking, using = [], []
        for want, need in needs:
            used = self._held[want] & free
            while used.bit_count() > need:
                used &= used - 1
            free &= ~used
            lacking.append(need - used.bit_count())
            using.append(used)
        return lacking, using, free

    def _weigh(self, needs: Needs, wilds: int, wild_outs: int) -> None:
        """Add one plan's weight to `value`, and to the effects of gaining or losing each card."""
        lacking, using, free = self._fill(needs)
        lacks = [(self._outs[want], n) for (want, _), n in zip(needs, lacking, strict=True)]

        def weight(wilds: int = wilds) -> float:
            return _fill_chance(
                tuple(sorted([each for each in lacks if each[1]])), wilds, wild_outs
            )

        base = weight()
        self.value += base
        self._with_wild += weight(wilds + 1)
        self._without_wild += weight(max(0, wilds - 1))
        for place, (want, _) in enumerate(needs):
            outs, n = lacks[place]
            if n:
                lacks[place] = (max(0, outs - 1), n - 1)
                self._gains[want] += weight() - base
            if self._held[want] & free:
                if needs[place][1] > 1:  # a place in a run takes no second card
                    self._spares[self._held[want]] += base
            elif using[place]:
                lacks[place] = (outs, n + 1)
                self._losses[using[place]] += base - weight()
            lacks[place] = (outs, n)


@lru_cache(maxsize=50_000)
def _fill_chance(lacks: Lacks, wilds: int, wild_outs: int) -> float:
    """Return the chance that naturals and Wilds soon fill every place that a plan lacks."""
    unfilled = _unfilled_chances(lacks)
    arriving = enumerate(_binomial(wild_outs, _WILD_ARRIVAL_CHANCE), wilds)
    # Never quite 0, so that hopeless plans are still ranked by how much they lack.
    return sum(p * sum(unfilled[: held + 1]) for held, p in arriving) + 1e-6 ** len(unfilled)


@lru_cache(maxsize=20_000)
def _unfilled_chances(lacks: Lacks) -> tuple[float, ...]:
    """Return the chances that 0, 1, 2… places are still empty once the naturals have come."""
    if not lacks:
        return (1.0,)
    (outs, lacking), others = lacks[0], _unfilled_chances(lacks[1:])
    chances = [0.0] * (len(others) + lacking)
    for came, p in enumerate(_binomial(outs, _ARRIVAL_CHANCE)):
        for empty, q in enumerate(others, max(0, lacking - came)):
            chances[empty] += p * q
    return tuple(chances)


@cache
def _binomial(trials: int, p: float) -> tuple[float, ...]:
    return tuple(comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in range(trials + 1))


@lru_cache(maxsize=20_000)
def _merged(needs: Needs, more: Needs) -> Needs:
    merged = dict(needs)
    for want, need in more:
        merged[want] = merged.get(want, 0) + need
    return tuple(sorted(merged.items()))


@lru_cache(maxsize=256)
def _numbered_wants(phase: Phase, highest: int) -> _Wants:
    def places(shape: Shape) -> list[list[Want]]:
        return [[blank.want(p) for p in range(shape.size)] for blank in blanks(shape, highest)]

    deck = every_natural(highest)
    groups = [places(shape) for shape in sorted(phase, key=lambda shape: -shape.size)]
    # The choosiest wants are numbered first, and so get first pick of the hand.
    distinct = dict.fromkeys(want for group in groups for blank in group for want in blank)
    ordered = sorted(distinct, key=lambda want: sum(map(want.takes, deck)))
    numbers = {want: number for number, want in enumerate(ordered)}
    return _Wants(
        {card: [n for want, n in numbers.items() if want.takes(card)] for card in deck},
        len(ordered),
        [
            [tuple(Counter(numbers[want] for want in blank).items()) for blank in group]
            for group in groups
        ],
    )
