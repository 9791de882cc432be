"""The daily deal's secret, its puzzles, and each person's tries."""

import secrets
from datetime import date
from sqlite3 import Connection, Row

import msgspec

from bot.daily.calendar import Calendar
from bot.daily.model import Entry, Puzzle, Score, Try, Turn
from bot.daily.store.calendars import record_latest_try
from bot.engine.cards import Card
from bot.store.database import Database
from bot.store.players import player_key
from bot.store.snapshots import encode

_SECRET_BYTES = 32
_THEIRS = f"player_id = {player_key(':who')}"

_decode_puzzle = msgspec.json.Decoder(Puzzle, dec_hook=lambda _, code: Card(code)).decode
_decode_turns = msgspec.json.Decoder(tuple[Turn, ...], dec_hook=lambda _, code: Card(code)).decode


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_in_use(self) -> bool:
        """Whether anyone has ever asked this bot for a daily deal."""
        return bool(await self._database.read("SELECT 1 FROM daily_secret"))

    async def secret(self) -> bytes:
        """Return the secret that every deal follows from, which is made on first use."""
        if not await self.is_in_use():
            await self._database.write(
                "INSERT INTO daily_secret SELECT ? WHERE NOT EXISTS (SELECT 1 FROM daily_secret)",
                secrets.token_bytes(_SECRET_BYTES),
            )
        [(secret,)] = await self._database.read("SELECT secret FROM daily_secret")
        return bytes(secret)

    async def puzzle(self, day: date) -> Puzzle | None:
        rows = await self._database.read("SELECT puzzle FROM daily_puzzles WHERE day = ?", str(day))
        return _decode_puzzle(rows[0][0]) if rows else None

    async def add_puzzle(self, day: date, puzzle: Puzzle) -> None:
        sql = "INSERT INTO daily_puzzles VALUES (?, ?)"
        await self._database.write(sql, str(day), encode(puzzle))

    async def entry(self, discord_id: int, day: date) -> Entry | None:
        """Return a person's try at a day's deal, if they have begun one."""
        rows = await self._database.read(
            """SELECT turns, laid_in, points, streak, due_at
               FROM daily_tries JOIN players ON id = player_id WHERE discord_id = ? AND day = ?""",
            discord_id,
            str(day),
        )
        if not rows:
            return None
        [row] = rows
        tried = Try(_decode_turns(row["turns"]), score_in(row))
        return Entry(day, tried, row["streak"] or 0, row["due_at"])

    async def begin(self, discord_id: int, calendar: Calendar, mark: int) -> None:
        """Begin a person's try at the deal of their calendar's present day."""
        latest = calendar.try_begun_now()

        def insert(connection: Connection) -> None:
            due_at = calendar.end_of(latest.day)
            connection.execute(
                """INSERT INTO daily_tries (player_id, day, mark, follows, due_at)
                   SELECT id, ?, ?, ?, ? FROM players WHERE discord_id = ?""",
                (str(latest.day), mark, str(latest.follows), due_at, discord_id),
            )
            record_latest_try(connection, discord_id, latest, calendar.setting.guild_id)

        await self._database.transact(insert)

    async def save(self, discord_id: int, day: date, tried: Try) -> None:
        """Store a try after a move and, if that ended it, its score and the streak."""
        this = {"who": discord_id, "day": str(day)}

        def update(connection: Connection) -> None:
            sql = f"UPDATE daily_tries SET turns = :turns WHERE {_THEIRS} AND day = :day"
            connection.execute(sql, this | {"turns": encode(tried.turns)})
            if tried.score:
                sql = f"""UPDATE daily_tries SET laid_in = :turns, points = :points, due_at = NULL
                          WHERE {_THEIRS} AND day = :day"""
                connection.execute(sql, this | msgspec.structs.asdict(tried.score))
                _update_streaks(connection, discord_id, day)

        await self._database.transact(update)

    async def is_spent(self, day: date, mark: int) -> bool:
        """Whether a try with this mark was begun on this day, and then deleted."""
        sql = "SELECT 1 FROM daily_spent WHERE day = ? AND mark = ?"
        return bool(await self._database.read(sql, str(day), mark))

    async def forget_spent(self, before: date) -> None:
        await self._database.write("DELETE FROM daily_spent WHERE day < ?", str(before))


def score_in(row: Row) -> Score | None:
    """Return the score in a row that has a try's `laid_in` and `points`, if the try is over."""
    return None if row["points"] is None else Score(row["laid_in"], row["points"])


def _update_streaks(connection: Connection, discord_id: int, day: date) -> None:
    """Count the streak on this day, and on the day after it, which may have finished first."""
    finished = f"""SELECT day, follows FROM daily_tries
                   WHERE {_THEIRS} AND day >= :day AND points IS NOT NULL ORDER BY day"""
    count = f"""UPDATE daily_tries SET streak = 1 + coalesce(
                    (SELECT max(streak) FROM daily_tries
                     WHERE {_THEIRS} AND day >= :follows AND day < :day), 0)
                WHERE {_THEIRS} AND day = :day"""
    who = {"who": discord_id}
    for row in connection.execute(finished, who | {"day": str(day)}).fetchall():
        connection.execute(count, who | dict(row))
