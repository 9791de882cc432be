"""The titles that are won in seasons and in tournaments."""

from enum import StrEnum

from msgspec import Struct

PODIUM_PLACES = 3


class Contest(StrEnum):
    """The kinds of thing that a title is won in. The values are stored."""

    SEASON = "season"
    TOURNAMENT = "tournament"


class Title(Struct, frozen=True):
    """A place on the podium of one contest."""

    contest: Contest
    number: int  # among the server's contests of that kind
    place: int
