"""`phase10-bot restore` puts a backup in the database's place, and keeps what it replaces."""

from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import full_path, load_settings
from bot.store.backups import BackupFolder
from bot.store.formats import migrations
from bot.store.restoring import restore


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup, which is not changed")
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    settings, backup = load_settings(), full_path(options.file)
    database = settings.database_path
    folder = BackupFolder(database, settings.backup_folder)
    restored = restore(backup, database, folder, datetime.now(UTC))
    print(f"Restored {backup} to {database}.")
    if restored.format < len(migrations()):
        print(f"It is in format {restored.format}, which this release upgrades when it starts.")
    if restored.set_aside_as:
        print(f"The database that it replaced is now {restored.set_aside_as}.")
        print("That copy expires like a daily backup. Rename it to keep it.")
    if restored.kept_deleted:
        print(f"People who deleted their data since, and stay deleted: {restored.kept_deleted}")
    if not restored.was_readable:
        print(
            "The database was missing or unreadable. If anyone deleted their data after its "
            "latest backup, that deletion has been lost with it."
        )
    return 0
