"""Ratings: a pure function of a server's results, in order, so that they can always be rebuilt."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import lcm
from operator import itemgetter
from sqlite3 import Connection, Row
from statistics import fmean

from openskill.models import PlackettLuce

from bot.model.results import GAMES_FOR_A_SETTLED_RATING, Against, Participation
from bot.model.table import TIMEOUTS_TO_BE_AWAY
from bot.store.database import Database

Skill = tuple[float, float]  # openskill's mu and sigma

_MODEL = PlackettLuce()
FIRST_RATING = 1000
_GAMES_AT_ONCE = 5  # in one transaction, which moves have to wait for


def shown(result: str) -> str:
    """Return SQL for the rating shown after a result: 1000 at first, and low while uncertain."""
    return f"CAST(round({FIRST_RATING} + 20 * ({result}.mu - 3 * {result}.sigma)) AS INTEGER)"


def finish(result: str) -> str:
    """Return SQL for the finishing order. The absent and leavers always come last."""
    behind = f"CASE {result}.part WHEN 'absent' THEN 100 WHEN 'left' THEN 200 ELSE 0 END"
    return f"({result}.place + {behind})"


def before_game(value: str) -> str:
    """Return SQL for a value from `e`, the last rated result of `r`'s player before `r` itself."""
    return f"""(SELECT {value} FROM results e INDEXED BY ratings
                WHERE e.guild_id = r.guild_id AND e.dice = r.dice AND e.player_id = r.player_id
                  AND e.mu IS NOT NULL AND e.number < r.number
                ORDER BY e.number DESC LIMIT 1)"""


def provisional() -> str:
    """Return SQL for whether `r`'s player has too few rated games of its kind, up to `r`."""
    return f"""NOT EXISTS (SELECT 1 FROM results e INDEXED BY ratings
                WHERE e.guild_id = r.guild_id AND e.dice = r.dice AND e.player_id = r.player_id
                  AND e.mu IS NOT NULL AND e.number <= r.number
                LIMIT 1 OFFSET {GAMES_FOR_A_SETTLED_RATING - 1})"""


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rebuild(self, guild_id: int) -> None:
        """Rate all of a server's games again, from its first."""
        await self._database.transact(partial(rate_from, guild_id=guild_id, number=1))
        await self.catch_up()

    async def catch_up(self) -> None:
        """Rate every game whose ratings are out of date.

        It does a few games at a time, so that moves go on meanwhile and a crash loses nothing.
        """
        while behind := await self._database.read(
            "SELECT guild_id, unrated_from FROM servers WHERE unrated_from IS NOT NULL LIMIT 1"
        ):
            [(guild_id, number)] = behind
            await self._database.transact(partial(rate_from, guild_id=guild_id, number=number))


def rate_from(connection: Connection, guild_id: int, number: int) -> None:
    """Rate a few games, from this one or an earlier unrated one, and note where the rest begin."""
    [(first,)] = connection.execute(
        """SELECT min(?2, coalesce((SELECT unrated_from FROM servers WHERE guild_id = ?1), ?2))""",
        (guild_id, number),
    )
    for game in range(first, first + _GAMES_AT_ONCE):
        _rate_game(connection, guild_id, game)
    connection.execute(
        """INSERT INTO servers (guild_id, unrated_from)
           VALUES (?1, (SELECT min(number) FROM results WHERE guild_id = ?1 AND number >= ?2))
           ON CONFLICT DO UPDATE SET unrated_from = excluded.unrated_from""",
        (guild_id, first + _GAMES_AT_ONCE),
    )


def _rate_game(connection: Connection, guild_id: int, number: int) -> None:
    rows = connection.execute(
        f"""SELECT player_id, game_id, seat, {finish("r")} AS finish, part, against, void,
                   {before_game("mu")} AS mu, {before_game("sigma")} AS sigma,
                   (SELECT unequal_starts FROM games WHERE id = r.game_id) AS unequal_starts
            FROM results r WHERE guild_id = ? AND number = ?""",
        (guild_id, number),
    ).fetchall()
    if not rows:
        return
    game = rows[0]
    counts = game["against"] == Against.PEOPLE and not (game["void"] or game["unequal_starts"])
    skills = {}
    if counts and not _had_a_player_kicked(connection, game["game_id"]):
        skills = _new_skills([row for row in rows if row["part"] != Participation.GUEST])
    connection.executemany(
        "UPDATE results SET mu = ?, sigma = ? WHERE (guild_id, number, player_id) = (?, ?, ?)",
        [(*skills.get(key, (None, None)), guild_id, number, key) for key, *_ in rows],
    )


def _had_a_player_kicked(connection: Connection, game_id: int) -> bool:
    """Whether someone who began the game was kicked while playing. Nobody may gain by that."""
    sql = """SELECT 1 FROM occupants
             WHERE game_id = ? AND kicked AND has_moved AND first_round = 1 AND timeouts < ?"""
    return bool(connection.execute(sql, (game_id, TIMEOUTS_TO_BE_AWAY)).fetchone())


def _new_skills(rows: Sequence[Row]) -> dict[int, Skill]:
    """Return each player's skill after a game, by their key.

    Those who tied take turns in the places that they share, and get the average. The model's own
    way with a tie can make a shared first worth less than third.
    """
    ordered = sorted(rows, key=itemgetter("finish", "seat"))
    ties = [
        [list(side) for _, side in groupby(equals, itemgetter("seat"))]
        for _, equals in groupby(ordered, itemgetter("finish"))
    ]
    if sum(map(len, ties)) < 2:
        return {}
    outcomes = [
        _skills_after([tie[(n + turn) % len(tie)] for tie in ties for n in range(len(tie))])
        for turn in range(lcm(*map(len, ties)))
    ]
    return {
        key: (fmean(each[key][0] for each in outcomes), fmean(each[key][1] for each in outcomes))
        for key in outcomes[0]
    }


def _skills_after(sides: list[list[Row]]) -> dict[int, Skill]:
    """Return each player's skill, by their key, if the sides finished in this order."""
    # The model adds up a team's skills, but partners play one hand. So a lone player fills a team.
    size = max(map(len, sides))
    teams = [
        [_MODEL.rating(row["mu"], row["sigma"]) for row in (side * size)[:size]] for side in sides
    ]
    return {
        row["player_id"]: (rating.mu, rating.sigma)
        for side, team in zip(sides, _MODEL.rate(teams), strict=True)
        for row, rating in zip(side, team, strict=False)
    }
