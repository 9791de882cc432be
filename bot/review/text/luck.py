"""What the deck gave each seat, beside what it usually gives."""

from bot.model.people import Name
from bot.review.views import Luck, Review
from bot.text import names
from bot.text.formats import tenths
from bot.text.language import Message, _, ngettext

TITLE = Message("Luck", "a heading in a review")
IN_FIGURES = Message("Luck in figures", "button")


def verdict(review: Review) -> str:
    """Return one sentence on whether the reader was lucky."""
    own = next(each for each in review.luck if each.seat == review.seat)
    if not own.is_unusual:
        return _("You were neither lucky nor unlucky: you got about your share of Wilds.")
    if own.wilds > own.expected_wilds:
        return _("You were lucky: only about one game in 40 gives you so many Wilds.")
    return _("You were unlucky: only about one game in 40 gives you so few Wilds.")


def figures(review: Review) -> str:
    """Return a paragraph for each seat, on its Wilds and on its deals."""
    seats = (_seat_paragraph(review.table.names[each.seat], each) for each in review.luck)
    key = _("Wilds count if they were dealt, or drawn from the deck.")
    return "\n\n".join([verdict(review), *seats, f"-# {key}"])


def _seat_paragraph(name: Name, seat: Luck) -> str:
    # Translators: under a player's name: their Wilds in the whole game.
    wilds = ngettext(
        "{count} Wild, where {expected} is usual.",
        "{count} Wilds, where {expected} is usual.",
        seat.wilds,
        expected=tenths(seat.expected_wilds),
    )
    # Translators: under a player's name. Both numbers are averages, such as 3.5.
    deals = _(
        "On average, started {short} cards short of the phase; {usual} is usual.",
        short=tenths(seat.short),
        usual=tenths(seat.usual_short),
    )
    return f"{names.bold(name)}\n{wilds} {deals}"
