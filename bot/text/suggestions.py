"""What autocomplete offers, as values with their labels. Either can be read as the same move."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.engine import planning
from bot.engine.cards import Card
from bot.engine.moves import Choose, Discard, Swap
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.parsing.cards import read_card, write_parts
from bot.parsing.dice import write_dice
from bot.text import choices, words
from bot.text.language import ENGLISH, pgettext, spoken
from bot.views.panel import CardPanel, DicePanel

_LABEL_LENGTH = 100


def discards(view: CardPanel) -> dict[str, str]:
    return _cards(view, view.distinct_cards)


def hits(view: CardPanel) -> dict[str, str]:
    return _cards(view, (c for c in view.distinct_cards if planning.hits_with(view.own, c)))


def lays(view: CardPanel) -> dict[str, str]:
    ways = (write_parts(g.cards for g in way.groups) for way in planning.lays(view.own))
    return {way: way for way in ways}


def places(view: CardPanel, typed_card: str) -> dict[str, str]:
    """Return where the card fits or, until one is chosen, where any card does."""
    cards = view.distinct_cards
    with suppress(Refusal):
        cards = (read_card(typed_card, view.own.highest, language=spoken()),)
    fitting = {(hit.onto, hit.end) for card in cards for hit in planning.hits_with(view.own, card)}
    return {
        choices.place_code(place): choices.place_label(view.table, view.own.seat, place)
        for place in sorted(fitting)
    }


def targets(view: CardPanel) -> dict[str, str]:
    aimed = [move.target for move in view.own.offered(Discard) if move.card.is_action]
    seats = [seat for seat in (*view.own.opponents, None) if seat in aimed or not aimed]
    return {choices.target_code(seat): choices.target_label(view.table, seat) for seat in seats}


def takes(view: CardPanel) -> dict[str, str]:
    return _cards(view, planning.takes(view.own).values())


def swaps(view: CardPanel) -> dict[str, str]:
    return _cards(view, (swap.card for swap in view.own.offered(Swap)))


def declarations(view: CardPanel) -> dict[str, str]:
    known = {goal.number: words.goal(goal) for goal in view.own.me.goals}
    numbers = (choice.number for choice in view.own.offered(Choose))
    return {choices.phase_code(number): known.get(number, words.TWIST_CARD()) for number in numbers}


def keeps(view: DicePanel) -> dict[str, str]:
    board = view.own.board
    counting = tuple(board.faces[die] for die in board.plan.dice)
    return {
        write_dice(counting): write_dice(counting),
        write_dice(()): pgettext("dice to keep", "none"),
    }


def phases(rules: Rules) -> dict[str, str]:
    numbered = enumerate(rules.phases, 1)
    return {str(n): words.labeled(str(n), words.phase(phase)) for n, phase in numbered}


def with_value(label: str, value: str) -> str:
    """Return a label that `value_in` can read, since Discord sometimes sends the label back.

    English labels are read as typed text is. A translated one is never read: it ends in its value.
    """
    if spoken() == ENGLISH or label == value:
        return label[:_LABEL_LENGTH]
    ending = f" [{value}]"
    return label[: _LABEL_LENGTH - len(ending)] + ending


def value_in(sent: str) -> str:
    """Return the value at the end of a label that came back, or else the text as it was typed."""
    found = re.search(r"\S \[([#\w ,]+)\]$", sent.strip())
    return found[1] if found and spoken() != ENGLISH else sent


def narrowed(offered: dict[str, str], typed: str) -> list[tuple[str, str]]:
    """Return the suggestions that are the typed card, or that the typed words begin."""
    wanted = typed.casefold().replace(",", " ").split()
    card = None
    with suppress(Refusal):
        card = read_card(typed, highest=99, language=spoken())

    def fits(value: str, label: str) -> bool:
        known = f"{value} {label}".casefold().split()
        return value == card or all(any(word.startswith(w) for word in known) for w in wanted)

    return [(value, label) for value, label in offered.items() if fits(value, label)]


def _cards(view: CardPanel, cards: Iterable[Card]) -> dict[str, str]:
    return {str(card): choices.card_label(card, new=card == view.own.drawn) for card in cards}
