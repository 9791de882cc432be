"""Which dice to keep, at each level."""

from functools import lru_cache

from bot.engine.dice.faces import DICE, Face, Plan, plans
from bot.engine.dice.view import DiceView
from bot.engine.groups import Want
from bot.engine.moves import Roll, Stop
from bot.model.people import Level
from bot.views.advice import Advice, Why

_PLANS_WEIGHED = 10
# What making a phase is worth beyond its points: the turns that a rival's finish would cut off.
_PHASE_WORTH = 25

Needs = tuple[Want, ...]


def advise(view: DiceView, level: Level) -> Advice:
    """Return the next roll or stop for this level of player, and the reason for it."""
    board = view.board
    if not board.rolls:
        return Advice(Roll(), Why.FIRST_ROLL)
    plan = board.plan
    if not board.rolls_left or (level is Level.EASY and not plan.missing):
        return Advice(Stop(), Why.NO_ROLLS_LEFT)
    if level is Level.HARD:
        nearest = sorted(plans(board.faces, view.goal.phase), key=Plan.rank)[:_PLANS_WEIGHED]
        plan = max(nearest, key=lambda plan: _expected_points(plan, board.rolls_left))
    if plan.missing or plan.points < board.plan.points:
        return Advice(Roll(plan.dice), Why.BEST_ODDS)
    return Advice(Roll(plan.dice), Why.NOTHING_TO_LOSE)


def _expected_points(plan: Plan, rolls: int) -> float:
    """Return the points that following the plan is worth on average, with this many rolls left."""
    free = tuple(die for die in range(len(DICE)) if die not in plan.dice)
    chance, gained = _outcome(plan.lacks, plan.wilds, free, rolls)
    return chance * (plan.points + _PHASE_WORTH) + gained


@lru_cache(maxsize=50_000)
def _outcome(needs: Needs, wilds: int, dice: tuple[int, ...], rolls: int) -> tuple[float, float]:
    """Return the chance of meeting the needs, and the points that this adds on average.

    Each die in turn is rolled until it helps, which is close to rolling them all together.
    """
    short = len(needs) - wilds
    if not dice or short > len(dice):
        return (1.0 if short <= 0 else 0.0), 0
    helping: list[tuple[Face, Needs]] = []
    for face in DICE[dice[0]]:
        met = next((n for n, want in enumerate(needs) if face.fits(want)), None)
        if met is not None and not face.is_wild:
            helping.append((face, needs[:met] + needs[met + 1 :]))
        elif met is not None and short > 0:
            helping.append((face, needs))
    never_helps = (1 - len(helping) / 6) ** rolls
    chance, gained = (never_helps * each for each in _outcome(needs, wilds, dice[1:], rolls))
    for face, left in helping:
        wilds_then = wilds + 1 if face.is_wild else wilds
        chance_then, gained_then = _outcome(left, wilds_then, dice[1:], rolls)
        share = (1 - never_helps) / len(helping)
        chance += share * chance_then
        gained += share * (gained_then + chance_then * face.number)
    return chance, gained
