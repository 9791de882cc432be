"""Scores, finished games and the leaderboard."""

from collections.abc import Iterable

from bot.engine.results import RoundResult
from bot.store.database import Connection, Database
from bot.store.records import Table
from bot.views.leaderboard import PLAYERS_PER_PAGE, Against, Leaderboard, Standing
from bot.views.people import Name, told_apart


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(self, guild_id: int, against: Against, page: int = 0) -> Leaderboard:
        """By wins. Equal wins share a place, listed by fewer games and then fewer points."""
        rows = await self._database.read(
            """WITH totals AS (
                   SELECT player_id, sum(won) AS wins, count(*) AS games,
                          1.0 * sum(points * NOT dice) / sum(rounds * NOT dice) AS per_round
                   FROM results WHERE guild_id = ?1 AND against = ?2 GROUP BY player_id
               )
               SELECT rank() OVER (ORDER BY wins DESC) AS place, count(*) OVER () AS players,
                      name, username, wins, games, per_round
               FROM totals
               JOIN players ON players.id = totals.player_id
               JOIN nicknames ON nicknames.player_id = players.id AND guild_id = ?1
               ORDER BY wins DESC, games, per_round IS NULL, per_round, players.id
               LIMIT ?3 OFFSET ?3 * ?4""",
            guild_id,
            against,
            PLAYERS_PER_PAGE,
            page,
        )
        names = told_apart([Name(row["name"], row["username"]) for row in rows])
        standings = tuple(
            Standing(row["place"], name, row["wins"], row["games"], row["per_round"])
            for row, name in zip(rows, names, strict=True)
        )
        return Leaderboard(guild_id, against, page, rows[0]["players"] if rows else 0, standings)


async def record_rounds(
    connection: Connection, game_id: int, results: Iterable[RoundResult]
) -> None:
    await connection.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                game_id,
                r.number,
                s.seat,
                r.tie_break,
                s.phase,
                s.laid,
                s.seat == r.out,
                s.points,
                s.score,
            )
            for r in results
            for s in r.seats
        ],
    )


async def record_results(connection: Connection, table: Table) -> None:
    """Credit each person with the rounds that they sat through. Whoever left places last."""
    assert table.game
    for occupant in table.occupants + table.leavers:
        if occupant.player is None or not table.was_dealt_in(occupant):
            continue
        stayed = occupant.left_round is None
        place = table.game.places[occupant.seat] if stayed else table.seats
        await connection.execute(
            """INSERT INTO results
               SELECT :game, :player, :guild, :against, :seat, :place, :won,
                      count(*), coalesce(sum(points), 0), :now, :dice
               FROM rounds
               WHERE game_id = :game AND seat = :seat AND NOT tie_break
                 AND round >= :first AND (:left IS NULL OR round < :left)""",
            {
                "game": table.id,
                "player": occupant.player.key,
                "guild": table.guild_id,
                "against": table.against,
                "seat": occupant.seat,
                "place": place,
                "won": place == 1 and table.seats > 1,
                "dice": table.setup.rules.dice,
                "now": table.changed_at,
                "first": occupant.first_round,
                "left": occupant.left_round,
            },
        )
