"""The editions and the house rules, in words. Every menu and the rule book draw on these."""

from typing import NamedTuple

from bot.engine import house
from bot.engine.editions import EDITIONS as PRESETS
from bot.engine.rules import CLASSIC, Advancing, PhaseOrder, Rules
from bot.model.setup import TURNS
from bot.text import words
from bot.text.formats import capital
from bot.text.language import Message, _


class Wording(NamedTuple):
    name: Message
    gist: Message  # up to 100 characters, for a menu
    ruling: Message | None = None  # what the rule book adds; a † marks a ruling of this bot's own

    def in_full(self) -> str:
        return f"{self.gist()} {self.ruling()}" if self.ruling else self.gist()


# In the order of the menus, which begin with those that differ most from each other.
# Translators: each edition's name and gist. A gist follows the name and a colon, or stands alone.
EDITIONS = {
    "classic": Wording(
        Message("Classic", "an edition"),
        Message("all ten phases; you move on only when you lay yours"),
    ),
    "quick": Wording(
        Message("Quick", "an edition"),
        Message("five rounds; everyone moves on and the lowest score wins"),
    ),
    "masters": Wording(
        Message("Masters", "an edition"),
        Message("choose your own phase each round, and save cards for later"),
    ),
    "twist": Wording(
        Message("Twist", "an edition"),
        Message("race along a track, with Twist cards and three discard piles"),
    ),
    "dice": Wording(
        Message("Dice", "an edition"), Message("ten dice and three rolls; the highest score wins")
    ),
    "ultimate": Wording(
        Message("Ultimate", "an edition"),
        Message("phases in any order, with Draw Twos and extra Wilds"),
    ),
    "speed": Wording(
        Message("Speed", "an edition"),
        Message("hands of 8; everyone moves on and the lowest score wins"),
    ),
    "anti-phase": Wording(
        Message("Anti-Phase", "an edition"),
        Message("ten rounds; go out to move up, fail and you drop"),
    ),
    "expert": Wording(
        Message("Expert", "an edition"),
        Message("harder phases, numbers to 20; also called the Master’s Edition, but not Masters"),
    ),
    "cocoa-canyon": Wording(
        Message("Cocoa Canyon", "an edition"),
        Message("ten gentler phases, with even-or-odd groups"),
    ),
    "disco-fever": Wording(
        Message("Disco Fever", "an edition"), Message("ten tricky phases, with one-color runs")
    ),
}

NAMES = {
    "phases": Message("Phases", "a house rule"),
    "order": Message("Order", "a house rule"),
    "advancing": Message("Moving on", "a house rule"),
    "mercy": Message("Mercy", "a house rule"),
    "skips": Message("Skips", "a house rule"),
    "going-out": Message("Going out", "a house rule"),
    "hitting": Message("Hitting", "a house rule"),
    "wild-swap": Message("Wild swap", "a house rule"),
    "hand": Message("Hand", "a house rule"),
    "draw-two": Message("Draw Two", "a house rule"),
    "teams": Message("Teams", "a house rule"),
    "turns": Message("Turns", "a house rule"),
}

# Translators: a list of phases that is not built in: its name, and what it means.
TYPED_PHASES = Wording(
    Message("the host’s own", "a house rule’s value"), Message("A list that the host typed.")
)

