"""One player's record, added up from their results."""

from itertools import groupby
from statistics import fmean

from bot.engine.phases import CLASSIC_PHASES, from_notation
from bot.model.people import Level, Name
from bot.model.results import Against
from bot.records.model import Title
from bot.records.store.titles import titles_of
from bot.records.views import (
    GAMES_FOR_PHASES,
    GameCategory,
    HeadToHead,
    LevelRecord,
    PhaseRecord,
    Stats,
)
from bot.store import ratings
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.players import name_in, player_key

_THEIRS = "r.player_id = :player AND r.guild_id = :guild AND NOT r.void"
_IN_CATEGORY = f"{_THEIRS} AND r.against = :against AND r.dice = :dice"
_RESULTS = "results r INDEXED BY results_by_player"


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def stats(
        self,
        guild_id: int,
        discord_id: int,
        category: GameCategory | None,
        rival: tuple[int, Name] | None,
    ) -> Stats | None:
        """Return a player's stats for one category, by default the first that they have played.

        None if they have no games.
        """
        who = await self._database.read_report(
            """SELECT id, name, username FROM players
               JOIN nicknames ON player_id = id AND guild_id = :guild WHERE discord_id = :who""",
            guild=guild_id,
            who=discord_id,
        )
        if not who:
            return None
        where: dict[str, object] = {"player": who[0]["id"], "guild": guild_id}
        # Naming every `against` lets SQLite go on to the player in this index.
        played = await self._database.read_report(
            f"""SELECT DISTINCT against, dice FROM results r INDEXED BY results_to_rank
                WHERE {_THEIRS} AND against IN ('people', 'computers', 'nobody')
                ORDER BY against != 'people', against, dice""",
            **where,
        )
        categories = [GameCategory(Against(against), bool(dice)) for against, dice in played]
        if not categories:
            return None
        if category is None or category not in categories:
            category = categories[0]
        where |= {"against": category.against, "dice": category.dice}

        rows = await self._database.read_report(
            f"""SELECT won, rounds, points, went_out, least, most, counted_place,
                       {ratings.shown("r")}
                FROM {_RESULTS} WHERE {_IN_CATEGORY} ORDER BY number""",
            **where,
        )
        won, rounds, points, went_out, least, most, places, rated = zip(*rows, strict=True)
        placings = [each for each in places if each is not None]
        streaks = [len(list(games)) if outcome else 0 for outcome, games in groupby(won)]
        low = min((each for each in least if each is not None), default=None)
        high = max((each for each in most if each is not None), default=None)
        rating_history = tuple(each for each in rated if each is not None)
        # A rival who has never played here is not among the server's names.
        shown = await naming_in(self._database, guild_id, outsider=rival[1] if rival else None)
        name, versus = shown(name_in(who[0])), None
        if rival and category.against is not Against.NOBODY:
            versus = await self._versus(where, rival[0], shown(rival[1]))
        return Stats(
            name=name,
            category=category,
            other_categories=tuple(each for each in categories if each != category),
            games=len(rows),
            wins=sum(won),
            streak=streaks[-1],
            best_streak=max(streaks),
            rounds=sum(rounds),
            points=sum(points),
            went_out=sum(went_out),
            best_round=high if category.dice else low,
            worst_round=low if category.dice else high,
            scores=points,
            ratings=(ratings.FIRST_RATING, *rating_history) if rating_history else (),
            phases=await self._phases(where),
            versus=versus,
            average_place=fmean(placings) if placings else None,
            levels=await self._levels(where) if category.against is Against.COMPUTERS else (),
            titles=await titles_of(self._database, guild_id, who[0]["id"]),
        )

    async def titles(self, guild_id: int, discord_id: int) -> tuple[Title, ...]:
        """Return a person's titles in a server, which they can hold without a finished game."""
        sql = "SELECT id FROM players WHERE discord_id = :who"
        rows = await self._database.read_report(sql, who=discord_id)
        return await titles_of(self._database, guild_id, rows[0]["id"]) if rows else ()

    async def _levels(self, where: dict[str, object]) -> tuple[LevelRecord, ...]:
        """Return the player's record by the strongest computer opponent in each game.

        A stand-in does not count as an opponent, since it cannot win.
        """
        rows = await self._database.read_report(
            f"""SELECT (SELECT level FROM occupants o
                        WHERE o.game_id = r.game_id AND o.seat != r.seat AND left_round IS NULL
                          AND o.seat IN (
                              SELECT json_extract(value, '$.seat') FROM games g, json_each(placings)
                              WHERE g.id = r.game_id
                                AND json_extract(value, '$.played_by') = 'computer'
                          )
                        ORDER BY level != 'hard', level != 'normal' LIMIT 1
                       ) AS strongest, count(*), sum(won)
                FROM {_RESULTS} WHERE {_IN_CATEGORY} GROUP BY strongest""",
            **where,
        )
        figures = {level: (games, wins) for level, games, wins in rows}
        return tuple(LevelRecord(level, *figures[level]) for level in Level if level in figures)

    async def _phases(self, where: dict[str, object]) -> tuple[PhaseRecord, ...]:
        """Return the player's record on each phase: Classic's in order, then the most tried."""
        rows = await self._database.read_report(
            f"""SELECT goal, count(*), sum(laid)
                FROM (SELECT * FROM {_RESULTS} WHERE {_IN_CATEGORY}
                      ORDER BY number DESC LIMIT :most) r
                CROSS JOIN rounds d ON d.game_id = r.game_id AND d.seat = r.seat
                 AND d.round >= first_round
                 AND d.round < first_round + r.rounds + json_array_length(rounds_of_others)
                 AND d.round NOT IN (SELECT value FROM json_each(rounds_of_others))
                WHERE goal IS NOT NULL GROUP BY goal ORDER BY 2 DESC, goal""",
            most=GAMES_FOR_PHASES,
            **where,
        )
        records = (PhaseRecord(from_notation(goal)[0], tries, laid) for goal, tries, laid in rows)
        order = {phase: place for place, phase in enumerate(CLASSIC_PHASES)}
        return tuple(sorted(records, key=lambda record: order.get(record.phase, len(order))))

    async def _versus(self, where: dict[str, object], discord_id: int, name: Name) -> HeadToHead:
        [counts] = await self._database.read_report(
            f"""SELECT total(gap < 0), total(gap > 0),
                       total(gap = 0 AND NOT together), total(together)
                FROM (
                    SELECT {ratings.finish("r")} - {ratings.finish("o")} AS gap,
                           r.seat = o.seat AND r.part = o.part AS together
                    FROM {_RESULTS} CROSS JOIN results o USING (game_id)
                    WHERE {_IN_CATEGORY}
                      AND o.player_id = {player_key(":rival")}
                )""",
            rival=discord_id,
            **where,
        )
        return HeadToHead(name, *map(int, counts))
