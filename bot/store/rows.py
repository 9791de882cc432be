"""A table as rows, and back."""

from collections.abc import Sequence
from sqlite3 import Connection, Row

from bot.store import snapshots
from bot.store.players import name_in
from bot.store.records import LoggedMove, Occupant, Player, Status, Table
from bot.views.people import Level, Reach
from bot.views.setup import Setup


def read_table(rows: list[Row]) -> Table:
    row, occupants = rows[0], [_occupant(row) for row in rows]
    table = Table(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        setup=Setup(row["edition"], snapshots.decode_rules(row["rules"])),
        host=row["host_id"],
        occupants=tuple(each for each in occupants if each.left_round is None),
        leavers=tuple(each for each in occupants if each.left_round is not None),
        status=Status(row["status"]),
        game=snapshots.decode(row["snapshot"]) if row["snapshot"] else None,
        timing=snapshots.decode_timing(row["timing"]),
        hints=bool(row["hints"]),
        version=row["version"],
        changed_at=row["changed_at"],
        channel_lost=bool(row["channel_lost"]),
    )
    seats = {occupant.seat for occupant in table.occupants}
    if table.game and (seats != {*range(len(table.game.seats))} or table.game.to_play not in seats):
        raise ValueError("the snapshot does not fit the table's seats")
    return table


def _occupant(row: Row) -> Occupant:
    player = None
    if row["player_id"] is not None:
        preferences = snapshots.decode_preferences(row["preferences"])
        player = Player(row["player_id"], row["discord_id"] or 0, name_in(row), preferences)
    return Occupant(
        seat=row["seat"],
        player=player,
        reach=Reach(row["reach"]),
        first_round=row["first_round"],
        left_round=row["left_round"],
        kicked=bool(row["kicked"]),
        level=Level(row["level"]),
        timeouts=row["timeouts"],
    )


def write_game(connection: Connection, table: Table) -> None:
    connection.execute(
        """UPDATE games SET edition = ?, rules = ?, host_id = ?, status = ?, version = ?,
               channel_lost = ?, hints = ?, timing = ?, changed_at = ?, closed_at = ?, snapshot = ?
           WHERE id = ?""",
        (
            table.setup.edition,
            snapshots.encode(table.setup.rules),
            table.host,
            table.status,
            table.version,
            table.channel_lost,
            table.hints,
            snapshots.encode(table.timing),
            table.changed_at,
            table.changed_at if table.closed else None,
            snapshots.encode(table.game) if table.game else None,
            table.id,
        ),
    )


def write_occupants(connection: Connection, table: Table) -> None:
    connection.execute("DELETE FROM occupants WHERE game_id = ?", (table.id,))
    connection.executemany(
        "INSERT INTO occupants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                table.id,
                o.seat,
                o.player and o.player.key,
                o.reach,
                o.first_round,
                o.left_round,
                o.kicked,
                o.level,
                o.timeouts,
            )
            for o in table.occupants + table.leavers
        ],
    )


def write_moves(connection: Connection, table: Table, moves: Sequence[LoggedMove]) -> None:
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                table.id,
                logged.number,
                logged.round,
                logged.occupant.seat,
                logged.mover,
                logged.occupant.player and logged.occupant.player.key,
                snapshots.encode(logged.move),
                table.changed_at,
            )
            for logged in moves
        ],
    )
