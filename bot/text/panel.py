"""A player's panel: where they stand, and what the buttons are asking."""

from collections.abc import Sequence

from bot.engine import planning
from bot.engine.cards import SKIP, WILD, Card, Cards, points
from bot.engine.events import Event, HitCard, LaidPhase
from bot.engine.moves import Hit, Stage
from bot.engine.planning import Regret, Way
from bot.engine.view import SeatView
from bot.text import (
    absences,
    choices,
    formats,
    hints,
    names,
    timing,
    tips,
    variants,
    venues,
    words,
)
from bot.text import table as table_text
from bot.text.groups import laid_groups, you_need
from bot.text.language import Message, _, ngettext, pgettext
from bot.text.lines import Line, Worth, rated
from bot.text.words import CardInSentence
from bot.views.hand import Use
from bot.views.panel import AnyPanel, Ask, CardPanel, Step
from bot.views.table import AnyTable

DRAW = Message("Draw", "button; its row of three must fit a phone")
# Translators: buttons under a player's hand.
LAY = Message("Lay phase")
GO_OUT = Message("Go out", "button")
BACK_TO_THE_GAME = Message("Back to the game")

GAME_OVER = Message("This game is over.")
MAY_BE_STALE = Message("This panel stays as it is until you tap **Refresh**.")
# Translators: buttons under a player's hand.
MORE = Message("More")
REFRESH = Message("Refresh")
OTHER_LAYS = Message("Lay another way")
ONE_BY_ONE = Message("Hit one by one")
KEEP = Message("Keep it", "a card")
# Translators: a button that cannot be tapped.
WAITING = Message("Wait for your turn")
# Translators: buttons for leaving a game, and for not leaving after all.
LEAVE = Message("Leave game")
END_GAME = Message("End the game")
STAY = Message("Stay")

NEW = Message("NEW", "a tag on the card just drawn")
HIT = Message("HIT", "a tag of at most 7 letters, on a card that could be hit")

# Translators: {groups} is "four 6s and a run from 9 to 12".
READY = Message("**Ready to lay:** {groups}.")
_READY_AFTER_THE_DRAW = Message("**Ready to lay after you draw:** {groups}.")

_TITLE_LENGTH = 34  # characters that fit one line on a phone

_REGRETS = {
    Regret.WILD: Message("A Wild stands in for any card, and the next player can take it."),
    Regret.COULD_HIT: Message("You could hit {card} instead."),
    Regret.BREAKS_PHASE: Message("Your phase is ready to lay, and {card} is part of it."),
    Regret.COUNTS: Message("That card counts toward your phase."),
}
_QUESTIONS = {
    Ask.WHICH_LAY: Message("**How do you want to lay it?** The best is first."),
    Ask.WHICH_HIT: Message("**Which card do you want to hit?**"),
    Ask.WHICH_TAKE: Message("**Which card do you want to take?**"),
    Ask.WHICH_SAVE: Message("**Which card do you want to save?** That ends your turn."),
    Ask.WHICH_SWAP: Message("**Which card do you want to give for a Wild?**"),
}


def really_leave(last_person: bool) -> str:
    if last_person:
        return _("**End the game?** You are the last person in it, so it ends now, with no result.")
    return _(
        "**Leave the game?** It goes on without you. You can come back while your seat is free; "
        "otherwise you place last."
    )


def headline(view: AnyPanel) -> str:
    """Return the panel's first line. A notification shows it, so it names no card."""
    table = view.table
    if table.timing.pause:
        return timing.paused(table)
    if view.away:
        return absences.headline(view)
    facts = {
        "channel": venues.channel(table),
        "name": formats.listed(_waited_for(table)),
    }
    # Translators: the first line over a player's hand, which is also their notification.
    if view.own.my_turn and table.timing.warned:
        if table.guild_id:
            return _("Your turn in {channel} is running out ⏰", **facts)
        return _("Your turn in your solo game is running out ⏰")
    if view.own.my_turn:
        if table.guild_id:
            return _("Your turn in {channel}", **facts)
        return _("Your turn in your solo game")
    if table.guild_id:
        return _("Waiting for {name} in {channel}", **facts)
    return _("Waiting for {name} in your solo game", **facts)


def _waited_for(table: AnyTable) -> list[str]:
    """Return the names of those to play. A computer that holds nobody up is left out."""
    seats = sorted(table.board.seats_to_play)
    people = [seat for seat in seats if not table.names[seat].computer and seat not in table.away]
    return [names.bold(table.names[seat]) for seat in people or seats]


