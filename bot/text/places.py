"""A seat's place in the standings and how far it has got, for the score sheet and the ending."""

from bot.engine.rules import Advancing
from bot.text import variants, words
from bot.text.formats import ordinal
from bot.text.language import _, ngettext, pgettext
from bot.text.table import JOINS
from bot.views.table import AnyTable


def place(table: AnyTable, seat: int) -> str:
    """Return `2nd`, or nothing where there is no rival or no score to place a seat by."""
    if table.solitaire or not table.board.results:
        return ""
    return ordinal(table.place_of(seat))


def progress(table: AnyTable, seat: int) -> str:
    """Return how far a seat has got, such as `3 phases done` or `space 7`.

    Where everyone moves on each round, no seat is further than another, so this is empty.
    """
    rules, standing = table.board.rules, table.board.seats[seat]
    if standing.joining:
        return JOINS()
    if rules.track:
        return variants.space(rules, standing.completed)
    if rules.advancing is Advancing.ALWAYS:
        return ""
    if rules.advancing is Advancing.ANTI_PHASE:
        return pgettext("a seat’s state", "on {phase}", phase=words.on_phase(standing))
    # Translators: how far a player has got, after their name.
    return ngettext("{count} phase done", "{count} phases done", standing.completed)


def places_go_by(table: AnyTable) -> str:
    rules = table.board.rules
    if rules.dice:
        measure = _("Places go by most points.")
    elif table.races_on_points:
        measure = _("Places go by fewest points.")
    elif rules.track:
        measure = _("Places go by space, then fewest points.")
    elif rules.advancing is Advancing.ANTI_PHASE:
        measure = _("Places go by phase, then fewest points.")
    else:
        measure = _("Places go by phases done, then fewest points.")
    sentences = [measure]
    if table.board.tie_break:
        sentences.append(_("The tie-break settles a tie."))
    if any(table.place_of(n) != seat.place for n, seat in enumerate(table.board.seats)):
        sentences.append(_("Those who played their own seat come first."))
    return " ".join(sentences)
