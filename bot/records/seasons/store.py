"""Beginning and ending a server's seasons, and their podiums."""

from datetime import date
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection, Row
from zoneinfo import ZoneInfo

from msgspec import convert
from msgspec.structs import replace

from bot.model import calendar
from bot.records.model import PODIUM_PLACES, Contest
from bot.records.seasons.model import SEASONS_PER_PAGE, PastSeasons, Podium, PodiumStep, Season
from bot.records.store import titles
from bot.store import ledger
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.players import JOIN_NAMES, name_in
from bot.store.rows import insert

PODIUM = "podium"  # a topic in the ledger, whose subject is a season's number

# Equal wins go by average place. Someone who only ever took over a seat late has none, and is last.
WINS_TIE_BREAK = "coalesce(avg(counted_place), 100)"

# Whether a player is in the server now, and whether they were when a past season ended.
IS_MEMBER = """player_id IN (SELECT player_id FROM nicknames
                             WHERE guild_id = :guild AND missed_at IS NULL)"""
WAS_MEMBER = """player_id NOT IN (SELECT player_id FROM season_leavers
                                  WHERE (guild_id, number) = (:guild, :season))"""

_OF_SERVER = "SELECT * FROM seasons WHERE guild_id = ?"
_RUNNING = f"{_OF_SERVER} AND last_game IS NULL"
_ENDED = f"{_OF_SERVER} AND last_game IS NOT NULL"
_THIS_ONE = "(guild_id, number) = (?, ?)"
_IN_SEASON = "number BETWEEN :first AND :last"


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def running(self, guild_id: int) -> Season | None:
        return await self._one(_RUNNING, guild_id)

    async def numbered(self, guild_id: int, number: int) -> Season | None:
        return await self._one(f"{_OF_SERVER} AND number = ?", guild_id, number)

    async def latest_ended(self, guild_id: int) -> Season | None:
        return await self._one(f"{_ENDED} ORDER BY number DESC LIMIT 1", guild_id)

    async def monthly_servers(self) -> list[int]:
        """Return the servers whose running season turns by itself."""
        sql = "SELECT guild_id FROM seasons WHERE last_game IS NULL AND turns_on IS NOT NULL"
        return [guild_id for (guild_id,) in await self._database.read(sql)]

    async def arrange(
        self, guild_id: int, channel_id: int, turns_on: date | None, now: int
    ) -> None:
        """Set when the running season turns and where its podium goes, beginning one if none runs.

        A server's first season takes in all its games so far. After a break, one starts empty.
        """

        def arrange(connection: Connection) -> None:
            if not _running(connection, guild_id):
                _begin_anew(connection, guild_id, channel_id, now)
            connection.execute(
                """UPDATE seasons SET turns_on = ?, channel_id = ?
                   WHERE guild_id = ? AND last_game IS NULL""",
                (_iso_date(turns_on), channel_id, guild_id),
            )

        await self._database.transact(arrange)

    async def end(self, guild_id: int, number: int, channel_id: int, now: int, go_on: bool) -> bool:
        """End a season by hand, with its podium in this channel. Say whether it was still running.

        In a server that has had none, the games so far are the first. A season with an empty board
        runs on or, if no other is to follow, is forgotten.
        """

        def end(connection: Connection) -> bool:
            if number == 1 and not connection.execute(_OF_SERVER, (guild_id,)).fetchall():
                _begin_anew(connection, guild_id, channel_id, now)
            season = _running(connection, guild_id)
            if season is None or season.number != number:
                return False
            last_game = _latest_game(connection, guild_id)
            which = (guild_id, number)
            if _end(connection, season, last_game, now):
                sql = f"UPDATE seasons SET channel_id = ? WHERE {_THIS_ONE}"
                connection.execute(sql, (channel_id, *which))
                if go_on:
                    _begin_after(connection, season, last_game, now, season.turns_on)
            elif not go_on:
                connection.execute(f"DELETE FROM seasons WHERE {_THIS_ONE}", which)
            return True

        return await self._database.transact(end)

    async def turn_month(self, season: Season, zone: ZoneInfo) -> None:
        """End a monthly season as it stood at its last midnight, however long ago that was.

        A month with an empty board uses up no season: the same one runs for the next month.
        """
        assert season.turns_on
        midnight = calendar.start_of(season.turns_on, zone)
        following = calendar.next_month(season.turns_on)

        def turn(connection: Connection) -> None:
            if _running(connection, season.guild_id) != season:
                return
            [(last_game,)] = connection.execute(
                """SELECT coalesce(max(number), 0) FROM results
                   WHERE guild_id = ? AND finished_at < ?""",
                (season.guild_id, midnight),
            )
            if _end(connection, season, last_game, midnight):
                _begin_after(connection, season, last_game, midnight, following)
            else:
                connection.execute(
                    f"UPDATE seasons SET turns_on = ? WHERE {_THIS_ONE}",
                    (following.isoformat(), season.guild_id, season.number),
                )

        await self._database.transact(turn)

    async def podium(self, season: Season) -> Podium:
        [podium] = await self._podiums(season.guild_id, [season])
        return podium

    async def past(self, guild_id: int, page: int) -> PastSeasons:
        rows = await self._database.read(
            f"{_ENDED} ORDER BY number DESC LIMIT ? OFFSET ?",
            guild_id,
            SEASONS_PER_PAGE + 1,
            page * SEASONS_PER_PAGE,
        )
        podiums = await self._podiums(guild_id, list(map(_season, rows[:SEASONS_PER_PAGE])))
        pages_known = page + (2 if len(rows) > SEASONS_PER_PAGE else 1)
        return PastSeasons(guild_id, page, tuple(podiums), pages_known)

    async def recent_channels(self, guild_id: int, most: int) -> list[int]:
        """Return the channels where the server has lately played, the latest first."""
        rows = await self._database.read(
            "SELECT channel_id FROM games WHERE guild_id = ? ORDER BY id DESC LIMIT 100", guild_id
        )
        return list(dict.fromkeys(channel_id for (channel_id,) in rows))[:most]

    async def _podiums(self, guild_id: int, seasons: list[Season]) -> list[Podium]:
        shown = await naming_in(self._database, guild_id)

        def step(place: int, rows: list[Row]) -> PodiumStep:
            return PodiumStep(place, tuple(shown(name_in(row)) for row in rows), rows[0]["wins"])

        podiums = []
        for season in seasons:
            rows = await self._database.read_report(
                f"""SELECT place, name, username, (
                        SELECT sum(won) FROM results INDEXED BY results_to_rank
                        WHERE guild_id = :guild AND against = 'people' AND player_id = r.player_id
                          AND NOT void AND {_IN_SEASON}
                    ) AS wins
                    FROM titles r {JOIN_NAMES}
                    WHERE (r.guild_id, contest, r.number) = (:guild, :contest, :season)
                    ORDER BY place, r.player_id""",
                contest=Contest.SEASON,
                **_bounds(season),
            )
            places = groupby(rows, itemgetter("place"))
            podiums.append(Podium(season, tuple(step(n, list(equals)) for n, equals in places)))
        return podiums

    async def _one(self, sql: str, *parameters: object) -> Season | None:
        return next(map(_season, await self._database.read(sql, *parameters)), None)


