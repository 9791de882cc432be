"""What a seat could do with its hand, worked out from its own view."""

from enum import Enum, auto
from functools import lru_cache
from random import Random
from statistics import mean
from typing import NamedTuple

from bot.engine.cards import WILD, Card, Cards, without
from bot.engine.finder import Attempt, closest, missing
from bot.engine.groups import Group
from bot.engine.hitting import best_hits
from bot.engine.moves import Discard, Draw, Hit, Lay, Move, Source, TakeSaved
from bot.engine.phases import Goal, Phase
from bot.engine.rules import Rules
from bot.engine.shedding import MOST_WAYS, arrangements
from bot.engine.view import SeatView


class Way(NamedTuple):
    """A way to lay a phase, and the cards that no hit could shed afterwards."""

    goal: Goal
    groups: tuple[Group, ...]
    left: Cards

    @property
    def move(self) -> Lay:
        return Lay(self.groups, self.goal.number)

    @property
    def goes_out(self) -> bool:
        """Whether the hits and a discard would then empty the hand."""
        return len(self.left) <= 1


class Regret(Enum):
    """Why a discard or a save looks like a slip of the thumb."""

    WILD = auto()
    COULD_HIT = auto()
    BREAKS_PHASE = auto()
    COUNTS = auto()  # toward a phase that is not ready; only a newcomer is asked about that


def nearest_goal(view: SeatView) -> Goal:
    """Return the phase of the best lay or, if there is no lay, the hardest of the nearest."""
    if view.me.goal:
        return view.me.goal
    if ways := lays(view):
        return ways[0].goal
    return nearest(view.hand, hardest_first(view), view.highest)


def nearest(hand: Cards, goals: list[Goal], highest: int) -> Goal:
    """Return the first of the goals that the hand is the fewest cards short of."""
    return min(goals, key=lambda goal: short(hand, goal.phase, highest))


def attempt(view: SeatView) -> Attempt:
    """Return the hand's best try at its nearest phase."""
    return closest(view.hand, nearest_goal(view).phase, view.highest)


def lays(view: SeatView) -> list[Way]:
    """List the ways to lay, phase by phase, each phase's best first. Empty once the seat has laid.

    A phase that goes out on this turn comes first, and the rest follow from the hardest down.
    """
    rules = view.board.rules
    table = view.board.groups if rules.hitting else ()
    keep = rules.kept_to_discard if view.drawn else 0
    goals = [] if view.me.groups else hardest_first(view)
    if len(goals) > 1:
        goals = [goal for goal in goals if not short(view.hand, goal.phase, view.highest)]
    ways = [
        Way(goal, way.groups, way.left)
        for goal in goals
        for way in arrangements(
            view.hand, goal.phase, table, view.highest, keep, MOST_WAYS // len(goals)
        )
    ]
    ending = {way.goal for way in ways if view.drawn and way.goes_out}
    return sorted(ways, key=lambda way: way.goal not in ending)


def hits_with(view: SeatView, card: Card) -> list[Hit]:
    """Return the legal hits with this card."""
    return [hit for hit in view.offered(Hit) if hit.card == card]


def toward_the_phase(view: SeatView) -> Cards:
    """Return the cards of the best lay or, if there is none, of the best try at the phase."""
    if view.me.groups:
        return ()
    if ways := lays(view):
        return ways[0].move.cards
    places = (place for group in attempt(view).groups for place in group)
    return tuple(place for place in places if isinstance(place, Card))


def could_hit(view: SeatView, card: Card, own: tuple[Group, ...] = ()) -> bool:
    """Whether the table, or these groups of the seat's own, would take the card."""
    groups = own + view.board.groups if view.board.rules.hitting else own
    return any(group.ends_for(card, view.highest) for group in groups)


def could_shed(view: SeatView, card: Card) -> bool:
    """Whether a seat that has laid could take the card and put it on the table in the same turn.

    That may be after a card of its own has grown a run, or by swapping it for a Wild.
    """
    if could_hit(view, card):
        return True
    rules, groups = view.board.rules, view.board.groups
    if not rules.hitting:
        return False
    wild_places = (g.want(n) for g in groups for n, each in enumerate(g.cards) if each == WILD)
    if rules.wild_swap and any(want.takes(card) for want in wild_places):
        return True
    if not any(could_hit(view, held) for held in view.hand):
        return False
    return any(hit.card == card for hit in best_hits((*view.hand, card), groups, view.highest))


