"""`/rules`: the rules that one table is actually playing by."""

from bot.engine.dice import referee as dice
from bot.engine.phases import Kind
from bot.engine.rules import Advancing, PhaseOrder, Rules
from bot.engine.variants.advancing import ANTI_PHASE_ROUNDS
from bot.engine.variants.track import STEPS, TWIST_CARD_STEPS
from bot.model.setup import TURNS
from bot.text import house
from bot.text.formats import listed
from bot.text.language import Message, _

# Translators: a heading in the rules.
TWIST_CARDS = Message("The Twist cards")
# Translators: a heading in the rules: which games count toward ratings and wins.
COUNTING_TITLE = Message("What counts")

COUNTING = Message(
    "Ratings follow the finishing order of the people in a game, with one for cards and one for "
    "Dice. Games against computers alone are kept apart, and unrated. Whoever leaves comes last. A "
    "seat mostly played by a computer earns no win, and if you were away for it you come behind "
    "those who played. Removing an active player who began the game leaves it unrated. A game that "
    "is abandoned or voided counts for nobody, and whoever never made a move gets no result. "
    "Solitaire Dice has a score, but no win or loss."
)

_GROUPS = {
    Kind.SET: Message("A set is one number."),
    Kind.RUN: Message("A run is numbers in a row, with no wrap from the highest to 1."),
    Kind.COLOR: Message("A color group is one color."),
    Kind.PARITY: Message("An even-or-odd group is all even or all odd."),
    Kind.COLOR_RUN: Message("A color run is numbers in a row in one color."),
    Kind.COLOR_PARITY: Message("An even-or-odd color group is one color, and all even or all odd."),
}
_WINNING = {
    Advancing.WHEN_LAID: Message(
        "**Winning.** The game ends with the round in which someone finishes every phase. If "
        "several do, the lowest score wins; if that ties, they replay the last phase and the first "
        "out wins."
    ),
    Advancing.ALWAYS: Message(
        "**Winning.** After a round for each phase the lowest score wins, and a tie is shared †."
    ),
    Advancing.ANTI_PHASE: Message(
        "**Winning.** After {rounds} rounds the highest phase wins, and then the lowest score; a "
        "tie is shared †."
    ),
}
_WINNING_ON_THE_TRACK = Message(
    "**Winning.** The game ends with the round in which someone lays the last phase on the last "
    "space. If several do, the lowest score wins; if that ties, they replay the last phase and the "
    "first out wins."
)
_WINNING_AT_ONCE = Message(
    "**Winning.** The game ends with the round in which someone finishes every phase. If several "
    "do, the lowest score wins; if that ties, they replay the last phase and all who go out win."
)
# Translators: paragraphs of the rules. {gist}, {hand}, {hitting}, {rule} and {going_out} are whole
# sentences. {others} is "8 Wilds and 4 Skips". † marks a ruling of this bot's own.
_CARDS_AT_ONCE = Message(
    "**All at once.** {gist} There is no discard pile: your discard is offered to the next player, "
    "for their next turn. You see the others’ moves only when all have played, so several can go "
    "out together."
)
_DICE_AT_ONCE = Message(
    "**All at once.** {gist} You roll your own dice. You see the others’ scores only when all have "
    "played, so several can finish together."
)
_CARDS = Message(
    "**Cards.** 1 to {highest}, twice each in four colors, with {others}. Seven or more seats use "
    "two decks. The highest card drawn deals first. {hand}"
)
_TURN = Message(
    "**A turn.** Draw from the deck or take a top discard, but never a Skip. You may lay your "
    "whole phase, with extra cards that extend its groups. {hitting} Then discard."
)
_TURN_AT_ONCE = Message(
    "**A turn.** Draw from the deck or take the card on offer, but never a Skip. You may lay your "
    "whole phase, with extra cards that extend its groups. {hitting} Then discard."
)
_OFFERS = Message(
    "**Offers** †. Your first is turned up at the deal. One that you leave is out of play until "
    "the next shuffle, and if you are skipped it passes on."
)
_HITS_AT_ONCE = Message(
    "A rival’s groups take hits from the turn after they are laid, and two hits in one place both "
    "count †."
)
_PILES = Message(
    "**Piles.** There are {piles}, and you may take from and discard to any. Empty one and you "
    "must discard there, unless you play a Skip, which stays out for the round †."
)
_SAVING = Message(
    "**Saving.** Once a round you may save a card instead of discarding. It stays yours through "
    "later rounds, and you may take it instead of drawing. You can have {saves}; they are private "
    "and cost no points, and saving your last card goes out †."
)
_SKIPS = Message("**Skips.** {rule} They lose their next turn, and can have only one waiting.")
_SCORING = Message(
    "**Scoring.** {going_out} The others score 5 for each 1 to 9, 10 for each 10 to {highest}, 15 "
    "for a Skip and 25 for a Wild."
)
_STALEMATE = Message(
    "**Stalemate** †. When the deck runs out, the discards are shuffled. The third time, or when "
    "there is nothing to shuffle, or after five circuits in which everyone takes a discard, the "
    "round ends and everyone counts their hand."
)
_STALEMATE_AT_ONCE = Message(
    "**Stalemate** †. When the deck runs short, the discards are shuffled. The third time, or when "
    "there are too few, or after five turns in which everyone takes their offer, the round ends "
    "and everyone counts their hand."
)
# Translators: a paragraph of the rules. Each placeholder is a number of spaces.
_TRACK = Message(
    "**The track** †. Your pawn’s space is your phase. Move {out} for going out, {laid} for laying "
    "and {failed} for failing. On a Twist space, choose before the deal: a neighboring space’s "
    "phase, or a Twist card, which moves you {twist_out} for going out, {twist_laid} for laying, "
    "and back {twist_failed} for failing."
)
# Translators: the rules of Dice. {groups} is whole sentences; {bonus} and {miss} are points.
_DICE = Message("""\
**The dice.** Six show 5 to 10. Four show 1 to 4 and two Wilds. Every face has a color.

**A turn.** Roll up to three times, keeping any dice in between; you may roll a kept die again. \
Make your phase and you move on, or else you try it again next turn.

{groups} In the color phase a Wild counts only in its own color.""")
_DICE_SCORING = Message("""\
**Scoring.** High is good. A phase scores the sum of exactly the dice that it needs, and a Wild \
scores 0. You get {bonus} extra for having {halfway_score} or more after phase {halfway}, and \
{bonus} for finishing first or later in that same circuit.

**Winning.** Once someone has finished, the others keep taking turns until they miss or finish. \
The highest total wins, and a tie is shared †.""")
_DICE_SCORING_AT_ONCE = Message("""\
**Scoring.** High is good. A phase scores the sum of exactly the dice that it needs, and a Wild \
scores 0. You get {bonus} extra for having {halfway_score} or more after phase {halfway}, and \
{bonus} for finishing first, alone or in the same turn as others.

**Winning.** From the turn after someone has finished, the others play until they miss or finish. \
The highest total wins, and a tie is shared †.""")
_DICE_ALONE = Message(
    "**Alone**, each miss costs {miss}, and the finishing bonus needs phase 10 at the first try."
)
# Translators: the last paragraphs of the rules.
_AT_EVERY_TABLE = Message("""\
**The clock** †. When a turn runs out it is played for you. After two in a row a computer holds \
your seat until you tap anything. If you leave, one takes it and you place last.

**Computers** don’t cheat: they, and hints, know only their own cards and what everyone has seen.

† This bot’s own ruling.""")


