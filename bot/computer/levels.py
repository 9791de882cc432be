"""The player for each level, in any game."""

from collections.abc import Callable

from bot.computer import dice, easy, greedy, hard, variants
from bot.engine.dice.view import DiceView
from bot.engine.view import SeatView
from bot.model.people import Level
from bot.views.advice import Advice

_CLASSIC: dict[Level, Callable[[SeatView], Advice]] = {
    Level.EASY: lambda view: Advice(easy.choose(view)),
    Level.NORMAL: lambda view: Advice(greedy.choose(view)),
    Level.HARD: hard.advise,
}


def advise(view: SeatView | DiceView, level: Level) -> Advice:
    """Return the next move of this seat's turn. The hard player always gives its reason."""
    if isinstance(view, DiceView):
        return dice.advise(view, level)
    if advice := variants.before_classic(view, level):
        return advice
    classic = _CLASSIC[level](view)
    return variants.instead_of_classic(view, level, classic.move) or classic
