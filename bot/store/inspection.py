"""What `doctor` and `status` read from a database, which a running bot may be using."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.files import beside, damage_in, open_existing, unusable
from bot.store.formats import format_of


def examine(path: Path) -> tuple[int, int, int]:
    """Return the file's format and its counts of open and set-aside games, changing nothing."""
    try:
        with closing(open_existing(path)) as connection:
            if not (version := format_of(path, connection)):
                return 0, 0, 0
            if damage := damage_in(connection):
                raise sqlite3.DatabaseError(damage)
            [(open_games, set_aside)] = connection.execute(
                """SELECT count(*) FILTER (WHERE closed_at IS NULL),
                          count(*) FILTER (WHERE status = 'unreadable') FROM games"""
            )
            return version, open_games, set_aside
    except sqlite3.Error as error:
        raise unusable(path, error) from error


def count_open_games(path: Path) -> tuple[int, int, int]:
    """Return how many games are in play, paused and in the lobby, reading no finished one."""
    try:
        with closing(open_existing(path)) as connection:
            if not format_of(path, connection):
                return 0, 0, 0
            [(started, paused, lobbies)] = connection.execute(
                """SELECT count(*) FILTER (WHERE status = 'playing'),
                          count(json_extract(timing, '$.pause')) FILTER (WHERE status = 'playing'),
                          count(*) FILTER (WHERE status = 'lobby')
                   FROM games WHERE closed_at IS NULL"""
            )
            return started - paused, paused, lobbies
    except sqlite3.Error as error:
        raise unusable(path, error) from error


def size_on_disk(path: Path) -> int:
    """Return the bytes that the database takes, with its write-ahead log."""
    size = path.stat().st_size
    with suppress(FileNotFoundError):
        size += beside(path, "-wal").stat().st_size
    return size
