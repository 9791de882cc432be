"""The daily deal as it is stored. A deal holds hidden cards, so screens get views instead."""

from datetime import UTC, date, timedelta

from msgspec import Struct

from bot.engine.cards import Card, Cards
from bot.engine.phases import Goal
from bot.model import calendar
from bot.model.timing import HOUR
from bot.model.uptime import Uptime

ONE_DAY = timedelta(days=1)
_FAIR_CHANCE = HOUR  # of uptime in a day, without which it breaks no streak


def day_at(moment: int) -> date:
    """Return the day whose deal is on offer. It turns at midnight UTC, for everyone at once."""
    return calendar.day_of(moment, UTC)


def end_of(day: date) -> int:
    """Return the moment at which the next day's deal takes this one's place."""
    return calendar.start_of(day + ONE_DAY, UTC)


def streak_day_before(day: date, uptime: Uptime) -> date:
    """Return the day that a streak has to reach to go on into this one.

    That is the day before or, if outages took that, the last on which people could play.
    """
    day -= ONE_DAY
    while uptime.between(end_of(day - ONE_DAY), end_of(day)) < _FAIR_CHANCE:
        day -= ONE_DAY
    return day


class Offer(Struct, frozen=True):
    """The two cards of one turn. The player gets one of them, and the other is gone."""

    face_up: Card
    hidden: Card


class Deal(Struct, frozen=True):
    phase_list: str  # the key of the list that the phase comes from
    goal: Goal
    hand: Cards
    offers: tuple[Offer, ...]  # one for each turn that may be taken


class Turn(Struct, frozen=True):
    took_face_up: bool
    discard: Card | None = None  # None until it is made, and on the last turn


class Score(Struct, frozen=True):
    turns: int | None  # taken to lay; None if they ran out
    points: int  # left in the hand


class Try(Struct, frozen=True):
    """One player's way through a deal, so far."""

    turns: tuple[Turn, ...] = ()
    score: Score | None = None  # once it is over

    @property
    def moves(self) -> int:
        """The number of draws and discards made, which tells a fresh tap from a repeated one."""
        return len(self.turns) + sum(turn.discard is not None for turn in self.turns)

    @property
    def has_drawn(self) -> bool:
        return bool(self.turns) and self.turns[-1].discard is None


class Puzzle(Struct, frozen=True):
    """A day's deal, with the hard computer's try at it."""

    deal: Deal
    model_try: Try

    @property
    def par(self) -> int:
        return len(self.model_try.turns)