# Translators: each value of a house rule, and the sentences that explain it in menus and rules.
VALUES = {
    "phases": {
        "classic": Wording(Message("Classic", "a house rule’s value"), Message("The usual ten.")),
        "first-3": Wording(
            Message("first 3", "a house rule’s value"), Message("Classic’s first three.")
        ),
        "first-5": Wording(
            Message("first 5", "a house rule’s value"), Message("Classic’s first five.")
        ),
        "first-7": Wording(
            Message("first 7", "a house rule’s value"), Message("Classic’s first seven.")
        ),
        "even": Wording(
            Message("even only", "a house rule’s value"),
            Message("Classic’s phases 2, 4, 6, 8 and 10."),
        ),
        "cocoa-canyon": Wording(
            Message("Cocoa Canyon", "a house rule’s value"),
            Message("Ten gentler phases, with even-or-odd groups."),
        ),
        "disco-fever": Wording(
            Message("Disco Fever", "a house rule’s value"),
            Message("Ten tricky phases, with one-color runs."),
        ),
        "island-paradise": Wording(
            Message("Island Paradise", "a house rule’s value"),
            Message("Ten phases, ending on big color groups."),
        ),
        "mountain-vista": Wording(
            Message("Mountain Vista", "a house rule’s value"),
            Message("Ten phases that take most of a hand."),
        ),
        "expert": Wording(
            Message("Expert", "a house rule’s value"),
            Message("The Expert edition’s ten harder phases."),
        ),
    },
    "order": {
        "fixed": Wording(
            Message("fixed", "a house rule’s value"), Message("The phases come in order.")
        ),
        "free": Wording(
            Message("free", "a house rule’s value"),
            Message("Lay any phase that you have not finished."),
        ),
        "declared": Wording(
            Message("declared", "a house rule’s value"),
            Message("After the deal, each player names the phase that they will play."),
            Message(
                "It can be any that they have not finished, and they may lay no other that round."
            ),
        ),
    },
    "advancing": {
        "when-laid": Wording(
            Message("when laid", "a house rule’s value"),
            Message("You finish a phase only by laying it."),
        ),
        "always": Wording(
            Message("always", "a house rule’s value"),
            Message("Everyone moves on each round, laid or not."),
        ),
        "anti-phase": Wording(
            Message("anti-phase", "a house rule’s value"),
            Message("Going out moves you up, laying holds you, and failing drops you one."),
            Message("Nobody goes below the first phase or past the last †."),
        ),
    },
    "mercy": {
        "off": Wording(
            Message("off", "a house rule’s value"),
            Message("Missing a phase again and again earns nothing."),
        ),
        "on": Wording(
            Message("on", "a house rule’s value"),
            Message(
                "A third miss in a row on one phase moves you on anyway, except from the last."
            ),
        ),
    },
    "skips": {
        "anyone": Wording(
            Message("anyone", "a house rule’s value"),
            Message("A Skip names any other player, or nobody."),
        ),
        "next": Wording(
            Message("next player", "a house rule’s value"),
            Message("A Skip always falls on the next player."),
        ),
        "not-next": Wording(
            Message("not the next", "a house rule’s value"),
            Message("A Skip names anyone but the next player, or nobody."),
            Message("With two players, it can name the other."),
        ),
    },
    "going-out": {
        "any": Wording(
            Message("any way", "a house rule’s value"),
            Message("You go out by emptying your hand in any way."),
        ),
        "discard": Wording(
            Message("by discard", "a house rule’s value"),
            Message("You must keep a card to discard when you go out."),
        ),
    },
    "hitting": {
        "on": Wording(
            Message("on", "a house rule’s value"),
            Message("Once your phase is down you may hit on anyone’s groups."),
        ),
        "off": Wording(
            Message("off", "a house rule’s value"),
            Message(
                "No hits: once your phase is down you draw no more, and discard a card a turn."
            ),
            Message("You then can’t swap, take a saved card or be given a Draw Two †."),
        ),
    },
    "wild-swap": {
        "off": Wording(
            Message("off", "a house rule’s value"),
            Message("A laid Wild keeps its value and stays where it is."),
        ),
        "on": Wording(
            Message("on", "a house rule’s value"),
            Message("Once your phase is down, trade a laid Wild for the card it stands for."),
        ),
    },
    "hand": {
        "10": Wording(
            Message("10 cards", "a house rule’s value"), Message("Everyone is dealt 10 cards.")
        ),
        "8": Wording(
            Message("8 cards", "a house rule’s value"), Message("Everyone is dealt 8 cards.")
        ),
    },
    "draw-two": {
        "off": Wording(Message("off", "a house rule’s value"), Message("There are no Draw Twos.")),
        "on": Wording(
            Message("on", "a house rule’s value"),
            Message("Discard a Draw Two, and the player you name takes two extra cards."),
            Message(
                "They come before that player’s next turn, and only one can be waiting. It costs "
                "20 points, joins no group, can’t be taken, and does nothing turned up or played "
                "last †."
            ),
        ),
    },
    "teams": {
        "off": Wording(
            Message("off", "a house rule’s value"), Message("Everyone plays for themselves.")
        ),
        "on": Wording(
            Message("on", "a house rule’s value"),
            Message("Two partners share a seat: both see the hand, and either may move."),
        ),
    },
    "turns": {
        "in-turn": Wording(
            Message("in turn", "a house rule’s value"), Message("Players take turns, one by one.")
        ),
        "at-once": Wording(
            Message("all at once", "a house rule’s value"),
            Message("Everyone takes their turn at the same time, so nobody waits."),
        ),
    },
}

