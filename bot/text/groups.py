"""Cards as someone would count them aloud: those that are laid, and those that are missing."""

from collections import Counter
from collections.abc import Iterable

from bot.engine.cards import Color
from bot.engine.finder import Attempt
from bot.engine.groups import Group, Want
from bot.engine.phases import Kind
from bot.text import words
from bot.text.formats import listed
from bot.text.language import Counted, Message, _, npgettext, pgettext

# Translators: cards that someone lays or needs. Each is the object of a verb, or stands alone.
_A_NUMBER, _AN_EIGHT = Message("a {number}"), Message("an {number}")
_SEVERAL_OF_A_NUMBER = Message("{how_many} {numbers}")
_RUN = Message("a run from {low} to {high}")
_BRIEF_RUN = Message("{low} to {high}")
_IN_A_COLOR = Message("{cards} in {color}")
_A_CARD = {
    Color.RED: Message("a red {number}"),
    Color.BLUE: Message("a blue {number}"),
    Color.GREEN: Message("a green {number}"),
    Color.YELLOW: Message("a yellow {number}"),
}
_OF_ANY_NUMBER = {
    Want(color=Color.RED): Counted("a red card", "{count} red cards"),
    Want(color=Color.BLUE): Counted("a blue card", "{count} blue cards"),
    Want(color=Color.GREEN): Counted("a green card", "{count} green cards"),
    Want(color=Color.YELLOW): Counted("a yellow card", "{count} yellow cards"),
    Want(odd=True): Counted("an odd card", "{count} odd cards"),
    Want(odd=False): Counted("an even card", "{count} even cards"),
    Want(color=Color.RED, odd=True): Counted("an odd red card", "{count} odd red cards"),
    Want(color=Color.BLUE, odd=True): Counted("an odd blue card", "{count} odd blue cards"),
    Want(color=Color.GREEN, odd=True): Counted("an odd green card", "{count} odd green cards"),
    Want(color=Color.YELLOW, odd=True): Counted("an odd yellow card", "{count} odd yellow cards"),
    Want(color=Color.RED, odd=False): Counted("an even red card", "{count} even red cards"),
    Want(color=Color.BLUE, odd=False): Counted("an even blue card", "{count} even blue cards"),
    Want(color=Color.GREEN, odd=False): Counted("an even green card", "{count} even green cards"),
    Want(color=Color.YELLOW, odd=False): Counted(
        "an even yellow card", "{count} even yellow cards"
    ),
}

# Translators: the words for {how_many} in "four 6s", from two up. Digits follow the last.
_HOW_MANY = Message("two, three, four, five, six, seven, eight, nine, ten, eleven, twelve")

# Translators: the words for {numbers} in "four 6s". All twenty are needed.
_NUMBERS = Message(
    "1s, 2s, 3s, 4s, 5s, 6s, 7s, 8s, 9s, 10s, 11s, 12s, 13s, 14s, 15s, 16s, 17s, 18s, 19s, 20s"
)

# Translators: the object of "You need".
_MORE = {
    Want(color=Color.RED): Counted("{count} more red card", "{count} more red cards"),
    Want(color=Color.BLUE): Counted("{count} more blue card", "{count} more blue cards"),
    Want(color=Color.GREEN): Counted("{count} more green card", "{count} more green cards"),
    Want(color=Color.YELLOW): Counted("{count} more yellow card", "{count} more yellow cards"),
    Want(odd=True): Counted("{count} more odd card", "{count} more odd cards"),
    Want(odd=False): Counted("{count} more even card", "{count} more even cards"),
}

# Translators: a group on the table, on the button that hits a card onto it.
_SET_NAME, _RUN_NAME = Message("{number}s"), Message("run from {low} to {high}")
_COLOR_NAMES = {
    Color.RED: Message("red cards"),
    Color.BLUE: Message("blue cards"),
    Color.GREEN: Message("green cards"),
    Color.YELLOW: Message("yellow cards"),
}
_ODD_NAME, _EVEN_NAME = Message("odd cards"), Message("even cards")

_BEGIN_WITH_A_VOWEL = (8, 11, 18)  # in English


def laid_groups(several: Iterable[Group], briefly: bool = False) -> str:
    """Return `four 6s and a run from 9 to 12` or, briefly, `four 6s and 9 to 12`."""

    def one(group: Group) -> str:
        if not group.kind.is_run:
            return _cards_like(group.first, len(group.cards))
        run = _BRIEF_RUN if briefly else _RUN
        return _in_color(run(low=group.low, high=group.high), group.first.color)

    return listed(map(one, several))


def group_name(group: Group) -> str:
    """Return `7s`, `red cards` or `run from 3 to 6`, which name no count that could go stale."""
    first = group.first
    if group.kind is Kind.SET:
        return _SET_NAME(number=group.low)
    if group.kind.is_run:
        return _in_color(_RUN_NAME(low=group.low, high=group.high), first.color)
    if first.color and first.odd is None:
        return _COLOR_NAMES[first.color]()
    return _in_color(_ODD_NAME() if first.odd else _EVEN_NAME(), first.color)


def set_on_a_chip(number: int) -> str:
    """Return `7s`, for a picture."""
    return pgettext("a laid set of this number", "{number}s", number=number)


def cards_lacking(attempt: Attempt) -> str:
    """Return what a hand lacks, as the object of `need`: `2 more cards, such as a 7 and a 5`."""
    wants = attempt.lacks
    first = wants[0]
    if len(set(wants)) == 1 and first in _MORE:
        return _MORE[first](len(wants))
    if len(wants) > 1 and len(set(wants)) == 1 and first.number is None:
        return _in_color(_MORE[Want(odd=first.odd)](len(wants)), first.color)
    return npgettext(
        "what is needed",
        "{count} more card, such as {examples}",
        "{count} more cards, such as {examples}",
        len(wants),
        examples=examples(wants),
    )


def you_need(attempt: Attempt) -> str:
    # Translators: {lacks} is "2 more cards, such as a 7 and a 5".
    return _("You need {lacks}.", lacks=cards_lacking(attempt))


def examples(wants: Iterable[Want]) -> str:
    """Return what would fill these places: `two 7s and a 5`."""
    return listed(counted(wants))


def counted(wants: Iterable[Want]) -> list[str]:
    return [_cards_like(want, count) for want, count in Counter(wants).items()]


def _cards_like(want: Want, count: int) -> str:
    """Return `a 7`, `a red 7`, `four 6s` or `5 odd blue cards`."""
    if want.number is None:
        return _OF_ANY_NUMBER[want](count)
    if count > 1:
        spelled = dict(enumerate(_HOW_MANY().split(", "), 2)).get(count, count)
        numbers = _NUMBERS().split(", ")[want.number - 1]
        return _in_color(_SEVERAL_OF_A_NUMBER(how_many=spelled, numbers=numbers), want.color)
    if want.color:
        return _A_CARD[want.color](number=want.number)
    return (_AN_EIGHT if want.number in _BEGIN_WITH_A_VOWEL else _A_NUMBER)(number=want.number)


def _in_color(cards: str, color: Color | None) -> str:
    return _IN_A_COLOR(cards=cards, color=words.color(color)) if color else cards
