"""The ways to lay a phase, ordered by how much of the hand each one sheds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, islice

from msgspec import Struct

from bot.engine.cards import WILD, Card, Cards, by_number, points, without
from bot.engine.finder import closest, makes
from bot.engine.groups import Group, blanks, form
from bot.engine.hitting import best_hits
from bot.engine.phases import Phase, Shape, size_of

# Enough for nearly any hand with a published phase, and few enough to compare in a moment.
MOST_WAYS = 400
# Planning a way's hits takes longer with more runs and more spare cards. Once the two multiply to
# more than this, fewer ways are compared in proportion.
_RUNS_TIMES_CARDS = 16
_FILLS_IN_A_SAMPLE = 2


class Arrangement(Struct, frozen=True):
    """One way to lay a phase, and the cards that no hit could shed afterwards."""

    groups: tuple[Group, ...]
    left: Cards


@lru_cache(maxsize=1024)
def arrangements(
    hand: Cards,
    phase: Phase,
    table: tuple[Group, ...],
    highest: int,
    keep: int = 0,
    most: int = MOST_WAYS,
) -> tuple[Arrangement, ...]:
    """Return every distinct way to lay the phase, the one that sheds most with its hits first.

    Each comes both with the extra cards that extend its own groups and without them, and leaves at
    least `keep` cards in the hand. If there are more than `most` ways, only a sample is compared.
    """
    spare = len(hand) - keep - size_of(phase)
    if spare < 0 or not makes(hand, phase, highest):
        return ()
    runs = sum(group.kind.is_run for group in table) + sum(shape.kind.is_run for shape in phase)
    if runs * spare > _RUNS_TIMES_CARDS:
        most = max(1, most * _RUNS_TIMES_CARDS // (runs * spare))
    found = []
    for bare, rest in _ways(tuple(sorted(hand, key=by_number)), phase, highest, most):
        hits = best_hits(rest, bare + table, highest)[:spare]
        extended = list(bare)
        for hit in hits:
            if hit.onto < len(bare):
                extended[hit.onto] = extended[hit.onto].plus(hit.card, hit.end)
        left = without(rest, (hit.card for hit in hits))
        found += [Arrangement(tuple(extended), left), Arrangement(bare, left)]

    distinct: dict[tuple[str, ...], Arrangement] = {}
    for arrangement in sorted(found, key=_cost):
        outline = (repr((g.kind, g.first, len(g.cards))) for g in arrangement.groups)
        distinct.setdefault(tuple(sorted(outline)), arrangement)
    return tuple(distinct.values())


def using_every_card(cards: Cards, phase: Phase, highest: int, most: int) -> tuple[Group, ...]:
    """Sort all these cards into the phase's groups, or return no groups if one is left over."""
    ways = arrangements(cards, phase, (), highest, most=most)
    if not ways:
        return ()
    if not ways[0].left:
        return ways[0].groups
    # Only a sample may have been compared, so the finder is asked about longer groups too.
    extra = len(cards) - size_of(phase)
    for growing in islice(combinations_with_replacement(range(len(phase)), extra), most):
        grown = tuple(Shape(s.kind, s.size + growing.count(n)) for n, s in enumerate(phase))
        if makes(cards, grown, highest):
            return _any_way(cards, grown, highest)[0]
    return ()


def _cost(arrangement: Arrangement) -> tuple[int, ...]:
    laid = [card for group in arrangement.groups for card in group.cards]
    return (len(arrangement.left), points(arrangement.left), -len(laid), laid.count(WILD))


_Way = tuple[tuple[Group, ...], Cards]  # the phase with no extra cards, and what stays in the hand


