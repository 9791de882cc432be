"""How a server's seasons ended."""

from msgspec import Struct

from bot.model.people import Name
from bot.model.seasons import Season

SEASONS_PER_PAGE = 6


class Step(Struct, frozen=True):
    """A step is one place on a podium, with all who share it."""

    place: int
    names: tuple[Name, ...]
    wins: int  # of each of them


class Podium(Struct, frozen=True):
    season: Season
    steps: tuple[Step, ...]  # best first; none if nobody on its board has a win


class PastSeasons(Struct, frozen=True):
    guild_id: int
    page: int
    podiums: tuple[Podium, ...]  # latest first
    more: bool
