"""Who moves on to the next phase, and how that ranks the seats."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.game import Game, Seat
from bot.engine.rules import Advancing


class Policy(NamedTuple):
    advances: Callable[[bool], bool]  # given whether the seat laid its phase
    replays_ties: bool


POLICIES = {
    Advancing.WHEN_LAID: Policy(advances=lambda laid: laid, replays_ties=True),
    Advancing.ALWAYS: Policy(advances=lambda laid: True, replays_ties=False),
}


def places(game: Game, tie_winner: int | None = None) -> tuple[int, ...]:
    """Each seat's place as things stand: by phases completed, then score. Equals share one."""

    def standing(number: int, seat: Seat) -> tuple[bool, int, int, bool]:
        return (seat.joining, -seat.completed, seat.score, number != tie_winner)

    standings = [standing(number, seat) for number, seat in enumerate(game.seats)]
    return tuple(1 + sum(other < own for other in standings) for own in standings)
