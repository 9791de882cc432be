"""Takes a backup each day, beside the games and never in their way."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Event

from bot.runtime.workers import Workers
from bot.store.backups import BackupFolder
from bot.store.files import UnusableDatabase

log = logging.getLogger(__name__)

_DAY = timedelta(days=1)
_HOUR = timedelta(hours=1)


class DailyBackups:
    """The folder says when the last one was taken, so a restart takes no extra one."""

    def __init__(self, folder: BackupFolder, kept: int, now: Callable[[], datetime]) -> None:
        self._folder = folder
        self._kept = kept
        self._now = now
        self.failure: str | None = None  # why the latest try failed, if it did
        self.workers = Workers("The daily")

    def start(self) -> None:
        self.workers.schedule("backup", self.tend)

    async def tend(self) -> None:
        """Take a backup if one is due, and arrange the next look."""
        stop = Event()
        try:
            until_due = await asyncio.to_thread(self._back_up_if_due, self._now(), stop)
            self.failure = None
        except (UnusableDatabase, OSError) as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
            self.failure = str(error)
            until_due = _HOUR
        finally:
            stop.set()  # a thread cannot be cancelled, and a long copy would hold up the exit
        # At least hourly, since timers stand still while the machine sleeps.
        self.workers.schedule("backup", self.tend, min(until_due, _HOUR).total_seconds())

    def _back_up_if_due(self, now: datetime, stop: Event) -> timedelta:
        """Return how long it is until the next backup is due."""
        # One that a wrong clock dated in the future must not put off the next.
        latest = next((each for each in self._folder.backups() if each.taken_at <= now), None)
        if latest is None or now - latest.taken_at >= _DAY:
            latest = self._folder.take(now, stop)
            log.info("Backed up to %s", latest.path)
        self._folder.prune(latest, self._kept)
        return latest.taken_at + _DAY - now
