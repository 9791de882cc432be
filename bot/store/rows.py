"""Writing a `Table` as database rows, and reading it back."""

from collections.abc import Sequence
from functools import lru_cache
from sqlite3 import Connection, Row

from bot.engine.refusal import Refusal
from bot.model.log import LoggedMove
from bot.model.people import ERASED, HandDelivery, Level, Player
from bot.model.reasons import TableReason
from bot.model.sealed import SealedGame, unseal
from bot.model.setup import Setup
from bot.model.table import Handover, Occupant, Policy, Status, Table
from bot.store import snapshots
from bot.store.players import name_in


@lru_cache(maxsize=8)  # a move reads its table again once it holds the lock
def read_table(rows: tuple[Row, ...]) -> Table:
    """Return the table in these rows, each of which has the game and one of its occupants."""
    row, occupants = rows[0], [_occupant(row) for row in rows]
    game = snapshots.decode_game(row["snapshot"]) if row["snapshot"] else None
    table = Table(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        setup=Setup(
            row["edition"],
            snapshots.decode_rules(row["rules"]),
            snapshots.decode_set_aside(row["set_aside"]),
        ),
        host=row["host_id"],
        occupants=tuple(each for each in occupants if each.left_round is None),
        leavers=tuple(each for each in occupants if each.left_round is not None),
        status=Status(row["status"]),
        game=SealedGame(game) if game else None,
        timing=snapshots.decode_timing(row["timing"]),
        policy=snapshots.decode_policy(row["policy"]),
        hints=bool(row["hints"]),
        invite_only=bool(row["invite_only"]),
        invited=snapshots.decode_invited(row["invited"]),
        parent_channel_id=row["parent_channel_id"],
        version=row["version"],
        changed_at=row["changed_at"],
        channel_lost=bool(row["channel_lost"]),
        channel_name=row["channel_name"],
        language=row["language"],
        time_zone=row["time_zone"] or "UTC",
        barred=snapshots.decode_barred(row["barred"]),
        last_teams=snapshots.decode_teams(row["last_teams"]),
        recent=snapshots.decode_recent(row["recent"]),
        continues=row["continues"] or 0,
        computer_numbers=snapshots.decode_numbers(row["computer_numbers"]),
        last_time=snapshots.decode_last_time(row["last_time"]),
    )
    _require_matching_seats(table)
    return table


def _require_matching_seats(table: Table) -> None:
    """Raise ValueError unless the game has exactly the seats that its people sit in or left."""
    if table.game:
        seats = set(range(len(unseal(table.game).seats)))
        pointed_at = {*table.game.seats_to_play, *(leaver.seat for leaver in table.leavers)}
        if {each.seat for each in table.occupants} != seats or not pointed_at <= seats:
            raise ValueError("the snapshot does not fit the table's seats")


def _occupant(row: Row) -> Occupant:
    player = None
    if row["player_id"] is not None:
        preferences = snapshots.decode_preferences(row["preferences"])
        player = Player(row["player_id"], row["discord_id"] or ERASED, name_in(row), preferences)
    return Occupant(
        seat=row["seat"],
        player=player,
        reach=HandDelivery(row["reach"]),
        first_round=row["first_round"],
        left_round=row["left_round"],
        kicked=bool(row["kicked"]),
        level=Level(row["level"]),
        timeouts=row["timeouts"],
        has_moved=bool(row["has_moved"]),
        latecomer=bool(row["latecomer"]),
        handover=Handover(row["handover"]) if row["handover"] else None,
        turns_to_spare=row["turns_to_spare"],
        missed_from=row["missed_from"],
        head_start=row["head_start"],
    )


