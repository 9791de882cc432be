"""Whether one decision was a mistake. It is given a seat's view, so it has no hindsight.

A move is a mistake only if a hint would have advised another, and the numbers that the player is
shown bear that out by a clear margin. Close calls are left alone.
"""

from bot.computer.advising import one_tap_advice
from bot.computer.outlook import outlook
from bot.engine import planning
from bot.engine.moves import Discard, Draw, Lay, Move, Save
from bot.engine.view import SeatView
from bot.review.pricing import turns_added
from bot.review.views import Line, Mistake, MistakeKind

# Costs are in turns. These four are not worked out for each hand, and only set the order.
_GOING_OUT_COST = 15
_LAY_COST = 8
_HIT_COST_PER_POINT = 0.1
_USELESS_CARD_COST = 0.5
# A smaller cost is a close call, and is not shown. Breaking the hand is clear at any cost.
_LEAST_COST = {
    MistakeKind.PASSED_A_CARD: 1,
    MistakeKind.NARROWED_THE_HAND: 1,
    MistakeKind.BROKE_THE_HAND: 0,
}
_LEAST_EXTRA_HELP = 5  # cards
# A rival with this many cards or fewer may soon go out, which makes shedding points sound.
_FEW_CARDS = 3


def judge_draw(view: SeatView, made: Move) -> Mistake | None:
    """Judge the choice between the deck and a card whose face is known."""
    better = one_tap_advice(view).move
    if better == made:
        return None
    takes, now = planning.takes(view), outlook(view)

    def helps(move: Move) -> bool:
        if move not in takes:
            return False
        if now.laid:
            return planning.could_shed(view, takes[move])
        return outlook(view, [move]).short < now.short

    if helps(made) or not (now.laid or now.short):
        return None
    if helps(better):
        return _priced(MistakeKind.PASSED_A_CARD, view, made, better)
    if better == Draw() and 0 < outlook(view, [made]).helping <= now.helping:
        return _mistake(
            MistakeKind.TOOK_A_USELESS_CARD, view, (made,), (better,), _USELESS_CARD_COST
        )
    return None


def judge_going_out(view: SeatView, made: tuple[Move, ...]) -> Mistake | None:
    """Judge the moves from this view to the end of a turn that did not empty the hand."""
    if better := planning.going_out(view):
        return _mistake(MistakeKind.MISSED_GOING_OUT, view, made, better, _GOING_OUT_COST)
    return None


def judge_last_move(view: SeatView, made: Move) -> Mistake | None:
    """Judge the discard, or the save, that ended a turn."""
    if view.me.groups:
        return _judge_hits(view, made) if isinstance(made, Discard) else None
    better = one_tap_advice(view).move
    if isinstance(better, Lay):
        return _mistake(MistakeKind.MISSED_LAY, view, (made,), (better,), _LAY_COST)
    if isinstance(better, Discard | Save) and isinstance(made, Discard):
        return _judge_discard(view, made, better)
    return None


def _judge_hits(view: SeatView, made: Discard) -> Mistake | None:
    if not (hits := planning.all_hits(view)):
        return None
    if len(hits) == 1:
        hits = (planning.as_offered(view, hits[0]),)
    cost = _HIT_COST_PER_POINT * sum(hit.card.points for hit in hits)
    return _mistake(MistakeKind.MISSED_HIT, view, (made,), hits, cost)


def _judge_discard(view: SeatView, made: Discard, better: Discard | Save) -> Mistake | None:
    in_danger = any(view.board.seats[seat].cards <= _FEW_CARDS for seat in view.opponents)
    if made.card == better.card or (in_danger and made.card.points > better.card.points):
        return None
    left, best = outlook(view, [made]), outlook(view, [better])
    if left.short > best.short:
        return _priced(MistakeKind.BROKE_THE_HAND, view, made, better)
    # A wider hand pays off slowly, and so hardly at all when the round is about to end.
    wider = left.short == best.short and best.helping >= left.helping + _LEAST_EXTRA_HELP
    if wider and not in_danger:
        return _priced(MistakeKind.NARROWED_THE_HAND, view, made, better)
    return None


def _priced(kind: MistakeKind, view: SeatView, made: Move, better: Move) -> Mistake | None:
    """Return the mistake at the turns that it added, or None if they are too few to be sure of."""
    cost = turns_added(view, made, better)
    if cost < _LEAST_COST[kind]:
        return None
    return _mistake(kind, view, (made,), (better,), cost)


def _mistake(
    kind: MistakeKind, view: SeatView, made: tuple[Move, ...], better: tuple[Move, ...], cost: float
) -> Mistake:
    lines = Line(made, outlook(view, made)), Line(better, outlook(view, better))
    return Mistake(kind, view, planning.nearest_goal(view), *lines, cost)
