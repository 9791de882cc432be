"""The file beside the database through which a running bot tells `status` how it is.

The file is rewritten when there is news and only touched otherwise, so its date is the last beat.
"""

import asyncio
import logging
import textwrap
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from bot.store.files import beside

log = logging.getLogger(__name__)

_BEAT_SECONDS = 2
_FAULTS_KEPT = 5


class Fault(Struct, frozen=True):
    """An error that was logged."""

    at: float
    summary: str


class Report(Struct, frozen=True):
    """The running bot's state, as `status` prints it. Times are in seconds since the epoch."""

    started_at: float
    connected_at: float | None = None  # None while any shard is down
    fault_count: int = 0
    latest_faults: tuple[Fault, ...] = ()
    down_since: float | None = None  # while an outage has every clock stopped
    backup_dir: str | None = None  # None if backups are off
    backup_failure: str | None = None
    quarantine: str | None = None  # what has happened and what to do, if Discord has imposed one


class FaultLog(logging.Handler):
    """Counts the errors that are logged, and remembers the latest few in one line each."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0
        self.latest: tuple[Fault, ...] = ()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            summary = textwrap.shorten(record.getMessage(), width=200, placeholder="...")
        except Exception:  # a handler must never raise into the code that logs
            self.handleError(record)
            return
        self.count += 1
        self.latest = (*self.latest, Fault(record.created, summary))[-_FAULTS_KEPT:]


def last_beat(database: Path) -> tuple[float, Report] | None:
    """Return the time of the latest heartbeat and its report, or None if there is none."""
    path = _status_file(database)
    try:
        return path.stat().st_mtime, msgspec.json.decode(path.read_bytes(), type=Report)
    except (FileNotFoundError, msgspec.DecodeError):  # a power cut can leave it empty
        return None


def remove_old_report(database: Path) -> None:
    """Remove the previous run's report, which may still say that the bot is connected."""
    with suppress(OSError):  # the first beat logs whatever is wrong with the folder
        _status_file(database).unlink()


@asynccontextmanager
async def writing_heartbeats(database: Path, report: Callable[[], Report]) -> AsyncIterator[None]:
    """Write heartbeats while the block runs. They stop if the event loop is stuck."""
    task = asyncio.create_task(_beat_forever(_status_file(database), report))
    try:
        yield
    finally:
        task.cancel()


async def _beat_forever(path: Path, report: Callable[[], Report]) -> None:
    written: Report | None = None
    failing = False
    while True:
        current = report()
        try:
            await asyncio.to_thread(_write_or_touch, path, current, written)
            written, failing = current, False
        except OSError as error:
            if not failing:
                log.error("Cannot write %s, so `status` will fail: %s", path, error)
            failing = True
        await asyncio.sleep(_BEAT_SECONDS)


def _write_or_touch(path: Path, report: Report, written: Report | None) -> None:
    if report == written and path.exists():
        path.touch()
        return
    partial = path.with_name(f"{path.name}.partial")
    partial.touch(mode=0o600)
    partial.write_bytes(msgspec.json.encode(report))
    partial.replace(path)


def _status_file(database: Path) -> Path:
    return beside(database, ".status")
