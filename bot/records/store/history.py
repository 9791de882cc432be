"""A server's finished games: listing, searching, exporting and voiding them."""

import json
import re
from collections.abc import Mapping
from sqlite3 import Connection, Row
from typing import TypeVar

from bot.model.results import PastGame
from bot.records.seasons.store import award_titles_afresh
from bot.records.views import GAMES_PER_PAGE, MOST_CSV_ROWS, History
from bot.store import ratings
from bot.store.database import Database
from bot.store.namesakes import naming_in
from bot.store.outcomes import RESULTS, past_games, setup_in
from bot.store.players import JOIN_NAMES, name_in, player_key

Key = TypeVar("Key")

# Solo games share one "server", in which each person has numbers of their own.
_OF_SERVER = "r.guild_id = :guild"
_OF_CALLER = f"r.guild_id = :guild AND r.player_id = {player_key(':caller')}"
_MOST_SEARCH_WORDS = 4


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, caller: int, page: int) -> History:
        theirs = _OF_SERVER if guild_id else _OF_CALLER
        rows = await self._database.read_report(
            f"""{RESULTS} WHERE {theirs} AND number IN (
                    SELECT DISTINCT number FROM results r WHERE {theirs}
                    ORDER BY number DESC LIMIT :size + 1 OFFSET :skip
                ) ORDER BY number DESC""",
            guild=guild_id,
            caller=caller,
            size=GAMES_PER_PAGE,
            skip=page * GAMES_PER_PAGE,
        )
        games = await self._past_games(guild_id, rows)
        pages_known = page + (2 if len(games) > GAMES_PER_PAGE else 1)
        return History(guild_id, page, tuple(games[:GAMES_PER_PAGE]), pages_known)

    async def game(self, guild_id: int, number: int) -> PastGame | None:
        sql = f"{RESULTS} WHERE r.guild_id = :guild AND number = :number"
        rows = await self._database.read_report(sql, guild=guild_id, number=number)
        return next(iter(await self._past_games(guild_id, rows)), None)

    async def search(
        self, guild_id: int, typed: str, editions: Mapping[str, str], only_void: bool, most: int
    ) -> list[PastGame]:
        """Return the game that has the typed number, and then the latest that fit every word.

        A word fits if it begins a game's number, or a word in the name of a player or the edition.
        `editions` has those names, by their keys.
        """
        words = _words(typed)[:_MOST_SEARCH_WORDS]
        named = await self._database.read_report(
            """SELECT id, name || ' ' || username AS names
               FROM nicknames JOIN players ON id = player_id WHERE guild_id = :guild""",
            guild=guild_id,
        )
        people = {row["id"]: row["names"] for row in named}
        word_fits, parameters = [], dict[str, object]()
        for n, word in enumerate(words):
            alternatives = ["0"]  # false, for a word that fits nothing
            if keys := _matching_keys(word, people):
                alternatives.append(f"+player_id IN (SELECT value FROM json_each(:players{n}))")
                parameters[f"players{n}"] = json.dumps(keys)
            if fitting := _matching_keys(word, editions):
                alternatives.append(f"edition IN (SELECT value FROM json_each(:editions{n}))")
                parameters[f"editions{n}"] = json.dumps(fitting)
            if word.isdecimal():
                alternatives.append(f"instr(number, :number{n}) = 1")
                parameters[f"number{n}"] = word
            word_fits.append(" OR ".join(alternatives))
        any_word = " OR ".join(word_fits) or "1"
        every_word = " AND ".join(f"max({fits})" for fits in word_fits) or "1"
        among = "guild_id = :guild AND void" if only_void else "guild_id = :guild"
        rows = await self._database.read_report(
            f"""{RESULTS} WHERE r.guild_id = :guild AND number IN (
                    SELECT number FROM results WHERE {among} AND number = :typed
                    UNION SELECT * FROM (
                        SELECT number FROM results WHERE {among} AND ({any_word})
                        GROUP BY number
                        HAVING {every_word}
                        ORDER BY number DESC LIMIT :most
                    )
                ) ORDER BY number != :typed, number DESC""",
            guild=guild_id,
            typed=" ".join(words),
            most=most,
            **parameters,
        )
        return (await self._past_games(guild_id, rows))[:most]

    async def csv_rows(self, guild_id: int, caller: int) -> list[Row]:
        """Return the latest results, in the order of `text.spreadsheet.COLUMNS`."""
        theirs = _OF_SERVER if guild_id else _OF_CALLER
        setups = await self._database.export(
            f"""SELECT edition, rules, json_group_array(id) FROM games
                WHERE id IN (SELECT game_id FROM results r WHERE {theirs}
                             ORDER BY number DESC LIMIT :most)
                GROUP BY edition, rules""",
            guild=guild_id,
            caller=caller,
            most=MOST_CSV_ROWS,
        )
        games = [(setup_in(row), json.loads(row[2])) for row in setups]
        with_house_rules = [game for setup, ids in games if setup.has_house_rules for game in ids]
        at_once = [game for setup, ids in games if setup.rules.at_once for game in ids]
        return await self._database.export(
            f"""SELECT number, datetime(finished_at, 'unixepoch') AS finished_utc, edition, against,
                       name, username, iif(against = 'nobody', NULL, place),
                       iif(against = 'nobody', NULL, won), part, rounds, iif(dice, NULL, points),
                       iif(dice, points, NULL), {ratings.shown("r")} AS rating, void,
                       iif(mu IS NULL, NULL, {ratings.provisional()}),
                       game_id IN (SELECT value FROM json_each(:with_house_rules)),
                       game_id IN (SELECT value FROM json_each(:at_once))
                FROM results r {JOIN_NAMES} WHERE {theirs}
                ORDER BY number DESC, place LIMIT :most""",
            with_house_rules=json.dumps(with_house_rules),
            at_once=json.dumps(at_once),
            guild=guild_id,
            caller=caller,
            most=MOST_CSV_ROWS,
        )

    async def set_void(self, guild_id: int, number: int, void: bool) -> None:
        """Strike a game out or restore it, and put right the ratings and titles that it bore on."""

        def mark(connection: Connection) -> None:
            connection.execute(
                "UPDATE results SET void = ? WHERE guild_id = ? AND number = ?",
                (void, guild_id, number),
            )
            ratings.rate_from(connection, guild_id, number)
            award_titles_afresh(connection, guild_id, number)

        await self._database.transact(mark)
        await ratings.Ratings(self._database).catch_up()

    async def _past_games(self, guild_id: int, rows: list[Row]) -> list[PastGame]:
        shown = await naming_in(self._database, guild_id)
        return past_games(rows, [shown(name_in(row)) for row in rows])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,·#-]+", text.casefold())


def _matching_keys(beginning: str, names: Mapping[Key, str]) -> list[Key]:
    """Return the keys of the names that have a word with this beginning."""
    return [
        key
        for key, name in names.items()
        if any(word.startswith(beginning) for word in _words(name))
    ]
