"""A server's finished games."""

from itertools import groupby
from sqlite3 import Row

from bot.store import ratings
from bot.store.database import Database
from bot.store.players import NAMED, name_in
from bot.views.people import told_apart
from bot.views.results import GAMES_PER_PAGE, MOST_ROWS, History, Part, PastGame, Result

_RESULTS = f"""SELECT r.*, name, username, {ratings.shown("r")} AS rating,
                      {ratings.before_game(ratings.shown("e"))} AS earlier
               FROM results r {NAMED}"""
# Solo games share one "server", and there only the caller's own are shown.
_NUMBERS = {
    True: "SELECT DISTINCT number FROM results WHERE guild_id = :guild",
    False: """SELECT number FROM results WHERE guild_id = :guild
              AND player_id = (SELECT id FROM players WHERE discord_id = :caller)""",
}


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, caller: int, page: int) -> History:
        rows = await self._database.study(
            f"""{_RESULTS} WHERE r.guild_id = :guild AND number IN (
                    {_NUMBERS[bool(guild_id)]} ORDER BY number DESC LIMIT :size + 1 OFFSET :skip
                ) ORDER BY number DESC""",
            guild=guild_id,
            caller=caller,
            size=GAMES_PER_PAGE,
            skip=page * GAMES_PER_PAGE,
        )
        games = _games(rows)
        return History(guild_id, page, tuple(games[:GAMES_PER_PAGE]), len(games) > GAMES_PER_PAGE)

    async def game(self, guild_id: int, number: int) -> PastGame | None:
        sql = f"{_RESULTS} WHERE r.guild_id = :guild AND number = :number"
        return next(
            iter(_games(await self._database.study(sql, guild=guild_id, number=number))), None
        )

    async def everything(self, guild_id: int, caller: int) -> list[Row]:
        """The latest MOST_ROWS results, for a spreadsheet."""
        return await self._database.export(
            f"""SELECT number, datetime(finished_at, 'unixepoch') AS finished_utc, edition, against,
                       name, username, place, won, part, rounds, iif(dice, NULL, points),
                       iif(dice, points, NULL), {ratings.shown("r")} AS rating, void
                FROM results r {NAMED}
                WHERE r.guild_id = :guild AND (:guild OR discord_id = :caller)
                ORDER BY number DESC, place LIMIT :most""",
            guild=guild_id,
            caller=caller,
            most=MOST_ROWS,
        )


async def outcome_of(database: Database, game_id: int) -> PastGame | None:
    return next(iter(_games(await database.read(f"{_RESULTS} WHERE game_id = ?", game_id))), None)


def _games(rows: list[Row]) -> list[PastGame]:
    games = []
    for number, group in groupby(rows, lambda row: row["number"]):
        people = sorted(group, key=lambda row: (row["part"] == Part.LEFT, row["place"]))
        results = tuple(
            Result(
                name, row["place"], bool(row["won"]), Part(row["part"]), row["rating"], _change(row)
            )
            for row, name in zip(people, told_apart(list(map(name_in, people))), strict=True)
        )
        first = people[0]
        facts = (first["game_id"], first["finished_at"], first["edition"], bool(first["void"]))
        games.append(PastGame(number, *facts, results))
    return games


def _change(row: Row) -> int:
    earlier = ratings.FIRST_RATING if row["earlier"] is None else row["earlier"]
    return 0 if row["rating"] is None else int(row["rating"] - earlier)
