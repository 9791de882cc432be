"""Recording each round's scores, and what a finished game came to for each person."""

import json
from collections.abc import Iterable
from sqlite3 import Connection

from bot.engine.log import REPEATABLE_TAGS
from bot.engine.phases import to_notation
from bot.engine.results import RoundResult
from bot.engine.rules import PhaseOrder
from bot.model.results import Against, Participation
from bot.model.table import Occupant, Table
from bot.store.ratings import rate_from
from bot.store.rows import insert


def record_rounds(connection: Connection, table: Table, results: Iterable[RoundResult]) -> None:
    """Add a row for each seat in each of these rounds."""
    rules = table.setup.rules
    goals = (
        {} if rules.order is PhaseOrder.FREE else dict(enumerate(map(to_notation, rules.phases), 1))
    )
    for result in results:
        for own in result.seats:
            insert(
                connection,
                "rounds",
                game_id=table.id,
                round=result.number,
                seat=own.seat,
                tie_break=result.tie_break,
                phase=own.phase,
                laid=own.laid,
                went_out=own.seat == result.out,
                points=own.points,
                score=own.score,
                goal=goals.get(own.phase),
            )


def record_results(connection: Connection, table: Table) -> None:
    """Credit each person with the rounds that they sat through. Whoever left places last."""
    assert table.game
    [(number,)] = connection.execute(
        "SELECT 1 + coalesce(max(number), 0) FROM results WHERE guild_id = ?", (table.guild_id,)
    )
    solitaire = sum(map(table.is_dealt_in, range(table.seats))) == 1
    for occupant in table.contestants:
        assert occupant.player
        part = _part(connection, table, occupant)
        place = table.seats if part is Participation.LEFT else table.game.places[occupant.seat]
        insert(
            connection,
            "results",
            guild_id=table.guild_id,
            number=number,
            player_id=occupant.player.key,
            game_id=table.id,
            finished_at=table.changed_at,
            edition=table.setup.edition,
            dice=table.setup.rules.dice,
            against=Against.NOBODY if solitaire else table.against,
            seat=occupant.seat,
            place=place,
            counted_place=_counted_place(place, part, table.seats),
            won=place == 1 and part is Participation.PLAYED and not solitaire,
            part=part,
            first_round=occupant.first_round,
            **_totals(connection, table, occupant),
        )
    if not table.solo:
        rate_from(connection, table.guild_id, number)


def _counted_place(place: int, part: Participation, seats: int) -> int | None:
    """Return the place that goes into someone's average, which is never the work of another."""
    if part is Participation.GUEST:
        return None
    return seats if part is Participation.ABSENT else place


def _totals(connection: Connection, table: Table, occupant: Occupant) -> dict[str, int | None]:
    """Add up the scored rounds that this person sat through."""
    [totals] = connection.execute(
        """SELECT count(*) AS rounds, coalesce(sum(points), 0) AS points,
                  coalesce(sum(went_out), 0) AS went_out, min(points) AS least, max(points) AS most
           FROM rounds
           WHERE game_id = ?1 AND seat = ?2 AND NOT tie_break
             AND round >= ?3 AND (?4 IS NULL OR round < ?4)""",
        (table.id, occupant.seat, occupant.first_round, occupant.left_round),
    )
    return dict(totals)


def _part(connection: Connection, table: Table, occupant: Occupant) -> Participation:
    """Judge how much of the seat's play was this person's own."""
    if occupant.left_round is not None:
        return Participation.LEFT
    # Moves that can be undone are left out, since any number of them can be made in one turn.
    [(by_people, for_people, moves)] = connection.execute(
        """SELECT total(made_by = 'person' AND round >= ?3),
                  total(made_by != 'person' AND player_id AND round >= ?3), count(*)
           FROM moves WHERE game_id = ?1 AND seat = ?2
             AND json_extract(move, '$.type') NOT IN (SELECT value FROM json_each(?4))""",
        (table.id, occupant.seat, occupant.first_round, json.dumps(REPEATABLE_TAGS)),
    )
    if 2 * by_people >= moves:
        return Participation.PLAYED
    return Participation.ABSENT if for_people > by_people else Participation.GUEST
