"""The copies that the bot makes of a database by itself, in folders that may hold other files too.

Their names carry a mark that stands for one database at one path. Nothing with another mark is ever
deleted, so a new database cannot push out the backups of one that was lost, nor a second bot those
of the first.
"""

import re
import sqlite3
from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from threading import Event
from typing import NamedTuple

from bot.store.copies import copy
from bot.store.files import UnusableDatabase, beside
from bot.store.formats import FIRST_WITH_IDENTITY
from bot.store.inspection import identity_of, is_blank

USUAL_BACKUPS_KEPT = 7

_STAMP, _STAMP_PATTERN = "%Y%m%d-%H%M%S", r"\d{8}-\d{6}"
_LEFTOVERS = r"(?:-wal|-shm|\.partial|\.partial-journal)"  # left by a kill or a power cut


class Backup(NamedTuple):
    taken_at: datetime
    path: Path


class BackupFolder:
    """Lists, takes and deletes one database's copies. Reading its mark raises UnusableDatabase."""

    def __init__(self, database: Path, path: Path) -> None:
        self.path = path
        self._database = database

    def backups(self) -> list[Backup]:
        """Return the finished daily backups, newest first."""
        names = rf"daily-{self._mark()}-({_STAMP_PATTERN})\.db"
        backups = (
            Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), path)
            for path, match in self._files_matching(self.path, names)
        )
        return sorted(backups, reverse=True)

    def take(self, now: datetime, stop: Event) -> Backup:
        """Make a checked copy of the database. Setting `stop` abandons it."""
        kind = f"daily-{self._mark()}"
        unfinished = rf"{kind}-{_STAMP_PATTERN}\.db\.partial(?:-journal)?"
        for path, _ in self._files_matching(self.path, unfinished):
            path.unlink()
        target = self.path / self._name(kind, now)
        copy(self._database, target, stop)
        return Backup(now, target)

    def prune(self, now: datetime, kept: int) -> None:
        """Delete the oldest daily backups until `kept` remain.

        Any that a wrong clock dated in the future are the first to go.
        """
        best_first = sorted(self.backups(), key=lambda backup: backup.taken_at > now)
        for old in best_first[kept:]:
            old.path.unlink()

    def copies_set_aside(self) -> list[Path]:
        """Return the files that upgrades, restores and rescues have left beside the database."""
        folder = self._database.parent
        marked = rf"(?:replaced|rescued)-{self._mark()}-[\d-]+\.db{_LEFTOVERS}?"
        upgrades = self._files_matching(folder, rf"format-(\d+)-backup\.db{_LEFTOVERS}?")
        # A database that has an identity was never in an earlier format, so that copy is another's.
        oldest_own_format = FIRST_WITH_IDENTITY if identity_of(self._database) else 1
        return [
            *(path for path, _ in self._files_matching(folder, marked)),
            *(path for path, match in upgrades if int(match[1]) >= oldest_own_format),
        ]

    def path_beside(self, kind: str, next_database: Path, now: datetime) -> Path:
        """Return an unused path for a copy, marked as `next_database`'s so that it will expire."""
        first = self._database.with_name(self._name(f"{kind}-{self._mark(next_database)}", now))
        later = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
        return next(place for place in chain([first], later) if not place.exists())

    def every_copy(self) -> list[Path]:
        """Return every copy of any database of this name, with the best to restore first.

        That is the newest, except that a database which a restore set aside may be damaged.
        """
        kinds = rf"(?:(?:daily|replaced|rescued)-\w+-)?{_STAMP_PATTERN}[\d-]*|format-\d+-backup"
        folders = {self.path, self._database.parent}
        names = rf"(?:{kinds})\.db"
        found = [path for each in folders for path, _ in self._files_matching(each, names)]
        replaced = f"{self._database.stem}-replaced-"
        return sorted(found, key=lambda p: (p.name.startswith(replaced), -p.stat().st_mtime, p))

    def require_database(self) -> None:
        """Refuse to begin an empty database where copies show that there has been one."""
        if not is_blank(self._database):
            return
        # Backups under another name may mean that this one is misspelt.
        if copies := self.every_copy() or sorted(self.path.glob("*-daily-*.db"), reverse=True):
            raise UnusableDatabase(
                f"There is no database at {self._database}, but there are backups of one. Correct "
                f'DATABASE_PATH, or restore a backup, as with `phase10-bot restore "{copies[0]}"`, '
                "or begin an empty database with `phase10-bot run --new-database`."
            )

    def _mark(self, contents: Path | None = None) -> str:
        """Return the mark of the database, or of the file `contents` once that has its path."""
        identity = identity_of(contents or self._database)
        return sha256(bytes(self._database.resolve()) + identity.encode()).hexdigest()[:6]

    def _name(self, kind: str, now: datetime) -> str:
        return f"{self._database.stem}-{kind}-{now.astimezone(UTC):{_STAMP}}.db"

    def _files_matching(self, folder: Path, pattern: str) -> list[tuple[Path, re.Match[str]]]:
        """Return the files whose names are the database's, a hyphen, and then this pattern."""
        name = re.compile(f"{re.escape(self._database.stem)}-{pattern}")
        paths = folder.iterdir() if folder.is_dir() else ()
        return [(path, match) for path in paths if (match := name.fullmatch(path.name))]


def rescue(connection: sqlite3.Connection, database: Path) -> Path:
    """Save an open database whose file has been removed, beside where that was. Return the copy."""
    database.parent.mkdir(parents=True, exist_ok=True)
    partial = beside(database, ".rescuing")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    connection.execute("VACUUM INTO ?", (str(partial),))
    folder = BackupFolder(database, database.parent)
    return partial.replace(folder.path_beside("rescued", partial, datetime.now(UTC)))
