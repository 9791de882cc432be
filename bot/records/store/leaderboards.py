"""Ranking a server's players."""

from sqlite3 import Row

from msgspec.structs import replace

from bot.model.people import ERASED, Name
from bot.records.seasons.model import Season
from bot.records.seasons.store import IS_MEMBER, WAS_MEMBER, WINS_TIE_BREAK, Seasons
from bot.records.views import (
    ALL_EDITIONS,
    PLAYERS_PER_PAGE,
    Leaderboard,
    LeaderboardRow,
    Measure,
    Period,
    Query,
)
from bot.store import ratings
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.players import name_in, player_key
from bot.store.servers import Servers

_RATING = f"iif(:against = 'people', {ratings.before_game(ratings.shown('e'))}, NULL)"
# The lowest key ranks first, and a player whose key is NULL is not listed.
_SORT_KEYS = {
    Measure.RATING: f"-{_RATING}",
    Measure.WINS: "-wins",
    Measure.WIN_RATE: "-1.0 * wins / games",
    Measure.PLACE: "average_place",
    Measure.POINTS: "iif(dice, -per_round, per_round)",
    Measure.GAMES: "-games",
}


class Leaderboards:
    def __init__(self, database: Database, servers: Servers) -> None:
        self._database = database
        self._servers = servers
        self._seasons = Seasons(database)

    async def rank(self, query: Query, caller: int, now: int) -> Leaderboard:
        """Return one page of a leaderboard, and the caller's own row.

        Equal wins are ordered by average place. Those still equal share a place, and are listed by
        fewer games and then by who joined first. If there is no such season, it is of all time.
        """
        guild_id = query.guild_id
        running = await self._seasons.running(guild_id)
        season = running if query.period is Period.SEASON else None
        if query.period is Period.SEASON and query.season is not None:
            season = await self._seasons.numbered(guild_id, query.season)
        if season is None:
            period = Period.ALL if query.period is Period.SEASON else query.period
            query = replace(query, period=period, season=None)
        zone = await self._servers.time_zone(guild_id)
        rows = await self._rows(query, season, query.period.span(now, zone), caller)
        players = rows[0]["players"] if rows else 0
        if query.page and query.page * PLAYERS_PER_PAGE >= players:  # the board has since shrunk
            return await self.rank(replace(query, page=0), caller, now)
        shown = await naming_in(self._database, guild_id)
        return Leaderboard(
            query=query,
            players=players,
            standings=tuple(_row(row, shown(name_in(row))) for row in rows),
            zone=zone,
            season=season,
            has_running_season=running is not None,
            has_past_seasons=await self._seasons.latest_ended(guild_id) is not None,
        )

    async def _rows(
        self, query: Query, season: Season | None, span: range | None, caller: int
    ) -> list[Row]:
        """Return the page's rows and then the caller's, each with the size of the whole board."""
        conditions = ["guild_id = :guild AND against = :against AND NOT void"]
        bounds: dict[str, int | None] = {}
        if span:
            conditions.append("finished_at >= :since AND finished_at < :until")
            bounds = {"since": span.start, "until": span.stop}
        if season:
            conditions.append("number >= :first AND (:last IS NULL OR number <= :last)")
            bounds = {"season": season.number, "first": season.first_game, "last": season.last_game}
        if query.edition != ALL_EDITIONS:
            conditions.append("edition = :edition")
        if query.by.keeps_dice_apart:
            conditions.append("dice = :dice")
        listed = WAS_MEMBER if season and season.ended_at is not None else IS_MEMBER
        of_one_kind = "" if query.by.keeps_dice_apart else "FILTER (WHERE dice = :dice)"
        tie_break = WINS_TIE_BREAK if query.by is Measure.WINS else "0"
        # The SQL of `ratings` looks back from a result `r`. Each total poses as a result whose
        # number is above every game's, and so gets the player's latest rating.
        return await self._database.read_report(
            f"""WITH totals AS (
                    SELECT player_id, sum(won) AS wins, count(*) AS games,
                           avg(counted_place) AS average_place, {tie_break} AS tie_break,
                           1.0 * sum(points) {of_one_kind} / sum(rounds) {of_one_kind} AS per_round,
                           :guild AS guild_id, :dice AS dice, 1 << 62 AS number
                    FROM results INDEXED BY results_to_rank
                    WHERE {" AND ".join(conditions)}
                    GROUP BY player_id HAVING games >= :fewest
                ), keyed AS MATERIALIZED (
                    SELECT r.*, {_SORT_KEYS[query.by]} AS key
                    FROM totals r WHERE {listed}
                ), ranked AS (
                    SELECT *, row_number() OVER (ORDER BY key, tie_break, games, player_id) - 1
                              AS line
                    FROM keyed WHERE key IS NOT NULL
                )
                SELECT name, username, discord_id, wins, games, per_round, average_place,
                       {_RATING} AS rating, {ratings.provisional()} AS provisional,
                       discord_id = :caller AS own,
                       1 + (SELECT count(*) FROM keyed k
                            WHERE (k.key, k.tie_break) < (r.key, r.tie_break)) AS place,
                       (SELECT count(key) FROM keyed) AS players
                FROM ranked r
                CROSS JOIN players p ON p.id = r.player_id
                LEFT JOIN nicknames USING (player_id, guild_id)
                WHERE line / :size = :page
                   OR player_id = {player_key(":caller")}
                ORDER BY line / :size != :page, line""",
            guild=query.guild_id,
            against=query.against,
            edition=query.edition,
            dice=query.dice,
            fewest=query.by.fewest_games,
            caller=caller,
            size=PLAYERS_PER_PAGE,
            page=query.page,
            **bounds,
        )


def _row(row: Row, name: Name) -> LeaderboardRow:
    return LeaderboardRow(
        place=row["place"],
        name=name,
        wins=row["wins"],
        games=row["games"],
        points_per_round=row["per_round"],
        rating=row["rating"],
        own=bool(row["own"]),
        average_place=row["average_place"],
        provisional=bool(row["provisional"]),
        discord_id=row["discord_id"] or ERASED,
    )
