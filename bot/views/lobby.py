"""A table that is waiting for players."""

from msgspec import Struct

from bot.engine.editions import EDITIONS
from bot.engine.opening import Start
from bot.engine.rules import SEATS_PER_DECK
from bot.model.defaults import LastTime
from bot.model.people import HandDelivery, Level, Name
from bot.model.setup import Setup
from bot.model.timing import Timing


class LobbySeat(Struct, frozen=True):
    """One person or computer. Partners have the same number."""

    number: int
    name: Name
    reach: HandDelivery
    host: bool
    level: Level
    start: Start = Start()


class Estimate(Struct, frozen=True):
    """How long the full game is likely to take at this table."""

    seats: int  # those that are taken, or else the fewest that can play
    seconds_in_turn: int
    seconds_at_once: int | None  # None if these rules cannot be played that way
    shortest: int  # the seconds for two rounds, the least that a timed game takes


class LobbyView(Struct, frozen=True):
    game_id: int
    setup: Setup
    seats: tuple[LobbySeat, ...]
    timing: Timing
    estimate: Estimate
    invite_only: bool = False
    awaits_invitees: bool = False  # someone is invited, and has no seat yet
    last_time: LastTime = LastTime()  # only the parts that are still worth offering
    continues_after: int = 0  # the round with which an earlier sitting ended
    missing: tuple[Name, ...] = ()  # those who were in that sitting, and have no seat yet
    is_unequal: bool = False
    takes_head_starts: bool = False

    @property
    def taken(self) -> int:
        """How many seats are taken. A team takes one."""
        return self.seats[-1].number + 1

    @property
    def levels(self) -> list[Level]:
        """The level of each computer."""
        return [seat.level for seat in self.seats if seat.name.computer]

    @property
    def people(self) -> int:
        return len(self.seats) - len(self.levels)

    @property
    def in_teams(self) -> bool:
        return self.setup.rules.per_seat > 1

    @property
    def suggests_at_once(self) -> bool:
        """Whether this game over days would go much faster that way."""
        in_turn, at_once = self.estimate.seconds_in_turn, self.estimate.seconds_at_once
        is_faster = at_once is not None and at_once < 0.8 * in_turn
        return self.timing.is_slow and not self.setup.rules.at_once and is_faster

    @property
    def suggests_quick(self) -> bool:
        """Whether the game looks so long that the lobby should suggest the Quick edition."""
        long = len(self.setup.rules.phases) > len(EDITIONS["quick"].phases)
        long = long and not self.continues_after
        # All at once, a large table takes no longer than a small one.
        crowded = self.taken > SEATS_PER_DECK and not self.setup.rules.at_once
        slow = crowded or self.timing.is_slow
        return long and slow and not self.setup.rules.dice and not self.timing.time_allowed
