"""What `/leaderboard`, `/stats` and `/history` show, and the query that picks a leaderboard."""

from datetime import date, timedelta
from enum import StrEnum
from math import ceil
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.engine.editions import EDITIONS
from bot.engine.phases import Phase
from bot.model import calendar
from bot.model.people import Level, Name
from bot.model.results import GAMES_FOR_A_SETTLED_RATING, Against, PastGame
from bot.records.model import PODIUM_PLACES, Title
from bot.records.seasons.model import Season

ALL_EDITIONS = "all"
PLAYERS_PER_PAGE, GAMES_PER_PAGE = 10, 8
MOST_CSV_ROWS = 50_000  # at about 100 bytes each, under Discord's limit for a file
GAMES_FOR_PHASES = 300  # a player's latest, over which their tries at each phase are counted
_TRIES_FOR_A_NEMESIS = 2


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

    @property
    def keeps_dice_apart(self) -> bool:
        """Whether it ranks either card games or Dice, since their figures cannot be mixed."""
        return self in (Measure.RATING, Measure.POINTS)


class Period(StrEnum):
    SEASON = "season"
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    YEAR = "year"
    ALL = "all"

    def span(self, now: int, zone: ZoneInfo) -> range | None:
        """Return the period in Unix seconds, or None for a season or all time."""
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
    season: Season | None = None  # None unless the period is a season
    has_running_season: bool = False
    has_past_seasons: bool = False

    @property
    def pages(self) -> int:
        return max(1, ceil(self.players / PLAYERS_PER_PAGE))


class GameCategory(Struct, frozen=True):
    """A kind of game that has stats of its own, such as Dice against computers."""

    against: Against
    dice: bool


class PhaseRecord(Struct, frozen=True):
    phase: Phase
    tries: int
    laid: int

    @property
    def tries_each(self) -> float:
        """The average tries to make it. If it was never made, the tries so far and one more."""
        return self.tries / self.laid if self.laid else self.tries + 1


class HeadToHead(Struct, frozen=True):
    """How often a player finished ahead of one rival, or behind them."""

    rival: Name
    ahead: int
    behind: int
    level: int  # the games in which they tied
    as_partners: int


class LevelRecord(Struct, frozen=True):
    """How someone did in the games whose strongest computer played at this level."""

    level: Level
    games: int
    wins: int


class Stats(Struct, frozen=True):
    name: Name
    category: GameCategory
    other_categories: tuple[GameCategory, ...]  # that they have played
    games: int
    wins: int
    streak: int  # of wins, up to their latest game
    best_streak: int
    rounds: int
    points: int
    went_out: int
    best_round: int | None
    worst_round: int | None
    scores: tuple[int, ...]  # the points of each game, the latest last
    ratings: tuple[int, ...]  # the starting rating, and then the one after each rated game
    phases: tuple[PhaseRecord, ...]
    versus: HeadToHead | None
    average_place: float | None
    levels: tuple[LevelRecord, ...]  # easiest first; only against computers
    titles: tuple[Title, ...]  # best first

    @property
    def games_to_settle(self) -> int:
        """How many more rated games it takes until their rating is no longer provisional."""
        return max(0, GAMES_FOR_A_SETTLED_RATING - len(self.ratings[1:]))

    @property
    def nemesis(self) -> PhaseRecord | None:
        """The phase that takes them the most tries."""
        hard = (p for p in self.phases if p.tries >= _TRIES_FOR_A_NEMESIS and p.tries > p.laid)
        return max(hard, key=lambda record: record.tries_each, default=None)


class History(Struct, frozen=True):
    guild_id: int
    page: int
    games: tuple[PastGame, ...]  # latest first
    pages_known: int  # the pages up to this one, and the next if there is one