def title(edition: str, rules: Rules) -> str:
    # Translators: a title. {edition} is a name, such as "Classic".
    return _("Rules · {edition}", edition=house.title(edition, rules))


def body(rules: Rules) -> str:
    paragraphs = _dice_rules(rules) if rules.dice else _card_rules(rules)
    first = [all_at_once(rules)] if rules.at_once else []
    return "\n\n".join([*first, *paragraphs, _AT_EVERY_TABLE()])


def all_at_once(rules: Rules) -> str:
    """Return the three sentences that teach playing all at once."""
    lesson = _DICE_AT_ONCE if rules.dice else _CARDS_AT_ONCE
    return lesson(gist=house.wording(TURNS, rules).gist())


def _dice_rules(rules: Rules) -> list[str]:
    scoring = _DICE_SCORING_AT_ONCE if rules.at_once else _DICE_SCORING
    return [
        _DICE(groups=_groups(rules)),
        scoring(bonus=dice.BONUS, halfway=dice.HALFWAY, halfway_score=dice.HALFWAY_SCORE),
        _DICE_ALONE(miss=-dice.SOLO_MISS),
    ]


def _card_rules(rules: Rules) -> list[str]:
    def rule(key: str) -> str:
        return house.wording(key, rules).in_full()

    paragraphs = [_CARDS(highest=rules.highest, others=_other_cards(rules), hand=rule("hand"))]
    # Translators: {rule} is whole sentences.
    if rules.per_seat > 1:
        paragraphs.append(_("**Teams.** {rule}", rule=rule("teams")))
    paragraphs += [
        _groups(rules),
        _track() if rules.track else _phases(rules, rule("order")),
        *_turn(rules),
    ]
    if rules.saves:
        paragraphs.append(_SAVING(saves=rules.saves))
    paragraphs.append(f"{_SKIPS(rule=rule('skips'))} {_more_on_skips(rules)}")
    if rules.draw_twos:
        paragraphs.append(_("**Draw Two.** {rule}", rule=rule("draw-two")))
    return [
        *paragraphs,
        _SCORING(going_out=rule("going-out"), highest=rules.highest),
        _STALEMATE_AT_ONCE() if rules.at_once else _STALEMATE(),
        _winning(rules),
    ]


