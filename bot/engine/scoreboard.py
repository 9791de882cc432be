"""What everyone may know of any game, with cards or with dice."""

from typing import Generic, TypeVar

from msgspec import Struct

from bot.engine.opening import FRESH, Opening
from bot.engine.phases import Goal
from bot.engine.results import RoundResult
from bot.engine.rules import Rules


class Standing(Struct, frozen=True, kw_only=True):
    """How one seat is doing in the game."""

    goals: tuple[Goal, ...]  # the phases that the seat may make now
    completed: int
    score: int
    place: int  # as things stand
    playing: bool
    joining: bool

    @property
    def goal(self) -> Goal | None:
        """The seat's phase, or None while it has several to choose from."""
        return self.goals[0] if len(self.goals) == 1 else None


S_co = TypeVar("S_co", bound=Standing, covariant=True)


class Scoreboard(Struct, Generic[S_co], frozen=True, kw_only=True):
    """What the boards of cards and of dice have in common."""

    rules: Rules
    seats: tuple[S_co, ...]
    round: int
    last_round: bool
    tie_break: bool = False
    seats_to_play: tuple[int, ...]  # one or, in a lap, all that have not finished their turn
    seats_done: tuple[int, ...] = ()  # those that have
    results: tuple[RoundResult, ...]
    opening: Opening = FRESH

    @property
    def first_round(self) -> int:
        """The round with which this sitting began."""
        return len(self.opening.rounds) + 1

    @property
    def playing(self) -> list[int]:
        """The numbers of the seats that take part in this round."""
        return [number for number, seat in enumerate(self.seats) if seat.playing]

    def sits_out_the_lap(self, seat: int) -> bool:
        """Whether the seat has no turn in the open lap, although it is in the round."""
        has_a_turn = seat in self.seats_to_play or seat in self.seats_done
        return self.rules.at_once and self.seats[seat].playing and not has_a_turn


B_co = TypeVar("B_co", bound=Scoreboard[Standing], covariant=True)


class Viewpoint(Struct, Generic[B_co], frozen=True, kw_only=True):
    """What one seat knows."""

    board: B_co
    seat: int
    moves: int

    @property
    def my_turn(self) -> bool:
        return self.seat in self.board.seats_to_play