def award_titles_afresh(connection: Connection, guild_id: int, game: int) -> None:
    """Award afresh the titles of the past season, if any, that this game was in."""
    sql = f"{_ENDED} AND ? BETWEEN first_game AND last_game"
    for row in connection.execute(sql, (guild_id, game)).fetchall():
        _award(connection, _season(row))


def _end(connection: Connection, season: Season, last_game: int, at: int) -> bool:
    """End the season with this game, award its titles and announce it, unless its board is empty.

    Who is a member is settled now, so that nobody's later coming or going changes the season.
    """
    ended = replace(season, last_game=last_game, ended_at=at)
    games = f"FROM results WHERE guild_id = :guild AND {_IN_SEASON}"
    on_the_board = f"SELECT 1 {games} AND against = 'people' AND NOT void AND {IS_MEMBER}"
    if not connection.execute(on_the_board, _bounds(ended)).fetchone():
        return False
    connection.execute(
        f"UPDATE seasons SET last_game = ?, ended_at = ? WHERE {_THIS_ONE}",
        (last_game, at, season.guild_id, season.number),
    )
    connection.execute(
        f"""INSERT INTO season_leavers
            SELECT DISTINCT :guild, :season, player_id {games} AND NOT {IS_MEMBER}""",
        _bounds(ended),
    )
    _award(connection, ended)
    ledger.owe(connection, season.guild_id, PODIUM, season.number)
    return True


def _award(connection: Connection, season: Season) -> None:
    """Give a title to those at the top of an ended season's board who have won a game."""
    assert season.ended_at is not None
    leaders = connection.execute(
        f"""SELECT player_id, place FROM (
                SELECT player_id, sum(won) AS wins,
                       rank() OVER (ORDER BY sum(won) DESC, {WINS_TIE_BREAK}) AS place
                FROM results INDEXED BY results_to_rank
                WHERE guild_id = :guild AND against = 'people' AND NOT void
                  AND {_IN_SEASON} AND {WAS_MEMBER}
                GROUP BY player_id
            ) WHERE wins AND place <= {PODIUM_PLACES}""",
        _bounds(season),
    )
    places = dict(leaders.fetchall())
    titles.award(
        connection, season.guild_id, Contest.SEASON, season.number, places, season.ended_at
    )


def _bounds(season: Season) -> dict[str, int | None]:
    """Return the parameters by which the queries here name a season and its games."""
    return {
        "guild": season.guild_id,
        "season": season.number,
        "first": season.first_game,
        "last": season.last_game,
    }


def _begin_after(
    connection: Connection, season: Season, last_game: int, at: int, turns_on: date | None
) -> None:
    insert(
        connection,
        "seasons",
        guild_id=season.guild_id,
        number=season.number + 1,
        first_game=last_game + 1,
        began_at=at,
        turns_on=_iso_date(turns_on),
        channel_id=season.channel_id,
    )


def _begin_anew(connection: Connection, guild_id: int, channel_id: int, now: int) -> None:
    """Begin a server's first season, or its first after a time with none."""
    [(earlier,)] = connection.execute("SELECT count(*) FROM seasons WHERE guild_id = ?", [guild_id])
    first_game = _latest_game(connection, guild_id) + 1 if earlier else 1
    [(began_at,)] = connection.execute(
        "SELECT coalesce(min(finished_at), ?) FROM results WHERE guild_id = ? AND number = ?",
        (now, guild_id, first_game),
    )
    connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
    insert(
        connection,
        "seasons",
        guild_id=guild_id,
        number=earlier + 1,
        first_game=first_game,
        began_at=began_at,
        channel_id=channel_id,
    )


def _latest_game(connection: Connection, guild_id: int) -> int:
    sql = "SELECT coalesce(max(number), 0) FROM results WHERE guild_id = ?"
    return int(connection.execute(sql, (guild_id,)).fetchone()[0])


def _running(connection: Connection, guild_id: int) -> Season | None:
    return next(map(_season, connection.execute(_RUNNING, (guild_id,)).fetchall()), None)


def _season(row: Row) -> Season:
    return convert(dict(row), Season)


def _iso_date(day: date | None) -> str | None:
    return day.isoformat() if day else None
