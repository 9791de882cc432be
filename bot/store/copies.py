"""A checked copy of the database, for a backup or before a migration."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

from bot.store.files import (
    SQLITE_ERRORS,
    UnusableDatabase,
    damage_in,
    is_damage,
    open_existing,
    unusable,
)


def copy(path: Path, target: Path, stop: Event | None = None) -> None:
    """Copy the database as it is at one moment, even in play, and check both it and the copy.

    A failure leaves no partial copy. Setting `stop` makes it fail.
    """
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it holds hidden cards
        with closing(open_existing(path, stop)) as source:
            # Copying can hide damage by leaving out what it has made unreachable.
            if damage := damage_in(source):
                raise sqlite3.DatabaseError(damage)
            source.execute("VACUUM INTO ?", (str(partial),))
        with closing(open_existing(partial, stop)) as copied:
            if damage := damage_in(copied):
                raise OSError(f"the copy is damaged ({damage})")
        partial.replace(target)
    except (OSError, *SQLITE_ERRORS) as error:
        with suppress(OSError):
            partial.unlink()
        if is_damage(error):
            raise unusable(path, error) from error
        raise UnusableDatabase(
            f"Cannot copy {path} to {target}: {error}. Check both paths, and the free space."
        ) from error
