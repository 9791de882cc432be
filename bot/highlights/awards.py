"""The awards of a finished game, worked out from its scored rounds."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import starmap
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import course
from bot.engine.cards import WILD
from bot.engine.dice.referee import bonus_in
from bot.engine.results import RoundResult, SeatResult
from bot.engine.tally import Tally
from bot.model.results import Placing
from bot.views.table import AnyTable, has_dice

_MOST_AWARDS = 3
_FEWEST_ROUNDS = 3


class Feat(Enum):
    CLIMBED = auto()
    CAUGHT_UP = auto()
    PERSISTED = auto()
    SKIPS_SUFFERED = auto()
    NEVER_MISSED = auto()
    OUT_IN_ONE_TURN = auto()
    OFF_THE_DEAL = auto()
    SKIPS_PLAYED = auto()
    WENT_OUT = auto()
    BEST_ROLL = auto()
    WILDS_LEFT = auto()


class Award(Struct, frozen=True):
    feat: Feat
    seat: int
    figure: int  # how much of it the seat did, such as 3 for three Skips played


def awards(table: AnyTable) -> list[Award]:
    """Return up to three awards, no two to one seat, and to people before computers.

    Only seats that compete get one, and only for the rounds that their last holders played in
    this sitting.
    """
    outcome, first_round = table.outcome, table.board.first_round
    rounds = [each for each in table.board.results[first_round - 1 :] if not each.tie_break]
    if outcome is None or outcome.solitaire or outcome.void or len(rounds) < _FEWEST_ROUNDS:
        return []
    rivals = [each for each in outcome.placings if each.played_by.competes]
    records = [_Record.of(table, placing, rivals) for placing in rivals]
    by_seat: dict[int, Award] = {}
    for feat, (measure, least) in _MEASURES.items():
        figures = list(map(measure, records))
        best = max(figures, default=0)
        if best >= least and figures.count(best) == 1:
            seat = rivals[figures.index(best)].seat
            by_seat.setdefault(seat, Award(feat, seat, best))
    earned = sorted(by_seat.values(), key=lambda award: table.names[award.seat].computer)
    return earned[:_MOST_AWARDS]


class _Record(NamedTuple):
    """What one seat did in a finished game."""

    table: AnyTable
    placing: Placing
    results: list[RoundResult]  # every scored round, without the seats that do not compete
    played: list[tuple[RoundResult, SeatResult]]  # those that the seat's last holder played

    @classmethod
    def of(cls, table: AnyTable, placing: Placing, rivals: list[Placing]) -> "_Record":
        seats = {each.seat for each in rivals}
        results = [
            replace(result, seats=tuple(own for own in result.seats if own.seat in seats))
            for result in table.board.results
        ]
        played = [
            (result, own)
            for result in results[table.board.first_round - 1 :]
            for own in result.seats
            if own.seat == placing.seat and result.number not in placing.rounds_of_others
        ]
        return cls(table, placing, results, played)

    @property
    def rounds(self) -> list[SeatResult]:
        """How each round that counts went for the seat, without any tie-break."""
        return [own for result, own in self.played if not result.tie_break]

    @property
    def tallies(self) -> list[Tally]:
        """The seat's tallies, or none if any round lacks one, since a total would be wrong."""
        is_complete = all(own.tally for result in self.results for own in result.seats)
        return [own.tally for own in self.rounds if own.tally] if is_complete else []


def _places_climbed(record: _Record) -> int:
    """Return how many places the seat rose from its worst, not counting the first round."""
    places = course.places_by_round(record.table.board.rules, record.results)
    played = {result.number for result, _ in record.played}
    later = (each for number, each in enumerate(places, 1) if number > 1 and number in played)
    return max((each[record.placing.seat] for each in later), default=0) - record.placing.place


def _phases_caught_up(record: _Record) -> int:
    """Return the most phases by which a winner once trailed."""
    if not record.placing.wins or not course.advances_by_laying(record.table.board.rules):
        return 0
    gaps = (
        max(map(course.completed, result.seats)) - course.completed(own)
        for result, own in record.played
    )
    return max(gaps, default=0)


def _most_tries(record: _Record) -> int:
    """Return the most tries that the seat took over a phase that it made in the end."""
    rules, rounds = record.table.board.rules, record.rounds
    made = ((index, own) for index, own in enumerate(rounds) if own.laid)
    return max((course.try_number(rules, rounds[:n], own.phase) for n, own in made), default=0)


def _rounds_without_a_miss(record: _Record) -> int:
    return len(record.rounds) if all(own.laid for own in record.rounds) else 0


def _skips_suffered(record: _Record) -> int:
    return sum(each.skips_suffered for each in record.tallies)


def _skips_played(record: _Record) -> int:
    return sum(each.skips_played for each in record.tallies)


def _lays_off_the_deal(record: _Record) -> int:
    return sum(each.laid_on == 1 for each in record.tallies)


def _outs_in_one_turn(record: _Record) -> int:
    return sum(starmap(course.out_in_one_turn, record.played)) if record.tallies else 0


def _rounds_gone_out(record: _Record) -> int:
    return sum(own.seat in result.went_out for result, own in record.played)


def _best_roll(record: _Record) -> int:
    """Return the most that the seat's dice showed in one turn, without any bonus."""
    if not has_dice(record.table):
        return 0
    board = record.table.board
    rolls = (
        own.points - bonus_in(own, board.rules, result.number == board.finished_in)
        for result, own in record.played
    )
    return max(rolls, default=0)


def _wilds_left(record: _Record) -> int:
    return sum(own.left.count(WILD) for own in record.rounds)


# Each feat's measure, and the least that earns it. A seat gets the first feat that it wins.
_MEASURES: dict[Feat, tuple[Callable[[_Record], int], int]] = {
    Feat.CLIMBED: (_places_climbed, 2),
    Feat.CAUGHT_UP: (_phases_caught_up, 2),
    Feat.PERSISTED: (_most_tries, 4),
    Feat.SKIPS_SUFFERED: (_skips_suffered, 3),
    Feat.NEVER_MISSED: (_rounds_without_a_miss, 4),
    Feat.OUT_IN_ONE_TURN: (_outs_in_one_turn, 2),
    Feat.OFF_THE_DEAL: (_lays_off_the_deal, 2),
    Feat.SKIPS_PLAYED: (_skips_played, 3),
    Feat.WENT_OUT: (_rounds_gone_out, 3),
    Feat.BEST_ROLL: (_best_roll, 2),
    Feat.WILDS_LEFT: (_wilds_left, 3),
}
