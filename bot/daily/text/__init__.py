"""The words that the daily deal's screens and pictures share. Each screen's own have a module."""

from datetime import date

from babel.dates import format_skeleton

from bot.daily.views import DailyPanel, DailyView, Today
from bot.engine.cards import Cards
from bot.text import formats, house, words
from bot.text.language import Message, _, description, locale, ngettext
from bot.text.panel import just_drawn, your_cards

COMMAND = description("Play today’s deal: a three-minute puzzle, the same for everyone")

# Translators: the name of a daily puzzle, as a heading.
TITLE = Message("Daily deal")
# Translators: a button.
PLAY_TODAY = Message("Play today’s deal")

TODAYS_DEAL = Message("Today’s deal", "button")

FACE_UP = Message("Face up", "under the card that can be seen")
HIDDEN = Message("Hidden", "under the card that is face down")
PAR = Message("Target", "the number of turns to match; at most 7 letters")
OR = Message("or", "between two cards")
LEFT = Message("Left in hand", "beside some cards")


def title(day: date) -> str:
    return f"{TITLE()} · {format_skeleton('MMMd', day, locale=locale())}"


def heading(view: DailyView) -> str:
    """Return the title, with the name of the list that the phase comes from."""
    return f"{title(view.day)} · {house.VALUES['phases'][view.phase_list].name()}"


def hand_alt(view: DailyView, shown: Cards) -> list[str]:
    lines = [f"{words.goal(view.goal)}.", your_cards(shown)]
    if isinstance(view, DailyPanel) and view.drawn:
        lines.append(just_drawn(view.drawn))
    return lines


def points_left(points: int) -> str:
    # Translators: what the cards left in a hand are worth.
    return ngettext("{count} point left", "{count} points left", points)


def days_in_a_row(days: int) -> str:
    # Translators: how long a player has kept playing the daily deal.
    return f"🔥 {ngettext('{count} day in a row', '{count} days in a row', days)}"


def next_deal(today: Today) -> str:
    return _("The next deal comes {moment}.", moment=formats.relative(today.ends_at))
