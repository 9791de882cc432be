"""The hard player's moves, put as advice that a person can follow with one tap.

Where the panel offers a move that is as good, the advice is that one, so that the two never
disagree.
"""

from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine import planning
from bot.engine.moves import Hit, Lay, Swap
from bot.engine.view import SeatView
from bot.model.people import Level
from bot.views.advice import Advice, Why


def one_tap_advice(view: SeatView) -> Advice:
    """Return what to do with the next tap, and why."""
    advice = advise(view, Level.HARD)
    move = advice.move
    if (advice.why is Why.GOES_OUT or isinstance(move, Swap)) and (out := planning.going_out(view)):
        return Advice(out[0], Why.GOES_OUT, then=out[1:])
    if isinstance(move, Lay):
        return replace(advice, move=planning.lays(view)[0].move)
    if isinstance(move, Hit):
        hits = planning.all_hits(view)
        # With a way to go out, a hit is advised only in order to keep a Wild back and save it.
        if len(hits) > 1 and not planning.going_out(view):
            return replace(advice, move=hits[0], then=hits[1:])
        return replace(advice, move=planning.as_offered(view, move))
    return advice
