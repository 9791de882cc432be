"""What the variants' own requests mean."""

from collections import Counter
from collections.abc import Callable

from bot.engine import planning
from bot.engine.moves import Choose, Save, Swap
from bot.engine.refusal import Reason, Refusal
from bot.parsing.phases import read_declaration
from bot.tables.requests.classic import held_card, is_hinted, require_drawn
from bot.text.language import spoken
from bot.views.panel import Ask, CardPanel, Meaning, Request, Step, Verb


def _choose(view: CardPanel, request: Request) -> Meaning:
    if not view.own.offered(Choose):
        raise Refusal(Reason.NOTHING_TO_CHOOSE)
    phase = read_declaration(request.choice, view.own.board.rules, language=spoken())
    if phase is None:
        return Step()
    if isinstance(phase, int):
        return (Choose(phase),)
    for goal in view.own.me.goals:
        if Counter(goal.phase) == Counter(phase):
            return (Choose(goal.number),)
    raise Refusal(Reason.NOT_A_CHOICE)


def _save(view: CardPanel, request: Request) -> Meaning:
    if not view.own.board.rules.saves:
        raise Refusal(Reason.NOT_IN_THIS_GAME)
    require_drawn(view)
    save = Save(held_card(view, request))
    if (
        request.verb is Verb.PICK_TO_SAVE
        and save in view.own.offers
        and planning.missed_play(view.own, save.card)
        and not is_hinted(view, save.card, Save)
    ):
        return Step(Ask.REALLY_SAVE, save.card)
    return (save,)


def _swap(view: CardPanel, request: Request) -> Meaning:
    """Swap a card for a Wild. If it could buy several, they are alike, so nobody is asked which."""
    own, swaps = view.own, view.own.offered(Swap)
    if not own.board.rules.wild_swap:
        raise Refusal(Reason.NOT_IN_THIS_GAME)
    if not own.board.rules.hitting:
        raise Refusal(Reason.NO_HITTING)
    if request.cards:
        card = held_card(view, request)
        return (next((swap for swap in swaps if swap.card == card), Swap(card, 0, 0)),)
    if not swaps:
        require_drawn(view)
        raise Refusal(Reason.NOTHING_TO_SWAP if own.me.groups else Reason.LAY_FIRST)
    return (swaps[0],) if len({swap.card for swap in swaps}) == 1 else Step(Ask.WHICH_SWAP)


VERBS: dict[Verb, Callable[[CardPanel, Request], Meaning]] = {
    Verb.CHOOSE: _choose,
    Verb.SAVE: _save,
    Verb.PICK_TO_SAVE: _save,
    Verb.SWAP: _swap,
}
