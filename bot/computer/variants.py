"""The choices that only variants offer: a phase to play, a Wild to swap for, a card to save."""

from statistics import mean

from bot.computer import hard
from bot.engine import planning
from bot.engine.cards import WILD, without
from bot.engine.moves import Choose, Discard, Move, Save, Stage, Swap
from bot.engine.phases import UNLISTED
from bot.engine.variants.track import STEPS, TWIST_CARD_STEPS
from bot.engine.view import SeatView
from bot.model.people import Level
from bot.views.advice import Advice, Why


def before_classic(view: SeatView, level: Level) -> Advice | None:
    """Return a variant's move that comes before any Classic move, or None if there is none."""
    if view.stage is Stage.CHOOSE:
        return _declare(view, level) if view.hand else _choose_on_twist_space(view, level)
    if swaps := view.offered(Swap):
        stuck = without(view.hand, (hit.card for hit in planning.all_hits(view)))
        useful = (Advice(swap, Why.WILD_IS_BETTER) for swap in swaps if swap.card in stuck)
        return next(useful, None)
    return None


def instead_of_classic(view: SeatView, level: Level, move: Move) -> Advice | None:
    """Return a move that saves a card, or leads to that, if it is better than the Classic move.

    Saving sheds a card as a discard does, but keeps it for a later turn or round.
    """
    if not view.offered(Save):
        return None
    if level is Level.HARD and WILD in view.hand and view.me.groups:
        hits = planning.plan_hits(view, without(view.hand, [WILD]), view.board.groups)
        if len(hits) == len(view.hand) - 1:
            save = Advice(Save(WILD), Why.WORTH_SAVING)
            return Advice(hits[0], Why.SHEDS_A_CARD) if hits else save
    if not isinstance(move, Discard) or move.target is not None:
        return None
    room = view.board.rules.saves - len(view.saved)
    # A beginner fills the pile; the others keep a place for a Wild.
    if move.card == WILD or (move.card.is_natural and (room > 1 or level is Level.EASY)):
        return Advice(Save(move.card), Why.WORTH_SAVING)
    return None


def _declare(view: SeatView, level: Level) -> Advice:
    """Choose the phase to play, having seen the hand."""
    if level is Level.EASY:
        return Advice(Choose(view.me.goals[0].number))
    goal = hard.best_goal(view) if level is Level.HARD else planning.nearest_goal(view)
    return Advice(Choose(goal.number), Why.HAND_SUITS_IT)


def _choose_on_twist_space(view: SeatView, level: Level) -> Advice:
    """Choose on a Twist space, before the deal, between a listed phase and a Twist card."""
    rules = view.board.rules
    easier = min(view.me.goals, key=lambda goal: planning.difficulty(goal.phase, view.highest))
    to_go = len(rules.track) - 1 - view.me.completed

    def expected_spaces(difficulty: float, steps: tuple[int, int, int]) -> float:
        # About how often a phase this many cards off is laid before someone goes out.
        laid = min(0.95, max(0.2, 1.1 - 0.18 * difficulty))
        out, laying, failing = (min(to_go, each) for each in steps)
        return laid * (out + laying) / 2 + (1 - laid) * failing

    if level is Level.HARD:
        twist = mean(planning.difficulty(phase, view.highest) for phase in rules.twist_cards)
        safe = expected_spaces(planning.difficulty(easier.phase, view.highest), STEPS)
        gambles = expected_spaces(twist, TWIST_CARD_STEPS) > safe
    else:
        gambles = level is Level.EASY or view.me.place > 1
    if gambles:
        return Advice(Choose(UNLISTED), Why.PAYS_MORE)
    return Advice(Choose(easier.number), Why.SURER)
