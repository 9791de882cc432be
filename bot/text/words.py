"""Cards and phases in words, and a few labels that any screen may use."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.engine.cards import DRAW_TWO, SKIP, WILD, Card, Color
from bot.engine.phases import Goal, Kind, Phase, Shape
from bot.engine.scoreboard import Standing
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.text.caching import cached_per_language
from bot.text.formats import capital
from bot.text.language import Counted, Message, _, ngettext, pgettext

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

# Translators: a button that returns to the screen before.
BACK = Message("Back")
# Translators: buttons that turn a page.
PREVIOUS = Message("Previous")
NEXT = Message("Next")

CONTINUE = Message("Continue", "a button that scrolls down from a result to the rest of the game")
CONTINUED = Message("-# Too long for one message: the rest is below, if you have link previews on.")
# Translators: a surprise phase in the Twist edition. It stands wherever "phase 3" can.
TWIST_CARD = Message("Twist card")

WILD_MARK = Message("W", "the initial on a Wild")

_COLORS = {
    Color.RED: Message("red", "a color, as a noun"),
    Color.BLUE: Message("blue", "a color, as a noun"),
    Color.GREEN: Message("green", "a color, as a noun"),
    Color.YELLOW: Message("yellow", "a color, as a noun"),
}
# These two tables are keyed by a number card's color, or by a card that has none.
_CARD_NAMES: dict[Color | Card, Message] = {
    Color.RED: Message("red {number}", "a card in a list"),
    Color.BLUE: Message("blue {number}", "a card in a list"),
    Color.GREEN: Message("green {number}", "a card in a list"),
    Color.YELLOW: Message("yellow {number}", "a card in a list"),
    WILD: Message("wild", "a card in a list"),
    SKIP: Message("skip", "a card in a list"),
    DRAW_TWO: Message("draw two", "a card in a list"),
}
_CARDS_AS_OBJECTS: dict[Color | Card, Message] = {
    Color.RED: Message("red {number}", "a card as the object of a verb"),
    Color.BLUE: Message("blue {number}", "a card as the object of a verb"),
    Color.GREEN: Message("green {number}", "a card as the object of a verb"),
    Color.YELLOW: Message("yellow {number}", "a card as the object of a verb"),
    WILD: Message("a Wild", "a card as the object of a verb"),
    SKIP: Message("a Skip", "a card as the object of a verb"),
    DRAW_TWO: Message("a Draw Two", "a card as the object of a verb"),
}
_SPECIAL_LABELS = {
    WILD: Message("Wild", "on a card or its button"),
    SKIP: Message("Skip", "on a card or its button"),
    DRAW_TWO: Message("Draw Two", "on a card or its button"),
}
_SPECIAL_SYMBOLS = {WILD: "🃏", SKIP: "⏭️", DRAW_TWO: "✌️"}

# Translators: one part of a phase, or several that are alike. It stands alone or after a colon, and
# must be a wording that players can type. Use your language's name for each size, if it has one.
_SETS = {
    2: Counted("set of 2", "{count} sets of 2"),
    3: Counted("set of 3", "{count} sets of 3"),
    4: Counted("set of 4", "{count} sets of 4"),
    5: Counted("set of 5", "{count} sets of 5"),
    6: Counted("set of 6", "{count} sets of 6"),
}
_SHAPES = {
    Kind.SET: Counted("set of {size}", "{count} sets of {size}"),
    Kind.RUN: Counted("run of {size}", "{count} runs of {size}"),
    Kind.COLOR: Counted("{size} of one color", "{count} groups of {size} in one color"),
    Kind.PARITY: Counted("{size} even or odd", "{count} groups of {size} even or odd"),
    Kind.COLOR_RUN: Counted("run of {size} in one color", "{count} runs of {size} in one color"),
    Kind.COLOR_PARITY: Counted(
        "{size} even or odd in one color", "{count} groups of {size} even or odd in one color"
    ),
}

_BRIEF_SHAPES = {
    Kind.RUN: Message("run of {size}", "in a narrow place"),
    Kind.COLOR: Message("{size} of a color", "in a narrow place"),
    Kind.PARITY: Message("{size} even/odd", "in a narrow place"),
    Kind.COLOR_RUN: Message("color run of {size}", "in a narrow place"),
    Kind.COLOR_PARITY: Message("{size} even/odd of a color", "in a narrow place"),
}
_SHORTHAND_SHAPES = {
    Kind.SET: Message("set {size}", "the shortest form that can be typed"),
    Kind.RUN: Message("run {size}", "the shortest form that can be typed"),
    Kind.COLOR: Message("color {size}", "the shortest form that can be typed"),
    Kind.PARITY: Message("parity {size}", "the shortest form that can be typed"),
    Kind.COLOR_RUN: Message("color-run {size}", "the shortest form that can be typed"),
    Kind.COLOR_PARITY: Message("color-parity {size}", "the shortest form that can be typed"),
}


class CardInSentence:
    """A card for a placeholder. `{card}` gives `a Wild`, and `{card:name}` gives `wild`.

    The first is the object of a verb. The second has no article and no case, for other places.
    """

    def __init__(self, which: Card) -> None:
        self._card = which

    def __format__(self, form: str) -> str:
        forms = _CARD_NAMES if form == "name" else _CARDS_AS_OBJECTS
        return forms[self._card.color or self._card](number=self._card.number)


@cached_per_language(512)
def card(which: Card) -> str:
    """Return `red 7`, `wild` or `skip`."""
    return format(CardInSentence(which), "name")


def cards(several: Iterable[Card]) -> str:
    return ", ".join(map(card, several))


def color(which: Color) -> str:
    return _COLORS[which]()


def symbol(which: Card) -> str:
    return COLOR_SYMBOLS[which.color] if which.color else _SPECIAL_SYMBOLS[which]


def on_button(which: Card) -> str:
    """Return `R7` or `Wild`, for a button that also has the card's symbol."""
    if not which.color:
        return _SPECIAL_LABELS[which]()
    return pgettext(
        "a card's button; leave out {initial} unless R, B, G and Y are the colors' initials",
        "{initial}{number}",
        initial=which.color,
        number=which.number,
    )