def phase_title(view: CardPanel) -> str:
    own = view.own
    if own.board.stage is Stage.CHOOSE and not own.me.goal:
        return variants.CHOOSE()
    goal = planning.nearest_goal(own)
    if view.has_drawn and own.me.goal and len(words.goal(goal)) > _TITLE_LENGTH:
        return formats.capital(words.phase(goal.phase))
    return words.goal(goal)


def guidance(view: CardPanel, step: Step) -> list[Line]:
    """Return what stands above the hand. After the draw there is room for one thing only."""
    own = view.own
    if own.board.stage is Stage.CHOOSE and own.me.playing and not own.me.goal:
        standing = variants.phase_choices(view, step)
    else:
        standing = [Line(_progress(own), Worth.ESSENTIAL), *variants.other_goals(own)]
    standing += rated(Worth.LATEST, variants.saved_card_tip(own))
    advice = rated(Worth.PERSONAL, [hints.sentence(view, view.advice)] if view.advice else [])
    prompts, tip = rated(Worth.PERSONAL, [_question(view, step) or ""]), []
    if step.ask is Ask.TURN:
        prompts = rated(Worth.PERSONAL, _where_wilds_went(view) + _where_wilds_would_go(view))
        tip = _tip(view)
    if view.has_drawn:
        if own.me.goal is None and planning.lays(own):
            tip = []  # it matters more which of several phases would be laid
        return advice or prompts or tip or standing
    clock = timing.turn_ends(view.table.timing) if view.to_move and view.lap_viewer is None else []
    return standing + prompts + tip + advice + rated(Worth.ESSENTIAL, clock)


def key_facts(view: CardPanel) -> list[str]:
    """Return what a listener needs first: the card that was or could be taken, and the hand."""
    own = view.own
    card = _just_drawn(own) if view.has_drawn else table_text.on_offer(view.table, view.lap_viewer)
    return [*card, your_cards(view.sorted_hand)] if own.hand else []


def your_cards(hand: Cards) -> str:
    return _("Your cards: {cards}.", cards=words.cards(hand))


def just_drawn(card: Card) -> str:
    return _("Just drawn: {card}.", card=words.card(card))


def _just_drawn(own: SeatView) -> list[str]:
    return [just_drawn(own.drawn)] if own.drawn and own.drawn in own.hand else []


def hand_alt(view: CardPanel) -> list[str]:
    own = view.own
    lines = [
        f"{words.goal(planning.nearest_goal(own))}.",
        your_cards(view.sorted_hand),
        *_just_drawn(own),
    ]
    uses = list(zip(view.sorted_hand, view.uses, strict=False))
    if counting := [card for card, use in uses if use is Use.PHASE]:
        lines.append(_("Toward your phase: {cards}.", cards=words.cards(counting)))
    if fitting := [card for card, use in uses if use is Use.HIT]:
        lines.append(_("Could be hit: {cards}.", cards=words.cards(fitting)))
    return lines + variants.saved_alt(own)


def take(tops: tuple[Card | None, ...], pile: int, in_words: bool = False) -> str:
    """Return the label that takes a pile's top card, with the pile's number if two are alike."""
    top = tops[pile]
    assert top
    if len(tops) == 1:
        return pgettext("button", "Take {card}", card=CardInSentence(top))
    name = words.card(top) if in_words else words.card_briefly(top)
    label = pgettext("button, one of several", "Take {label}", label=name)
    return f"{label} ({pile + 1})" if tops.count(top) > 1 else label


def cannot_take(top: Card | None) -> str:
    # Translators: a button that cannot be tapped. "No discard" means that the pile is empty.
    return _("Can’t take {card}", card=CardInSentence(top)) if top else _("No discard")


def drew(card: Card | None) -> str:
    # Translators: a button that cannot be tapped, and shows what the player drew, if anything.
    return _("You drew {card}", card=CardInSentence(card)) if card else _("No draw")


def drew_briefly(card: Card | None) -> str:
    return words.labeled(NEW(), words.card_briefly(card)) if card else drew(card)


def hit_all(cards: list[Card]) -> str:
    if len(cards) == 1:
        return pgettext("button", "Hit {card}", card=CardInSentence(cards[0]))
    if len(cards) == 2:
        return pgettext("button", "Hit both")
    return pgettext("button", "Hit all {count}", count=len(cards))


def discard_anyway(card: Card) -> str:
    return pgettext("button", "Discard {card}", card=CardInSentence(card))


def save_anyway(card: Card) -> str:
    return pgettext("button", "Save {card}", card=CardInSentence(card))


