"""Putting a backup in the database's place.

The backup keeps its format, so that the release that made it can still open it. It is prepared
under another name, and takes the database's only once it is whole.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot.store.backups import BackupFolder
from bot.store.claim import claimed
from bot.store.copies import copy
from bot.store.erasure import erase_person
from bot.store.files import SQLITE_ERRORS, UnusableDatabase, beside, damage_in, open_existing
from bot.store.formats import format_of, has_column, require_ours

# Discord shows messages from after the backup. This has every game in play send its own afresh.
_OUTDATE_MESSAGES = """
    UPDATE posts SET version = 0, round = 0, call = 0 WHERE slot != 'welcome' AND game_id IN (
        SELECT id FROM games WHERE closed_at IS NULL
        AND iif(json_valid(timing), json_extract(timing, '$.pause'), NULL) IS NULL
    )"""


class Restored(NamedTuple):
    format: int
    set_aside_as: Path | None  # None if there was no database
    was_readable: bool  # if not, only other copies could say who has deleted their data
    kept_deleted: int  # people who are in the backup, and have deleted their data since


class _People(NamedTuple):
    """What one file knows of its players, by their keys."""

    named: dict[int, int]  # with their Discord ids
    deleted: set[int]  # at their own wish
    first_game: tuple[int, int] | None  # its id and its time, which a database's copies share


def restore(backup: Path, database: Path, folder: BackupFolder, now: datetime) -> Restored:
    """Replace the database with the backup, which stays as it is. Raises UnusableDatabase."""
    version = _format_if_sound(backup, database)
    # A missing or damaged database is what a restore is for.
    with suppress(*SQLITE_ERRORS), closing(open_existing(database)) as connection:
        require_ours(database, connection)
    prepared = beside(database, ".restoring")
    with claimed(database, "Stop it before you restore."):
        try:
            copy(backup, prepared)
            present = _people_in(database)
            others = filter(None, [present, *map(_people_in, folder.every_copy())])
            kept_deleted = _prepare(prepared, others)
            _match_owner(database, prepared, beside(database, ".lock"))
            set_aside_as = _set_aside(database, folder.path_beside("replaced", prepared, now))
            prepared.replace(database.resolve())
        except (OSError, *SQLITE_ERRORS) as error:
            raise UnusableDatabase(f"Cannot restore {backup} to {database}: {error}.") from error
        finally:
            prepared.unlink(missing_ok=True)
    return Restored(version, set_aside_as, present is not None, kept_deleted)


def _format_if_sound(backup: Path, database: Path) -> int:
    """Return the backup's format, or refuse a file that cannot take the database's place."""
    if not backup.is_file():
        raise UnusableDatabase(
            f"There is no file at {backup}. `phase10-bot status` names the latest backup."
        )
    if database.exists() and backup.samefile(database):
        raise UnusableDatabase(f"{backup} is the database itself. Name one of its backups.")
    try:
        with closing(open_existing(backup)) as connection:
            require_ours(backup, connection, fix="Choose another file.")
            version = format_of(backup, connection)
            problem = damage_in(connection) if version else "it is empty"
    except SQLITE_ERRORS as error:
        problem = str(error)
    if problem:
        raise UnusableDatabase(f"Cannot restore {backup}: {problem}. Nothing has been changed.")
    return version


def _people_in(path: Path) -> _People | None:
    """Return the file's players, or None if it is missing or too damaged to say."""
    with suppress(*SQLITE_ERRORS), closing(open_existing(path)) as connection:
        return _people(connection)
    return None


def _people(connection: sqlite3.Connection) -> _People:
    deleted = "SELECT id FROM players WHERE discord_id IS NULL"
    if has_column(connection, "players", "erased_with_server"):
        deleted += " AND NOT erased_with_server"
    first_game = "SELECT id, opened_at FROM games WHERE guild_id ORDER BY id LIMIT 1"
    return _People(
        dict(connection.execute("SELECT id, discord_id FROM players WHERE discord_id")),
        {key for (key,) in connection.execute(deleted)},
        connection.execute(first_game).fetchone(),
    )


def _prepare(path: Path, others: Iterable[_People]) -> int:
    """Erase those who have since deleted their data, and count them. Mark messages out of date."""
    with closing(open_existing(path)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        people = _people(connection)
        deleted = {key for other in others for key in _deleted_among(people, other)}
        with connection:
            for key in deleted:
                erase_person(connection, people.named[key])
            connection.execute(_OUTDATE_MESSAGES)
        if deleted:
            connection.execute("VACUUM")  # which leaves no trace of them in the file
    return len(deleted)


def _deleted_among(people: _People, other: _People) -> set[int]:
    """Return the keys of those people whom the other file knows to have deleted their data.

    Before format 4, every database counted its keys from 1. Where two files give a key to different
    people they have parted ways, and only keys up to the last that they agree on mean the same.
    """
    deleted = other.deleted & people.named.keys()
    last_agreed = 0
    for key in sorted(people.named.keys() & other.named.keys()):
        if people.named[key] != other.named[key]:
            return {each for each in deleted if each < last_agreed}
        last_agreed = key
    share_a_history = last_agreed or people.first_game in (None, other.first_game)
    return deleted if share_a_history else set()


def _match_owner(database: Path, *files: Path) -> None:
    """Give the files the database's owner, so that a restore by root locks no service out."""
    owner = (database if database.exists() else database.resolve().parent).stat()
    if os.name == "posix" and os.geteuid() == 0:
        for path in filter(Path.exists, files):
            os.chown(path, owner.st_uid, owner.st_gid)


def _set_aside(database: Path, place: Path) -> Path | None:
    """Move the database away with its write-ahead log, which SQLite would apply to the next."""
    had_one = database.exists()
    for ending in ("", "-wal", "-shm"):
        if (path := beside(database, ending)).exists():
            moved = Path(shutil.move(path, f"{place}{ending}"))
            moved.touch()  # its time to expire begins now
    return place if had_one else None