def distinct(view: SeatView, hits: list[Hit]) -> list[Hit]:
    """Drop the hits that have the same effect as another, preferring the seat's own groups.

    Only a run takes different cards once it has grown, so all hits on other groups count as one.
    """
    own_first = sorted(hits, key=lambda hit: view.board.owners[hit.onto] != view.seat)
    kept: dict[object, Hit] = {}
    for hit in own_first:
        kept.setdefault(_effect(view, hit), hit)
    return list(kept.values())


def as_offered(view: SeatView, hit: Hit) -> Hit:
    """Return the hit with this one's effect, of those that a player is given to choose from."""
    offered = distinct(view, hits_with(view, hit.card))
    return next(each for each in offered if _effect(view, each) == _effect(view, hit))


def _effect(view: SeatView, hit: Hit) -> object:
    group = view.board.groups[hit.onto]
    return (group.first, group.high, hit.end) if group.kind.is_run else None


def all_hits(view: SeatView) -> tuple[Hit, ...]:
    """Return the hits that shed the most of the hand now, in a playable order."""
    return plan_hits(view, view.hand, view.board.groups) if view.offered(Hit) else ()


def plan_hits(view: SeatView, hand: Cards, groups: tuple[Group, ...]) -> tuple[Hit, ...]:
    """Return the hits on these groups that shed the most of this hand, as the rules allow."""
    rules = view.board.rules
    if not rules.hitting:
        return ()
    return best_hits(hand, groups, view.highest)[: len(hand) - rules.kept_to_discard]


def going_out(view: SeatView) -> tuple[Move, ...]:
    """Return the moves that empty the hand after the draw, or none if it cannot be done."""
    moves: list[Move] = []
    hand, groups = view.hand, view.board.groups
    if not view.me.groups:
        if not (way := next((way for way in lays(view) if way.goes_out), None)):
            return ()
        moves.append(way.move)
        hand, groups = without(hand, way.move.cards), groups + way.groups
    hits = plan_hits(view, hand, groups)
    left = without(hand, (hit.card for hit in hits))
    if len(left) > 1:
        return ()
    return (*moves, *hits, *(Discard(card, None, discards(view, card)[0].pile) for card in left))


def takes(view: SeatView) -> dict[Move, Card]:
    """Return the legal draws whose card is known beforehand, each with that card."""
    taking = (draw for draw in view.offered(Draw) if draw.source is Source.DISCARD)
    tops: dict[Move, Card] = {draw: top for draw in taking if (top := view.board.tops[draw.pile])}
    return tops | {move: move.card for move in view.offered(TakeSaved)}


def discards(view: SeatView, card: Card) -> list[Discard]:
    """Return the legal discards of the card, those with a target first, from this seat's left."""
    around = [*view.opponents, None]
    offered = (move for move in view.offered(Discard) if move.card == card)
    return sorted(offered, key=lambda move: around.index(move.target))


def regret(view: SeatView, card: Card) -> Regret | None:
    """Return why discarding this card looks like a mistake, or None if it does not."""
    if card == WILD and len(view.hand) > 1:
        return Regret.WILD
    return missed_play(view, card)


def missed_play(view: SeatView, card: Card) -> Regret | None:
    """Return the hit or the lay that parting with this card would give up, if there is one."""
    if len(view.hand) == 1:
        return None
    if hits_with(view, card):
        return Regret.COULD_HIT
    ways = lays(view)
    if ways and card not in without(view.hand, ways[0].move.cards):
        return Regret.BREAKS_PHASE
    return None


def short(hand: Cards, phase: Phase, highest: int) -> int:
    """Return how many cards the hand lacks for the phase. This is `missing`, with a cache."""
    return _missing(tuple(sorted(hand)), phase, highest)


_missing = lru_cache(maxsize=4096)(missing)


@lru_cache(maxsize=1024)
def difficulty(phase: Phase, highest: int) -> float:
    """Return how many cards short of the phase a deal leaves a hand, on average."""
    deck, random = Rules(highest=highest).deck(seats=2), Random(0)
    deals = 24 if len(phase) < 5 else 8  # five groups take several times as long to judge
    return mean(missing(tuple(random.sample(deck, 10)), phase, highest) for _ in range(deals))


def hardest_first(view: SeatView) -> list[Goal]:
    """Return the phases that the seat may lay, from the hardest to the easiest."""
    if goal := view.me.goal:
        return [goal]
    return sorted(view.me.goals, key=lambda goal: -difficulty(goal.phase, view.highest))
