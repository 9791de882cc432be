"""Getting the most cards out of a hand: the best hits, and the best way to lay a phase."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice

from msgspec import Struct

from bot.engine.cards import WILD, Card, Cards, by_number, points, without
from bot.engine.finder import makes
from bot.engine.groups import End, Group, Want, blanks
from bot.engine.moves import Hit
from bot.engine.phases import Phase, Shape

# Enough for nearly any hand with a published phase, and few enough to compare in a moment.
MOST_WAYS = 400
_FILLS_IN_A_SPREAD = 2
_ANY_WILD = (-1, Want(number=-1))  # an imaginary group, which takes no natural


class Arrangement(Struct, frozen=True):
    """One way to lay a phase, and the cards that no hit could shed afterwards."""

    groups: tuple[Group, ...]
    left: Cards


class _Lane(Struct, frozen=True, cache_hash=True):
    """The free places past one end of a run."""

    onto: int
    end: End
    room: tuple[Want, ...]


def best_hits(hand: Cards, groups: tuple[Group, ...], highest: int) -> tuple[Hit, ...]:
    """The hits, in a playable order, that shed the most cards and then the most points."""
    lanes = tuple(
        _Lane(onto, end, room)
        for onto, group in enumerate(groups)
        if group.kind.is_run
        for end in End
        if (room := group.room(end, highest))
    )
    endless = tuple((onto, g.first) for onto, g in enumerate(groups) if not g.kind.is_run)
    hand = tuple(sorted(hand))
    if not endless and sum(len(lane.room) for lane in lanes) < len(hand):
        return _shed(hand, lanes, endless)  # places are scarce, so even Wilds compete for them

    # Every Wild will find a place, so only the naturals that need a run call for a search.
    needy = [c for c in hand if c.is_natural and not any(want.takes(c) for _, want in endless)]
    useful = tuple(filter(None, (_as_far_as_useful(lane, hand, needy) for lane in lanes)))
    if endless:
        return _shed(hand, useful, endless)
    hits = [hit for hit in _shed(hand, useful, (_ANY_WILD,)) if hit.onto != _ANY_WILD[0]]
    used = Counter((hit.onto, hit.end) for hit in hits)
    free = (lane for lane in lanes for _ in lane.room[used[lane.onto, lane.end] :])
    spare = without(hand, (hit.card for hit in hits)).count(WILD)
    return (*hits, *(Hit(WILD, lane.onto, lane.end) for lane in islice(free, spare)))


def _as_far_as_useful(lane: _Lane, hand: Cards, needy: list[Card]) -> _Lane | None:
    """Cut after the last place that a needy card fits and the hand could reach."""
    wilds, reach = hand.count(WILD), 0
    for place, want in enumerate(lane.room, 1):
        fitting = [card for card in hand if card.number == want.number and want.takes(card)]
        wilds -= not fitting
        if wilds < 0:
            break
        if any(card in needy for card in fitting):
            reach = place
    return _Lane(lane.onto, lane.end, lane.room[:reach]) if reach else None


@lru_cache(maxsize=4096)
def _shed(
    hand: Cards, lanes: tuple[_Lane, ...], endless: tuple[tuple[int, Want], ...]
) -> tuple[Hit, ...]:
    """Only runs offer a choice. Every other group takes all that fits it."""
    if not lanes or not hand:
        homes = ((card, [onto for onto, want in endless if want.takes(card)]) for card in hand)
        return tuple(Hit(card, fits[0]) for card, fits in homes if fits)
    lane, others = lanes[0], lanes[1:]
    plans = [_shed(hand, others, endless)]
    for card in dict.fromkeys(filter(lane.room[0].takes, hand)):
        if len(plans[-1]) == len(hand):
            break
        onward = (_Lane(lane.onto, lane.end, lane.room[1:]), *others) if lane.room[1:] else others
        rest = _shed(without(hand, [card]), onward, endless)
        plans.append((Hit(card, lane.onto, lane.end), *rest))
    return max(plans, key=lambda hits: (len(hits), points(hit.card for hit in hits)))


@lru_cache(maxsize=1024)
def arrangements(
    hand: Cards,
    phase: Phase,
    table: tuple[Group, ...],
    highest: int,
    keep: int = 0,
    most: int = MOST_WAYS,
) -> tuple[Arrangement, ...]:
    """Every distinct way to lay the phase, the one that sheds most (hits included) first.

    Each comes both with the extra cards that extend its own groups and without them, and leaves
    at least `keep` cards in the hand. Past `most` ways, only a spread of them is compared.
    """
    spare = len(hand) - keep - sum(shape.size for shape in phase)
    if spare < 0 or not makes(hand, phase, highest):
        return ()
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


def _cost(arrangement: Arrangement) -> tuple[int, ...]:
    laid = [card for group in arrangement.groups for card in group.cards]
    return (len(arrangement.left), points(arrangement.left), -len(laid), laid.count(WILD))


_Way = tuple[tuple[Group, ...], Cards]  # the phase with no extra cards, and what stays in the hand


def _ways(hand: Cards, phase: Phase, highest: int, most: int) -> list[_Way]:
    # Runs and large groups have the fewest fills, so dead ends show soonest when they go first.
    order = sorted(
        range(len(phase)), key=lambda n: (not phase[n].kind.is_run, -phase[n].size, phase[n].kind)
    )
    shapes = tuple(phase[n] for n in order)
    ways = list(islice(_lays(hand, shapes, highest, None), most + 1))
    if len(ways) > most:
        ways = list(islice(_lays(hand, shapes, highest, _FILLS_IN_A_SPREAD), most))
    return [
        (tuple(groups[order.index(n)] for n in range(len(phase))), rest) for groups, rest in ways
    ]


def _lays(
    hand: Cards, phase: Phase, highest: int, fills: int | None, first: int = 0
) -> Iterator[_Way]:
    """With at most this many fills of each blank, from the first group's blank `first` on."""
    if not phase:
        yield (), hand
        return
    shape, later = phase[0], phase[1:]

    for index, blank in enumerate(blanks(shape, highest)[first:], first):
        # Groups of one shape are interchangeable, so they take their blanks in order.
        onward, fruitful = index if later[:1] == (shape,) else 0, 0
        for group in _fills(hand, blank, shape):
            rest = without(hand, group.cards)
            if len(later) > 1 and not _makes(rest, later, highest):
                continue
            others = None
            for others, left in _lays(rest, later, highest, fills, onward):
                yield (group, *others), left
            fruitful += others is not None
            if fruitful == fills:
                break


_makes = lru_cache(maxsize=4096)(makes)


def _fills(hand: Cards, blank: Group, shape: Shape) -> Iterator[Group]:
    if shape.kind.is_run:
        fills = _runs(hand, tuple(blank.want(place) for place in range(shape.size)))
    else:
        fills = combinations(filter(blank.first.takes, hand), shape.size)
    seen = set()
    for cards in fills:
        if cards not in seen and any(card.is_natural for card in cards):
            seen.add(cards)
            yield blank.holding(cards)


def _runs(hand: Cards, wants: tuple[Want, ...]) -> Iterator[Cards]:
    if not wants:
        yield ()
        return
    for card in dict.fromkeys(filter(wants[0].takes, hand)):
        for rest in _runs(without(hand, [card]), wants[1:]):
            yield (card, *rest)
