"""A table's clock. Times are Unix seconds, and all of it is stored."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86400, 7 * 86400

TIMERS = {"off": 0, "1m": 60, "2m": 120, "5m": 300, "1h": HOUR, "12h": 12 * HOUR, "24h": DAY}
LIVE_LENGTHS = {"15m": 15 * MINUTE, "30m": 30 * MINUTE, "1h": HOUR, "full": 0}
LENGTHS = LIVE_LENGTHS | {"3d": 3 * DAY, "1w": WEEK, "2w": 2 * WEEK}
USUAL_TIMER, USUAL_SLOW_TIMER = TIMERS["5m"], TIMERS["12h"]
PAUSE_WARNING = 3 * DAY  # before a paused game is closed
KEPT_AFTER_REMOVAL = 30 * DAY  # the data of a server that the bot has left, outages included


class Pause(StrEnum):
    """Why a game is paused."""

    ASKED = "asked"
    ALL_AWAY = "all-away"
    ONE_LEFT = "one-left"
    IDLE = "idle"  # with no timer, nobody has moved for days
    OUTAGE = "outage"  # the bot was gone for so long that the players will be too


class Stopwatch(Struct, frozen=True):
    """Counts the seconds that a game has been in play."""

    counted: int = 0  # up to when it last stopped
    running_since: int | None = None

    def reading(self, now: int) -> int:
        """Return the seconds counted up to this moment."""
        if self.running_since is None:
            return self.counted
        return self.counted + max(0, now - self.running_since)

    def started(self, now: int) -> "Stopwatch":
        """Return the stopwatch running, from this moment unless it already was."""
        return replace(self, running_since=now) if self.running_since is None else self

    def stopped(self, now: int) -> "Stopwatch":
        """Return the stopwatch stopped at this moment."""
        return Stopwatch(self.reading(now))

    def without(self, seconds: int) -> "Stopwatch":
        """Return the stopwatch with so many seconds of its present run left out."""
        if self.running_since is None:
            return self
        return replace(self, running_since=self.running_since + seconds)


def is_slow_timer(seconds: int) -> bool:
    """Whether a game with this turn timer is played over days."""
    return seconds >= HOUR


class Timing(Struct, frozen=True):
    timer: int = USUAL_TIMER  # for each turn; 0 is off
    deadline: int = 0  # of the lobby, the turn or the pause; 0 while a computer plays
    warned: bool = False  # of this deadline
    overtime: int = 0  # granted in this turn, for a move at the last second or for a night
    # Rises whenever those whom the table waits on are to be alerted.
    alert_number: int = field(default=0, name="call")
    pause: Pause | None = None
    paused_turn: int = 0  # the last in which a player asked for a pause
    went_on_alone: bool = False  # so the game does not pause again for having one player left
    expired: bool = False  # the table was closed because its deadline passed
    length: int = 0  # of the game, as it was asked for; 0 for the full game
    added: int = 0  # to that length by the host, during play
    stopwatch: Stopwatch = Stopwatch()
    time_is_up: bool = False  # it was the clock that called the last round, and not the host
    taken_back_in: int = 0  # the latest round in which the host took back a last round
    timer_is_chosen: bool = False  # by the host or the server, so it does not follow the length
    resting: tuple[int, ...] = ()  # the seats to play whose people are in their night

    @property
    def time_allowed(self) -> int:
        """The seconds that the game should take, or 0 for no limit.

        A length in minutes does not apply to a game over days.
        """
        applies = self.length >= DAY if self.is_slow else self.length
        return self.length + self.added if applies else 0

    @property
    def more_time(self) -> int:
        """The seconds that the host adds to the game's length at one tap."""
        return DAY if self.length >= DAY else 15 * MINUTE

    @property
    def is_slow(self) -> bool:
        """Whether the game is played over days: each turn may take an hour or more."""
        return is_slow_timer(self.timer) or (not self.timer and self.length >= DAY)

    @property
    def turn_ends(self) -> int:
        """When the turn runs out, or 0 if no turn's timer is running."""
        return self.deadline if self.timer and not self.pause else 0
