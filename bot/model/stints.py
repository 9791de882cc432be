"""Who made each move. The engine knows only seats, and a seat passes between people and computers.

The log has this for the whole game. A table keeps just enough of it for its screens, which tell of
this round and the last.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.game import Game
from bot.engine.moves import Lay, Move, Undo
from bot.engine.play import AnyGame


class Stint(Struct, frozen=True, array_like=True):
    """A run of one seat's moves within a round, all made by one person or computer."""

    seat: int
    round: int
    first_event: int  # its index among the round's events; 0 in Dice, where a round is one turn
    player: int | None  # the key of whoever held the seat, or None for a computer's own seat
    in_person: bool
    laid: bool = False  # one of its moves laid a phase

    @property
    def is_stand_in(self) -> bool:
        """Whether a computer made these moves for a person."""
        return self.player is not None and not self.in_person


def stint_of(
    before: AnyGame, moves: Sequence[Move], after: AnyGame, player: int | None, in_person: bool
) -> Stint:
    """Return the stint of these moves alone, given the seat's own copy on either side of them."""
    begins = after if isinstance(moves[0], Undo) else before
    first_event = len(begins.events) if isinstance(begins, Game) else 0
    laid = any(isinstance(move, Lay) for move in moves)
    return Stint(before.to_play, before.round, first_event, player, in_person, laid)


def with_stint(stints: Sequence[Stint], fresh: Stint) -> tuple[Stint, ...]:
    """Return the stints with this one added, or joined to its seat's latest if by the same mover.

    The seat's stints that have been undone are dropped, as are any before the previous round.
    """
    others = [each for each in stints if each.seat != fresh.seat]
    own = [each for each in stints if each.seat == fresh.seat]
    last_round = [each for each in own if each.round == fresh.round - 1]
    this_round = [
        each for each in own if each.round == fresh.round and each.first_event < fresh.first_event
    ]
    mover = (fresh.player, fresh.in_person)
    if this_round and (this_round[-1].player, this_round[-1].in_person) == mover:
        begun = this_round.pop()
        fresh = replace(begun, laid=begun.laid or fresh.laid)
    return (*others, *last_round, *this_round, fresh)
