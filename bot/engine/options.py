"""What a seat could do with its hand, worked out from its own view."""

from enum import Enum, auto

from bot.engine.cards import SKIP, WILD, Card, without
from bot.engine.events import HitCard, LaidPhase
from bot.engine.finder import Attempt, closest
from bot.engine.moves import Discard, Hit, Lay, Move
from bot.engine.shedding import Arrangement, arrangements, best_hits
from bot.engine.sight import SeatView


class Regret(Enum):
    """Why a discard looks like a slip of the thumb."""

    WILD = auto()
    COULD_HIT = auto()
    BREAKS_PHASE = auto()


def attempt(view: SeatView) -> Attempt:
    return closest(view.hand, view.me.phase, view.highest)


def lays(view: SeatView) -> tuple[Arrangement, ...]:
    """The ways to lay the phase, best first; none once it is down."""
    if view.me.groups:
        return ()
    return arrangements(view.hand, view.me.phase, view.table.groups, view.highest)


def hits_with(view: SeatView, card: Card) -> list[Hit]:
    """Everywhere that the card could be hit; nowhere until the phase is down."""
    if not view.me.groups:
        return []
    return [
        Hit(card, onto, end)
        for onto, group in enumerate(view.table.groups)
        for end in group.ends_for(card, view.highest)
    ]


def distinct(view: SeatView, hits: list[Hit]) -> list[Hit]:
    """Drop the hits that come to the same thing: only a run is changed by growing."""

    def effect(hit: Hit) -> object:
        group = view.table.groups[hit.onto]
        return (group.first, group.high, hit.end) if group.kind.is_run else None

    own_first = sorted(hits, key=lambda hit: view.table.owners[hit.onto] != view.seat)
    kept: dict[object, Hit] = {}
    for hit in own_first:
        kept.setdefault(effect(hit), hit)
    return list(kept.values())


def all_hits(view: SeatView) -> tuple[Hit, ...]:
    return best_hits(view.hand, view.table.groups, view.highest) if view.me.groups else ()


def going_out(view: SeatView) -> tuple[Move, ...]:
    """The moves that empty the hand after the draw, or none if it cannot be done."""
    moves: list[Move] = []
    hand, groups = view.hand, view.table.groups
    if not view.me.groups:
        if not (ways := lays(view)):
            return ()
        moves.append(Lay(ways[0].groups))
        hand = without(hand, (card for group in ways[0].groups for card in group.cards))
        groups += ways[0].groups
    hits = best_hits(hand, groups, view.highest)
    left = without(hand, (hit.card for hit in hits))
    return (*moves, *hits, *map(Discard, left)) if len(left) <= 1 else ()


def can_take_discard(view: SeatView) -> bool:
    return view.table.discard not in (None, SKIP)


def undoable(view: SeatView) -> LaidPhase | HitCard | None:
    latest = view.table.events[-1] if view.drawn and view.table.events else None
    return latest if isinstance(latest, LaidPhase | HitCard) else None


def skip_targets(view: SeatView) -> list[int]:
    return [seat for seat in view.opponents if not view.table.seats[seat].skipped]


def regret(view: SeatView, card: Card) -> Regret | None:
    if len(view.hand) == 1:
        return None
    if card == WILD:
        return Regret.WILD
    if hits_with(view, card):
        return Regret.COULD_HIT
    ways = lays(view)
    if ways and any(card in group.cards for group in ways[0].groups):
        return Regret.BREAKS_PHASE
    return None
