"""Each server's boards for the daily deal, and who is on them."""

from datetime import date
from sqlite3 import Connection

from bot.model.daily import day_at, streak_day_before
from bot.model.people import Player
from bot.model.uptime import Uptime
from bot.store.daily import score_in
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.players import name_in
from bot.views.daily import BoardRow, DailyBoard, Ranking

_SHOWN = 10

_MEMBERS = """FROM daily_members m
              JOIN players p ON p.id = m.player_id
              JOIN nicknames n USING (player_id, guild_id)
              JOIN daily_tries t USING (player_id)
              WHERE m.guild_id = :guild AND missed_at IS NULL AND points IS NOT NULL"""
_COLUMNS = "discord_id, name, username, laid_in, points"
# Those who ran out of turns share the last place. A streak lives until a whole day is missed.
_RANKED = {
    Ranking.TODAY: f"""SELECT {_COLUMNS}, streak,
                              rank() OVER (ORDER BY laid_in NULLS LAST, iif(laid_in, points, 0))
                                  AS place
                       {_MEMBERS} AND day = :today""",
    Ranking.STREAKS: f"""SELECT {_COLUMNS}, max(streak) AS streak,
                                rank() OVER (ORDER BY max(streak) DESC) AS place
                         {_MEMBERS} AND day BETWEEN :day_before AND :today GROUP BY m.player_id""",
}


class DailyBoards:
    def __init__(self, database: Database) -> None:
        self._database = database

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

    async def note_shared(self, player: Player, guild_id: int, day: date | None) -> bool:
        """Record which day's try a member last shared, and say whether that is a change."""
        sql = """UPDATE daily_members SET shared_day = :day
                 WHERE guild_id = :guild AND player_id = :player AND shared_day IS NOT :day"""
        values = {"day": str(day) if day else None, "guild": guild_id, "player": player.key}
        return await self._database.transact(lambda each: each.execute(sql, values).rowcount > 0)

    async def board(
        self, guild_id: int, ranking: Ranking, uptime: Uptime, caller: int
    ) -> DailyBoard:
        """Return the top of today's board, and the caller's own row wherever that is."""
        today = day_at(uptime.now)
        rows = await self._database.read_report(
            f"""SELECT * FROM (
                    SELECT *, count(*) OVER () AS players,
                           row_number() OVER (ORDER BY place, discord_id != :caller, name) AS line
                    FROM ({_RANKED[ranking]})
                ) WHERE line <= :shown OR discord_id = :caller ORDER BY line""",
            guild=guild_id,
            today=str(today),
            day_before=str(streak_day_before(today, uptime)),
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
        return DailyBoard(guild_id, ranking, today, standings, rows[0]["players"] if rows else 0)
