"""Handing over and deleting what is kept about a person or a server."""

import json
import logging
from collections.abc import Collection
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection, Row
from typing import Any

from bot.model.timing import KEPT_AFTER_REMOVAL
from bot.store import ratings
from bot.store.database import Database
from bot.store.erasure import NO_PERSONAL_DATA, erase_person
from bot.store.players import READABLE_PREFERENCES, player_key
from bot.store.servers import Servers

log = logging.getLogger(__name__)

_GAMES_AT_ONCE = 20  # in one transaction, which moves have to wait for

_TABLES_TO_SCRUB = ("players", "nicknames", "daily_calendars")
_KEY = player_key(":who")
# The players who have played in server `?1` and nowhere else.
_ONLY_THERE = """(SELECT player_id FROM nicknames GROUP BY player_id
                  HAVING min(guild_id) = ?1 AND max(guild_id) = ?1)"""
# Ids are written as text, because JSON readers round numbers that large.
_EXPORT = {
    "account": f"""SELECT '' || discord_id AS discord_id, username,
                          {READABLE_PREFERENCES} AS preferences, '' || dm_channel_id AS dm_channel
                   FROM players WHERE discord_id = :who""",
    "nicknames": f"""SELECT '' || guild_id AS server, name, missed_at AS last_found_gone_at
                     FROM nicknames WHERE player_id = {_KEY}""",
    "titles": f"""SELECT '' || guild_id AS server, contest, number, place, won_at
                  FROM titles WHERE player_id = {_KEY}""",
    "seasons_left": f"""SELECT '' || guild_id AS server, number
                        FROM season_leavers WHERE player_id = {_KEY}""",
    "tournaments": f"""SELECT '' || guild_id AS server, number, joined_in AS joined_in_game,
                              withdrawn, wants_start AS voted_to_start
                       FROM entrants JOIN tournaments t ON t.id = tournament_id
                       WHERE player_id = {_KEY}""",
    "tournaments_opened": f"""SELECT '' || guild_id AS server, number, opened_at
                              FROM tournaments WHERE organizer_id = {_KEY}""",
    "tournament_seats": f"""SELECT '' || guild_id AS server, t.number AS tournament,
                                   stage AS game, b.number AS table_number, game_id, s.withdrawn
                            FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
                            JOIN tournament_tables b ON b.tournament_id = t.id
                            JOIN tournament_seats s ON (table_id, s.player_id) = (b.id, e.player_id)
                            WHERE e.player_id = {_KEY}""",
    "seats": f"""SELECT game_id, '' || guild_id AS server, '' || channel_id AS channel, edition,
                        iif(json_valid(rules), json_extract(rules, '$.at_once'), 0) IS 1
                            AS all_at_once,
                        status, opened_at, seat, reach, first_round, left_round, kicked, timeouts,
                        handover AS played_for, turns_to_spare,
                        missed_from AS absent_from_round, head_start,
                        continues AS continues_game
                 FROM occupants JOIN games ON id = game_id WHERE player_id = {_KEY}""",
    "invitations": f"""SELECT game_id, '' || guild_id AS server, '' || channel_id AS channel
                       FROM invitations JOIN games ON id = game_id WHERE player_id = {_KEY}""",
    "yet_to_be_told": f"""SELECT '' || guild_id AS server, topic
                          FROM announcements, json_each(to_mention) WHERE value = {_KEY}""",
    "results": f"""SELECT game_id, finished_at, against, place, counted_place, won, part, rounds,
                          points, went_out, void, {ratings.shown("r")} AS rating
                   FROM results r WHERE player_id = {_KEY}""",
    "rounds": f"""SELECT game_id, round, phase, laid, went_out, points, score
                  FROM occupants CROSS JOIN rounds USING (game_id, seat)
                  WHERE player_id = {_KEY} AND round >= first_round
                    AND (left_round IS NULL OR round < left_round)""",
    "moves": f"""SELECT game_id, round, made_by, made_at, move
                 FROM occupants CROSS JOIN moves USING (game_id, player_id)
                 WHERE player_id = {_KEY}""",
    # No daily deal is exported, since it has hidden cards.
    "daily_tries": f"""SELECT day, turns, laid_in, points, streak, mark, follows, due_at
                       FROM daily_tries WHERE player_id = {_KEY}""",
    "daily_calendar": f"""SELECT '' || guild_id AS home_server, day, zone, began_at, leapt_to
                          FROM daily_calendars WHERE player_id = {_KEY}""",
    "daily_boards": f"""SELECT '' || guild_id AS server, seen_at, shared_day
                        FROM daily_members WHERE player_id = {_KEY}""",
}
_JSON_COLUMNS = ("preferences", "move", "turns")


