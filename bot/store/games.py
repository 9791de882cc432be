"""Tables, with their occupants and their moves."""

import logging
from collections.abc import Mapping, Sequence
from sqlite3 import Connection, Row

from msgspec import DecodeError
from msgspec.structs import replace

from bot.engine.log import LogEntry
from bot.engine.refusal import Refusal
from bot.model.log import LoggedMove
from bot.model.reasons import TableReason
from bot.model.table import TIMEOUTS_TO_BE_AWAY, Status, Table
from bot.model.timing import DAY, PAUSE_WARNING
from bot.model.verdict import MoveCount
from bot.store import ledger, snapshots
from bot.store.database import Database
from bot.store.ids import new_id
from bot.store.outcomes import outcome_of
from bot.store.players import player_key, write_experience
from bot.store.results import MOVE_COUNTS, record_results, record_rounds
from bot.store.rows import (
    read_table,
    write_amendments,
    write_continues,
    write_game,
    write_invitations,
    write_moves,
    write_occupants,
    write_policy,
)

log = logging.getLogger(__name__)

# Topics in the ledger, whose subject is a game's id.
SIDE_TABLE_RESULT = "side-table-result"
NO_TURNS_TO_SPARE = "no-turns-to-spare"

_PAUSED_UNTIL = """CASE WHEN json_valid(timing) AND json_extract(timing, '$.pause') IS NOT NULL
                    THEN json_extract(timing, '$.deadline') END"""
_ALERT_NUMBER = "iif(json_valid(timing), json_extract(timing, '$.call'), 0)"
_NEARLY_DUE = PAUSE_WARNING + 2 * DAY  # a margin, since paused games are checked only daily
_WITH_ERASED_PLAYERS = """
    SELECT g.id FROM games g JOIN occupants ON game_id = g.id JOIN players p ON p.id = player_id
    WHERE closed_at IS NULL AND left_round IS NULL AND discord_id IS NULL"""
_INVITED = """SELECT json_group_array(guest.discord_id)
              FROM invitations i JOIN players guest ON guest.id = i.player_id
              WHERE i.game_id = g.id AND guest.discord_id IS NOT NULL"""
