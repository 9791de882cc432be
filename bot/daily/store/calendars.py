"""Each person's calendar for the daily deal: the zone that they go by, and their latest try.

Someone with no zone of their own goes by their home server's. That stays the same wherever they
play, so that a person in several servers has one midnight.
"""

import asyncio
from datetime import date
from sqlite3 import Connection, Row
from zoneinfo import ZoneInfo

from bot.daily.calendar import FIRST_ZONE, Calendar, LatestTry, ZoneSetting
from bot.model.calendar import ONE_DAY, day_of, start_of
from bot.model.people import Preferences
from bot.model.timing import DAY
from bot.model.uptime import Uptime
from bot.store.database import Database
from bot.store.snapshots import decode_preferences

_NO_ZONE = "UTC"  # a server's, until it is given one
# No streak is alive after this much uptime since the day of its latest try began anywhere.
_OUTLASTS_ANY_STREAK = 5 * DAY

_CALENDARS = """SELECT p.id, preferences, c.*, follows, s.time_zone, s.time_zone_since,
                       coalesce(s.removed_at, n.missed_at) AS left_home_at
                FROM players p
                LEFT JOIN daily_calendars c ON c.player_id = p.id
                LEFT JOIN daily_tries t ON t.player_id = p.id AND t.day = c.day
                LEFT JOIN servers s ON s.guild_id = c.guild_id
                LEFT JOIN nicknames n ON n.player_id = p.id AND n.guild_id = c.guild_id"""


class DailyCalendars:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, discord_id: int, uptime: Uptime, playing_in: int | None = None) -> Calendar:
        """Return a person's calendar.

        For a try that is yet to begin, the server that they are playing in becomes their home if
        they have none, have left theirs, or theirs has no zone.
        """
        rows = self._database.look_up(f"{_CALENDARS} WHERE discord_id = ?", discord_id)
        row = rows[0] if rows else None
        calendar, home = _calendar_in(row, uptime), _home_in(row)
        keeps_home = row and home.zone.key != _NO_ZONE and not row["left_home_at"]
        if playing_in in (None, home.guild_id) or keeps_home or calendar.has_begun_today:
            return calendar
        sql = "SELECT time_zone FROM servers WHERE guild_id = ?"
        if found := self._database.look_up(sql, playing_in):
            new_home = ZoneSetting(ZoneInfo(found[0][0]), uptime.now, playing_in)
            return _calendar_in(row, uptime, new_home)
        return calendar

    async def streaks_from(self, guild_id: int, uptime: Uptime) -> dict[int, date]:
        """Return `Calendar.streak_from` for each of a server's recent players, by their keys."""
        earliest = day_of(uptime.now, FIRST_ZONE)
        while uptime.since(start_of(earliest, FIRST_ZONE)) < _OUTLASTS_ANY_STREAK:
            earliest -= ONE_DAY
        rows = await self._database.read_report(
            f"""{_CALENDARS} JOIN daily_members m ON m.player_id = p.id
                WHERE m.guild_id = :guild AND c.day >= :earliest""",
            guild=guild_id,
            earliest=str(earliest),
        )
        return await asyncio.to_thread(
            lambda: {row["id"]: _calendar_in(row, uptime).streak_from for row in rows}
        )


def record_latest_try(
    connection: Connection, discord_id: int, latest: LatestTry, home: int | None
) -> None:
    """Store how a try began, in the transaction that begins it."""
    connection.execute(
        """REPLACE INTO daily_calendars (player_id, guild_id, day, zone, began_at, leapt_to)
           SELECT id, ?, ?, ?, ?, ? FROM players WHERE discord_id = ?""",
        (
            home,
            str(latest.day),
            latest.zone.key,
            latest.began_at,
            str(latest.leapt_to) if latest.leapt_to else None,
            discord_id,
        ),
    )


def _calendar_in(row: Row | None, uptime: Uptime, new_home: ZoneSetting | None = None) -> Calendar:
    own = decode_preferences(row["preferences"]) if row else Preferences()
    home = new_home or _home_in(row)
    if own.time_zone:
        setting = ZoneSetting(ZoneInfo(own.time_zone), own.time_zone_since, home.guild_id)
    else:
        setting = ZoneSetting(home.zone, max(home.since, own.time_zone_since), home.guild_id)
    return Calendar(setting, _latest_in(row, uptime.now), uptime)


def _home_in(row: Row | None) -> ZoneSetting:
    """Return the zone of the row's home server, or UTC if it has none."""
    if row is None or row["guild_id"] is None:
        return ZoneSetting(ZoneInfo(_NO_ZONE), since=0)
    return ZoneSetting(ZoneInfo(row["time_zone"]), row["time_zone_since"], row["guild_id"])


def _latest_in(row: Row | None, now: int) -> LatestTry | None:
    """Return the row's latest try, unless a wrong clock dated it after any day that has begun."""
    if row is None or row["follows"] is None:
        return None
    day = date.fromisoformat(row["day"])
    if day > day_of(now, FIRST_ZONE):
        return None
    follows = date.fromisoformat(row["follows"])
    leapt_to = date.fromisoformat(row["leapt_to"]) if row["leapt_to"] else None
    return LatestTry(day, ZoneInfo(row["zone"]), row["began_at"], follows, leapt_to)
