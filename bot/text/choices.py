"""Names for the things that a move chooses between, and the ways to spell each one.

Each has a code, for buttons and for autocomplete values. People also type their own words, so
those are spellings too. The code is always the first.
"""

import re
from collections.abc import Iterable, Sequence

from bot.engine.cards import Card
from bot.engine.groups import End
from bot.engine.moves import Discard
from bot.engine.phases import UNLISTED
from bot.text import names, words
from bot.text.formats import capital
from bot.text.groups import group_name
from bot.text.language import ENGLISH, Message, _, pgettext, speaking
from bot.views.table import AnyTable, CardTable

Place = tuple[int, End]  # where to hit: a group's index on the table, and which end

NOBODY = Message("Nobody", "whom a Skip names")
_RUN_ENDS = {
    End.LOW: Message("{group}, low end", "where to hit; {group} is a run"),
    End.HIGH: Message("{group}, high end", "where to hit; {group} is a run"),
}


def card_label(card: Card, new: bool) -> str:
    name = capital(words.card(card))
    # Translators: a card among a command's suggestions.
    return _("{card} (just drawn)", card=name) if new else name


def target_code(seat: int | None) -> str:
    return "#0" if seat is None else f"#{seat + 1}"


def target_name(table: AnyTable, seat: int | None) -> str:
    return NOBODY() if seat is None else names.plain(table.names[seat])


def target_label(table: CardTable, seat: int | None) -> str:
    if seat is None:
        return NOBODY()
    them = table.board.seats[seat]
    return f"{target_name(table, seat)} · {words.on_phase(them)} · {words.card_count(them.cards)}"


def name_in(label: str) -> str:
    """Return `Ann` from the label `Ann · phase 3 · 5 cards`, whose figures may be out of date."""
    return re.sub(r" · [^·]+ · \d+ cards?$", "", label)


def target_spellings(table: CardTable) -> dict[int | None, list[str]]:
    spellings: dict[int | None, list[str]] = {
        seat: [target_code(seat), name.display, name.username, names.plain(name)]
        for seat, name in enumerate(table.names)
    }
    return spellings | {None: [target_code(None), NOBODY.english, "none", "no one", NOBODY()]}


def discard_label(table: CardTable, move: Discard, among: Sequence[Discard]) -> str:
    """Return what tells this discard from the others: its target, its pile, or both."""
    top = table.board.tops[move.pile]
    on_top = words.card(top) if top else pgettext("a discard pile", "empty")
    # Translators: a button that chooses a discard pile. {card} is its top card, or "empty".
    pile = _("Pile {number}: {card}", number=move.pile + 1, card=on_top)
    if not move.card.is_action:
        return pile
    target = target_name(table, move.target)
    return f"{target} · {pile}" if len({each.pile for each in among}) > 1 else target


def phase_code(number: int) -> str:
    return "twist" if number == UNLISTED else str(number)


def dice_code(dice: Iterable[int]) -> str:
    """Return the code for keeping the dice with these indexes, each of which is one digit."""
    return "#" + "".join(map(str, dice))


def dice_in(code: str) -> tuple[int, ...]:
    """Return the indexes in a code that `dice_code` made."""
    return tuple(map(int, code.removeprefix("#")))


def place_code(place: Place) -> str:
    return f"#{place[0] + 1}{place[1]}"


def place_label(table: CardTable, viewer: int, place: Place) -> str:
    """Return `Your 7s`, or `Bolt’s run from 3 to 6, low end`."""
    onto, end = place
    group, owner = table.board.groups[onto], table.board.owners[onto]
    what = group_name(group)
    if group.kind.is_run:
        what = _RUN_ENDS[end](group=what)
    if owner == viewer:
        return pgettext("where to hit", "Your {group}", group=what)
    whose = names.plain(table.names[owner])
    return pgettext("where to hit", "{name}’s {group}", name=whose, group=what)


def place_spellings(table: CardTable, viewer: int) -> dict[Place, list[str]]:
    spellings = {}
    for onto, (group, owner) in enumerate(zip(table.board.groups, table.board.owners, strict=True)):
        name = table.names[owner]
        whose = f"{name.display} {name.username}"
        if owner == viewer:
            own = pgettext("words that may be typed for one’s own group", "my me mine own")
            whose += f" my me mine own {own}"
        for end in End if group.kind.is_run else [End.HIGH]:
            label = place_label(table, viewer, (onto, end))
            with speaking(ENGLISH):
                english = place_label(table, viewer, (onto, end))
            every_word = f"{english} {label} {whose} {group.kind} of"
            spellings[onto, end] = [place_code((onto, end)), english, every_word]
    return spellings
