"""From what a player asked for to the moves that it means, or the question that it leaves.

The engine has the last word on the moves. The checks here choose the clearest refusal.
"""

from bot.engine.refusal import Reason, Refusal
from bot.model.reasons import TableReason
from bot.tables.requests import classic, dice, variants
from bot.views.panel import Ask, CardPanel, DicePanel, Meaning, Request, Step, Verb

_WITH_CARDS = classic.VERBS | variants.VERBS


def interpret(view: CardPanel | DicePanel, request: Request) -> Meaning:
    if view.table.timing.pause:
        raise Refusal(TableReason.PAUSED)
    if view.own.seat in view.own.board.seats_done:
        raise Refusal(Reason.TURN_IS_OVER)
    if not view.own.my_turn:
        raise Refusal(Reason.SITTING_OUT if view.sits_out else Reason.NOT_YOUR_TURN)
    if request.verb is Verb.HINT:
        if view.table.hints:
            return Step(Ask.HINT)
        raise Refusal(TableReason.HINTS_OFF)
    if isinstance(view, DicePanel):
        return dice.interpret(view, request)
    if request.verb not in _WITH_CARDS:
        raise Refusal(Reason.NOT_IN_THIS_GAME)
    return _WITH_CARDS[request.verb](view, request)
