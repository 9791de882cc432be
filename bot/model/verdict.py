"""Who won a game, and where every seat placed. No I/O.

The engine ranks seats, and knows nothing of who played them. The verdict puts those who played
their own seat first, so that no stand-in takes a win or a place from them. It is reached once, as
the game ends, and is stored: every screen and every record is drawn from it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.dice.turn import ROLLS
from bot.engine.match import ranked
from bot.model.results import Participation, Placing, PlayedBy
from bot.model.table import Occupant, Table

_BY_PARTICIPATION = {
    Participation.GUEST: PlayedBy.GUEST,
    Participation.ABSENT: PlayedBy.STAND_IN,
    None: PlayedBy.DESERTED,
}
_RANKED_LAST = (PlayedBy.GUEST, PlayedBy.STAND_IN, PlayedBy.DESERTED)  # best first
_MOVES_IN_A_TURN = 2  # only the draw and the discard are counted


class MoveCount(NamedTuple):
    """How many moves were made at one seat in one round, by or for one player."""

    seat: int
    round: int
    player: int | None  # their key, or None while the seat was a computer's
    in_person: bool
    moves: int


def placings(table: Table, counts: Sequence[MoveCount]) -> tuple[Placing, ...]:
    """Return the placing of each seat that was dealt in, the best first."""
    assert table.game
    seats = list(filter(table.is_dealt_in, range(table.seats)))
    played_by = [_played_by(table, seat, counts) for seat in seats]
    places = ranked(
        [
            (_RANKED_LAST.index(who) if who in _RANKED_LAST else -1, table.game.places[seat])
            for seat, who in zip(seats, played_by, strict=True)
        ]
    )

    def placing(seat: int, place: int, who: PlayedBy) -> Placing:
        person = _holder(table, seat) if who is PlayedBy.PLAYER else None
        others = rounds_of_others(table, seat, person, counts) if who.competes else ()
        return Placing(seat, place, who, others)

    return tuple(sorted(map(placing, seats, places, played_by), key=lambda each: each.place))


def participation(table: Table, occupant: Occupant, counts: Sequence[MoveCount]) -> Participation:
    """Return how much of the seat's play was this person's own, or their partner's."""
    if occupant.left_round is not None:
        return Participation.LEFT
    side = _team_keys(table, occupant)
    at_seat = [each for each in counts if each.seat == occupant.seat]
    theirs = [each for each in at_seat if each.player in side]
    by_them = sum(each.moves for each in theirs if each.in_person)
    if 2 * by_them >= sum(each.moves for each in at_seat):
        return Participation.PLAYED
    mostly_away = 2 * by_them < sum(each.moves for each in theirs)
    return Participation.ABSENT if mostly_away else Participation.GUEST


def turns_to_spare(table: Table, occupant: Occupant, counts: Sequence[MoveCount]) -> int:
    """Return about how many more turns others could play before the seat is not this person's."""
    side = _team_keys(table, occupant)
    at_seat = (each for each in counts if each.seat == occupant.seat)
    lead = sum(c.moves if c.in_person and c.player in side else -c.moves for c in at_seat)
    return max(0, lead) // (ROLLS + 1 if table.setup.rules.dice else _MOVES_IN_A_TURN)


def rounds_of_others(
    table: Table, seat: int, occupant: Occupant | None, counts: Sequence[MoveCount]
) -> tuple[int, ...]:
    """Return the rounds in which others made most of the seat's moves.

    The seat's own moves are those that this person or their partner made in person. With None for
    the person, they are those of the seat's own computer.
    """
    side = _team_keys(table, occupant) if occupant else {None}
    lead = dict.fromkeys(range(1, table.round + 1), 0)  # by round: own moves minus others'
    for each in (each for each in counts if each.seat == seat):
        is_own = each.player in side and each.in_person == (occupant is not None)
        lead[each.round] += each.moves if is_own else -each.moves
    return tuple(number for number, moves in lead.items() if moves < 0)


def _played_by(table: Table, seat: int, counts: Sequence[MoveCount]) -> PlayedBy:
    holder = _holder(table, seat)
    part = participation(table, holder, counts) if holder else None
    if part is Participation.PLAYED:
        return PlayedBy.PLAYER
    people = [each for each in table.occupants + table.leavers if each.player and each.seat == seat]
    # Otherwise a host could win by kicking the leader, or by having a friend take their seat.
    was_taken_away = any(each.has_moved and each not in table.contestants for each in people)
    if was_taken_away or _was_dealt_to_a_computer(table, seat, people):
        return PlayedBy.COMPUTER
    return _BY_PARTICIPATION[part]


def _was_dealt_to_a_computer(table: Table, seat: int, people: Sequence[Occupant]) -> bool:
    """Whether a computer was dealt this seat, and any people only took it over."""
    assert table.game
    first_dealt = [own.seat for result in table.game.this_sitting[:1] for own in result.seats]
    return not people or (seat in first_dealt and all(each.latecomer for each in people))


def _holder(table: Table, seat: int) -> Occupant | None:
    """Return someone who held the seat at the end and gets a result, if anyone does."""
    return next((each for each in table.at(seat) if each in table.contestants), None)


def _team_keys(table: Table, occupant: Occupant) -> set[int | None]:
    """Return the keys of this person and of any partner, even one who has left."""
    at_seat = (each for each in table.occupants + table.leavers if each.seat == occupant.seat)
    side = [occupant] if occupant.latecomer else [each for each in at_seat if not each.latecomer]
    return {each.player.key for each in side if each.player}
