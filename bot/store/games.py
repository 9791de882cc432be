"""Tables, with their occupants and their moves."""

from collections.abc import Sequence
from sqlite3 import Row

from bot.engine.refusal import Refusal
from bot.store import snapshots
from bot.store.database import Connection, Database
from bot.store.records import LoggedMove, Occupant, Player, Status, Table
from bot.store.results import record_results, record_rounds
from bot.views.people import Name, Reach
from bot.views.reasons import TableReason


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self, guild_id: int, channel_id: int, edition: str, host: Player, now: int
    ) -> Table:
        async with self._database.transaction() as connection:
            cursor = await connection.execute(
                """INSERT INTO games
                       (guild_id, channel_id, edition, host_id, status, opened_at, changed_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
                (guild_id, channel_id, edition, host.key, Status.LOBBY, now, now),
            )
            if not cursor.rowcount or cursor.lastrowid is None:
                raise Refusal(TableReason.CHANNEL_TAKEN)
            seats = (Occupant(0, host),)
            table = Table(cursor.lastrowid, guild_id, channel_id, edition, host.key, seats)
            await _write_occupants(connection, table)
        return table

    async def save(
        self, before: Table, table: Table, moves: Sequence[LoggedMove], now: int
    ) -> None:
        """Store a change, with its moves and any scores and results, in one transaction."""
        async with self._database.transaction() as connection:
            await connection.execute(
                """UPDATE games SET edition = ?, host_id = ?, status = ?, version = ?,
                       channel_lost = ?, changed_at = ?, closed_at = ?, snapshot = ?
                   WHERE id = ?""",
                (
                    table.edition,
                    table.host,
                    table.status,
                    table.version,
                    table.channel_lost,
                    now,
                    now if table.closed else None,
                    snapshots.encode(table.game) if table.game else None,
                    table.id,
                ),
            )
            if (table.occupants, table.leavers) != (before.occupants, before.leavers):
                await _write_occupants(connection, table)
            if moves:
                await _write_moves(connection, table, moves, now)
            if before.game and table.game and table.game.results != before.game.results:
                fresh = table.game.results[len(before.game.results) :]
                await record_rounds(connection, table.id, fresh)
            if table.status is Status.FINISHED:
                await record_results(connection, table, now)

    async def load(self, game_id: int) -> Table:
        tables = await self._select("g.id = ?", game_id)
        if not tables:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        return tables[0]

    async def open_in(self, channel_id: int) -> list[Table]:
        """The channel's game, if it has one."""
        return await self._select("g.channel_id = ? AND g.closed_at IS NULL", channel_id)

    async def open_for(self, discord_id: int) -> list[Table]:
        """The games in which this person holds a seat."""
        return await self._select(
            f"g.closed_at IS NULL AND g.id IN ({_GAMES_OF} AND left_round IS NULL)", discord_id
        )

    async def latest_in(self, channel_id: int) -> list[Table]:
        return await self._select(
            "g.id = (SELECT max(id) FROM games WHERE channel_id = ?)", channel_id
        )

    async def latest_for(self, discord_id: int) -> list[Table]:
        return await self._select(f"g.id = ({_GAMES_OF} ORDER BY 1 DESC LIMIT 1)", discord_id)

    async def unfinished_business(self) -> list[int]:
        """The games that are open, or whose ending has not reached everyone."""
        rows = await self._database.read(
            "SELECT id FROM games WHERE closed_at IS NULL UNION SELECT game_id FROM posts"
        )
        return [game_id for (game_id,) in rows]

    async def _select(self, where: str, parameter: int) -> list[Table]:
        # One statement, so that a game and its seats are read at the same moment.
        rows = await self._database.read(
            f"""SELECT g.*, o.*, p.discord_id, p.username, n.name
                FROM games g
                JOIN occupants o ON o.game_id = g.id
                LEFT JOIN players p ON p.id = o.player_id
                LEFT JOIN nicknames n ON n.player_id = p.id AND n.guild_id = g.guild_id
                WHERE {where} ORDER BY g.id, o.rowid""",
            parameter,
        )
        games: dict[int, list[Row]] = {}
        for row in rows:
            games.setdefault(row["id"], []).append(row)
        return [_table(seats) for seats in games.values()]


_GAMES_OF = """SELECT game_id FROM occupants
               WHERE player_id = (SELECT id FROM players WHERE discord_id = ?)"""


def _table(rows: list[Row]) -> Table:
    row, occupants = rows[0], [_occupant(row) for row in rows]
    return Table(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        edition=row["edition"],
        host=row["host_id"],
        occupants=tuple(each for each in occupants if each.left_round is None),
        leavers=tuple(each for each in occupants if each.left_round is not None),
        status=Status(row["status"]),
        game=snapshots.decode(row["snapshot"]) if row["snapshot"] else None,
        version=row["version"],
        channel_lost=bool(row["channel_lost"]),
    )


def _occupant(row: Row) -> Occupant:
    player = None
    if row["player_id"] is not None:
        player = Player(row["player_id"], row["discord_id"], Name(row["name"], row["username"]))
    return Occupant(row["seat"], player, Reach(row["reach"]), row["first_round"], row["left_round"])


async def _write_occupants(connection: Connection, table: Table) -> None:
    await connection.execute("DELETE FROM occupants WHERE game_id = ?", (table.id,))
    await connection.executemany(
        "INSERT INTO occupants VALUES (?, ?, ?, ?, ?, ?)",
        [
            (table.id, o.seat, o.player and o.player.key, o.reach, o.first_round, o.left_round)
            for o in table.occupants + table.leavers
        ],
    )


async def _write_moves(
    connection: Connection, table: Table, moves: Sequence[LoggedMove], now: int
) -> None:
    await connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                table.id,
                logged.number,
                logged.round,
                logged.by.seat,
                "person" if logged.by.player else "computer",
                logged.by.player and logged.by.player.key,
                snapshots.encode(logged.move),
                now,
            )
            for logged in moves
        ],
    )