def card_briefly(which: Card) -> str:
    """Return `R7` or `Wild`, with the card's symbol where its label does not give the color."""
    label = on_button(which)
    return f"{symbol(which)}{label}" if label.isdigit() else label


def card_count(count: int) -> str:
    # Translators: stands alone, or in a sentence such as "You were {cards} short".
    return ngettext("{count} card", "{count} cards", count)


def points(count: int) -> str:
    # Translators: stands alone, or in a sentence such as "You took {points}" or "Won by {points}!"
    return ngettext("{count} point", "{count} points", count)


def parity(odd: bool) -> str:
    return pgettext("numbers", "odd") if odd else pgettext("numbers", "even")


def shape(which: Shape, times: int = 1) -> str:
    """Return `run of 4`, or `2 sets of 3`."""
    if which.kind is Kind.SET and which.size in _SETS:
        return _SETS[which.size](times)
    return _SHAPES[which.kind](times, size=which.size)


def phase(which: Phase) -> str:
    """Return `2 sets of 3 + run of 4`."""
    return " + ".join(shape(each, times) for each, times in _with_repeats(which))


def phase_briefly(which: Phase) -> str:
    """Return `3 sets of 2 + color run of 4`, for a picture."""
    return " + ".join(_brief_shape(each, times) for each, times in _with_repeats(which))


def phase_shorthand(which: Phase) -> str:
    """Return `set 3 + run 4`, which can be typed back."""
    return " + ".join(_SHORTHAND_SHAPES[each.kind](size=each.size) for each in which)


def _with_repeats(which: Phase) -> Iterator[tuple[Shape, int]]:
    return ((each, len(list(alike))) for each, alike in groupby(which))


def _brief_shape(which: Shape, times: int) -> str:
    if which.kind is Kind.SET or (which.kind is Kind.RUN and times > 1):
        return shape(which, times)
    one = _BRIEF_SHAPES[which.kind](size=which.size)
    return one if times == 1 else f"{times} × {one}"


def phase_name(number: int) -> str:
    """Return `phase 3`, or `Twist card` for the phase that has no number."""
    # Translators: stands alone, or after "on". The code adds a capital where one is needed.
    return _("phase {number}", number=number) if number else TWIST_CARD()


def goal(which: Goal) -> str:
    """Return `Phase 3: set of 4 + run of 4`."""
    return labeled(capital(phase_name(which.number)), phase(which.phase))


def labeled(label: str, value: str) -> str:
    return pgettext("a label and its value", "{label}: {value}", label=label, value=value)


def on_phase(seat: Standing) -> str:
    """Return `phase 3` or, while there is a choice, `phase 2 or 3` or `any phase`."""
    if seat.goal:
        return phase_name(seat.goal.number)
    first, second, *more = (each.number for each in seat.goals)
    # Translators: the phases that a player may choose from, by their name.
    return _("any phase") if more else _("phase {first} or {second}", first=first, second=second)
