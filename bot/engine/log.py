"""What a game's log holds: every move and every amendment, in the order that they were made."""

from typing import NamedTuple

from bot.engine.amendments import Amendment
from bot.engine.moves import Hit, Lay, Move, Swap, Undo


class SeatMove(NamedTuple):
    seat: int
    move: Move


LogEntry = SeatMove | Amendment

# The tags of the moves that a seat can make and take back any number of times in one turn.
REPEATABLE_TAGS = tuple(kind.__struct_config__.tag for kind in (Lay, Hit, Swap, Undo))
