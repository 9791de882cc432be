"""Each server's boards for the daily deal, who is on them, and their records."""

import json
from datetime import date
from sqlite3 import Connection

from bot.daily.store.calendars import DailyCalendars
from bot.daily.store.tries import score_in
from bot.daily.views import BoardRow, DailyBoard, DailyRecord, Ranking
from bot.model.calendar import ONE_DAY
from bot.model.people import Player
from bot.model.uptime import Uptime
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.players import name_in

_SHOWN = 10

_MEMBERS = """daily_members m
              JOIN players p ON p.id = m.player_id
              JOIN nicknames n USING (player_id, guild_id)"""
_PRESENT = "m.guild_id = :guild AND missed_at IS NULL"
_COLUMNS = "discord_id, name, username, laid_in, points"
# Those who ran out of turns share the last place.
_BY_SCORE = f"""SELECT {_COLUMNS}, streak,
                       rank() OVER (ORDER BY laid_in NULLS LAST, iif(laid_in, points, 0)) AS place
                FROM {_MEMBERS} JOIN daily_tries t USING (player_id)
                WHERE {_PRESENT} AND points IS NOT NULL AND day = :day"""
# `:streaks_from` has, by each player's key, the earliest day on which a streak is still alive.
_BY_STREAK = f"""SELECT {_COLUMNS}, max(streak) AS streak,
                        rank() OVER (ORDER BY max(streak) DESC) AS place
                 FROM json_each(:streaks_from) alive
                 CROSS JOIN {_MEMBERS} JOIN daily_tries t USING (player_id)
                 WHERE {_PRESENT} AND points IS NOT NULL
                   AND m.player_id = CAST(alive.key AS INTEGER) AND day >= alive.value
                 GROUP BY m.player_id"""


class DailyBoards:
    def __init__(self, database: Database, calendars: DailyCalendars) -> None:
        self._database = database
        self._calendars = calendars

    async def join(self, player: Player, guild_id: int, now: int) -> None:
        """Put someone on a server's boards, because they have played or shared there."""

        def upsert(connection: Connection) -> None:
            connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
            connection.execute(
                """INSERT INTO daily_members (guild_id, player_id, seen_at)
                   SELECT ?, id, ? FROM players WHERE id = ? AND discord_id IS NOT NULL
                   ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at""",
                (guild_id, now, player.key),
            )

        await self._database.transact(upsert)

    async def latest_server(self, discord_id: int) -> int | None:
        """Return the server in which a person last played or shared, if there is one."""
        rows = await self._database.read(
            """SELECT guild_id FROM daily_members JOIN players ON id = player_id
               WHERE discord_id = ? ORDER BY seen_at DESC LIMIT 1""",
            discord_id,
        )
        return rows[0][0] if rows else None

    async def has_member(self, guild_id: int, discord_id: int) -> bool:
        """Whether a person is on a server's boards, and is not known to have left it."""
        sql = f"SELECT 1 FROM {_MEMBERS} WHERE {_PRESENT} AND discord_id = :who"
        return bool(await self._database.read_report(sql, guild=guild_id, who=discord_id))

    async def claim_share(self, player: Player, guild_id: int, day: date) -> date | None:
        """Record that a member shares this day's try, unless they have shared it or a later one.

        Returns the latest day that they had shared before.
        """
        member = (guild_id, player.key)

        def claim(connection: Connection) -> date | None:
            sql = "SELECT max(shared_day) FROM daily_members WHERE (guild_id, player_id) = (?, ?)"
            [(before,)] = connection.execute(sql, member)
            connection.execute(
                "UPDATE daily_members SET shared_day = ? WHERE (guild_id, player_id) = (?, ?)",
                (max(str(day), before or ""), *member),
            )
            return date.fromisoformat(before) if before else None

        return await self._database.transact(claim)

    async def release_share(
        self, player: Player, guild_id: int, day: date, before: date | None
    ) -> None:
        """Take back the claim on a share that was not posted, so that they can try again."""
        await self._database.write(
            """UPDATE daily_members SET shared_day = ?
               WHERE (guild_id, player_id, shared_day) = (?, ?, ?)""",
            str(before) if before else None,
            guild_id,
            player.key,
            str(day),
        )

    async def record(self, discord_id: int, uptime: Uptime) -> DailyRecord | None:
        """Return what a person's finished tries add up to, or None if they have none."""
        [row] = await self._database.read_report(
            """SELECT count(*) AS days,
                      coalesce(max(streak) FILTER (WHERE day >= :streak_from), 0) AS streak,
                      max(streak) AS best_streak,
                      count(*) FILTER (WHERE excess < 0) AS under_par,
                      count(*) FILTER (WHERE excess = 0) AS on_par,
                      count(*) FILTER (WHERE excess > 0) AS over_par,
                      avg(excess) AS average
               FROM (SELECT day, streak,
                            laid_in - json_array_length(puzzle, '$.model_try.turns') AS excess
                     FROM daily_tries JOIN players ON id = player_id JOIN daily_puzzles USING (day)
                     WHERE discord_id = :who AND points IS NOT NULL)""",
            who=discord_id,
            streak_from=str(self._calendars.of(discord_id, uptime).streak_from),
        )
        return DailyRecord(**row) if row["days"] else None

    async def board(
        self, guild_id: int, ranking: Ranking, uptime: Uptime, caller: int
    ) -> DailyBoard:
        """Return the top of a board, and the caller's own row wherever that is.

        Today and yesterday are the caller's. Whether a streak is alive goes by its owner's days.
        """
        today = self._calendars.of(caller, uptime, guild_id).today
        day = today - ONE_DAY if ranking is Ranking.YESTERDAY else today
        ranked, streaks_from = _BY_SCORE, dict[int, date]()
        if ranking is Ranking.STREAKS:
            ranked, streaks_from = _BY_STREAK, await self._calendars.streaks_from(guild_id, uptime)
        rows = await self._database.read_report(
            f"""SELECT * FROM (
                    SELECT *, count(*) OVER () AS players,
                           row_number() OVER (ORDER BY place, discord_id != :caller, name) AS line
                    FROM ({ranked})
                ) WHERE line <= :shown OR discord_id = :caller ORDER BY line""",
            guild=guild_id,
            day=str(day),
            streaks_from=json.dumps(streaks_from, default=str),
            caller=caller,
            shown=_SHOWN,
        )
        shown = await naming_in(self._database, guild_id)
        standings = tuple(
            BoardRow(
                row["place"],
                row["discord_id"],
                shown(name_in(row)),
                score,
                row["streak"],
                own=row["discord_id"] == caller,
            )
            for row in rows
            if (score := score_in(row))
        )
        return DailyBoard(guild_id, ranking, day, standings, rows[0]["players"] if rows else 0)
