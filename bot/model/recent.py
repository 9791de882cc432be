"""What a table remembers of the latest play, so that screens can tell of it."""

from enum import StrEnum
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from bot.model.stints import Stint, with_stint


class NoticeKind(StrEnum):
    """What a notice is about. The values are stored."""

    JOINED = "joined"
    LEFT = "left"
    RETURNED = "returned"  # after leaving, or after being away
    NEW_HOST = "new-host"
    MORE_TIME = "more-time"


class Notice(Struct, frozen=True):
    """Something besides a move, which the table is told of until everyone has had a turn."""

    kind: NoticeKind
    player: int | None  # a player's key, or None if it is about nobody or they are erased
    seat: int
    turn: int = 0  # in which it happened


class Reaction(StrEnum):
    """What a waiting player can say with one tap. The values are in buttons already sent."""

    APPLAUSE = "applause"
    LAUGHTER = "laughter"
    SHOCK = "shock"
    HOPE = "hope"


class Aside(Struct, frozen=True):
    """A reaction, or the fact that a hint was taken."""

    player: int  # their key
    reaction: Reaction | None  # None for a hint
    turn: int
    made_at: float

    @property
    def is_hint(self) -> bool:
        return self.reaction is None


class Recent(Struct, frozen=True, omit_defaults=True):
    """What screens need to know of the latest play, and the game itself does not record."""

    notices: tuple[Notice, ...] = ()
    stints: tuple[Stint, ...] = ()  # each seat's, in its last two rounds
    unseen_stints: tuple[Stint, ...] = ()  # those of the open lap, which join them as it closes
    # The seat and the number of moves of each request in the turns that are under way, so that
    # Undo takes back a whole request.
    requests: tuple[tuple[int, int], ...] = ()
    asides: tuple[Aside, ...] = ()  # never stored: `Asides.on` adds them to a table that is drawn

    def stints_seen_by(self, seat: int | None) -> tuple[Stint, ...]:
        """Return the stints that a seat may know of or, with None, that everyone may."""
        return reduce(with_stint, (s for s in self.unseen_stints if s.seat == seat), self.stints)

    def with_stint(self, stint: Stint, is_unseen: bool) -> "Recent":
        """Return this with one more stint.

        `is_unseen` is for moves in a lap that is still open. Any other stint means that no lap's
        moves are secret any more, so it makes the unseen stints public too.
        """
        unseen = with_stint(self.unseen_stints, stint)
        if is_unseen:
            return replace(self, unseen_stints=unseen)
        return replace(self, stints=reduce(with_stint, unseen, self.stints), unseen_stints=())

    def request_sizes(self, seat: int) -> list[int]:
        """Return how many moves each request of the seat's made, in the turn that it is taking."""
        return [size for whose, size in self.requests if whose == seat]

    def with_request_sizes(self, seat: int, sizes: list[int]) -> "Recent":
        others = (each for each in self.requests if each[0] != seat)
        return replace(self, requests=(*others, *((seat, size) for size in sizes)))
