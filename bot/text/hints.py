"""A hint: the move, and why, in one sentence."""

from bot.engine.moves import Discard, Draw, Hit, Lay, Source
from bot.text import choices, names, words
from bot.views.advice import Advice, Why
from bot.views.panel import PanelView

HINT = "Hint"

REASONS = {
    Why.HELPS_PHASE: "it does more for your phase than an unseen card is likely to",
    Why.WILL_HIT: "you can put it straight on the table",
    Why.DECK_IS_BETTER: "an unseen card is a better bet than the discard",
    Why.ONLY_THE_DECK: "the discard can’t be taken",
    Why.PHASE_IS_READY: "that sheds the most cards",
    Why.SHEDS_A_CARD: "every card you shed brings you nearer to going out",
    Why.GOES_OUT: "you can empty your hand this turn",
    Why.LEAST_USEFUL: "it is the card that you are least likely to use",
    Why.SAFE: "you can spare it, and the next player is unlikely to want it",
    Why.SHEDS_POINTS: "someone may go out soon, and it would cost you points",
    Why.SLOWS_A_RIVAL: "a Skip is no use in your hand, and it slows your nearest rival",
}


def sentence(view: PanelView, advice: Advice) -> str:
    return f"🧠 **{words.capital(_deed(view, advice))}**, because {REASONS[advice.why]}."


def _deed(view: PanelView, advice: Advice) -> str:
    top = view.own.table.discard
    match move := advice.move:
        case _ if advice.why is Why.GOES_OUT:
            return "go out"
        case Draw(Source.DISCARD) if top:
            return f"take {words.a_card(top)}"
        case Lay():
            return f"lay {words.groups(move.groups)}"
        case Hit():
            place = choices.place_label(view.table, view.own.seat, (move.onto, move.end))
            return f"hit {words.a_card(move.card)} ({names.escape(place)})"
        case Discard(target=int(target)):
            return f"skip {names.escape(choices.target_name(view.table, target))}"
        case Discard():
            return f"discard {words.a_card(move.card)}"
    return "draw from the deck"
