"""What every game has, with cards or with dice: all that the tables and the score sheet need."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.moves import AnyMove, Move
from bot.engine.opening import Opening, Start, newcomer_start
from bot.engine.results import RoundResult
from bot.engine.rules import Rules


class Contestant(Struct, frozen=True, kw_only=True):
    """What every kind of game keeps about a seat."""

    completed: int = 0  # phases completed, or spaces moved where there is a track
    score: int = 0
    playing: bool = True  # takes part in this round
    joining: bool = False  # came late, and waits for the next round
    moves: int = 0  # made in the whole game; tells a fresh request from a repeated one

    @property
    def as_start(self) -> Start:
        """Where the seat stands, as a start for a newcomer or for the game's next sitting."""
        return Start(self.completed, self.score)


class LapTurn(Struct, frozen=True, array_like=True):
    """One seat's turn in an open lap. Its moves are secret until the lap closes."""

    seat: int
    moves: tuple[AnyMove, ...] = ()
    is_over: bool = False


C_co = TypeVar("C_co", bound=Contestant, covariant=True)


class Match(Struct, Generic[C_co], frozen=True, kw_only=True):
    """The state that card games and dice games have in common."""

    rules: Rules
    seed: str
    seats: tuple[C_co, ...]
    results: tuple[RoundResult, ...] = ()
    places: tuple[int, ...] = ()  # by seat, from 1, once the game is over
    round: int = 0
    last_round: bool = False  # the table has agreed to stop after this round
    turn: int = 0  # counts through the whole game; a lap counts as one
    to_play: int = 0  # in a lap, the first of `seats_to_play`
    lap: tuple[LapTurn, ...] = ()  # empty when the seats take turns
    starts: tuple[Start, ...] = ()  # by seat, unless all began from nothing
    first_round: int = 1  # any before it are in `results`, and were played in earlier sittings

    @property
    def opening(self) -> Opening:
        return Opening(self.starts, self.results[: self.first_round - 1])

    @property
    def seats_to_play(self) -> tuple[int, ...]:
        """The seats that may move now: one or, in a lap, all that have not finished their turn."""
        return tuple(turn.seat for turn in self.lap if not turn.is_over) or (self.to_play,)

    @property
    def seats_done(self) -> tuple[int, ...]:
        """The seats that have finished their turn in the open lap."""
        return tuple(turn.seat for turn in self.lap if turn.is_over)

    @property
    def playing(self) -> list[int]:
        """The numbers of the seats that take part in this round."""
        return [number for number, seat in enumerate(self.seats) if seat.playing]

    @property
    def joiners(self) -> list[int]:
        """The numbers of the seats that came late, and wait for the next round."""
        return [number for number, seat in enumerate(self.seats) if seat.joining]

    @property
    def joiners_start(self) -> Start:
        """Where a late joiner would begin, as things stand."""
        dealt_in = [seat.as_start for seat in self.seats if not seat.joining]
        return newcomer_start(self.rules, dealt_in)

    @property
    def moves_made(self) -> int:
        return sum(seat.moves for seat in self.seats)

    @property
    def deal_marker(self) -> int:
        """A number that rises at each new deal, when everyone should get a new message."""
        return 1

    @property
    def only_drew(self) -> bool:
        """Whether the latest move was a draw from the deck, which shows the others nothing."""
        return False

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))


M = TypeVar("M", bound=Match[Contestant])


class Referee(ABC, Generic[M]):
    """The rules of one kind of game. Each method returns the changed game, or raises Refusal."""

    @abstractmethod
    def start(self, rules: Rules, seats: int, seed: str, opening: Opening) -> M:
        """Return a new game, with its first round dealt."""

    @abstractmethod
    def play(self, game: M, move: Move) -> M:
        """Make a move for the seat that is to play."""

    @abstractmethod
    def add_seat(self, game: M) -> M:
        """Add a seat that plays from the next round on."""

    @abstractmethod
    def is_last_round(self, game: M) -> bool:
        """Whether the game is ending, so that nobody who joined now would get to play."""

    def play_for(self, game: M, seat: int, move: Move) -> M:
        """Make a move for one of the `seats_to_play`."""
        return self.play(game, move)

    def own_copy(self, game: M, seat: int) -> M:
        """Return the game as the seat is playing it. Outside a lap, that is the game itself."""
        return game


def ranked(standings: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Return each standing's place, where the lowest is in place 1 and equals share a place."""
    return tuple(1 + sum(other < own for other in standings) for own in standings)
