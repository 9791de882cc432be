"""These taps are about the daily deal. Each acts on the try of whoever taps it."""

from datetime import date

from bot.daily.rules import RULES
from bot.daily.views import Ranking
from bot.engine.moves import Source
from cogs.taps.base import Count, Id, Tap


class BeginDaily(Tap, frozen=True):
    """Show today's deal in a new message."""

    action = "daily"


class ShowDaily(Tap, frozen=True):
    """Show a try as it stands."""

    action = "daily-show"
    day: date


class ShowDailyRules(Tap, frozen=True):
    action = "daily-rules"


class DrawDaily(Tap, frozen=True):
    """Draw the hidden card, which is the deck's, or take the face-up one."""

    action = "daily-draw"
    day: date
    made: Count  # the moves made when the panel was drawn
    source: Source


class DiscardDaily(Tap, frozen=True):
    action = "daily-discard"
    day: date
    made: Count
    card: str
    sure: bool = False  # needed for a Wild

    def is_valid(self) -> bool:
        return self.card in RULES.deck(seats=1)


class LayDaily(Tap, frozen=True):
    action = "daily-lay"
    day: date
    made: Count


class ShareDaily(Tap, frozen=True):
    action = "daily-share"
    day: date


class ShowDailyBoard(Tap, frozen=True):
    """Show a board in a new message or, from a board that names its server, in its place."""

    action = "daily-board"
    ranking: Ranking
    guild_id: Id | None = None
