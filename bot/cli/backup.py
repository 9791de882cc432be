"""`phase10-bot backup` copies the database, even while games are going on."""

from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime

from bot.settings import full_path, load_settings, names_a_folder
from bot.store.copies import copy
from bot.store.files import UnusableDatabase


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("to", nargs="?", help="a file or folder (default: beside the database)")
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    database = load_settings().database_path
    if not database.is_file():
        raise UnusableDatabase(f"There is no database at {database}. Check DATABASE_PATH.")
    target = full_path(options.to or database.parent)
    if target.is_dir() or names_a_folder(options.to or ""):
        target /= f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise UnusableDatabase(f"{target} exists already. Choose another name.")
    copy(database, target)
    print(target)
    return 0
