"""The daily deal's screens. No type here has a field for a card that is still hidden."""

from datetime import date
from enum import StrEnum

from msgspec import Struct

from bot.engine.cards import Card, Cards
from bot.engine.finder import Attempt
from bot.engine.phases import Goal
from bot.engine.shedding import Arrangement
from bot.model.daily import Score
from bot.model.people import Name, Order
from bot.views.hand import sorted_for


class PlayedTurn(Struct, frozen=True):
    face_up: Card
    took_face_up: bool
    drawn: Card
    discard: Card | None


class DailyView(Struct, frozen=True, kw_only=True):
    """What a player knows of their try, whether or not it is over."""

    day: date
    phase_list: str
    goal: Goal
    par: int
    most_turns: int
    hand: Cards
    played: tuple[PlayedTurn, ...]
    lay: Arrangement | None  # the best one, once the hand holds the phase

    def sorted_hand(self, order: Order) -> Cards:
        return sorted_for(self.hand, self.goal.phase, order)


class DailyPanel(DailyView, frozen=True, kw_only=True):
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
    score: Score
    streak: int
    hard_played: tuple[PlayedTurn, ...]
    hard_points: int


AnyDailyView = DailyPanel | DailyEnding


class Ranking(StrEnum):
    """Which of a server's two boards. The values are in buttons already sent."""

    TODAY = "today"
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
