"""A server's standings, and the question that they answer."""

from datetime import date, timedelta
from enum import StrEnum
from math import ceil
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.engine.editions import EDITIONS
from bot.model import calendar
from bot.model.people import Name
from bot.model.results import Against
from bot.model.seasons import PODIUM_PLACES, Season

PLAYERS_PER_PAGE = 10
ALL_EDITIONS = "all"


class Measure(StrEnum):
    RATING = "rating"
    WINS = "wins"
    WIN_RATE = "win-rate"
    PLACE = "place"
    POINTS = "points"
    GAMES = "games"

    @property
    def fewest_games(self) -> int:
        """How many games it takes to be listed, so that one lucky game tops no board."""
        return {Measure.WIN_RATE: 5, Measure.PLACE: 3, Measure.POINTS: 3}.get(self, 1)


class Period(StrEnum):
    SEASON = "season"
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    YEAR = "year"
    ALL = "all"

    def span(self, now: int, zone: ZoneInfo) -> range | None:
        """Return the period's seconds, with weeks from Monday, if the calendar sets it."""
        today, week = calendar.day_of(now, zone), timedelta(weeks=1)
        monday, first = today - timedelta(days=today.weekday()), today.replace(day=1)
        days = {
            Period.WEEK: (monday, monday + week),
            Period.LAST_WEEK: (monday - week, monday),
            Period.MONTH: (first, calendar.next_month(first)),
            Period.LAST_MONTH: ((first - timedelta(days=1)).replace(day=1), first),
            Period.YEAR: (date(today.year, 1, 1), date(today.year + 1, 1, 1)),
        }
        if self not in days:
            return None
        return range(*(calendar.start_of(day, zone) for day in days[self]))


class Query(Struct, frozen=True):
    """Which leaderboard, and which page of it. The values are in buttons already sent."""

    guild_id: int
    by: Measure = Measure.WINS
    period: Period = Period.ALL
    edition: str = ALL_EDITIONS
    against: Against = Against.PEOPLE
    page: int = 0
    season: int | None = None  # which one `Period.SEASON` means, if not the one that is running

    @property
    def dice(self) -> bool:
        """Whether the points and ratings shown are those of Dice, and not those of cards."""
        return self.edition in EDITIONS and EDITIONS[self.edition].dice


class LeaderboardRow(Struct, frozen=True):
    place: int
    name: Name
    wins: int
    games: int
    points_per_round: float | None  # None for someone who never finished a round
    rating: int | None
    own: bool  # the caller's
    average_place: float | None = None  # None for someone who was only ever a guest
    provisional: bool = False  # of the rating
    discord_id: int = 0

    def has_a_medal(self, by: Measure) -> bool:
        return self.place <= PODIUM_PLACES and (
            self.wins > 0 or by not in (Measure.WINS, Measure.WIN_RATE)
        )


class Leaderboard(Struct, frozen=True):
    query: Query
    players: int
    standings: tuple[LeaderboardRow, ...]  # the page, and then the caller if they are on another
    zone: ZoneInfo = ZoneInfo("UTC")
    season: Season | None = None  # that it is of
    has_running_season: bool = False
    has_past_seasons: bool = False

    @property
    def pages(self) -> int:
        return max(1, ceil(self.players / PLAYERS_PER_PAGE))
