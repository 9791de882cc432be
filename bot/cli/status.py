"""`phase10-bot status` says how the bot is. It imports little, since health checks run it often."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.cli.heartbeat import Report, last_beat
from bot.settings import Misconfigured, Settings, load_settings
from bot.store.backups import BackupFolder
from bot.store.claim import is_claimed
from bot.store.files import UnusableDatabase
from bot.store.inspection import count_open_games, is_blank, pending_erasures, size_on_disk

_HEALTHY, _UNHEALTHY = 0, 1  # Docker reserves 2, so even a bad setting gives 1
_LONGEST_SILENCE_SECONDS = 10
_ERASURES_LISTED = 10


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    try:
        return _HEALTHY if _print_status(load_settings()) else _UNHEALTHY
    except (Misconfigured, OSError) as error:
        print(f"Cannot tell whether the bot is running: {error}")
        return _UNHEALTHY


def _print_status(settings: Settings) -> bool:
    """Print a headline and then the details. Return whether the bot is healthy."""
    database = settings.database_path
    running = is_claimed(database)
    beat = last_beat(database)
    healthy, headline = _health(running, beat)
    print(headline)
    if healthy and beat and (down_since := beat[1].down_since):
        stopped_for = _time_since(down_since)
        print(f"Clocks: stopped for {stopped_for}, since nobody can play. The log says why.")
    if running and beat and beat[1].quarantine:
        print(f"QUARANTINED: {beat[1].quarantine}")
    print(*_database_lines(database), sep="\n")

    backup_dir = settings.backup_folder if settings.backups_kept else None
    if beat:
        _, report = beat
        print(*_fault_lines(report), sep="\n")
        if running:  # cron's environment may not be the bot's
            backup_dir = Path(report.backup_dir) if report.backup_dir else None
        if report.backup_failure:
            print(f"Backup FAILED: {report.backup_failure}")
    print(f"Last backup: {_describe_last_backup(database, backup_dir)}")
    return healthy


def _health(running: bool, beat: tuple[float, Report] | None) -> tuple[bool, str]:
    """Return whether the bot is healthy, and the line that says so or says why not."""
    if beat is None:
        if running:
            return False, "Not responding: the bot is running, and has not yet said how it is."
        return False, "Not running: no bot has reported on this database yet."
    beat_at, report = beat
    if not running:
        return False, f"Not running: the bot was last alive {_time_since(beat_at)} ago."
    if abs(time.time() - beat_at) > _LONGEST_SILENCE_SECONDS:  # the clock may have been set back
        return False, (
            f"Not responding: the bot has been silent for {_time_since(beat_at)}. "
            "It is suspended or stuck, or cannot write to its disk."
        )
    uptime = f"running for {_time_since(report.started_at)}"
    if report.connected_at is None:
        return False, f"Not connected: the bot has been {uptime}, and is trying to reach Discord."
    return True, f"Connected to Discord for {_time_since(report.connected_at)}, and {uptime}."


def _database_lines(path: Path) -> Iterator[str]:
    if not path.exists():
        yield f"Database: there is none at {path}. Check DATABASE_PATH, or restore a backup."
        return
    yield f"Database: {path}, {size_on_disk(path) / 1e6:,.1f} MB"
    try:
        playing, paused, lobbies = count_open_games(path)
        erasures = pending_erasures(path)
    except UnusableDatabase as problem:
        yield f"Games: unknown. {problem}"
    else:
        yield f"Games: {playing} in play, {paused} paused, {lobbies} in the lobby"
        yield from _erasure_lines(erasures)


def _erasure_lines(pending: list[tuple[int, int]]) -> Iterator[str]:
    if pending:
        yield f"Servers that will be erased unless the bot is added back: {len(pending)}"
    for guild_id, moment in pending[:_ERASURES_LISTED]:
        yield f"  {datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC  server {guild_id}"


def _fault_lines(report: Report) -> Iterator[str]:
    yield f"Faults since the last start: {report.fault_count}"
    for fault in reversed(report.latest_faults):
        yield f"  {datetime.fromtimestamp(fault.at, UTC):%Y-%m-%d %H:%M:%S} UTC  {fault.summary}"


def _describe_last_backup(database: Path, folder: Path | None) -> str:
    if folder is None:
        return "none is taken, since BACKUPS_KEPT is 0"
    backups = BackupFolder(database, folder)
    try:
        if is_blank(database):  # the data may be lost, so a copy of any kind counts
            paths = backups.every_copy()
            latest = (paths[0].stat().st_mtime, paths[0]) if paths else None
        else:
            dated = ((taken_at.timestamp(), path) for taken_at, path in backups.backups())
            latest = next((each for each in dated if each[0] <= time.time()), None)
    except (OSError, UnusableDatabase) as error:
        return f"unknown; look in {folder}. {error}"
    return f"{_time_since(latest[0])} ago, {latest[1]}" if latest else f"none yet in {folder}"


def _time_since(moment: float) -> str:
    """Return how long ago the moment was, in words such as "3 hours"."""
    return format_timedelta(timedelta(seconds=time.time() - moment), threshold=2, locale="en")
