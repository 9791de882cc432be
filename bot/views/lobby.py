"""A table that is waiting for players."""

from msgspec import Struct

from bot.engine.rules import SEATS_PER_DECK
from bot.views.people import Name, Reach


class LobbySeat(Struct, frozen=True):
    name: Name
    reach: Reach
    host: bool


class LobbyView(Struct, frozen=True):
    game_id: int
    edition: str
    seats: tuple[LobbySeat, ...]

    @property
    def computers(self) -> int:
        return sum(seat.name.computer for seat in self.seats)

    @property
    def suggests_quick(self) -> bool:
        return self.edition != "quick" and len(self.seats) > SEATS_PER_DECK
