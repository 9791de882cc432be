"""What a new lobby starts from: its server's choices, and what its host played last time."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.model.setup import Setup
from bot.model.timing import (
    DAY,
    HOUR,
    MINUTE,
    TIMERS,
    USUAL_SLOW_TIMER,
    USUAL_TIMER,
    WEEK,
    Timing,
    is_slow_timer,
)

MENTION_INTERVALS = {"15m": 15 * MINUTE, "1h": HOUR, "6h": 6 * HOUR, "24h": DAY}  # of a `LobbyRole`


class Defaults(Struct, frozen=True):
    """What `/game new` starts from in one server."""

    setup: Setup = Setup()
    timer: int = USUAL_TIMER
    hints: bool = True
    length: int = 0  # in seconds; 0 for the full game
    timer_is_chosen: bool = False

    def with_options(self, length: int | None, timer: int | None) -> "Defaults":
        """Return the defaults with whichever of a command's options were given."""
        over_days = self.timer_is_chosen and is_slow_timer(self.timer)
        chosen = self if length is None else with_length(self, length, over_days)
        return chosen if timer is None else replace(chosen, timer=timer, timer_is_chosen=True)

    def plays_like(self, other: "Defaults") -> bool:
        """Whether the two have the same rules, timer and length."""
        own, theirs = ((each.setup.rules, each.timer, each.length) for each in (self, other))
        return own == theirs


class LastTime(Struct, frozen=True, omit_defaults=True):
    """What a lobby takes from its first host's earlier games in the server. It is stored."""

    choices: Defaults | None = None  # of their latest game, unless those were the defaults
    unfinished: int = 0  # the id of a game that can be continued
    unfinished_at: int = 0  # when that stopped
    head_starts: dict[int, int] = {}  # by player key, for those who have yet to join a rematch


_Clock = TypeVar("_Clock", Defaults, Timing)


def with_length(clock: _Clock, length: int, over_days: bool) -> _Clock:
    """Return these settings with a length, and a timer that fits it unless a chosen one does.

    `over_days` gives the pace of the full game. Any other length has a pace of its own.
    """
    over_days = length >= DAY if length else over_days
    if clock.timer_is_chosen and is_slow_timer(clock.timer) == over_days:
        return replace(clock, length=length)
    if over_days:
        timer = USUAL_SLOW_TIMER if length <= WEEK else TIMERS["24h"]
    else:
        timer = TIMERS["1m"] if length else USUAL_TIMER
    return replace(clock, length=length, timer=timer, timer_is_chosen=False)


class LobbyRole(Struct, frozen=True):
    """The role that the bot mentions in a server when a lobby opens."""

    role_id: int
    every: int = HOUR  # the fewest seconds between two mentions
