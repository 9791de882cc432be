"""What the operator's commands read from a database of any format, which a bot may be using."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.model.timing import KEPT_AFTER_REMOVAL
from bot.store.files import beside, damage_in, explaining_errors, open_existing
from bot.store.formats import format_of, has_column


def examine(path: Path) -> tuple[int, int, int]:
    """Return the file's format and its counts of open and unreadable games, changing nothing."""
    with _reading(path) as connection:
        if not (version := format_of(path, connection)):
            return 0, 0, 0
        if damage := damage_in(connection):
            raise sqlite3.DatabaseError(damage)
        [(open_games, unreadable)] = connection.execute(
            """SELECT count(*) FILTER (WHERE closed_at IS NULL),
                      count(*) FILTER (WHERE status = 'unreadable') FROM games"""
        )
        return version, open_games, unreadable


def count_open_games(path: Path) -> tuple[int, int, int]:
    """Return how many games are in play, paused and in the lobby, reading no finished one."""
    with _reading(path) as connection:
        if not format_of(path, connection):
            return 0, 0, 0
        [(started, paused, lobbies)] = connection.execute(
            """SELECT count(*) FILTER (WHERE status = 'playing'),
                      count(json_extract(timing, '$.pause')) FILTER (WHERE status = 'playing'),
                      count(*) FILTER (WHERE status = 'lobby')
               FROM games WHERE closed_at IS NULL"""
        )
        return started - paused, paused, lobbies


def pending_erasures(path: Path) -> list[tuple[int, int]]:
    """Return each server that the bot is no longer in, with when it is erased, soonest first."""
    with _reading(path) as connection:
        if not has_column(connection, "servers", "removed_at"):
            return []
        sql = "SELECT guild_id, removed_at + ? FROM servers WHERE removed_at ORDER BY removed_at"
        return connection.execute(sql, (KEPT_AFTER_REMOVAL,)).fetchall()


def is_blank(path: Path) -> bool:
    """Whether there is no file, or one with nothing in it."""
    if not path.exists():
        return True
    with _reading(path) as connection:
        return not format_of(path, connection)


def identity_of(path: Path) -> str:
    """Return what tells this database from others. It is empty for one from before format 4."""
    return str(_installation_value(path, "identity") or "")


def application_of(path: Path) -> int | None:
    """Return the id of the Discord application that the database belongs to, if that is known."""
    application_id = _installation_value(path, "application_id")
    return int(application_id) if application_id else None


def size_on_disk(path: Path) -> int:
    """Return the bytes that the database takes, with its write-ahead log."""
    size = path.stat().st_size
    with suppress(FileNotFoundError):
        size += beside(path, "-wal").stat().st_size
    return size


def _installation_value(path: Path, column: str) -> int | str | None:
    with _reading(path) as connection:
        if not has_column(connection, "installation", column):
            return None
        rows = connection.execute(f"SELECT {column} FROM installation").fetchall()
        value: int | str | None = rows[0][0]
        return value


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    with explaining_errors(path), closing(open_existing(path)) as connection:
        yield connection
