"""Playing a game again from its seed and its log."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.engine.amendments import AddSeat, RemoveSeat
from bot.engine.log import LogEntry, SeatMove
from bot.engine.play import AnyGame, amend, new_game, play
from bot.engine.refusal import Refusal
from bot.engine.results import RoundResult


class LogFallsShort(Exception):
    """The log does not lead to the game as it was stored.

    Formats 1 and 2 logged only moves, and so missed late joiners and an agreed last round.
    """


def replay(stored: AnyGame, log: Sequence[LogEntry]) -> list[AnyGame]:
    """Return the game at its start and after each entry. Raises LogFallsShort."""
    try:
        states = list(_states(stored, log))
    except Refusal as refusal:
        raise LogFallsShort from refusal
    if _comparable(states[-1]) != _comparable(stored):
        raise LogFallsShort
    return states


def _states(stored: AnyGame, log: Sequence[LogEntry]) -> Iterator[AnyGame]:
    seats = len(stored.seats) - log.count(AddSeat()) + log.count(RemoveSeat())
    game = new_game(stored.rules, seats, stored.seed, stored.opening)
    yield game
    for entry in log:
        game = play(game, *entry) if isinstance(entry, SeatMove) else amend(game, entry)
        yield game


def _comparable(game: AnyGame) -> AnyGame:
    """Return the game without the facts that rounds stored in formats 1 and 2 may lack."""

    def without_later_facts(result: RoundResult) -> RoundResult:
        seats = tuple(replace(seat, completed=None, tally=None) for seat in result.seats)
        return replace(result, seats=seats, groups=())

    return replace(game, results=tuple(map(without_later_facts, game.results)))
