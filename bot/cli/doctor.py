"""`phase10-bot doctor` checks the set-up and states the fix for each fault. It changes nothing."""

import asyncio
import logging
import os
import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import discord

from bot.cli.discord_errors import explaining_discord_errors
from bot.cli.exits import MISCONFIGURED, Unreachable
from bot.cli.settings_check import settings_warnings
from bot.settings import Misconfigured, Settings, load_settings, missing_token_message
from bot.store.backups import BackupFolder
from bot.store.files import UnusableDatabase
from bot.store.formats import migrations, require_capable_sqlite
from bot.store.inspection import application_of, examine
from bot.store.installation import require_same_application
from cogs.library_insides import limit_request_time, reach_discord_at
from render import lettering

_MIN_FREE_BYTES = 100 * 2**20


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    logging.getLogger().setLevel(logging.ERROR)
    return 0 if _check_everything() else MISCONFIGURED


def _check_everything() -> bool:
    """Print a line for each check, or for each problem that it finds. Return whether all passed."""
    try:
        settings = load_settings()
    except Misconfigured as problem:
        return _report("settings", [str(problem)])
    passed = [
        _report("settings", _settings_problems(settings), "read"),
        _check("font", _describe_font),
        _check("database", lambda: _describe_database(settings)),
        _check("backups", lambda: _describe_backups(settings)),
        _check_application(settings),
    ]
    return all(passed)


def _report(name: str, problems: list[str], if_ok: str = "") -> bool:
    """Print each problem, or `if_ok` if there is none. Return whether the check passed."""
    for problem in problems:
        print(f"FIX  {name}: {problem}")
    if not problems:
        print(f"ok   {name}: {if_ok}")
    return not problems


def _check(name: str, describe: Callable[[], str]) -> bool:
    """Report what `describe` returns, or the problem that it raises."""
    try:
        return _report(name, [], describe())
    except (Misconfigured, UnusableDatabase) as problem:
        return _report(name, [str(problem)])


def _settings_problems(settings: Settings) -> list[str]:
    problems = settings_warnings()
    if not settings.pace_seconds:
        problems.append("PACE_SECONDS=0 is for tests, and switches the limits off. Raise it.")
    return problems


def _describe_font() -> str:
    try:
        return " ".join(filter(None, lettering.font(24).getname()))
    except (OSError, ImportError) as error:
        raise Misconfigured(f"It cannot be loaded: {error}. Reinstall phase10-bot.") from None


def _describe_database(settings: Settings) -> str:
    require_capable_sqlite()
    path = settings.database_path
    _require_room(path.parent, "DATABASE_PATH")
    BackupFolder(path, settings.backup_folder).require_database()
    if not path.exists():
        return f"{path} will be made at the first start"
    _require_writable(path, "DATABASE_PATH")
    version, open_games, set_aside = examine(path)
    found = f"{path}, format {version}, open games: {open_games}"
    if set_aside:
        found += f", set aside as unreadable: {set_aside}"
    if version < len(migrations()):
        found += "; the next start upgrades it"
    return found


def _describe_backups(settings: Settings) -> str:
    if not settings.backups_kept:
        return "off, since BACKUPS_KEPT is 0"
    if settings.backup_dir:  # otherwise they go where the database does, which has been checked
        _require_room(settings.backup_dir, "BACKUP_DIR")
    return f"daily, in {settings.backup_folder}, keeping {settings.backups_kept}"


def _require_room(folder: Path, setting: str) -> None:
    """Raise Misconfigured unless files can be written in the folder, once it has been made."""
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    _require_writable(nearest, setting)
    if not nearest.is_dir():
        raise Misconfigured(f"{nearest} is not a folder. Change {setting}.")
    if (free := shutil.disk_usage(nearest).free) < _MIN_FREE_BYTES:
        raise Misconfigured(f"Only {free // 2**20} MB is free in {nearest}. Make room there.")


def _require_writable(path: Path, setting: str) -> None:
    if not os.access(path, os.W_OK):
        raise Misconfigured(f"This user cannot write to {path}. Allow it, or change {setting}.")


def _check_application(settings: Settings) -> bool:
    """Check the token, and then what the developer portal says of its application."""
    if not settings.discord_token:
        return _report("token", [missing_token_message()])
    reach_discord_at(settings.discord_api_url, settings.discord_gateway_url)
    limit_request_time()
    path = settings.database_path
    try:
        with explaining_discord_errors():
            application = asyncio.run(_fetch_application(settings.discord_token.get_secret_value()))
        require_same_application(path, _stored_application_id(path), application.id)
    except (Misconfigured, Unreachable, UnusableDatabase) as problem:
        return _report("token", [str(problem)])
    _report("token", [], f"it belongs to {application.name}")
    who = "anyone" if application.bot_public else "only you"
    problems = list(_portal_problems(application))
    return _report("portal", problems, f"{who} can invite the bot (Public Bot)")


def _stored_application_id(path: Path) -> int | None:
    """Return the application that the database belongs to, or None if that is not known."""
    with suppress(UnusableDatabase):  # the database's own check has reported it
        return application_of(path)
    return None


def _portal_problems(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield (
            "The application has an Interactions Endpoint URL, so commands will never reach the "
            "bot. Empty it on the developer portal's General Information page."
        )
    if application.bot_require_code_grant:
        yield (
            "Requires OAuth2 Code Grant is on, so the invite link will not add the bot. "
            "Switch it off on the developer portal's Bot page."
        )
    if application.user_integration_config and not application.guild_integration_config:
        yield (
            "The application cannot be added to servers. "
            "Tick Guild Install on the developer portal's Installation page."
        )
    elif _add_app_leaves_the_bot_out(application):
        yield (
            "Discord's Add App button would add the commands without the bot. On the developer "
            "portal's Installation page, add bot to the scopes under Guild Install."
        )


def _add_app_leaves_the_bot_out(application: discord.AppInfo) -> bool:
    if not application.bot_public or application.custom_install_url:
        return False  # there is no such button, or it opens the operator's own link
    install = application.install_params
    if for_servers := application.guild_integration_config:
        install = for_servers.oauth2_install_params or install
    return install is not None and "bot" not in install.scopes


async def _fetch_application(token: str) -> discord.AppInfo:
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        assert client.application
        return client.application
