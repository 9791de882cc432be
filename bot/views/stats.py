"""One player's record in one server."""

from msgspec import Struct

from bot.engine.phases import Phase
from bot.model.people import Level, Name
from bot.model.results import GAMES_FOR_A_SETTLED_RATING, Against
from bot.model.seasons import Title

GAMES_FOR_PHASES = 300
_TRIES_FOR_A_NEMESIS = 2


class GameCategory(Struct, frozen=True):
    """Games that can be added up together."""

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
    rival: Name
    ahead: int
    behind: int
    level: int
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
    ratings: tuple[int, ...]  # from before their first rated game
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
        hard = (p for p in self.phases if p.tries >= _TRIES_FOR_A_NEMESIS and p.tries > p.laid)
        return max(hard, key=lambda record: record.tries_each, default=None)
