"""A server's seasons, and the titles that are won in them."""

from datetime import date
from enum import StrEnum

from msgspec import Struct

PODIUM_PLACES = 3


class Season(Struct, frozen=True):
    guild_id: int
    number: int
    first_game: int  # by its number in the server's history
    last_game: int | None  # None while it runs
    began_at: int
    ended_at: int | None
    turns_on: date | None  # in the server's time zone; None if it is turned by hand
    channel_id: int  # where its podium is posted


class Contest(StrEnum):
    """The kinds of thing that a title is won in. The values are stored."""

    SEASON = "season"
    TOURNAMENT = "tournament"


class Title(Struct, frozen=True):
    """A title is a place on the podium of one contest."""

    contest: Contest
    number: int  # among the server's contests of that kind
    place: int