def write_game(connection: Connection, table: Table) -> None:
    _require_matching_seats(table)
    columns = {
        "edition": table.setup.edition,
        "rules": snapshots.encode(table.setup.rules),
        "set_aside": snapshots.encode(table.setup.set_aside),
        "host_id": table.host,
        "status": table.status,
        "version": table.version,
        "channel_lost": table.channel_lost,
        "hints": table.hints,
        "language": table.language,
        "invite_only": table.invite_only,
        "parent_channel_id": table.parent_channel_id,
        "timing": snapshots.encode(table.timing),
        "changed_at": table.changed_at,
        "closed_at": table.changed_at if table.closed else None,
        "snapshot": snapshots.encode(unseal(table.game)) if table.game else None,
        "barred": snapshots.encode(() if table.closed else table.barred),
        "last_teams": snapshots.encode(table.last_teams),
        "recent": snapshots.encode(table.recent),
        "unequal_starts": bool(table.game and table.game.opening.is_unequal),
        "computer_numbers": snapshots.encode(table.computer_numbers),
        "last_time": snapshots.encode(table.last_time),
    }
    assignments = ", ".join(f"{column} = :{column}" for column in columns)
    connection.execute(f"UPDATE games SET {assignments} WHERE id = :id", columns | {"id": table.id})


def write_continues(connection: Connection, table: Table) -> None:
    """Record which game a table continues. Refuses if its host has gone on with that elsewhere.

    Those who were left out of a sitting can still continue the game before it.
    """
    sql = """SELECT channel_id FROM games JOIN occupants ON game_id = id
             WHERE continues = ? AND status IN ('lobby', 'playing', 'finished')
               AND player_id = ? AND left_round IS NULL"""
    if taken := connection.execute(sql, (table.continues, table.host)).fetchone():
        raise Refusal(TableReason.ALREADY_CONTINUED, channel=taken[0])
    connection.execute("UPDATE games SET continues = ? WHERE id = ?", (table.continues, table.id))


def write_policy(connection: Connection, game_id: int, policy: Policy) -> None:
    """Set a table's policy. `write_game` leaves that alone, so this needs no lock on the table."""
    sql = "UPDATE games SET policy = ? WHERE id = ?"
    connection.execute(sql, (snapshots.encode(policy), game_id))


def write_occupants(connection: Connection, table: Table) -> None:
    connection.execute("DELETE FROM occupants WHERE game_id = ?", (table.id,))
    for occupant in table.occupants + table.leavers:
        insert(
            connection,
            "occupants",
            game_id=table.id,
            seat=occupant.seat,
            player_id=occupant.player_key,
            reach=occupant.reach,
            first_round=occupant.first_round,
            left_round=occupant.left_round,
            kicked=occupant.kicked,
            level=occupant.level,
            timeouts=occupant.timeouts,
            has_moved=occupant.has_moved,
            latecomer=occupant.latecomer,
            handover=occupant.handover,
            turns_to_spare=occupant.turns_to_spare,
            missed_from=occupant.missed_from,
            head_start=occupant.head_start,
        )


def write_invitations(connection: Connection, table: Table) -> None:
    connection.execute("DELETE FROM invitations WHERE game_id = ?", (table.id,))
    connection.executemany(
        """INSERT INTO invitations (game_id, player_id)
           SELECT ?, id FROM players WHERE discord_id = ?""",
        [(table.id, discord_id) for discord_id in table.invited],
    )


def write_moves(connection: Connection, table: Table, moves: Sequence[LoggedMove]) -> None:
    for logged in moves:
        insert(
            connection,
            "moves",
            game_id=table.id,
            number=logged.number,
            round=logged.round,
            seat=logged.occupant.seat,
            made_by=logged.mover,
            player_id=logged.occupant.player_key,
            move=snapshots.encode(logged.move),
            made_at=table.changed_at,
        )


def write_amendments(connection: Connection, table: Table) -> None:
    for amendment in table.unlogged:
        assert table.game
        insert(
            connection,
            "amendments",
            game_id=table.id,
            after_move=table.game.moves_made,
            amendment=snapshots.encode(amendment),
        )


def insert(connection: Connection, into: str, /, **columns: object) -> None:
    """Add one row, with each value beside the name of its column."""
    values = ", ".join(f":{column}" for column in columns)
    connection.execute(f"INSERT INTO {into} ({', '.join(columns)}) VALUES ({values})", columns)