# Translators: follows a sentence on moving on. "Yours", "none" and "the one" are phases.
_AFTER_A_MISS = {
    (Advancing.WHEN_LAID, PhaseOrder.FIXED): Message("Miss yours, and you try it again."),
    (Advancing.WHEN_LAID, PhaseOrder.FREE): Message(
        "Lay none, and the same choice is open next round."
    ),
    (Advancing.WHEN_LAID, PhaseOrder.DECLARED): Message(
        "Miss yours, and you may name it or another next."
    ),
    (Advancing.ALWAYS, PhaseOrder.FIXED): Message("A missed phase is crossed off."),
    (Advancing.ALWAYS, PhaseOrder.FREE): Message("Lay none, and your lowest is crossed off."),
    (Advancing.ALWAYS, PhaseOrder.DECLARED): Message(
        "Miss the one that you named, and it is crossed off."
    ),
}


def moving_on(rules: Rules) -> str:
    """Return what laying a phase, and missing one, lead to under these rules."""
    if rules.track:
        return _("Your pawn then moves: furthest for going out, and least for missing your phase.")
    after_laying = wording("advancing", rules).gist()
    after_a_miss = _AFTER_A_MISS.get((rules.advancing, rules.order))
    sentences = [after_laying, after_a_miss()] if after_a_miss else [after_laying]
    if rules.mercy:
        sentences.append(wording("mercy", rules).gist())
    return " ".join(sentences)


def wording(key: str, rules: Rules) -> Wording:
    """Return the words for the value that these rules give one house rule."""
    chosen = house.HOUSE_RULES[key].chosen(rules)
    return VALUES[key][chosen] if chosen else TYPED_PHASES


def setting(key: str, value: Wording) -> str:
    """Return a house rule with its value, such as `Mercy: on`."""
    return words.labeled(NAMES[key](), value.name())


def title(edition: str, rules: Rules) -> str:
    """Return `Quick`, `Quick, house rules` or `Quick (all at once)`."""
    name = EDITIONS[edition].name()
    if house.differences(rules.in_turn, PRESETS[edition]):
        # Translators: a game's name, where the host has changed its edition's rules.
        name = _("{edition}, house rules", edition=name)
    return f"{name} ({wording(TURNS, rules).name()})" if rules.at_once else name


def summary(edition: str) -> str:
    return f"{capital(EDITIONS[edition].gist())}."


def unlike_classic(rules: Rules) -> list[str]:
    """Return a line for each way in which the rules differ from Classic's."""
    lines = [
        f"**{setting(key, wording(key, rules))}.** {wording(key, rules).gist()}"
        for key in house.differences(rules, CLASSIC)
    ]
    if rules.wild_swap and not rules.hitting:
        lines.append(_("Nobody can swap while hitting is off."))
    deck = {name: getattr(rules, name) for name in ("highest", "wilds", "skips")}
    if not rules.dice and any(getattr(CLASSIC, name) != count for name, count in deck.items()):
        lines.append(_("**Deck.** 1 to {highest}, {wilds} Wilds and {skips} Skips.", **deck))
    if rules.saves:
        lines.append(_("**Saving.** Once a round, keep a card for later instead of discarding."))
    if rules.track:
        lines.append(
            _(
                "**Track.** Your pawn’s space sets your phase. {piles} discard piles.",
                piles=rules.piles,
            )
        )
    return lines
