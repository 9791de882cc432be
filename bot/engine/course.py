"""The course of a game so far, read from its scored rounds."""

from collections.abc import Sequence
from itertools import takewhile

from bot.engine.match import ranked
from bot.engine.phases import UNLISTED
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Advancing, PhaseOrder, Rules
from bot.engine.scoreboard import Scoreboard, Standing
from bot.engine.variants.advancing import ANTI_PHASE_ROUNDS


def rounds_of(results: Sequence[RoundResult], seat: int) -> list[SeatResult]:
    """Return how each round went for the seat, oldest first, without any tie-break."""
    counted = (result for result in results if not result.tie_break)
    return [own for result in counted for own in result.seats if own.seat == seat]


def try_number(rules: Rules, earlier: Sequence[SeatResult], phase: int) -> int:
    """Return which try at the phase follows these rounds of one seat's.

    It is always the first in free order, where a miss is not at any one phase, and for a Twist
    card, which may be a different one each time.
    """
    if rules.order is PhaseOrder.FREE or phase == UNLISTED:
        return 1
    return 1 + dry_spell([own for own in earlier if own.phase == phase])


def dry_spell(rounds: Sequence[SeatResult]) -> int:
    """Return how many of a seat's latest rounds in a row went by without a lay."""
    return len(list(takewhile(lambda own: not own.laid, reversed(rounds))))


def places_by_round(rules: Rules, results: Sequence[RoundResult]) -> list[dict[int, int]]:
    """Return, for each round, the place of every seat that had been dealt in by its end."""
    latest: dict[int, SeatResult] = {}  # a seat whose game of Dice is over keeps its score
    places = []
    for result in results:
        if not result.tie_break:
            latest |= {own.seat: own for own in result.seats}
            keys = [
                (-own.score,) if rules.dice else (-completed(own), own.score)
                for own in latest.values()
            ]
            places.append(dict(zip(latest, ranked(keys), strict=True)))
    return places


def completed(own: SeatResult) -> int:
    """Return the phases done after a round. Format 1 does not say, but its phases came in order."""
    if own.completed is not None:
        return own.completed
    return own.phase if own.laid else own.phase - 1


def advances_by_laying(rules: Rules) -> bool:
    """Whether progress is a count of phases, which a lay raises by one."""
    return rules.advancing is Advancing.WHEN_LAID and not rules.track and not rules.dice


def fixed_rounds(rules: Rules) -> int | None:
    """Return how many rounds the game has, if the rules settle that."""
    if rules.advancing is Advancing.ANTI_PHASE:
        return ANTI_PHASE_ROUNDS
    return len(rules.phases) if rules.advancing is Advancing.ALWAYS else None


def was_cut_short(board: Scoreboard[Standing]) -> bool:
    """Whether the announced last round ended a game that its rules would have carried on."""
    rules = board.rules
    if not board.last_round:
        return False
    if rules.dice:  # where the others play on after someone has finished
        return any(seat.playing for seat in board.seats)
    if rounds := fixed_rounds(rules):
        return len(board.results) < rounds
    return all(seat.completed < len(rules.track or rules.phases) for seat in board.seats)


def had_mercy(rules: Rules, own: SeatResult) -> bool:
    """Whether the Mercy house rule moved the seat on from a phase that it missed."""
    # In a tie-break, a seat has completed the last phase whether or not it lays it again.
    return rules.mercy and not own.laid and completed(own) == own.phase < len(rules.phases)


def out_in_one_turn(result: RoundResult, own: SeatResult) -> bool:
    """Whether the seat laid its phase and went out in the same turn."""
    tally = own.tally
    return own.seat in result.went_out and tally is not None and tally.laid_on == tally.turns
