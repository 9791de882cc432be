"""The exact phase finder: how close a hand is to any list of groups, and what it lacks.

Once each group is pinned to a blank (a set of 7s, a run from 3), filling its places with
naturals is a bipartite matching, and Wilds take what is left. The search tries blanks, most
promising first. It passes over a blank whose naturals all fit an earlier one, and drops a branch
once the naturals that are still to be had cannot beat the best so far. A set of the hand's
naturals is a bit mask throughout.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import itemgetter, or_
from typing import NamedTuple

from msgspec import Struct

from bot.engine.cards import WILD, Card, Cards, every_natural
from bot.engine.groups import Group, Want, blanks
from bot.engine.phases import Phase, Shape, size_of


class Attempt(Struct, frozen=True):
    """A hand's best try at a phase: for each group, a card or else a Want in every place."""

    groups: tuple[tuple[Card | Want, ...], ...]

    @property
    def lacks(self) -> list[Want]:
        """What the empty places want."""
        return [place for group in self.groups for place in group if isinstance(place, Want)]


def makes(hand: Cards, phase: Phase, highest: int) -> bool:
    """Whether the hand holds the phase. `R12 B12 G12 W W W W` does make set 3 + run 4."""
    return _Search(hand, phase, highest, under=1).missing == 0


def missing(hand: Cards, phase: Phase, highest: int) -> int:
    """Return the fewest cards that the hand must gain to hold the phase."""
    return _Search(hand, phase, highest).missing


@lru_cache(maxsize=4096)  # a hand is shown again at each turn until its owner's next
def closest(hand: Cards, phase: Phase, highest: int) -> Attempt:
    """Return one way to come as close as `missing` says, with groups in the phase's order."""
    search = _Search(hand, phase, highest)
    unclaimed = list(zip(search.shapes, search.fill(), strict=True))
    groups = []
    for shape in phase:
        claimed = next(pair for pair in unclaimed if pair[0] == shape)
        unclaimed.remove(claimed)
        groups.append(claimed[1])
    return Attempt(tuple(groups))


class _Candidate(NamedTuple):
    gaps: int  # places left empty even if no other group competes for the naturals
    places: list[int]  # for each place, the naturals that it takes
    blank: Group
    naturals: int  # every natural that has a place in the blank

    def gaps_with(self, available: int) -> int:
        """Return the places that stay empty if only these naturals can be had."""
        if self.blank.kind.is_run:
            return [place & available for place in self.places].count(0)
        return max(0, len(self.places) - (self.naturals & available).bit_count())