_LATEST_DEALT = "SELECT max(id) FROM games WHERE snapshot IS NOT NULL"
_GAMES_OF = f"SELECT game_id FROM occupants WHERE player_id = {player_key('?')}"


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, table: Table) -> Table:
        """Store a new table, and return it with its id. Refuses if its channel has a game."""

        def insert(connection: Connection) -> Table:
            # The empty values only satisfy NOT NULL until `write_game` fills the row in.
            cursor = connection.execute(
                """INSERT INTO games (guild_id, channel_id, channel_name, opened_at, changed_at,
                                      edition, host_id, status, timing, id)
                   VALUES (?1, ?2, ?3, ?4, ?4, '', ?5, '', '', ?6) ON CONFLICT DO NOTHING""",
                (
                    table.guild_id,
                    table.channel_id,
                    table.channel_name,
                    table.changed_at,
                    table.host,
                    new_id(connection, "games"),
                ),
            )
            if not cursor.rowcount:
                raise Refusal(
                    TableReason.SOLO_UNDER_WAY if table.solo else TableReason.CHANNEL_TAKEN
                )
            created = replace(table, id=cursor.lastrowid)
            write_game(connection, created)
            write_policy(connection, created.id, table.policy)
            write_occupants(connection, created)
            write_invitations(connection, created)
            if table.continues:
                write_continues(connection, created)
            return created

        return await self._database.transact(insert)

    async def save(self, before: Table, table: Table, moves: Sequence[LoggedMove]) -> Table:
        """Store a change, with its moves and any scores and results, in one transaction."""

        def write(connection: Connection) -> None:
            write_game(connection, table)
            if (table.occupants, table.leavers) != (before.occupants, before.leavers):
                write_occupants(connection, table)
                write_experience(connection, before.players, table.players)
            if table.invited != before.invited:
                write_invitations(connection, table)
            if table.continues != before.continues:
                write_continues(connection, table)
            write_moves(connection, table, moves)
            write_amendments(connection, table)
            if before.game and table.game and table.game.results != before.game.results:
                fresh = table.game.results[len(before.game.results) :]
                record_rounds(connection, table, fresh)
            if len(spent := table.out_of_turns_to_spare) > len(before.out_of_turns_to_spare):
                due_at = max(table.morning_for(each, table.changed_at) for each in spent)
                ledger.owe(connection, table.guild_id, NO_TURNS_TO_SPARE, table.id, due_at)
            if table.status is Status.FINISHED:
                record_results(connection, table)
                if table.parent_channel_id:
                    ledger.owe(connection, table.guild_id, SIDE_TABLE_RESULT, table.id)

        await self._database.transact(write)
        return await self._with_outcome(replace(table, unlogged=()))

    async def log(self, game_id: int) -> list[LogEntry]:
        """Return the game's moves and amendments in order, for `bot.engine.replay`."""
        rows = await self._database.read_report(
            """SELECT number, 0 AS tie, seat, move AS entry FROM moves WHERE game_id = :game
               UNION ALL
               SELECT after_move, id, NULL, amendment FROM amendments WHERE game_id = :game
               ORDER BY number, tie""",
            game=game_id,
        )
        return [snapshots.decode_log_entry(row["seat"], row["entry"]) for row in rows]

    async def move_counts(self, game_id: int) -> list[MoveCount]:
        return [MoveCount(*row) for row in await self._database.read(MOVE_COUNTS, game_id)]

    async def load(self, game_id: int) -> Table:
        """Return the table with this id. Refuses if it is gone or unreadable."""
        tables = await self._tables_in(self._database.look_up(_tables_query("g.id = ?"), game_id))
        if not tables:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        return tables[0]

    async def open_in(self, channel_id: int) -> list[Table]:
        """The channel's game, if it has one."""
        return await self._select("g.channel_id = ? AND g.closed_at IS NULL", channel_id)

    async def open_in_or_under(self, channel_id: int) -> list[Table]:
        """The channel's game, and those at its side tables."""
        where = "g.closed_at IS NULL AND ? IN (g.channel_id, g.parent_channel_id)"
        return await self._select(where, channel_id)

    async def load_many(self, game_ids: Sequence[int]) -> list[Table]:
        """The tables with these ids, in the order given, leaving out any gone or unreadable."""
        where = "g.id IN (SELECT value FROM json_each(?))"
        tables = await self._select(where, snapshots.encode(game_ids))
        return sorted(tables, key=lambda table: game_ids.index(table.id))

    async def open_channels(self, guild_id: int) -> dict[int, int]:
        """The channel of each of a server's open games, by its id: lobbies first, newest first."""
        rows = await self._database.read(
            """SELECT id, channel_id FROM games WHERE guild_id = ? AND closed_at IS NULL
               ORDER BY status != 'lobby', id DESC""",
            guild_id,
        )
        return {row[0]: row[1] for row in rows}

    async def in_use_since(self, channel_id: int, moment: int) -> bool:
        """Whether the channel has an open game, or one that was finished after that moment."""
        sql = """SELECT 1 FROM games WHERE channel_id = ?
                 AND (closed_at IS NULL OR (status = 'finished' AND closed_at > ?))"""
        return bool(await self._database.read(sql, channel_id, moment))

    async def open_for(self, discord_id: int) -> list[Table]:
        """The games in which this person holds a seat."""
        return await self._select(
            f"g.closed_at IS NULL AND g.id IN ({_GAMES_OF} AND left_round IS NULL)", discord_id
        )

    async def open_ever_joined_by(self, discord_id: int) -> list[Table]:
        """The open games in which this person holds a seat, or has left one."""
        return await self._select(f"g.closed_at IS NULL AND g.id IN ({_GAMES_OF})", discord_id)

    async def latest_in(self, channel_id: int) -> list[Table]:
        """The channel's latest game that was dealt, if it has one."""
        return await self._select(f"g.id = ({_LATEST_DEALT} AND channel_id = ?)", channel_id)

    async def latest_for(self, discord_id: int) -> list[Table]:
        """This person's latest game that was dealt, if they have one."""
        return await self._select(f"g.id = ({_LATEST_DEALT} AND id IN ({_GAMES_OF}))", discord_id)

    def server_of(self, game_id: int) -> int:
        """The game's server, or 0 for a solo game or one that is gone."""
        rows = self._database.look_up("SELECT guild_id FROM games WHERE id = ?", game_id)
        return int(rows[0][0]) if rows else 0

    async def servers_playing_in(self, discord_id: int) -> list[int]:
        """The servers in which this person has, or has left, a seat in an open game."""
        rows = await self._database.read(
            f"""SELECT DISTINCT guild_id FROM games
                WHERE guild_id AND closed_at IS NULL AND id IN ({_GAMES_OF})""",
            discord_id,
        )
        return [guild_id for (guild_id,) in rows]

    async def channel_names(self, guild_id: int) -> dict[int, str]:
        """The name stored for each of a server's channels with an open game, by its id."""
        sql = "SELECT channel_id, channel_name FROM games WHERE guild_id = ? AND closed_at IS NULL"
        return {row[0]: row[1] for row in await self._database.read(sql, guild_id)}

    async def rename_channels(self, names: Mapping[int, str]) -> None:
        def rename(connection: Connection) -> None:
            sql = "UPDATE games SET channel_name = ?2 WHERE channel_id = ?1"
            connection.executemany(sql, names.items())

        await self._database.transact(rename)

    async def latest_server(self, discord_id: int) -> int | None:
        """The server of the latest table at which this person has sat, leaving out solo games."""
        rows = await self._database.read(
            f"""SELECT guild_id FROM games WHERE guild_id AND id IN ({_GAMES_OF})
                ORDER BY id DESC LIMIT 1""",
            discord_id,
        )
        return rows[0][0] if rows else None

    async def count_hosted_by(self, discord_id: int) -> int:
        """How many open games this person is the host of."""
        [(count,)] = await self._database.read(
            f"""SELECT count(*) FROM games WHERE closed_at IS NULL AND id IN ({_GAMES_OF})
                AND host_id = {player_key("?")}""",
            discord_id,
            discord_id,
        )
        return int(count)

    def is_away(self, discord_id: int) -> bool:
        """Whether this person is away in any open game. Every tap asks, so it reads no game."""
        sql = f"""SELECT 1 FROM games WHERE closed_at IS NULL
                  AND id IN ({_GAMES_OF} AND left_round IS NULL
                             AND (timeouts >= ? OR handover IS NOT NULL))"""
        return bool(self._database.look_up(sql, discord_id, TIMEOUTS_TO_BE_AWAY))

    async def ids_to_resume(self, now: int) -> list[int]:
        """The games that are open, or whose ending has not reached everyone.

        Left out are those that are paused, with every message sent and nothing due for days.
        """
        rows = await self._database.read(
            f"""SELECT id FROM games g WHERE closed_at IS NULL AND NOT (
                    coalesce({_PAUSED_UNTIL} > ?, 0) AND NOT EXISTS (
                        SELECT 1 FROM posts p WHERE game_id = g.id AND iif(
                            slot = 'table', p.version < g.version,
                            call < {_ALERT_NUMBER} OR aloud_at
                        )
                    )
                )
                UNION SELECT game_id FROM posts JOIN games ON id = game_id WHERE closed_at
                UNION {_WITH_ERASED_PLAYERS}""",
            now + _NEARLY_DUE,
        )
        return [game_id for (game_id,) in rows]

    async def ids_with_erased_players(self) -> list[int]:
        """The open games in which someone whose data has been erased still holds a seat."""
        return [game_id for (game_id,) in await self._database.read(_WITH_ERASED_PLAYERS)]

    async def pauses_nearly_due(self, now: int) -> list[int]:
        """The paused games whose warning or end is due, or will be within two days."""
        sql = f"SELECT id FROM games WHERE closed_at IS NULL AND {_PAUSED_UNTIL} <= ?"
        return [game_id for (game_id,) in await self._database.read(sql, now + _NEARLY_DUE)]

    async def _select(self, where: str, parameter: int | str) -> list[Table]:
        return await self._tables_in(await self._database.read(_tables_query(where), parameter))

    async def _tables_in(self, rows: list[Row]) -> list[Table]:
        """Return the tables in rows of `_tables_query`, closing any that cannot be read."""
        games: dict[int, list[Row]] = {}
        for row in rows:
            games.setdefault(row["id"], []).append(row)
        tables = []
        for game_id, seats in games.items():
            try:
                table = await self._with_earlier_sitting(read_table(tuple(seats)))
                tables.append(await self._with_outcome(table))
            except (ValueError, TypeError, DecodeError) as error:
                await self._close_unreadable(game_id, error)
        return tables

    async def _close_unreadable(self, game_id: int, error: Exception) -> None:
        """Close a game that cannot be read, keeping its snapshot for whoever wants to mend it."""
        # The error's own words could quote a card.
        log.error("Game %s is unreadable (%s), and is set aside", game_id, type(error).__name__)

        def close(connection: Connection) -> None:
            connection.execute(
                """UPDATE games SET status = 'unreadable', barred = '[]',
                       closed_at = coalesce(closed_at, changed_at) WHERE id = ?""",
                (game_id,),
            )
            connection.execute("DELETE FROM posts WHERE game_id = ?", (game_id,))

        await self._database.transact(close)

    async def _with_earlier_sitting(self, table: Table) -> Table:
        if table.status is not Status.LOBBY or not table.continues:
            return table
        return replace(table, earlier=next(iter(await self.load_many([table.continues])), None))

    async def _with_outcome(self, table: Table) -> Table:
        if table.status is not Status.FINISHED:
            return table
        return replace(table, outcome=await outcome_of(self._database, table))


def _tables_query(where: str) -> str:
    """Return one statement for games and their seats, so that they are read at the same moment."""
    return f"""SELECT g.*, o.*, p.discord_id, p.username, p.preferences, n.name, s.time_zone,
                      ({_INVITED}) AS invited
               FROM games g
               JOIN occupants o ON o.game_id = g.id
               LEFT JOIN servers s ON s.guild_id = g.guild_id
               LEFT JOIN players p ON p.id = o.player_id
               LEFT JOIN nicknames n ON n.player_id = p.id AND n.guild_id = g.guild_id
               WHERE {where} AND g.status != 'unreadable' ORDER BY g.id, o.rowid"""
