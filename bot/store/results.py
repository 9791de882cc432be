"""Recording each round's scores, and what a finished game came to for each person."""

import json
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from bot.engine.log import REPEATABLE_TAGS
from bot.engine.phases import to_notation
from bot.engine.results import RoundResult
from bot.engine.rules import PhaseOrder
from bot.model import verdict
from bot.model.results import Against, Participation
from bot.model.table import Occupant, Table
from bot.model.verdict import MoveCount
from bot.store import snapshots
from bot.store.ratings import rate_from
from bot.store.rows import insert

# Rows of `MoveCount` for one game. Moves that can be undone are left out, since any number of them
# can be made in one turn.
MOVE_COUNTS = f"""
    SELECT seat, round, player_id, made_by = 'person', count(*) FROM moves
    WHERE game_id = ? AND json_extract(move, '$.type')
        NOT IN (SELECT value FROM json_each('{json.dumps(REPEATABLE_TAGS)}'))
    GROUP BY 1, 2, 3, 4"""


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
                went_out=own.seat in result.went_out,
                points=own.points,
                score=own.score,
                goal=goals.get(own.phase),
            )


def record_results(connection: Connection, table: Table) -> None:
    """Store the game's verdict, and credit each person with the rounds that they played."""
    assert table.game
    counts = [MoveCount(*row) for row in connection.execute(MOVE_COUNTS, (table.id,))]
    placings = verdict.placings(table, counts)
    sql = "UPDATE games SET placings = ? WHERE id = ?"
    connection.execute(sql, (snapshots.encode(placings), table.id))

    number, last = _next_number(connection, table), len(placings)
    by_seat, solitaire = {each.seat: each for each in placings}, last == 1
    for occupant in table.contestants:
        assert occupant.player
        part, placing = verdict.participation(table, occupant, counts), by_seat[occupant.seat]
        place = last if part is Participation.LEFT else placing.place
        # Solitaire is kept for its score, which is that of the whole game.
        left_out = (
            () if solitaire else verdict.rounds_of_others(table, placing.seat, occupant, counts)
        )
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
            counted_place=_counted_place(place, part, last),
            won=placing.wins and part is Participation.PLAYED and not solitaire,
            part=part,
            first_round=max(occupant.first_round, table.game.first_round),
            **_totals(connection, table, occupant, left_out),
        )
    if not table.solo:
        rate_from(connection, table.guild_id, number)


def _next_number(connection: Connection, table: Table) -> int:
    """Return the game's number among its server's games, or among its host's solo games."""
    whose = "guild_id = 0 AND player_id = ?" if table.solo else "guild_id = ?"
    sql = f"SELECT 1 + coalesce(max(number), 0) FROM results WHERE {whose}"
    return int(connection.execute(sql, (table.guild_id or table.host,)).fetchone()[0])


def _counted_place(place: int, part: Participation, last: int) -> int | None:
    """Return the place that goes into someone's average: none for a guest, last if absent."""
    if part is Participation.GUEST:
        return None
    return last if part is Participation.ABSENT else place


def _totals(
    connection: Connection, table: Table, occupant: Occupant, left_out: Sequence[int]
) -> dict[str, object]:
    """Add up the scored rounds that this person sat through, except those that are `left_out`."""
    [totals] = connection.execute(
        """WITH sat_through AS (
               SELECT *, round NOT IN (SELECT value FROM json_each(?5)) AS own FROM rounds
               WHERE game_id = ?1 AND seat = ?2 AND NOT tie_break
                 AND round >= ?3 AND (?4 IS NULL OR round < ?4)
           )
           SELECT count(*) AS rounds, coalesce(sum(points), 0) AS points,
                  coalesce(sum(went_out), 0) AS went_out, min(points) AS least, max(points) AS most,
                  (SELECT json_group_array(round) FROM sat_through WHERE NOT own)
                      AS rounds_of_others
           FROM sat_through WHERE own""",
        (table.id, occupant.seat, occupant.first_round, occupant.left_round, json.dumps(left_out)),
    )
    return dict(totals)
