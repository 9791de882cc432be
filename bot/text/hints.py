"""A hint in words: the move, the reason for it, and how it leaves the hand."""

from collections.abc import Mapping

from bot.engine import planning
from bot.engine.cards import SKIP
from bot.engine.groups import Want
from bot.engine.moves import Choose, Discard, Draw, Hit, Lay, Move, Roll, Save, Swap, TakeSaved
from bot.engine.phases import UNLISTED
from bot.engine.view import SeatView
from bot.text import choices, names, words
from bot.text.formats import listed
from bot.text.groups import counted, laid_groups
from bot.text.language import Message, _, ngettext, pgettext
from bot.text.words import CardInSentence
from bot.views.advice import Advice, Outlook, Why
from bot.views.panel import CardPanel, DicePanel
from bot.views.table import CardTable

# Translators: a button.
HINT = Message("Hint")

FOLLOW = Message("Do that", "a short button that makes the move which a hint advises")
MARK = "🧠"

# Each follows a piece of advice, such as "Discard red 7", and ends the sentence.
# Translators: {advice} is an instruction, such as "Discard red 7".
REASONS = {
    Why.HELPS_PHASE: Message(
        "{advice}, because it does more for your phase than an unseen card is likely to."
    ),
    Why.WILL_HIT: Message("{advice}, because you can put it straight on the table."),
    Why.HELPS_TO_GO_OUT: Message(
        "{advice}, because it fits with your phase, and so brings you nearer to going out."
    ),
    Why.DECK_IS_BETTER: Message(
        "{advice}, because an unseen card is a better bet than the discard."
    ),
    Why.ONLY_THE_DECK: Message("{advice}, because the discard can’t be taken."),
    Why.PHASE_IS_READY: Message(
        "{advice}, because your phase is ready, and no other way to lay it sheds more cards."
    ),
    Why.WAITS_TO_LAY: Message(
        "{advice} and risk laying later, because nobody has laid yet, and a Wild in your hand can "
        "still change places, which helps you go out first."
    ),
    Why.SHEDS_A_CARD: Message(
        "{advice}, because every card you shed brings you nearer to going out."
    ),
    Why.GOES_OUT: Message("{advice}, because you can empty your hand this turn."),
    Why.SAFE: Message(
        "{advice}, because you can spare it, and the next player is unlikely to want it."
    ),
    Why.SHEDS_POINTS: Message(
        "{advice}, because someone may go out soon, and it would cost you points."
    ),
    # Said only once hitting is out of the question. Otherwise the numbers say it better.
    Why.LEAST_USEFUL: Message("{advice}, because you can’t hit it, and it would cost you points."),
    Why.SLOWS_A_RIVAL: Message(
        "{advice}, because it is no use in your hand, and it slows a rival who has laid."
    ),
    Why.SETS_A_RIVAL_BACK: Message(
        "{advice}, because it is no use in your hand, and it sets a rival back."
    ),
    Why.MAY_COST_A_PHASE: Message(
        "{advice}, because a lost turn hurts most before laying, when it may cost them their phase."
    ),
    Why.HAND_SUITS_IT: Message("{advice}, because it suits your hand best, for how hard it is."),
    Why.PAYS_MORE: Message(
        "{advice}, because on average it takes you further, even though you may miss it."
    ),
    Why.SURER: Message(
        "{advice}, because it is the easier neighbor, and a Twist card would gain you little here."
    ),
    Why.WILD_IS_BETTER: Message(
        "{advice}, because that card would stay in your hand, and a Wild fits almost anywhere."
    ),
    Why.WORTH_SAVING: Message(
        "{advice}, because it leaves your hand all the same, and you may want it later."
    ),
    Why.FIRST_ROLL: Message("{advice}, because every turn starts that way."),
    Why.BEST_ODDS: Message(
        "{advice}, because that is the best trade between making the phase and scoring high."
    ),
    Why.NOTHING_TO_LOSE: Message(
        "{advice}, because your phase is safe, and another roll can’t lower its score."
    ),
    Why.NO_ROLLS_LEFT: Message("{advice}, because you have no rolls left."),
}
# All at once there is no discard pile and no next player, and others' turns are not yet known.
# Translators: {advice} is an instruction, such as "Discard red 7".
REASONS_AT_ONCE = REASONS | {
    Why.DECK_IS_BETTER: Message(
        "{advice}, because an unseen card is a better bet than the one on offer."
    ),
    Why.ONLY_THE_DECK: Message("{advice}, because nothing that you can take is on offer."),
    Why.WAITS_TO_LAY: Message(
        "{advice} and risk laying later, because no phase is on the table yet, and a Wild in your "
        "hand can still change places, which helps you go out."
    ),
    Why.SAFE: Message(
        "{advice}, because you can spare it, and the player you discard to is unlikely to want it."
    ),
    Why.SLOWS_A_RIVAL: Message(
        "{advice}, because it is no use in your hand and, if the round goes on, it slows a rival "
        "who has laid."
    ),
}