def _ways(hand: Cards, phase: Phase, highest: int, most: int) -> list[_Way]:
    """Return all the ways to lay the phase with no extra cards, or a sample if over `most`."""
    # Runs and large groups have the fewest fills, so dead ends show soonest when they go first.
    order = sorted(
        range(len(phase)), key=lambda n: (not phase[n].kind.is_run, -phase[n].size, phase[n].kind)
    )
    shapes = tuple(phase[n] for n in order)
    every = _WaySearch(highest, fills=None, tries=most)
    ways = list(islice(every.ways(hand, shapes), most + 1))
    if len(ways) > most or every.gave_up:
        sample = _WaySearch(highest, _FILLS_IN_A_SAMPLE, tries=most)
        ways = list(islice(sample.ways(hand, shapes), most))
    in_the_phases_order = [
        (tuple(groups[order.index(n)] for n in range(len(phase))), rest) for groups, rest in ways
    ]
    return in_the_phases_order or [_any_way(hand, phase, highest)]


def _any_way(hand: Cards, phase: Phase, highest: int) -> _Way:
    """Return the finder's own way to lay a phase that the hand holds."""
    groups = []
    for shape, places in zip(phase, closest(hand, phase, highest).groups, strict=True):
        group = form(shape, tuple(card for card in places if isinstance(card, Card)), highest)
        assert group
        groups.append(group)
    return tuple(groups), without(hand, (card for group in groups for card in group.cards))


class _WaySearch:
    """A search for the ways to lay, with limits that keep it quick.

    Of each blank's fills that lead to a whole phase it follows at most `fills`, or all if that is
    None. It gives up once it has looked for the later groups `tries` times.
    """

    def __init__(self, highest: int, fills: int | None, tries: int) -> None:
        self._highest = highest
        self._fills = fills
        self._tries = tries
        self.gave_up = False

    def ways(self, hand: Cards, phase: Phase, first: int = 0) -> Iterator[_Way]:
        """Yield the ways to lay these groups, from the first group's blank `first` on."""
        if not phase:
            yield (), hand
            return
        shape, later = phase[0], phase[1:]
        for index, blank in enumerate(blanks(shape, self._highest)[first:], first):
            # Groups of one shape are interchangeable, so they take their blanks in order.
            onward = index if later[:1] == (shape,) else 0
            completed_fills = 0
            for group in _fills(hand, blank, shape):
                if later and not self._may_try():
                    return
                rest = without(hand, group.cards)
                if len(later) > 1 and not _makes(rest, later, self._highest):
                    continue
                others = None
                for others, left in self.ways(rest, later, onward):
                    yield (group, *others), left
                if others is not None:
                    completed_fills += 1
                if completed_fills == self._fills:
                    break

    def _may_try(self) -> bool:
        self._tries -= 1
        self.gave_up = self._tries < 0
        return not self.gave_up


_makes = lru_cache(maxsize=4096)(makes)


def _fills(hand: Cards, blank: Group, shape: Shape) -> Iterator[Group]:
    """Yield each different way to fill the blank from a sorted hand."""
    if shape.kind.is_run:
        naturals = [blank.want(place).naturals_in(hand) for place in range(shape.size)]
        fills = _runs(naturals, hand.count(WILD))
    else:
        fills = _choices(tuple(filter(blank.first.takes, hand)), shape.size)
    return (blank.holding(cards) for cards in fills if cards.count(WILD) < shape.size)


def _runs(naturals: list[Cards], wilds: int) -> Iterator[Cards]:
    """Yield each way to give every place one of its naturals, or one of the Wilds."""
    if not naturals:
        yield ()
    elif naturals.count(()) <= wilds:
        for card in (*naturals[0], WILD) if wilds else naturals[0]:
            wilds_left = wilds - 1 if card == WILD else wilds
            for rest in _runs(naturals[1:], wilds_left):
                yield (card, *rest)


def _choices(cards: Cards, count: int) -> Iterator[Cards]:
    """Yield each different choice of so many cards. Copies must be side by side."""
    if not count:
        yield ()
        return
    for place in range(len(cards) - count + 1):
        if not place or cards[place] != cards[place - 1]:
            for rest in _choices(cards[place + 1 :], count - 1):
                yield (cards[place], *rest)
