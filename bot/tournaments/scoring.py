"""Points for places, and the order of the standings. No I/O."""

from fractions import Fraction
from math import inf
from typing import NamedTuple

from bot.model.people import Name, told_apart
from bot.records.model import PODIUM_PLACES
from bot.tournaments.model import (
    POINTS_FOR_FIRST,
    POINTS_FOR_LAST,
    Progress,
    Seat,
    Tournament,
    TournamentTable,
)
from bot.tournaments.views import Standing, TieBreak, TieBreaker

AVERAGE_POINTS = (POINTS_FOR_FIRST + POINTS_FOR_LAST) // 2


class _Merit(NamedTuple):
    """What ranks an entrant. Each field counts only if those before it are equal."""

    total: int
    wins: int
    latest_first: list[int]  # their points in each game
    score_per_round: Fraction | float  # signed so that more is better


def points_for(place: int, seats: int) -> int:
    """Return the points for a place. They fall in equal steps, so every table averages the same."""
    return POINTS_FOR_FIRST - (POINTS_FOR_FIRST - POINTS_FOR_LAST) * (place - 1) // (seats - 1)


def points_at(table: TournamentTable) -> dict[int, int | None]:
    """Return each entrant's points by their key, or None for each if the table has yet to close.

    Only entrants who played their own seat are placed, so no stand-in or outsider costs them a
    place. A game that was called off or voided is a draw among those who were still there, and
    voiding gives nothing to anyone who had earned nothing.
    """
    if table.progress in (Progress.CALLED_OFF, Progress.VOID):
        return {s.player: AVERAGE_POINTS if _shares_draw(table, s) else 0 for s in table.seats}
    if table.progress is not Progress.FINISHED:
        return {seat.player: None for seat in table.seats}
    places = {seat.player: seat.place for seat in table.seats if seat.place}
    points: dict[int, int | None] = {seat.player: 0 for seat in table.seats}
    for player, place in places.items():
        ahead = sum(other < place for other in places.values())
        points[player] = points_for(1 + ahead, len(table.seats))
    return points


def _shares_draw(table: TournamentTable, seat: Seat) -> bool:
    has_earned_it = table.progress is Progress.CALLED_OFF or seat.place is not None
    return seat.keeps_draw or (seat.present and has_earned_it)


def standings(tournament: Tournament) -> list[Standing]:
    """Return the entrants, best first. Those whom no tie-break parts share a place."""
    by_stage: list[dict[int, int | None]] = [{} for _ in range(tournament.stage)]
    for table in tournament.tables:
        by_stage[table.stage - 1] |= points_at(table)
    entrants = tournament.contenders
    keys = [entrant.player.key for entrant in entrants]
    points = {key: tuple(stage.get(key, 0) for stage in by_stage) for key in keys}
    merits = {key: _merit(tournament, key, points[key]) for key in keys}
    names = dict(zip(keys, told_apart([each.player.name for each in entrants]), strict=True))

    def tie_break(key: int) -> TieBreak | None:
        own = merits[key]
        beaten = [other for other in keys if merits[other] < own]
        rival = max(beaten, key=merits.__getitem__, default=None)
        return None if rival is None else _tie_break(own, merits[rival], names[rival])

    rows = [
        Standing(
            key,
            names[key],
            1 + sum(merit > merits[key] for merit in merits.values()),
            points[key],
            tournament.is_in(entrant),
            tie_break(key),
        )
        for key, entrant in zip(keys, entrants, strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)


def has_a_result(tournament: Tournament) -> bool:
    """Whether any entrant has played a game to its end, in a game that still counts."""
    finished = (table for table in tournament.tables if table.progress is Progress.FINISHED)
    return any(seat.place for table in finished for seat in table.seats)


def podium(tournament: Tournament) -> dict[int, int]:
    """Return the places that earn a title, by the players' keys. None do if no game counts."""
    if not has_a_result(tournament):
        return {}
    scorers = (row for row in standings(tournament) if row.total)
    return {row.player: row.place for row in scorers if row.place <= PODIUM_PLACES}


def _merit(tournament: Tournament, key: int, points: tuple[int | None, ...]) -> _Merit:
    earned, per_round = [each or 0 for each in points], _score_per_round(tournament, key)
    return _Merit(sum(earned), earned.count(POINTS_FOR_FIRST), earned[::-1], per_round)


def _tie_break(better: _Merit, worse: _Merit, rival: Name) -> TieBreak | None:
    """Return what puts one merit ahead of the rival's, or None if their points do."""
    if better.total != worse.total:
        return None
    if better.wins != worse.wins:
        return TieBreak(rival, TieBreaker.WINS)
    for back, (own, theirs) in enumerate(zip(better.latest_first, worse.latest_first, strict=True)):
        if own != theirs:
            return TieBreak(rival, TieBreaker.LATER_GAME, len(better.latest_first) - back)
    return TieBreak(rival, TieBreaker.SCORE_PER_ROUND)


def _score_per_round(tournament: Tournament, key: int) -> Fraction | float:
    """Return an entrant's score per round, signed so that more is better."""
    finished = (table for table in tournament.tables if table.progress is Progress.FINISHED)
    seats = [seat for table in finished if (seat := table.seat_of(key)) and seat.place]
    rounds = sum(seat.rounds for seat in seats)
    if not rounds:
        return -inf
    per_round = Fraction(sum(seat.score for seat in seats), rounds)
    return per_round if tournament.defaults.setup.rules.dice else -per_round
