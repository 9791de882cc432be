"""A turn of Dice: how many rolls it has, and how it came out."""

from msgspec import Struct

from bot.engine.dice.faces import Faces
from bot.engine.results import SeatResult

ROLLS = 3


class Turn(Struct, frozen=True):
    """How one seat's turn came out."""

    round: int
    result: SeatResult  # its points include the bonus
    used: Faces  # the dice that made the phase
    bonus: int
