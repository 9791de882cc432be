"""The database's formats, and what they need of SQLite."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.files import UnusableDatabase

_IN_EVERY_FORMAT = {"games", "occupants"}
FIRST_WITH_IDENTITY = 4  # the first format in which a database can tell itself from another
_OLDEST_SQLITE = (3, 35)  # the first with MATERIALIZED


def require_capable_sqlite() -> None:
    """Refuse a SQLite that would start well and then fail in the middle of a game."""
    fix = (
        "Reinstall phase10-bot under a Python with a newer SQLite, such as one from python.org "
        "or `uv python install`, or use the Dockerfile."
    )
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, oldest = sqlite3.sqlite_version, ".".join(map(str, _OLDEST_SQLITE))
        raise UnusableDatabase(f"This Python has SQLite {found}, and {oldest} is needed. {fix}")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_valid('1')")  # optional before 3.38
    except sqlite3.OperationalError:
        raise UnusableDatabase(f"This Python's SQLite has no JSON functions. {fix}") from None


def migrations() -> list[str]:
    """Return the migration scripts in order. A file's format is how many it has been through."""
    folder = files("bot.store") / "migrations"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]


def format_of(path: Path, connection: sqlite3.Connection) -> int:
    """Return the file's format, or 0 if it is empty. Refuse a newer or another program's file."""
    require_ours(path, connection)
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations()):
        raise UnusableDatabase(
            f"The database at {path} is from a newer phase10-bot. Upgrade to use it."
        )
    return version


def require_ours(
    path: Path, connection: sqlite3.Connection, fix: str = "Change DATABASE_PATH."
) -> None:
    """Refuse another program's database."""
    [(version,)] = connection.execute("PRAGMA user_version")
    tables = {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
    if tables and not (version and tables >= _IN_EVERY_FORMAT):
        raise UnusableDatabase(f"{path} is another program's database. {fix}")


def has_column(connection: sqlite3.Connection, table: str, column: str) -> bool:
    """Whether the file's format has this table, with this column."""
    sql = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
    return connection.execute(sql, (table, column)).fetchone() is not None