def lay_choice(way: Way, numbered: bool) -> str:
    label = laid_groups(way.groups, briefly=True)
    # Translators: a button for one way to lay. {groups} and {lay} are "four 6s and 9 to 12".
    if numbered:
        label = _("Phase {number}: {groups}", number=way.goal.number, groups=label)
    label = formats.capital(label)
    if wilds := way.move.cards.count(WILD):
        return ngettext("{lay}, with {count} Wild", "{lay}, with {count} Wilds", wilds, lay=label)
    return label


def undo(event: Event, moves: int) -> str:
    # Translators: a button that takes back the player's last move.
    if isinstance(event, HitCard):
        return ngettext("Undo hit", "Undo {count} hits", moves)
    return _("Undo lay") if isinstance(event, LaidPhase) else _("Undo")


def next_game(channel_name: str) -> str:
    # Translators: a button that goes to another of the player's games.
    if not channel_name:
        return _("Your turn in another game")
    return _("Your turn in {channel}", channel=f"#{channel_name}")


def _tip(view: CardPanel) -> list[Line]:
    tip = tips.tip(view)
    return [Line(f"💡 {tip}", Worth.CHOICE if view.to_move else Worth.NEWS)] if tip else []


def _progress(own: SeatView) -> str:
    """Return the one sentence on where the player stands, such as what their phase lacks."""
    if own.me.joining:
        return _("You’ll be dealt into the next round.")
    if not own.me.playing:
        return _("You’re not in the tie-break.")
    if not own.hand and own.me.groups:
        return _("🎉 **You went out!** The round ends when everyone has played this turn.")
    if not own.hand:
        return _("The cards are dealt once the others have chosen.")
    if own.me.groups and own.board.tie_break:
        return ngettext(
            "Your phase is down. {count} card to go.",
            "Your phase is down. {count} cards to go.",
            len(own.hand),
        )
    if own.me.groups:
        return ngettext(
            "Your phase is down. {count} card to go, worth {points} points.",
            "Your phase is down. {count} cards to go, worth {points} points.",
            len(own.hand),
            points=points(own.hand),
        )
    if ways := planning.lays(own):
        ready = READY if own.drawn else _READY_AFTER_THE_DRAW
        return ready(groups=laid_groups(ways[0].groups))
    return you_need(planning.attempt(own))


def _where_wilds_would_go(view: CardPanel) -> list[str]:
    """Say where the button that hits several cards would put the Wilds among them."""
    hits = planning.all_hits(view.own)
    if len(hits) < 2 or planning.going_out(view.own):
        return []
    if not (places := _wild_places(view, hits)):
        return []
    button = hit_all([hit.card for hit in hits])
    # Translators: {button} is "Hit both", and {places} one group or several, such as "Your 7s".
    return [_("**{button}** puts a Wild on: {places}.", button=button, places=places)]


def _where_wilds_went(view: CardPanel) -> list[str]:
    """Say where the Wilds went, just after several cards were hit at once."""
    if view.undo_size < 2 or not view.own.my_turn:
        return []
    latest = view.table.board.events[-view.undo_size :]
    places = _wild_places(view, [each for each in latest if isinstance(each, HitCard)])
    # Translators: {places} is one group or several, such as "Your 7s".
    return [_("A Wild went on: {places}.", places=places)] if places else []


def _wild_places(view: CardPanel, hits: Sequence[Hit | HitCard]) -> str:
    places = dict.fromkeys((hit.onto, hit.end) for hit in hits if hit.card == WILD)
    labels = (choices.place_label(view.table, view.own.seat, place) for place in places)
    return "; ".join(map(names.escape, labels))


def _question(view: CardPanel, step: Step) -> str | None:
    own = view.own
    if step.ask is Ask.REALLY_LEAVE:
        return really_leave(view.last_person)
    if step.card is None:
        return _QUESTIONS[step.ask]() if step.ask in _QUESTIONS else None
    card = CardInSentence(step.card)
    match step.ask:
        case Ask.WHERE:
            return _("**Where do you want to hit {card}?**", card=card)
        case Ask.WHOM if not step.card.is_action:
            return _("**Which pile does {card} go on?**", card=card)
        case Ask.WHOM if step.card == SKIP:
            return _("**Who loses their next turn?**")
        case Ask.WHOM if len(own.board.tops) > 1:
            return _("**Who draws two?** And which pile does it go on?")
        case Ask.WHOM:
            return _("**Who draws two?**")
        case Ask.REALLY_SAVE if why := planning.missed_play(own, step.card):
            return " ".join([_("**Really save it?**"), _REGRETS[why](card=card)])
        case Ask.REALLY_DISCARD if regret := view.regret(step.card):
            return " ".join([_("**Really discard it?**"), _REGRETS[regret](card=card)])
    return None