def sentence(view: CardPanel, advice: Advice) -> str:
    reasons = REASONS_AT_ONCE if view.own.board.rules.at_once else REASONS
    if advice.why is Why.GOES_OUT:
        return _because(pgettext("advice", "Go out"), advice)
    what = hit_all(advice.moves) if advice.then else what_to_do(view.table, view.own, advice.move)
    if advice.outlook is None:
        return _because(what, advice, reasons)
    numbers = _outlook(advice.outlook, before_the_draw=advice.move == Draw())
    if advice.why is Why.LEAST_USEFUL:
        # Translators: {advice} is an instruction, and {numbers} is sentences on the odds.
        return f"{MARK} " + _("**{advice}**. {numbers}", advice=what, numbers=numbers)
    return f"{_because(what, advice, reasons)} {numbers}"


def _outlook(outlook: Outlook, before_the_draw: bool) -> str:
    """Say how the advised move leaves the hand or, before a draw from the deck, what may come."""
    # Translators: follows a hint. {points} is "15 points", and {cards} is "2 cards".
    if not outlook.laid and not outlook.short:
        return _("Your phase is then ready to lay.")
    if outlook.laid:
        odds = ngettext(
            "{count} of {unseen} unseen cards fits the table.",
            "{count} of {unseen} unseen cards fit the table.",
            outlook.helping,
            unseen=outlook.unseen,
        )
        standing = _("That leaves {points} in your hand.", points=words.points(outlook.points))
    else:
        odds = ngettext(
            "{count} of {unseen} unseen cards brings you nearer.",
            "{count} of {unseen} unseen cards bring you nearer.",
            outlook.helping,
            unseen=outlook.unseen,
        )
        standing = _("That leaves you {cards} short.", cards=words.card_count(outlook.short))
    return odds if before_the_draw else f"{standing} {odds}"


def dice_sentence(view: DicePanel, advice: Advice) -> str:
    if not isinstance(advice.move, Roll):
        return _because(pgettext("advice", "End your turn"), advice)
    faces = sorted((view.own.board.faces[die] for die in advice.move.keep), key=lambda f: -f.number)
    if faces:
        wilds = sum(face.is_wild for face in faces)
        kept = counted(Want(face.number) for face in faces if face.number)
        # Translators: dice to keep, in a list such as "three 4s and 2 Wilds".
        kept += [ngettext("{count} Wild", "{count} Wilds", wilds)] if wilds else []
        what = pgettext("advice", "Keep {dice}, and roll the rest", dice=listed(kept))
        return _because(what, advice)
    return _because(pgettext("advice", "Roll all the dice"), advice)


def _because(what: str, advice: Advice, reasons: Mapping[Why, Message] = REASONS) -> str:
    assert advice.why
    return f"{MARK} " + reasons[advice.why](advice=f"**{what}**")


def hit_all(moves: tuple[Move, ...]) -> str:
    """Return the hits among these moves as one instruction, such as `Hit red 7 and a Wild`."""
    cards = (f"{CardInSentence(move.card)}" for move in moves if isinstance(move, Hit))
    return pgettext("advice", "Hit {cards}", cards=listed(cards))


def what_to_do(table: CardTable, own: SeatView, move: Move) -> str:
    """Return the move as an instruction, such as `Discard red 7`."""
    takes = planning.takes(own)
    match move:
        case TakeSaved(card):
            return pgettext(
                "advice", "Take {card} from your saved cards", card=CardInSentence(card)
            )
        case _ if move in takes:
            return pgettext("advice", "Take {card}", card=CardInSentence(takes[move]))
        case Lay():
            return pgettext("advice", "Lay {groups}", groups=laid_groups(move.groups))
        case Hit(card, onto, end):
            place = names.escape(choices.place_label(table, own.seat, (onto, end)))
            return pgettext(
                "advice", "Hit {card} ({place})", card=CardInSentence(card), place=place
            )
        case Discard(card, int(target)):
            name = names.escape(choices.target_name(table, target))
            if card == SKIP:
                return pgettext("advice", "Skip {name}", name=name)
            return pgettext("advice", "Play {card} on {name}", card=CardInSentence(card), name=name)
        case Discard(card, _, pile) if len(table.board.tops) > 1:
            facts = {"card": CardInSentence(card), "number": pile + 1}
            return pgettext("advice", "Discard {card} on pile {number}", **facts)
        case Discard(card):
            return pgettext("advice", "Discard {card}", card=CardInSentence(card))
        case Choose(number) if number == UNLISTED:
            return pgettext("advice", "Draw a Twist card")
        case Choose(number):
            return pgettext("advice", "Choose phase {number}", number=number)
        case Save(card):
            return pgettext("advice", "Save {card}", card=CardInSentence(card))
        case Swap(card):
            return pgettext("advice", "Swap {card} for a Wild", card=CardInSentence(card))
    return pgettext("advice", "Draw from the deck")
