"""Reading a finished game: its verdict, and each person's result and rating."""

from collections.abc import Sequence
from itertools import groupby
from sqlite3 import Row

from bot.model.people import Name, told_apart
from bot.model.results import Participation, PastGame, Result
from bot.model.setup import Setup
from bot.model.table import Table
from bot.store import ratings, snapshots
from bot.store.database import Database
from bot.store.players import JOIN_NAMES, name_in

# Each result `r`, with its player's name and rating, and the rating that they had before it.
RESULTS = f"""SELECT r.*, name, username, rules, placings, unequal_starts, computer_numbers,
                      {ratings.shown("r")} AS rating,
                      {ratings.before_game(ratings.shown("e"))} AS earlier,
                      {ratings.provisional()} AS provisional
               FROM results r {JOIN_NAMES} JOIN games g ON g.id = r.game_id"""


async def outcome_of(database: Database, table: Table) -> PastGame:
    """Return a finished game's verdict and results, with its people named as at their table."""
    rows = await database.read(f"{RESULTS} WHERE game_id = ?", table.id)
    if not rows:
        [(stored,)] = await database.read("SELECT placings FROM games WHERE id = ?", table.id)
        placings = snapshots.decode_placings(stored)
        return PastGame(0, table.id, table.changed_at, table.setup, placings)
    # Someone who sat there and got no result can still share a name with someone who did.
    everyone = await database.read(
        f"""SELECT DISTINCT r.player_id, name, username
            FROM (SELECT player_id, guild_id FROM occupants JOIN games ON id = game_id
                  WHERE game_id = ?) r {JOIN_NAMES}""",
        table.id,
    )
    keys = (row["player_id"] for row in everyone)
    names = dict(zip(keys, told_apart(list(map(name_in, everyone))), strict=True))
    return past_games(rows, [names.get(row["player_id"], name_in(row)) for row in rows])[0]


def past_games(rows: list[Row], names: Sequence[Name]) -> list[PastGame]:
    """Return the games in rows of `RESULTS` that are ordered by game, given a name for each row."""
    games = []
    for number, group in groupby(zip(rows, names, strict=True), lambda each: each[0]["number"]):
        people = sorted(
            group, key=lambda each: (each[0]["part"] == Participation.LEFT, each[0]["place"])
        )
        game, _ = people[0]
        games.append(
            PastGame(
                number=number,
                game_id=game["game_id"],
                finished_at=game["finished_at"],
                setup=setup_in(game),
                placings=snapshots.decode_placings(game["placings"]),
                results=tuple(_result(row, name) for row, name in people),
                void=bool(game["void"]),
                unequal_starts=bool(game["unequal_starts"]),
                computer_numbers=snapshots.decode_numbers(game["computer_numbers"]),
            )
        )
    return games


def setup_in(row: Row) -> Setup:
    """Return the setup in a row that has a game's `edition` and `rules`."""
    return Setup(row["edition"], snapshots.decode_rules(row["rules"]))


def _result(row: Row, name: Name) -> Result:
    return Result(
        name=name,
        seat=row["seat"],
        place=row["place"],
        part=Participation(row["part"]),
        points=row["points"],
        rating=row["rating"],
        change=_rating_change(row),
        provisional=bool(row["provisional"]),
    )


def _rating_change(row: Row) -> int:
    earlier = ratings.FIRST_RATING if row["earlier"] is None else row["earlier"]
    return 0 if row["rating"] is None else int(row["rating"] - earlier)
