"""Tables, with their occupants and their moves."""

from collections.abc import Sequence
from sqlite3 import Row

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.store import snapshots
from bot.store.database import Connection, Database
from bot.store.history import outcome_of
from bot.store.players import name_in
from bot.store.records import TIMEOUTS_TO_BE_AWAY, LoggedMove, Occupant, Player, Status, Table
from bot.store.results import record_results, record_rounds
from bot.views.people import Level, Reach
from bot.views.reasons import TableReason
from bot.views.setup import Setup


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, table: Table) -> Table:
        """Returns the table with its id."""
        async with self._database.transaction() as connection:
            cursor = await connection.execute(
                """INSERT INTO games (guild_id, channel_id, opened_at, changed_at,
                                      edition, host_id, status, timing)
                   VALUES (?1, ?2, ?3, ?3, '', ?4, '', '') ON CONFLICT DO NOTHING""",
                (table.guild_id, table.channel_id, table.changed_at, table.host),
            )
            if not cursor.rowcount:
                raise Refusal(
                    TableReason.SOLO_UNDER_WAY if table.solo else TableReason.CHANNEL_TAKEN
                )
            table = replace(table, id=cursor.lastrowid)
            await _write_game(connection, table)
            await _write_occupants(connection, table)
        return table

    async def save(self, before: Table, table: Table, moves: Sequence[LoggedMove]) -> Table:
        """Store a change, with its moves and any scores and results, in one transaction."""
        async with self._database.transaction() as connection:
            await _write_game(connection, table)
            if (table.occupants, table.leavers) != (before.occupants, before.leavers):
                await _write_occupants(connection, table)
            if moves:
                await _write_moves(connection, table, moves)
            if before.game and table.game and table.game.results != before.game.results:
                fresh = table.game.results[len(before.game.results) :]
                await record_rounds(connection, table, fresh)
            if table.status is Status.FINISHED:
                await record_results(connection, table)
        return await self._with_outcome(table)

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

    async def latest_server(self, discord_id: int) -> int | None:
        rows = await self._database.read(
            f"""SELECT guild_id FROM games WHERE guild_id AND id IN ({_GAMES_OF})
                ORDER BY id DESC LIMIT 1""",
            discord_id,
        )
        return rows[0][0] if rows else None

    async def is_away(self, discord_id: int) -> bool:
        """In any open game. Every interaction asks, so this reads no snapshot."""
        sql = f"""SELECT 1 FROM games WHERE closed_at IS NULL
                  AND id IN ({_GAMES_OF} AND left_round IS NULL AND timeouts >= ?)"""
        return bool(await self._database.read(sql, discord_id, TIMEOUTS_TO_BE_AWAY))

    async def last_sign_of_life(self) -> int:
        """After a crash this is earlier than the truth, which errs on the players' side."""
        [(moment,)] = await self._database.read(
            """SELECT max(stopped_at, (SELECT coalesce(max(changed_at), 0) FROM games
                                       WHERE closed_at IS NULL)) FROM uptime"""
        )
        return int(moment)

    async def record_stop(self, moment: int) -> None:
        await self._database.write("UPDATE uptime SET stopped_at = ?", moment)

    async def unfinished_business(self) -> list[int]:
        """The games that are open, or whose ending has not reached everyone."""
        rows = await self._database.read(
            "SELECT id FROM games WHERE closed_at IS NULL UNION SELECT game_id FROM posts"
        )
        return [game_id for (game_id,) in rows]

    async def _select(self, where: str, parameter: int) -> list[Table]:
        # One statement, so that a game and its seats are read at the same moment.
        rows = await self._database.read(
            f"""SELECT g.*, o.*, p.discord_id, p.username, p.preferences, n.name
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
        return [await self._with_outcome(_table(seats)) for seats in games.values()]

    async def _with_outcome(self, table: Table) -> Table:
        if table.status is not Status.FINISHED:
            return table
        return replace(table, outcome=await outcome_of(self._database, table.id))


_GAMES_OF = """SELECT game_id FROM occupants
               WHERE player_id = (SELECT id FROM players WHERE discord_id = ?)"""


def _table(rows: list[Row]) -> Table:
    row, occupants = rows[0], [_occupant(row) for row in rows]
    return Table(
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


async def _write_game(connection: Connection, table: Table) -> None:
    await connection.execute(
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


async def _write_occupants(connection: Connection, table: Table) -> None:
    await connection.execute("DELETE FROM occupants WHERE game_id = ?", (table.id,))
    await connection.executemany(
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


async def _write_moves(connection: Connection, table: Table, moves: Sequence[LoggedMove]) -> None:
    await connection.executemany(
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
