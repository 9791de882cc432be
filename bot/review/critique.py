"""Finding one person's costliest decisions, among the moves that they made themselves."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain, islice
from time import thread_time

from bot.engine.moves import Discard, Draw, Save, TakeSaved, Undo
from bot.review import judge
from bot.review.turns import Played, Round, Turn
from bot.review.views import MISTAKES_SHOWN, Critique, Finding, Mistake

# Only a very long game with a typed list of many small groups comes near this.
_MOST_CPU_SECONDS = 10


def critique(rounds: Sequence[Round], own: Container[int]) -> Critique:
    """Judge the moves whose numbers are in `own`, and no others."""
    turns = [turn for turn in chain(*rounds) if any(each.number in own for each in turn.moves)]
    deadline = thread_time() + _MOST_CPU_SECONDS
    findings, judged = [], 0
    for turn in turns:
        if thread_time() > deadline:
            break
        judged += 1
        if mistakes := list(filter(None, _judgments(turn, own))):
            costliest = max(mistakes, key=lambda each: each.cost)
            findings.append(Finding(costliest, turn.number, turn.moves[-1].number))
    return Critique(_costliest(findings), len(turns), judged, len(findings))


def _judgments(turn: Turn, own: Container[int]) -> Iterator[Mistake | None]:
    first, last = turn.moves[0], turn.moves[-1]
    if first.number in own and isinstance(first.move, Draw | TakeSaved):
        yield judge.judge_draw(first.view, first.move)
    if last.number in own and isinstance(last.move, Discard | Save) and len(last.view.hand) > 1:
        missed = _missed_going_out(_own_last_moves(turn, own))
        yield missed or judge.judge_last_move(last.view, last.move)


def _missed_going_out(ending: list[Played]) -> Mistake | None:
    """Return the first chance to go out that these moves let slip. A swap can open one."""
    moves = tuple(each.move for each in ending)
    chances = (judge.judge_going_out(each.view, moves[n:]) for n, each in enumerate(ending))
    return next(filter(None, chances), None)


def _own_last_moves(turn: Turn, own: Container[int]) -> list[Played]:
    """Return the moves since the draw, or since anyone else's move, that were not taken back."""
    ending: list[Played] = []
    for played in turn.moves:
        if played.number not in own or isinstance(played.move, Draw | TakeSaved):
            ending = []
        elif isinstance(played.move, Undo):
            ending = ending[:-1]
        else:
            ending.append(played)
    return ending


def _costliest(findings: list[Finding]) -> tuple[Finding, ...]:
    """Return the few to show. A kind of mistake comes twice for a round only if there is room."""
    by_cost = sorted(findings, key=lambda each: -each.mistake.cost)
    distinct: dict[object, Finding] = {}
    for finding in by_cost:
        distinct.setdefault((finding.mistake.view.board.round, finding.mistake.kind), finding)
    repeats = (each for each in by_cost if each not in distinct.values())
    shown = list(islice(chain(distinct.values(), repeats), MISTAKES_SHOWN))
    return tuple(each for each in by_cost if each in shown)
