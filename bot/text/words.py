"""Cards, groups and phases in words, and a few labels that any screen may use."""

from collections import Counter
from collections.abc import Iterable

from bot.engine.cards import DRAW_TWO, SKIP, WILD, Card, Color
from bot.engine.finder import Attempt
from bot.engine.groups import Group, Want
from bot.engine.phases import Goal, Kind, Phase, Shape
from bot.engine.scoreboard import Standing
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.text.caching import cached_per_language
from bot.text.formats import capital, listed
from bot.text.language import Message, _, ngettext, npgettext, pgettext

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

BACK = Message("Back")
PREVIOUS = Message("Previous")
NEXT = Message("Next")
CONTINUE = Message("Continue", "a button that scrolls down from a result to the rest of the game")
CONTINUED = Message("-# Too long for one message: the rest is below, if you have link previews on.")
TWIST_CARD = Message("Twist card")
WILD_MARK = Message("W", "the initial on a Wild")

_COLORS = {
    Color.RED: Message("red", "a color, as a noun"),
    Color.BLUE: Message("blue", "a color, as a noun"),
    Color.GREEN: Message("green", "a color, as a noun"),
    Color.YELLOW: Message("yellow", "a color, as a noun"),
}
# These two have a message for each color, and for each card that has no color.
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

_SHAPES = {
    Kind.SET: Message("set of {size}"),
    Kind.RUN: Message("run of {size}"),
    Kind.COLOR: Message("{size} of one color"),
    Kind.PARITY: Message("{size} even or odd"),
    Kind.COLOR_RUN: Message("run of {size} in one color"),
    Kind.COLOR_PARITY: Message("{size} even or odd in one color"),
}
_BRIEF_SHAPES = {
    Kind.SET: Message("set of {size}", "in a narrow place"),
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


def side_by_side(places: Iterable[Card | Want]) -> str:
    """Return cards side by side, with a blank for each one that is missing."""

    def one(place: Card | Want) -> str:
        if isinstance(place, Want):
            return "⬜"
        return f"{symbol(place)}{place.number}" if place.is_natural else card_briefly(place)

    return " ".join(map(one, places))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def parity(odd: bool) -> str:
    return pgettext("numbers", "odd") if odd else pgettext("numbers", "even")


def shape(which: Shape) -> str:
    return _SHAPES[which.kind](size=which.size)


def phase(which: Phase) -> str:
    """Return `set of 3 + run of 4`."""
    return " + ".join(map(shape, which))


def phase_briefly(which: Phase) -> str:
    """Return `3 sets of 2 + color run of 4`, for a narrow place."""
    return " + ".join(_repeated_shape(each, times) for each, times in Counter(which).items())


def phase_shorthand(which: Phase) -> str:
    """Return `set 3 + run 4`, which can be typed back."""
    return " + ".join(_SHORTHAND_SHAPES[each.kind](size=each.size) for each in which)


def _repeated_shape(which: Shape, times: int) -> str:
    one = _BRIEF_SHAPES[which.kind](size=which.size)
    if times == 1:
        return one
    if which.kind is Kind.SET:
        return ngettext("{count} set of {size}", "{count} sets of {size}", times, size=which.size)
    if which.kind is Kind.RUN:
        return ngettext("{count} run of {size}", "{count} runs of {size}", times, size=which.size)
    return f"{times} × {one}"


def phase_name(number: int) -> str:
    """Return `phase 3`, or `Twist card` for the phase that has no number."""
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
    return _("any phase") if more else _("phase {first} or {second}", first=first, second=second)


def group(which: Group) -> str:
    """Return a laid group compactly: `7s × 4`, `3–9`, `red × 7`."""
    if which.kind.is_run:
        return " ".join([*_qualities(which.first), f"{which.low}–{which.high}"])
    what = _set_of(which.low) if which.kind is Kind.SET else " ".join(_qualities(which.first))
    return f"{what} × {len(which.cards)}"


def groups(several: Iterable[Group]) -> str:
    return " + ".join(map(group, several))


def group_name(which: Group) -> str:
    """Return what stays true of a group as it grows: `7s`, `run`, `red cards`."""
    qualities = " ".join(_qualities(which.first))
    if which.kind is Kind.SET:
        return _set_of(which.low)
    if not which.kind.is_run:
        return pgettext("a laid group", "{qualities} cards", qualities=qualities)
    if qualities:
        return pgettext("a laid group", "{color} run", color=qualities)
    return pgettext("a laid group", "run")


def lacks(attempt: Attempt) -> str:
    """Return what a hand lacks, as the object of `need`: `2 more cards, such as 7 and 5`."""
    wants, count = attempt.lacks, len(attempt.lacks)
    if len(set(wants)) == 1 and wants[0].number is None:
        return _more_like(wants[0], count)
    return npgettext(
        "what is needed",
        "{count} more card, such as {examples}",
        "{count} more cards, such as {examples}",
        count,
        examples=wanted(wants),
    )


def wanted(wants: Iterable[Want]) -> str:
    """Return what would fill these places: `7 (×2) and 5`."""
    return listed(_wanted(want, times) for want, times in Counter(wants).items())


def _more_like(want: Want, count: int) -> str:
    """Return `2 more red cards`. Each has its own message, so that the adjective can agree."""
    match want.color, want.odd:
        case Color.RED, None:
            return ngettext("{count} more red card", "{count} more red cards", count)
        case Color.BLUE, None:
            return ngettext("{count} more blue card", "{count} more blue cards", count)
        case Color.GREEN, None:
            return ngettext("{count} more green card", "{count} more green cards", count)
        case Color.YELLOW, None:
            return ngettext("{count} more yellow card", "{count} more yellow cards", count)
    if want.odd:
        cards = ngettext("{count} more odd card", "{count} more odd cards", count)
    else:
        cards = ngettext("{count} more even card", "{count} more even cards", count)
    return _("{cards} in {color}", cards=cards, color=color(want.color)) if want.color else cards


def _wanted(want: Want, times: int) -> str:
    if want.number and want.color:
        what = _CARD_NAMES[want.color](number=want.number)
    else:
        what = str(want.number) if want.number else " ".join(_qualities(want))
    return what if times == 1 else f"{what} (×{times})"


def _set_of(number: int) -> str:
    return pgettext("a laid set of this number", "{number}s", number=number)


def _qualities(want: Want) -> list[str]:
    """Return the parity and color that are wanted, such as `odd` and `red`."""
    qualities = [] if want.odd is None else [parity(want.odd)]
    return [*qualities, color(want.color)] if want.color else qualities
