"""A season, its podium once it has ended, and a page of those that are past."""

from datetime import date

from msgspec import Struct

from bot.model.people import Name

SEASONS_PER_PAGE = 6


class Season(Struct, frozen=True):
    guild_id: int
    number: int
    first_game: int  # by its number in the server's history
    last_game: int | None  # None while it runs
    began_at: int
    ended_at: int | None
    turns_on: date | None  # in the server's time zone; None if it is turned by hand
    channel_id: int  # where its podium is posted


class PodiumStep(Struct, frozen=True):
    """One place on a podium, with all who share it."""

    place: int
    names: tuple[Name, ...]
    wins: int  # of each of them


class Podium(Struct, frozen=True):
    season: Season
    steps: tuple[PodiumStep, ...]  # best first; none if nobody on its board has a win


class PastSeasons(Struct, frozen=True):
    guild_id: int
    page: int
    podiums: tuple[Podium, ...]  # latest first
    pages_known: int  # the pages up to this one, and the next if there is one
