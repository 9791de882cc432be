"""A folder of one database's daily backups, which may hold other people's files as well."""

import re
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from threading import Event
from typing import NamedTuple

from bot.store.copies import copy

_STAMP = "%Y%m%d-%H%M%S"


class Backup(NamedTuple):
    taken_at: datetime
    path: Path


class BackupFolder:
    """Lists, takes and deletes this database's daily backups, and touches no other file."""

    def __init__(self, database: Path, path: Path) -> None:
        self.path = path
        self._database = database
        # Two bots may share a folder, and most databases are called phase10.db.
        mark = sha256(bytes(database.resolve())).hexdigest()[:6]
        self._prefix = f"{database.stem}-daily-{mark}-"

    def backups(self) -> list[Backup]:
        """Return the finished backups, newest first."""
        return sorted(self._ending_in(".db"), reverse=True)

    def take(self, now: datetime, stop: Event) -> Backup:
        """Make a checked copy of the database. Setting `stop` abandons it."""
        for ending in (".db.partial", ".db.partial-journal"):  # left by a kill or a power cut
            for unfinished in self._ending_in(ending):
                unfinished.path.unlink()
        target = self.path / f"{self._prefix}{now.astimezone(UTC):{_STAMP}}.db"
        copy(self._database, target, stop)
        return Backup(now, target)

    def prune(self, latest: Backup, kept: int) -> None:
        """Delete the oldest until `kept` remain. `latest` stays, whatever a wrong clock dated."""
        others = [each for each in self.backups() if each.path != latest.path]
        for old in others[kept - 1 :]:
            old.path.unlink()

    def _ending_in(self, ending: str) -> list[Backup]:
        if not self.path.is_dir():
            return []
        name = re.compile(rf"{re.escape(self._prefix)}(\d{{8}}-\d{{6}}){re.escape(ending)}")
        return [
            Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), path)
            for path in self.path.iterdir()
            if (match := name.fullmatch(path.name))
        ]
