"""What the variants add to a panel and to the table."""

from bot.engine import planning
from bot.engine.cards import Card
from bot.engine.extras import DrawTwoWaiting, Finished
from bot.engine.moves import Stage
from bot.engine.phases import Goal
from bot.engine.rules import TWIST_SPACE, Rules
from bot.engine.variants.track import STEPS, TWIST_CARD_STEPS
from bot.engine.view import PublicSeat, SeatView
from bot.text import words
from bot.text.formats import capital, listed
from bot.text.language import Counted, Message, _, ngettext, pgettext
from bot.text.lines import Line, Worth, rated
from bot.views.panel import PHASES_ON_A_PAGE, Ask, CardPanel, Step

# Translators: buttons under a player's hand. To save a card is to keep it for a later turn.
SAVE = Message("Save a card")
SWAP = Message("Swap for a Wild")

SAVED = Message("Saved", "the cards that you have saved")
# Translators: a heading over a player's hand.
CHOOSE = Message("Choose your phase")

DRAW_TWO_CAPTION = Message("Draw", "on a Draw Two card, under +2")
DRAW_TWO_MARK = "+2"
TWIST_MARK = "T"

# Translators: a seat's state, after its name.
_FINISHED = Counted("has made phase {phases}", "has made phases {phases}")

_OTHER_GOALS_LISTED = 3


def phase_label(number: int) -> str:
    return capital(words.phase_name(number))


def phase_mark(number: int | str) -> str:
    """Return `P3`, or `T` for a Twist card."""
    return pgettext("phase, abbreviated", "P{number}", number=number) if number else TWIST_MARK


def phase_choices(view: CardPanel, step: Step) -> list[Line]:
    """Return what there is to choose from as a round begins, or one page of it."""
    own = view.own
    if not own.hand:
        return _on_a_twist_space(own)
    goals = own.me.goals[step.page * PHASES_ON_A_PAGE :][:PHASES_ON_A_PAGE]
    rule = Line(_("You may lay only the one that you declare."), Worth.CHOICE)
    has_their_buttons = view.to_move and step.ask is Ask.TURN
    worth = Worth.ESSENTIAL if has_their_buttons else Worth.CHOICE
    return [rule, *rated(worth, (_numbered_goal(own, goal) for goal in goals))]


def _on_a_twist_space(own: SeatView) -> list[Line]:
    (out, laid, failed), (twist_out, twist_laid, twist_failed) = STEPS, TWIST_CARD_STEPS
    where = _("You are on a Twist space. The cards are dealt once you have chosen.")
    choices = [
        *(_bold_label(phase_label(goal.number), words.phase(goal.phase)) for goal in own.me.goals),
        # Translators: under the phases to choose from. Each placeholder is a number of spaces.
        _(
            "*Your pawn moves {out} if you go out, {laid} if you lay, and {failed} if not.*",
            out=out,
            laid=laid,
            failed=failed,
        ),
        # Translators: follows "Twist card:".
        _bold_label(words.TWIST_CARD(), _("a surprise phase, usually a hard one")),
        # Translators: under the Twist card. "It" is the pawn, and the numbers are spaces.
        _(
            "*It moves {out} if you go out, {laid} if you lay, and back {failed} if not.*",
            out=twist_out,
            laid=twist_laid,
            failed=-twist_failed,
        ),
    ]
    return rated(Worth.ESSENTIAL, [where, *choices])


def other_goals(own: SeatView) -> list[Line]:
    """With a free order, list the nearest phases after the one in the title."""
    if own.me.goal or own.board.stage is Stage.CHOOSE or not own.hand:
        return []
    by_distance = sorted(
        planning.hardest_first(own),
        key=lambda goal: planning.short(own.hand, goal.phase, own.highest),
    )
    if own.drawn:  # the card buttons leave room for one line
        others = [] if planning.lays(own) else by_distance[1:2]
        lines = [_bold_label(phase_label(goal.number), _how_near(own, goal)) for goal in others]
    else:
        nearest = (_numbered_goal(own, goal) for goal in by_distance[1 : 1 + _OTHER_GOALS_LISTED])
        lines = [_("*You may lay any unfinished phase. The next nearest:*"), *nearest]
    return rated(Worth.NEWS, lines)


def saved_card_tip(own: SeatView) -> list[str]:
    """Point out a saved card that the phase lacks."""
    if own.me.goal is None or own.me.groups or own.drawn:
        return []
    phase = own.me.goal.phase
    now = planning.short(own.hand, phase, own.highest)
    for card in own.saved:
        if planning.short((*own.hand, card), phase, own.highest) < now:
            # Translators: "it" is the player's phase.
            if now == 1:
                return [_("Your saved {card} would complete it.", card=words.card(card))]
            return [_("Your saved {card} would help.", card=words.card(card))]
    return []


def saved_alt(own: SeatView) -> list[str]:
    return [_("Your saved cards: {cards}.", cards=words.cards(own.saved))] if own.saved else []


def take_saved(card: Card) -> str:
    # Translators: a button. {card} is "red 7" or "wild", a card that the player has saved.
    return _("Take saved {card}", card=words.card(card))


def saved_count(seat: PublicSeat) -> str:
    # Translators: by a player's name: how many saved cards they have.
    return ngettext("{count} saved", "{count} saved", seat.saved)


def space(rules: Rules, completed: int) -> str:
    if completed == len(rules.track):
        return pgettext("a seat’s state", "finished")
    return pgettext("on the track", "space {number}", number=completed + 1)


def seat_facts(rules: Rules, seat: PublicSeat) -> list[str]:
    """Return what the variants add to a seat in the table's alt text."""
    facts = [saved_count(seat)] if seat.saved else []
    if seat.extra(DrawTwoWaiting).waiting:
        facts.append(pgettext("a seat’s state", "Draw Two waiting"))
    if finished := seat.extra(Finished).numbers:
        phases = listed(map(str, finished))
        facts.append(_FINISHED(len(finished), phases=phases))
    if rules.track[seat.completed : seat.completed + 1] == (TWIST_SPACE,):
        facts.append(pgettext("on the track", "space {number} (Twist)", number=seat.completed + 1))
    elif rules.track:
        facts.append(space(rules, seat.completed))
    return facts


def _bold_label(label: str, value: str) -> str:
    return pgettext("a label and its value", "**{label}:** {value}", label=label, value=value)


def _numbered_goal(own: SeatView, goal: Goal) -> str:
    return _bold_label(str(goal.number), _how_near(own, goal))


def _how_near(own: SeatView, goal: Goal) -> str:
    if short := planning.short(own.hand, goal.phase, own.highest):
        # Translators: after a phase: how many cards the hand lacks for it.
        distance = ngettext("{count} short", "{count} short", short)

    else:
        distance = pgettext("a phase that is in the hand", "ready")
    return f"{words.phase(goal.phase)} · {distance}"