class _Search:
    def __init__(self, hand: Cards, phase: Phase, highest: int, under: int | None = None) -> None:
        """Find the blanks that miss the fewest cards, looking only at fewer than `under`."""
        self.naturals = [card for card in hand if card.number]
        self.wilds = hand.count(WILD)
        # The largest group has the fewest good blanks, so it prunes most when it goes first.
        self.shapes = sorted(phase, key=lambda shape: (-shape.size, shape.kind))
        size = size_of(phase)
        self.missing = size + 1 if under is None else under
        self.best: list[_Candidate] = []
        self._lower_bound = max(0, size - len(self.naturals) - self.wilds)
        self._candidates: list[list[_Candidate]] = []
        for depth, shape in enumerate(self.shapes):
            twin = depth > 0 and shape == self.shapes[depth - 1]
            self._candidates.append(self._candidates[-1] if twin else self._rank(shape, highest))
            if not self._candidates[-1]:
                return
        self._descend([], first=0, gaps=0, available=-1)

    def _rank(self, shape: Shape, highest: int) -> list[_Candidate]:
        """Return the shape's blanks that are worth trying, those with the fewest gaps first."""
        layouts, wants_taking, count = _layouts(shape, highest)
        held, met = [0] * count, 0
        for index, card in enumerate(self.naturals):
            for want in wants_taking[card]:
                held[want] |= 1 << index
                met |= 1 << want
        ranked = []
        is_run, size, too_many = shape.kind.is_run, shape.size, self.missing + self.wilds
        for blank, wants, all_wants in layouts:
            gaps = (all_wants & ~met).bit_count() if is_run else size - held[wants[0]].bit_count()
            if (gaps := gaps if gaps > 0 else 0) < too_many:
                ranked.append((gaps, wants, blank))
        kept: list[_Candidate] = []
        for gaps, wants, blank in sorted(ranked, key=itemgetter(0)):
            places = [held[want] for want in wants]
            naturals = reduce(or_, places)
            if all(naturals & ~better.naturals for better in kept):
                kept.append(_Candidate(gaps, places, blank, naturals))
        return kept

    def _descend(self, chosen: list[_Candidate], first: int, gaps: int, available: int) -> None:
        """Try each blank for the next group, from the one ranked `first` on.

        The groups in `chosen` leave `gaps` places empty, and can spare the naturals in `available`.
        """
        depth = len(chosen)
        twins = self.shapes[depth:].count(self.shapes[depth])
        candidates = self._candidates[depth][first:]
        later = sum(_fewest_gaps(each, available) for each in self._candidates[depth + twins :])
        twin_gaps = _fewest_gaps(candidates, available) if twins > 1 else 0
        # What the groups after this one will lack at the least, less what the Wilds make up.
        gaps_to_come = later + twin_gaps * (twins - 1) - self.wilds
        groups_left = len(self.shapes) - depth - 1
        for index, candidate in enumerate(candidates, first):
            # Groups of one shape are interchangeable, so they take blanks in ranked order.
            at_best = gaps + max(candidate.gaps, twin_gaps) * twins + later - self.wilds
            if max(self._lower_bound, at_best) >= self.missing:
                return
            own = candidate.gaps_with(available) if chosen else candidate.gaps
            if gaps + own + gaps_to_come >= self.missing:
                continue
            trial = [*chosen, candidate]
            places = [place for each in trial for place in each.places]
            matched = _match(places)
            trial_gaps = matched.count(0)
            if trial_gaps + gaps_to_come >= self.missing:
                continue
            anchored = len(trial) - _anchors(trial).count(0)
            unanchored = len(self.shapes) - min(anchored + groups_left, len(self.naturals))
            at_least = max(self._lower_bound, trial_gaps - self.wilds, unanchored)
            if at_least >= self.missing:
                continue
            if groups_left:
                onward = index if twins > 1 else 0
                self._descend(trial, onward, trial_gaps, _available(places, matched))
            else:
                self.missing, self.best = at_least, trial

    def fill(self) -> list[tuple[Card | Want, ...]]:
        """Deal the hand into the best blanks."""
        # A matched place stays matched, so starting from the anchors keeps a natural in each.
        anchors = _anchors(self.best)
        spots = [(g, p) for g, each in enumerate(self.best) for p in range(len(each.places))]
        leading = [
            next((g, p) for p, place in enumerate(self.best[g].places) if place & anchor)
            for g, anchor in enumerate(anchors)
            if anchor
        ]
        spots.sort(key=lambda spot: spot not in leading)
        matched = _match([self.best[g].places[p] for g, p in spots])

        groups: list[list[Card | Want]] = [
            [each.blank.want(place) for place in range(len(each.places))] for each in self.best
        ]
        wilds = self.wilds
        for (g, p), bit in zip(spots, matched, strict=True):
            kept_for_a_natural = p == 0 and not anchors[g]
            if bit:
                groups[g][p] = self.naturals[bit.bit_length() - 1]
            elif wilds and not kept_for_a_natural:
                groups[g][p] = WILD
                wilds -= 1
        return [tuple(group) for group in groups]


@cache
def _layouts(
    shape: Shape, highest: int
) -> tuple[list[tuple[Group, list[int], int]], dict[Card, list[int]], int]:
    """Number the different wants of a shape's blanks, and return three things.

    The first lists each blank with its places' want numbers, and those numbers as a bit mask. The
    second gives the wants that each natural meets. The third is the count of wants.
    """
    numbered: dict[Want, int] = {}
    layouts = []
    for blank in blanks(shape, highest):
        wants = [numbered.setdefault(blank.want(p), len(numbered)) for p in range(shape.size)]
        layouts.append((blank, wants, reduce(or_, (1 << want for want in wants))))
    deck = every_natural(highest)
    taking = {card: [n for want, n in numbered.items() if want.takes(card)] for card in deck}
    return layouts, taking, len(numbered)


def _fewest_gaps(ranked: Sequence[_Candidate], available: int) -> int:
    """Return the fewest places that any of these blanks leaves empty, given these naturals."""
    fewest = len(ranked[0].places)
    for candidate in ranked:
        if candidate.gaps >= fewest:
            break
        fewest = min(fewest, candidate.gaps_with(available))
    return fewest


def _available(places: Sequence[int], matched: Sequence[int]) -> int:
    """Return the naturals that are unused, or whose place could be given to another that is."""
    available, before = ~sum(matched), 0
    while available != before:
        before = available
        for place, natural_there in zip(places, matched, strict=True):
            if place & available:
                available |= natural_there
    return available


def _anchors(groups: Sequence[_Candidate]) -> list[int]:
    """Give each group a natural of its own, as the rules demand. Return its bit, or 0 for none."""
    return _match([group.naturals for group in groups])


def _match(places: Sequence[int]) -> list[int]:
    """Return each place's natural as one bit, or 0, in a maximum matching by augmenting paths."""
    holder: dict[int, int] = {}
    given = [0] * len(places)
    taken = tried = 0

    def assign(place: int) -> bool:
        """Find the place a natural, moving others along if need be. Return whether it got one."""
        nonlocal taken, tried
        while options := (places[place] & ~taken) or (places[place] & ~tried):
            bit = options & -options
            tried |= bit
            if not bit & taken or assign(holder[bit]):  # noqa: F821
                holder[bit], given[place] = place, bit
                taken |= bit
                return True
        return False

    for place in range(len(places)):
        tried = 0
        assign(place)
    del assign  # it refers to itself, so each call would leave work for the garbage collector
    return given
