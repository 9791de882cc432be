"""Takes a backup each day, in a thread so that no game waits, and deletes expired copies."""

import asyncio
import logging
import os
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from threading import Event

from bot.runtime.lookout import Clock
from bot.runtime.workers import Workers
from bot.store.backups import USUAL_BACKUPS_KEPT, BackupFolder
from bot.store.files import UnusableDatabase

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)
_HOUR = timedelta(hours=1)


class DailyBackups:
    """Reads the time of the last backup from the folder, so that a restart takes no extra one."""

    def __init__(self, folder: BackupFolder, kept: int, now: Clock, workers: Workers) -> None:
        self._folder = folder
        self._kept = kept
        self._now = now
        self.failure: str | None = None  # why the latest try failed, if it did
        self._workers = workers

    def start(self) -> None:
        """Check now what is due. Call it again after the machine has slept, which stops timers."""
        self._workers.schedule("backup", self.tend)

    async def tend(self) -> None:
        """Take a backup if one is due, delete what has expired, and schedule the next check."""
        stop = Event()
        try:
            until_due = await asyncio.to_thread(self._do_what_is_due, self._now(), stop)
            self.failure = None
        except (UnusableDatabase, OSError) as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
            self.failure = str(error)
            until_due = _HOUR
        finally:
            stop.set()  # a thread cannot be cancelled, and a long copy would hold up the exit
        self._workers.follow_with("backup", self.tend, until_due.total_seconds())

    def _do_what_is_due(self, now: datetime, stop: Event) -> timedelta:
        """Return how long it is until something else is due. If a backup fails, nothing expires."""
        expiring = self._folder.copies_set_aside()
        if self._kept:
            until_backup = self._back_up_if_due(now, stop)
        else:  # backups are switched off, and those already taken expire at the usual age
            until_backup = _DAY
            expiring += [backup.path for backup in self._folder.backups()]
        lifetime = (self._kept or USUAL_BACKUPS_KEPT) * _DAY
        return min([until_backup, *_expire(expiring, lifetime, now)])

    def _back_up_if_due(self, now: datetime, stop: Event) -> timedelta:
        """Return how long it is until the next backup is due."""
        # A backup that a wrong clock dated in the future must not put off the next.
        latest = next((each for each in self._folder.backups() if each.taken_at <= now), None)
        if latest is None or now - latest.taken_at >= _DAY:
            latest = self._folder.take(now, stop)
            log.info("Backed up to %s", latest.path)
        self._folder.prune(now, self._kept)
        return latest.taken_at + _DAY - now


def _expire(copies: Iterable[Path], lifetime: timedelta, now: datetime) -> list[timedelta]:
    """Delete the copies that are `lifetime` old, and return how long each of the rest has left."""
    time_left = []
    for path in copies:
        age = timedelta(seconds=now.timestamp() - path.stat().st_mtime)
        if age < -_HOUR:  # a wrong clock dated it, so its time begins now
            os.utime(path, (now.timestamp(), now.timestamp()))
            age = timedelta()
        if age >= lifetime:
            path.unlink()
            log.info("Deleted %s, which has expired", path)
        else:
            time_left.append(lifetime - age)
    return time_left