def _turn(rules: Rules) -> list[str]:
    """Return the paragraphs on a turn, and on where its discard goes."""
    hitting = house.wording("hitting", rules).in_full()
    if rules.at_once:
        hitting += f" {_HITS_AT_ONCE()}" if rules.hitting else ""
        return [_TURN_AT_ONCE(hitting=hitting), _OFFERS()]
    hitting += f" {house.wording('wild-swap', rules).in_full()}" if rules.hitting else ""
    piles = [_PILES(piles=rules.piles)] if rules.piles > 1 else []
    return [_TURN(hitting=hitting), *piles]


def _more_on_skips(rules: Rules) -> str:
    # Translators: ends the paragraph on Skips. "One" and "two" are Skip cards.
    if rules.at_once:
        return _("Two in one turn count as one, and one turned up at the deal skips nobody †.")
    if rules.piles > 1:
        return _("One turned up at the deal is replaced †.")
    return _("One turned up at the deal skips the first player.")


def _winning(rules: Rules) -> str:
    if rules.track:
        return _WINNING_ON_THE_TRACK()
    if rules.at_once and rules.advancing is Advancing.WHEN_LAID:
        return _WINNING_AT_ONCE()
    return _WINNING[rules.advancing](rounds=ANTI_PHASE_ROUNDS)


def _other_cards(rules: Rules) -> str:
    # Translators: what else the deck holds, listed in {others} of the paragraph "Cards".
    others = [_("{count} Wilds", count=rules.wilds), _("{count} Skips", count=rules.skips)]
    if rules.draw_twos:
        others.append(_("{count} Draw Twos", count=rules.draw_twos))
    return listed(others)


def _groups(rules: Rules) -> str:
    """Return the paragraph on groups, which explains only the kinds that these phases use."""
    used = {shape.kind for phase in rules.phases + rules.twist_cards for shape in phase}
    kinds = " ".join(sentence() for kind, sentence in _GROUPS.items() if kind in used)
    # Translators: {kinds} is whole sentences, such as "A set is one number."
    return _("**Groups.** {kinds} A Wild fills any place, but no group is all Wilds.", kinds=kinds)


def _phases(rules: Rules, order: str) -> str:
    """Return the paragraph on phases, with a † after what is this bot's own ruling."""
    sentences = [order, house.moving_on(rules)]
    if rules.advancing is Advancing.ALWAYS and rules.order is not PhaseOrder.FIXED:
        sentences[-1] = f"{sentences[-1].removesuffix('.')} †."
    if rules.mercy:
        sentences.append("†")
    if ruling := house.wording("advancing", rules).ruling:
        sentences.append(ruling())
    # Translators: {rule} is whole sentences.
    return _("**Phases.** {rule}", rule=" ".join(sentences))


def _track() -> str:
    (out, laid, failed), (twist_out, twist_laid, twist_failed) = STEPS, TWIST_CARD_STEPS
    return _TRACK(
        out=out,
        laid=laid,
        failed=failed,
        twist_out=twist_out,
        twist_laid=twist_laid,
        twist_failed=-twist_failed,
    )