class Privacy:
    def __init__(self, database: Database, servers: Servers) -> None:
        self._database = database
        self._servers = servers

    async def export(self, discord_id: int) -> dict[str, list[dict[str, Any]]]:
        """Return all that is kept about a person, but no snapshot: that has others' cards."""
        return {
            name: [
                {k: json.loads(v) if k in _JSON_COLUMNS else v for k, v in dict(row).items()}
                for row in await self._database.export(sql, who=discord_id)
            ]
            for name, sql in _EXPORT.items()
        }

    async def erase_person(self, discord_id: int) -> None:
        """Erase what is kept about a person, leaving no trace of it on the disk."""
        await self._database.transact(partial(erase_person, discord_id=discord_id))
        await self._database.scrub(*_TABLES_TO_SCRUB)

    async def note_servers(self, present: Collection[int], now: int) -> None:
        """Record which servers the bot has left or is back in, given those that it is in now."""
        is_present = "guild_id IN (SELECT value FROM json_each(:present))"
        values = {"present": json.dumps(list(present)), "now": now}

        def note(connection: Connection) -> tuple[list[Row], list[Row]]:
            connection.execute(
                """INSERT OR IGNORE INTO servers (guild_id)
                   SELECT DISTINCT guild_id FROM games WHERE guild_id"""
            )
            left = f"""UPDATE servers SET removed_at = :now
                       WHERE guild_id AND removed_at IS NULL AND NOT {is_present}"""
            back = f"UPDATE servers SET removed_at = NULL WHERE removed_at AND {is_present}"
            return (
                connection.execute(f"{left} RETURNING guild_id", values).fetchall(),
                connection.execute(f"{back} RETURNING guild_id", values).fetchall(),
            )

        left, back = await self._database.transact(note)
        due = f"{datetime.fromtimestamp(now + KEPT_AFTER_REMOVAL, UTC):%Y-%m-%d %H:%M} UTC"
        for (guild_id,) in left:
            log.warning(
                "The bot is no longer in server %s, whose data will be erased after %s "
                "unless the bot is added back",
                guild_id,
                due,
            )
        for (guild_id,) in back:
            log.info("The bot is back in server %s, whose data will not be erased", guild_id)

    async def erase_departed_servers(self, now: int) -> None:
        """Erase the data of each server that the bot left `KEPT_AFTER_REMOVAL` ago or more."""
        overdue = "SELECT guild_id FROM servers WHERE removed_at <= ?"
        for (guild_id,) in await self._database.read(overdue, now - KEPT_AFTER_REMOVAL):
            games = "SELECT id FROM games WHERE guild_id = ? LIMIT ?"
            while await self._database.read(games, guild_id, 1):
                sql = f"DELETE FROM games WHERE id IN ({games})"
                await self._database.write(sql, guild_id, _GAMES_AT_ONCE)
            await self._database.transact(partial(_erase_server, guild_id))
            await self._servers.drop_from_memory(guild_id)
            await self._database.scrub(*_TABLES_TO_SCRUB)
            log.warning("Erased the data of server %s, 30 days after the bot left it", guild_id)


def _erase_server(guild_id: int, connection: Connection) -> None:
    for sql in (
        f"DELETE FROM daily_tries WHERE player_id IN {_ONLY_THERE}",
        f"DELETE FROM daily_calendars WHERE player_id IN {_ONLY_THERE}",
        f"UPDATE players SET {NO_PERSONAL_DATA}, erased_with_server = 1 WHERE id IN {_ONLY_THERE}",
        "DELETE FROM nicknames WHERE guild_id = ?",
        "DELETE FROM servers WHERE guild_id = ?",  # and with it, its seasons, titles and boards
    ):
        connection.execute(sql, (guild_id,))
