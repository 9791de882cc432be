"""The lock by which one bot at a time uses a database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.files import UnusableDatabase, beside, unusable

# `is_claimed` holds the lock for an instant. With these waits, that is never taken for a bot.
_CLAIM_SECONDS = 1
_PROBE_SECONDS = 0.1


@contextmanager
def claimed(path: Path, fix: str = "Stop it, or set another DATABASE_PATH.") -> Iterator[None]:
    """Keep other bots off this file, since each would make the computers' moves.

    The lock is released even if the process crashes.
    """
    lock = FileLock(beside(path, ".lock"), timeout=_CLAIM_SECONDS)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UnusableDatabase(f"Another phase10-bot is using {path}. {fix}") from None
    except OSError as error:
        raise unusable(path, error) from error
    try:
        yield
    finally:
        lock.release()


def is_claimed(path: Path) -> bool:
    """Whether a bot's process holds this file now."""
    lock = beside(path, ".lock")
    if not lock.exists():
        return False
    try:
        with FileLock(lock, timeout=_PROBE_SECONDS):
            return False
    except Timeout:
        return True
