"""How a round came out. All of it is public: hands are shown when they are counted."""

from msgspec import Struct, field

from bot.engine.cards import Cards
from bot.engine.groups import Group
from bot.engine.tally import Tally


class SeatResult(Struct, frozen=True):
    seat: int
    phase: int
    laid: bool
    left: Cards
    points: int
    score: int  # the running total, this round included
    completed: int | None = None  # progress after the round; None in Dice and in format 1
    tally: Tally | None = None  # None in Dice and in formats 1 and 2


class RoundResult(Struct, frozen=True):
    number: int
    first_out: int | None = field(name="out")  # None after a stalemate. Read `went_out`.
    tie_break: bool
    seats: tuple[SeatResult, ...]  # only those who were dealt in
    groups: tuple[Group, ...] = ()  # those of a seat that went out alone; none in formats 1 and 2
    also_out: tuple[int, ...] = ()  # in the same lap

    @property
    def went_out(self) -> tuple[int, ...]:
        """The seats that went out, from the dealer's left. Only a lap can have several."""
        return () if self.first_out is None else (self.first_out, *self.also_out)
