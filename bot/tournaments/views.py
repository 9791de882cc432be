"""What a tournament's messages show."""

from enum import Enum, auto

from msgspec import Struct

from bot.model.defaults import Defaults
from bot.model.people import Name


class State(Enum):
    """What a tournament is doing."""

    SIGN_UP = auto()
    PLAYING = auto()
    BREAK = auto()
    FINISHED = auto()
    CALLED_OFF = auto()


class TieBreaker(Enum):
    """What can part two entrants with equal points, in the order in which they are tried."""

    WINS = auto()
    LATER_GAME = auto()
    SCORE_PER_ROUND = auto()


class TieBreak(Struct, frozen=True):
    """Why an entrant is ahead of the next one who has as many points."""

    rival: Name
    decided_by: TieBreaker
    stage: int = 0  # of the later game


class Standing(Struct, frozen=True):
    player: int  # their key
    name: Name
    place: int
    points: tuple[int | None, ...]  # for each stage so far; None while they are playing it
    playing_on: bool
    tie_break: TieBreak | None = None

    @property
    def total(self) -> int:
        return sum(filter(None, self.points))


class TableResult(Struct, frozen=True):
    """The points that one table's game earned. People are given by their Discord ids."""

    stage: int
    stages: int
    channel_id: int  # where the standings are
    points: dict[int, int]  # most first
    sitting_out: frozenset[int]
    is_last: bool  # its players have no other game to come
    has_enough_players: bool  # for another stage


class TournamentView(Struct, frozen=True):
    id: int
    number: int
    defaults: Defaults
    state: State
    stage: int
    stages: int
    standings: tuple[Standing, ...]  # best first; until there are points, in order of signing up
    has_points: bool
    has_enough_players: bool  # for another stage
    threads_in_play: tuple[int, ...] = ()
    starts_at: int | None = None  # of the next stage, if that is known
    on_hold: bool = False  # after an outage, until it is started by hand
    start_votes: int = 0
    threads_refused: bool = False
    threads_at: int | None = None  # when the tables that are waiting for threads may get them

    @property
    def champions(self) -> list[Standing]:
        return [each for each in self.standings if each.place == 1]


class PointsChange(Struct, frozen=True):
    """An entrant's points for one game, before and after a correction, and their total after it."""

    name: Name
    before: int
    after: int
    total: int


class Correction(Struct, frozen=True):
    """What voiding or restoring one of a tournament's games would do."""

    number: int  # the tournament's
    void: bool
    is_over: bool
    changes: tuple[PointsChange, ...]  # for each entrant at that table
    leaders_now: tuple[Name, ...]
    leaders: tuple[Name, ...]  # afterwards; once it is over, its champions
    podium: tuple[tuple[int, Name], ...]  # afterwards, by place; empty until it is over
