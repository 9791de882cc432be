"""Opening the database's file, and saying what is wrong when that fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event

_STEPS_BETWEEN_CHECKS = 10_000  # how often a long statement checks whether to stop
# On macOS, a plain fsync leaves data in the drive's cache, where a power cut loses it.
FLUSH_TO_DISK = "PRAGMA fullfsync = ON"
# SQLite's message about a damaged schema quotes the damage, which Python may fail to decode.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)


class UnusableDatabase(Exception):
    """The database cannot be used. The message is one line that tells the operator what to do."""


def open_existing(path: Path, stop: Event | None = None) -> sqlite3.Connection:
    """Connect without creating the file. Setting `stop` interrupts a long statement."""
    connection = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)
    connection.execute(FLUSH_TO_DISK)
    if stop:
        connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_CHECKS)
    return connection


def beside(path: Path, ending: str) -> Path:
    """Return the database's real path, past any link, with an ending added such as "-wal"."""
    real = path.resolve()
    return real.with_name(real.name + ending)


def damage_in(connection: sqlite3.Connection) -> str | None:
    """Check every page and every index, and return the first thing that is wrong, if any is."""
    [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
    return None if verdict == "ok" else " ".join(verdict.split())


def is_damage(error: Exception) -> bool:
    """Whether the file is corrupt, as opposed to missing, locked or on a full disk."""
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


@contextmanager
def explaining_errors(path: Path) -> Iterator[None]:
    """Turn any of SQLite's errors in the block into UnusableDatabase."""
    try:
        yield
    except SQLITE_ERRORS as error:
        raise unusable(path, error) from error


def unusable(path: Path, error: Exception) -> UnusableDatabase:
    """Return the error as a line that tells the operator what to check."""
    also = (
        ", or restore a backup with `phase10-bot restore`"
        if is_damage(error)
        else " and its permissions"
    )
    return UnusableDatabase(
        f"Cannot use the database at {path}: {error}. Check DATABASE_PATH{also}."
    )
