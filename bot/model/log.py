"""An entry in a game's log of moves, and who made it."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.engine.moves import Move
from bot.model.table import Occupant


class Mover(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    TIMEOUT = "timeout"


class Author(NamedTuple):
    """Who held the seat when a move was made, and whether they made it themselves."""

    seat: int
    player: int | None  # the key of whoever held the seat, or None for a computer's own seat
    in_person: bool


class LoggedMove(Struct, frozen=True):
    number: int
    round: int
    occupant: Occupant
    mover: Mover
    move: Move
