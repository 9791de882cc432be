"""The daily deal's screens. No type here has a field for a card that is still hidden."""

from datetime import date
from enum import StrEnum
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.daily.model import Score
from bot.engine.cards import Card, Cards
from bot.engine.finder import Attempt
from bot.engine.phases import Goal
from bot.engine.shedding import Arrangement
from bot.model.people import Name, Order
from bot.views.hand import sorted_for


class Today(Struct, frozen=True):
    """The day that one person is on. Only they may be shown its end or its zone."""

    day: date
    ends_at: int
    zone: ZoneInfo


class PlayedTurn(Struct, frozen=True):
    took_face_up: bool
    drawn: Card
    discard: Card | None


class DailyView(Struct, frozen=True, kw_only=True):
    """What a player knows of their try, whether or not it is over."""

    day: date
    today: Today
    phase_list: str
    goal: Goal
    par: int
    most_turns: int
    hand: Cards
    played: tuple[PlayedTurn, ...]
    lay: Arrangement | None  # the best one, once the hand holds the phase

    @property
    def is_todays(self) -> bool:
        return self.day == self.today.day

    def sorted_hand(self, order: Order) -> Cards:
        return sorted_for(self.hand, self.goal.phase, order)


class DailyPanel(DailyView, frozen=True, kw_only=True):
    """A try that is still being played."""

    closes_at: int
    moves: int
    face_up: Card | None  # on offer until this turn's draw
    attempt: Attempt

    @property
    def drawn(self) -> Card | None:
        return None if self.face_up else self.played[-1].drawn

    @property
    def turn(self) -> int:
        return len(self.played) + 1 if self.face_up else len(self.played)


class DailyEnding(DailyView, frozen=True, kw_only=True):
    """A finished try, beside the hard computer's."""

    score: Score
    streak: int
    hard_played: tuple[PlayedTurn, ...]
    hard_points: int


AnyDailyView = DailyPanel | DailyEnding


class Ranking(StrEnum):
    """Which of a server's boards. The values are in buttons already sent."""

    TODAY = "today"
    YESTERDAY = "yesterday"
    STREAKS = "streaks"


class BoardRow(Struct, frozen=True):
    place: int
    discord_id: int
    name: Name
    score: Score
    streak: int
    own: bool


class DailyBoard(Struct, frozen=True):
    guild_id: int
    ranking: Ranking
    day: date
    standings: tuple[BoardRow, ...]
    players: int  # on the whole board, of which the standings are the top


class DailyRecord(Struct, frozen=True):
    """What a person's finished tries add up to."""

    days: int
    streak: int  # 0 if it is broken
    best_streak: int
    under_par: int
    on_par: int
    over_par: int
    average: float | None  # turns over par, of the tries that laid the phase

    @property
    def out_of_turns(self) -> int:
        return self.days - self.under_par - self.on_par - self.over_par
