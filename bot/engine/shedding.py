"""Getting the most cards out of a hand: the best hits, and the best way to lay a phase."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from bot.engine.cards import WILD, Cards, by_number, points, without
from bot.engine.finder import makes
from bot.engine.groups import End, Group, Want, blanks
from bot.engine.moves import Hit
from bot.engine.phases import Phase, Shape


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
    return _shed(tuple(sorted(hand)), lanes, endless)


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
        onward = (_Lane(lane.onto, lane.end, lane.room[1:]), *others) if lane.room[1:] else others
        rest = _shed(without(hand, [card]), onward, endless)
        plans.append((Hit(card, lane.onto, lane.end), *rest))
    return max(plans, key=lambda hits: (len(hits), points(hit.card for hit in hits)))


@lru_cache(maxsize=256)
def arrangements(
    hand: Cards, phase: Phase, table: tuple[Group, ...], highest: int
) -> tuple[Arrangement, ...]:
    """Every distinct way to lay the phase, the one that sheds most (hits included) first.

    Each comes both with the extra cards that extend its own groups and without them.
    """
    if not makes(hand, phase, highest):
        return ()
    found = []
    for bare, rest in _lays(tuple(sorted(hand, key=by_number)), phase, highest):
        hits = best_hits(rest, bare + table, highest)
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


def _lays(hand: Cards, phase: Phase, highest: int) -> Iterator[tuple[tuple[Group, ...], Cards]]:
    """Every way to make the phase with no extra cards, and what stays in the hand."""
    if not phase:
        yield (), hand
        return
    for group in _groups(hand, phase[0], highest):
        for others, rest in _lays(without(hand, group.cards), phase[1:], highest):
            yield (group, *others), rest


def _groups(hand: Cards, shape: Shape, highest: int) -> Iterator[Group]:
    for blank in blanks(shape, highest):
        if shape.kind.is_run:
            fills = _runs(hand, tuple(blank.want(place) for place in range(shape.size)))
        else:
            fills = combinations(filter(blank.first.takes, hand), shape.size)
        for cards in dict.fromkeys(fills):
            if any(card.is_natural for card in cards):
                yield blank.holding(cards)


def _runs(hand: Cards, wants: tuple[Want, ...]) -> Iterator[Cards]:
    if not wants:
        yield ()
        return
    for card in dict.fromkeys(filter(wants[0].takes, hand)):
        for rest in _runs(without(hand, [card]), wants[1:]):
            yield (card, *rest)
