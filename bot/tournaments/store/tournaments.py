"""Finding tournaments, and storing what is decided in them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from bot.model.people import Player
from bot.records.model import Contest
from bot.records.store.titles import award
from bot.store import ledger, snapshots
from bot.store.database import Database
from bot.store.ids import new_id
from bot.store.players import player_key
from bot.store.rows import insert, write_policy
from bot.tournaments.model import REMINDER, Entrant, Tournament, TournamentPost, TournamentTable
from bot.tournaments.store.rows import load_tournament

_SET_RUNNING = """
    UPDATE tournaments SET running_since = ?, held_at = NULL, blocked_since = NULL,
                           threads_at = NULL
    WHERE id = ?"""
_FORGET_VOTES = "UPDATE entrants SET wants_start = 0 WHERE tournament_id = ?"


class Notice(StrEnum):
    """A tournament's topics in the ledger."""

    # The subject of these is the tournament's id.
    REMINDER = "tournament-reminder"
    CHANGE = "tournament-change"  # it has been moved or cut short
    HOLD = "tournament-hold"
    # The points that are posted under a game's ending. Its subject is the game's id.
    SEND_OFF = "tournament-send-off"


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, tournament: Tournament) -> int | None:
        """Store a new tournament and return its id, or None if its channel has one already."""

        def create(connection: Connection) -> int | None:
            guild_id = tournament.guild_id
            connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
            cursor = connection.execute(
                f"""INSERT OR IGNORE INTO tournaments
                       (guild_id, number, channel_id, defaults, stages, opened_at, starts_at,
                        organizer_id, id, language)
                   SELECT ?1, 1 + coalesce(max(number), 0), ?2, ?3, ?4, ?5, ?6,
                          {player_key("?7")}, ?8, ?9
                   FROM tournaments WHERE guild_id = ?1""",
                (
                    guild_id,
                    tournament.channel_id,
                    snapshots.encode(tournament.defaults),
                    tournament.stages,
                    tournament.opened_at,
                    tournament.starts_at,
                    tournament.organizer,
                    new_id(connection, "tournaments"),
                    tournament.language,
                ),
            )
            if not cursor.rowcount:
                return None
            _plan_reminder(connection, replace(tournament, id=cursor.lastrowid))
            return cursor.lastrowid

        return await self._database.transact(create)

    async def load(self, tournament_id: int) -> Tournament | None:
        return await load_tournament(self._database, tournament_id)

    async def latest_in(self, guild_id: int, channel_id: int) -> int | None:
        """Return the id of the channel's latest tournament."""
        sql = "SELECT max(id) FROM tournaments WHERE guild_id = ? AND channel_id = ?"
        return await self._first_id(sql, guild_id, channel_id)

    async def channel_of_an_open_one(self, guild_id: int) -> int | None:
        """Return the channel of a tournament that is open in this server."""
        sql = "SELECT channel_id FROM tournaments WHERE guild_id = ? AND closed_at IS NULL"
        return await self._first_id(sql, guild_id)

    async def id_for_game(self, game_id: int) -> int | None:
        """Return the id of the tournament, open or not, that this game is part of."""
        sql = "SELECT tournament_id FROM tournament_tables WHERE game_id = ?"
        return await self._first_id(sql, game_id)

    async def of_game(self, game_id: int) -> Tournament | None:
        tournament_id = await self.id_for_game(game_id)
        return await self.load(tournament_id) if tournament_id else None

    async def open_or_unshown(self) -> list[int]:
        """Return the ids of the tournaments that are open, or whose ending is yet to be shown."""
        sql = "SELECT id FROM tournaments WHERE closed_at IS NULL OR corrections"
        return [tournament_id for (tournament_id,) in await self._database.read(sql)]

    async def enter(self, tournament: Tournament, player: Player) -> None:
        await self._database.write(
            """INSERT INTO entrants (tournament_id, player_id, joined_in, expects_a_dm)
               VALUES (?1, ?2, ?3, 1)
               ON CONFLICT DO UPDATE SET joined_in = ?3, withdrawn = 0, expects_a_dm = 1""",
            tournament.id,
            player.key,
            tournament.stage,
        )

    async def withdraw(self, tournament: Tournament, entrant: Entrant) -> None:
        """Take an entrant out. If they were never seated, nothing of their entry is kept."""
        change = "DELETE FROM entrants"
        if tournament.table_of(entrant):
            change = "UPDATE entrants SET withdrawn = 1"
        sql = f"{change} WHERE tournament_id = ? AND player_id = ?"
        await self._database.write(sql, tournament.id, entrant.player.key)

    async def vote_to_start(self, tournament: Tournament, entrant: Entrant) -> None:
        sql = "UPDATE entrants SET wants_start = 1 WHERE tournament_id = ? AND player_id = ?"
        await self._database.write(sql, tournament.id, entrant.player.key)

    async def edit(self, edited: Tournament, to_tell: Sequence[Entrant] | None) -> None:
        """Store new options. With `to_tell`, also store and announce the start, and clear votes."""

        def edit(connection: Connection) -> None:
            connection.execute(
                "UPDATE tournaments SET defaults = ?, stages = ? WHERE id = ?",
                (snapshots.encode(edited.defaults), edited.stages, edited.id),
            )
            _write_policies(connection, edited)
            if to_tell is not None:
                connection.execute(
                    "UPDATE tournaments SET starts_at = ?, moved_at = ?, held_at = ? WHERE id = ?",
                    (edited.starts_at, edited.moved_at, edited.held_at, edited.id),
                )
                connection.execute(_FORGET_VOTES, (edited.id,))
                _plan_reminder(connection, edited)
                _announce_change(connection, edited, to_tell)

        await self._database.transact(edit)

    async def note_threads(self, tournament: Tournament) -> None:
        """Store since when Discord has refused the threads, and until when it holds them back."""
        sql = "UPDATE tournaments SET blocked_since = ?, threads_at = ? WHERE id = ?"
        await self._database.write(
            sql, tournament.blocked_since, tournament.threads_at, tournament.id
        )

    async def hold(self, tournament: Tournament, now: int) -> None:
        """Put a tournament on hold. It takes new votes to start it again."""

        def hold(connection: Connection) -> None:
            sql = "UPDATE tournaments SET held_at = ? WHERE id = ?"
            connection.execute(sql, (now, tournament.id))
            connection.execute(_FORGET_VOTES, (tournament.id,))
            ledger.owe(connection, tournament.guild_id, Notice.HOLD, tournament.id)

        await self._database.transact(hold)

    async def end_hold(self, tournament: Tournament, now: int) -> None:
        await self._database.write(_SET_RUNNING, now, tournament.id)

    async def seat(self, tournament: Tournament, tables: Sequence[Sequence[int]], now: int) -> None:
        """Store all of the next stage's tables, each given as its players' keys."""

        def seat(connection: Connection) -> None:
            connection.execute(_SET_RUNNING, (now, tournament.id))
            for number, players in enumerate(tables, 1):
                table_id = connection.execute(
                    "INSERT INTO tournament_tables (tournament_id, stage, number) VALUES (?, ?, ?)",
                    (tournament.id, tournament.stage + 1, number),
                ).lastrowid
                for key in players:
                    insert(connection, "tournament_seats", table_id=table_id, player_id=key)

        await self._database.transact(seat)

    async def set_thread(self, table: TournamentTable, thread_id: int) -> None:
        sql = "UPDATE tournament_tables SET thread_id = ? WHERE id = ?"
        await self._database.write(sql, thread_id, table.id)

    async def set_game(self, tournament: Tournament, table: TournamentTable, game_id: int) -> None:
        """Make a game that of a table, and run it by the tournament's policy."""

        def set_game(connection: Connection) -> None:
            sql = "UPDATE tournament_tables SET game_id = ? WHERE id = ?"
            connection.execute(sql, (game_id, table.id))
            write_policy(connection, game_id, tournament.policy_in(table.stage))

        await self._database.transact(set_game)

    async def call_off(
        self, tournament: Tournament, tables: Sequence[TournamentTable], now: int
    ) -> None:
        """Record that these tables will never be dealt, and who was no longer waiting for them."""

        def call_off(connection: Connection) -> None:
            for table in tables:
                sql = "UPDATE tournament_tables SET called_off_at = ? WHERE id = ?"
                connection.execute(sql, (now, table.id))
                waiting = [player.key for player in tournament.players_at(table)]
                connection.execute(
                    """UPDATE tournament_seats SET withdrawn = 1
                       WHERE table_id = ? AND player_id NOT IN (SELECT value FROM json_each(?))""",
                    (table.id, snapshots.encode(waiting)),
                )

        await self._database.transact(call_off)

    async def close(self, tournament: Tournament, now: int, to_tell: Sequence[Entrant]) -> None:
        """End a tournament. A stage that some tables have yet to finish is struck from it."""

        def close(connection: Connection) -> None:
            _write_policies(connection, replace(tournament, closed_at=now))
            if tournament.stage_ended_at is None:
                connection.execute(
                    "DELETE FROM tournament_tables WHERE tournament_id = ? AND stage = ?",
                    (tournament.id, tournament.stage),
                )
            connection.execute(
                "UPDATE tournaments SET closed_at = ?, corrections = corrections + 1 WHERE id = ?",
                (now, tournament.id),
            )
            ledger.withdraw(connection, tournament.guild_id, Notice.REMINDER, tournament.id)
            _announce_change(connection, tournament, to_tell)

        await self._database.transact(close)

    async def crown(self, tournament: Tournament, podium: Mapping[int, int]) -> None:
        """Give these places as titles, in place of any that the tournament gave before."""

        def crown(connection: Connection) -> None:
            assert tournament.closed_at is not None
            contest = (tournament.guild_id, Contest.TOURNAMENT, tournament.number)
            award(connection, *contest, podium, tournament.closed_at)

        await self._database.transact(crown)

    async def post(self, tournament: Tournament) -> TournamentPost:
        rows = await self._database.read("SELECT post FROM tournaments WHERE id = ?", tournament.id)
        return json.decode(rows[0][0], type=TournamentPost) if rows else TournamentPost()

    async def set_post(self, tournament: Tournament, post: TournamentPost) -> None:
        sql = "UPDATE tournaments SET post = ? WHERE id = ?"
        await self._database.write(sql, snapshots.encode(post), tournament.id)

    async def mark_shown(self, tournament: Tournament) -> None:
        """Record that the corrections have been shown, unless another has come meanwhile."""
        sql = "UPDATE tournaments SET corrections = 0 WHERE id = ? AND corrections = ?"
        await self._database.write(sql, tournament.id, tournament.corrections)

    async def _first_id(self, sql: str, *parameters: object) -> int | None:
        rows = await self._database.read(sql, *parameters)
        value: int | None = rows[0][0] if rows else None
        return value


def _write_policies(connection: Connection, tournament: Tournament) -> None:
    for table in tournament.tables:
        if table.game_id:
            write_policy(connection, table.game_id, tournament.policy_in(table.stage))


def _plan_reminder(connection: Connection, tournament: Tournament) -> None:
    """Enter the reminder in the ledger, unless the start is by hand or was set too near for one."""
    key = (tournament.guild_id, Notice.REMINDER, tournament.id)
    starts_at, set_at = tournament.starts_at, tournament.moved_at or tournament.opened_at
    if starts_at is not None and starts_at - REMINDER > set_at:
        ledger.owe(connection, *key, due_at=starts_at - REMINDER)
    else:
        ledger.withdraw(connection, *key)


def _announce_change(connection: Connection, tournament: Tournament, to: Sequence[Entrant]) -> None:
    """Enter the news for these entrants in the ledger, in place of any older news."""
    keys = [entrant.player.key for entrant in to]
    ledger.owe(connection, tournament.guild_id, Notice.CHANGE, tournament.id, to_mention=keys)
