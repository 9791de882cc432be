"""A table that is waiting for players."""

from msgspec import Struct

from bot.engine.rules import SEATS_PER_DECK
from bot.views.people import Level, Name, Reach
from bot.views.timing import Timing


class LobbySeat(Struct, frozen=True):
    name: Name
    reach: Reach
    host: bool
    level: Level


class LobbyView(Struct, frozen=True):
    game_id: int
    edition: str
    seats: tuple[LobbySeat, ...]
    timing: Timing

    @property
    def levels(self) -> list[Level]:
        """One for each computer."""
        return [seat.level for seat in self.seats if seat.name.computer]

    @property
    def suggests_quick(self) -> bool:
        return self.edition != "quick" and (len(self.seats) > SEATS_PER_DECK or self.timing.is_slow)
