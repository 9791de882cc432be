"""What a request means in Dice."""

from bot.engine.moves import Roll, Stop
from bot.engine.refusal import Reason, Refusal
from bot.parsing.dice import read_dice
from bot.text.choices import dice_in
from bot.text.language import spoken
from bot.views.panel import DicePanel, Meaning, Request, Verb


def interpret(view: DicePanel, request: Request) -> Meaning:
    board = view.own.board
    if request.verb is Verb.STOP:
        return (Stop(),)
    if request.verb is not Verb.ROLL:
        raise Refusal(Reason.DICE_ONLY)
    if not board.faces:
        return (Roll(),)
    if request.choice:  # from a button, which names the dice themselves
        return (Roll(dice_in(request.choice)),)
    if request.cards:
        return (Roll(read_dice(request.cards, board.faces, language=spoken())),)
    return (Roll(board.plan.dice),)
