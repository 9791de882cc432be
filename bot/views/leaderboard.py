"""A server's all-time standings."""

from enum import StrEnum

from msgspec import Struct

from bot.views.people import Name

PLAYERS_PER_PAGE = 10


class Against(StrEnum):
    """Games with one person in them are ranked apart, since they can be played at will."""

    PEOPLE = "people"
    COMPUTERS = "computers"


class Standing(Struct, frozen=True):
    place: int
    name: Name
    wins: int
    games: int
    points_per_round: float | None  # None for someone who never finished a round


class Leaderboard(Struct, frozen=True):
    guild_id: int
    against: Against
    page: int
    players: int
    standings: tuple[Standing, ...]

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PLAYERS_PER_PAGE))
