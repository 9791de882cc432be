"""`phase10-bot run` connects to Discord and serves games until it is told to stop."""

import asyncio
import gc
import logging
import time
from argparse import ArgumentParser, Namespace
from functools import partial

from bot.app import Phase10Bot, create_bot
from bot.cli.discord_errors import explaining_discord_errors
from bot.cli.exits import run_until_stopped
from bot.cli.heartbeat import FaultLog, Report, remove_old_report, writing_heartbeats
from bot.cli.settings_check import print_settings_warnings
from bot.settings import Settings, load_settings, required_token
from bot.store.backups import BackupFolder
from bot.store.claim import claimed
from bot.store.files import explaining_errors
from cogs.delivery.dm_opener import QUARANTINE


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--new-database",
        action="store_true",
        help="begin an empty database, although there are backups of an earlier one",
    )
    parser.add_argument(
        "--new-application",
        action="store_true",
        help="move the database to this token's application, from the one that it belongs to",
    )
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    settings = load_settings()
    print_settings_warnings()
    token = required_token(settings)
    logging.getLogger().setLevel(logging.INFO)
    run_until_stopped(_serve(settings, token, options))
    return 0


async def _serve(settings: Settings, token: str, options: Namespace) -> None:
    faults = FaultLog()
    logging.getLogger().addHandler(faults)
    with claimed(settings.database_path):
        if not options.new_database:
            BackupFolder(settings.database_path, settings.backup_folder).require_database()
        remove_old_report(settings.database_path)
        bot = create_bot(settings)
        bot.may_change_application = options.new_application
        report = partial(_current_report, bot, settings, faults, started_at=time.time())
        try:
            async with writing_heartbeats(settings.database_path, report):
                with explaining_discord_errors():
                    with explaining_errors(settings.database_path):
                        await bot.login(token)
                    _collect_garbage_seldom()
                    print(f"Database: {settings.database_path}")
                    print(f"Invite {bot.user} to a server: {bot.invite_link}", flush=True)
                    # A cancellation that lands inside the handshake can be lost. Closing ends it.
                    await asyncio.shield(bot.connect())
        finally:
            await bot.wind_down()
            await bot.close_promptly()


def _current_report(
    bot: Phase10Bot, settings: Settings, faults: FaultLog, started_at: float
) -> Report:
    return Report(
        started_at=started_at,
        connected_at=bot.contact.connected_at,
        fault_count=faults.count,
        latest_faults=faults.latest,
        backup_dir=str(settings.backup_folder) if settings.backups_kept else None,
        backup_failure=bot.backups.failure,
        down_since=bot.services.runtime.lookout.down_since,
        quarantine=QUARANTINE if bot.services.dms.is_quarantined else None,
    )


def _collect_garbage_seldom() -> None:
    """Make full garbage collections rarer and shorter, since each one stops every table."""
    gc.freeze()  # what is loaded by now stays for good, so the collector can skip it
    gc.set_threshold(2000, 5, 1000)  # play leaves next to no garbage that only a full one finds
