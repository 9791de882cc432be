"""`phase10-bot doctor`: is everything in place, and if not, what is the fix? It changes nothing."""

import asyncio
import os
import shutil
from collections.abc import Callable

import discord

from bot.app import reach_discord_at
from bot.envfile import BadSettings
from bot.serving import Unreachable, explained
from bot.settings import Settings, load_settings, misspelt_settings, why_no_token
from bot.store import files
from render import lettering

_LITTLE_SPACE = 100 * 2**20


def doctor() -> bool:
    """Prints a line for each check, and returns whether all passed."""
    settings = None

    def read_settings() -> str:
        nonlocal settings
        settings = load_settings()
        for name, meant in misspelt_settings().items():
            raise BadSettings(f"{name} in .env is not a setting. Rename it {meant}, or remove it.")
        if not settings.pace_seconds:
            raise BadSettings("PACE_SECONDS=0 is for tests, and switches the limits off. Raise it.")
        return "read"

    passed = [_check("settings", read_settings), _check("font", _font)]
    if found := settings:
        passed += [
            _check("database", lambda: _database(found)),
            _check("token", lambda: _token(found)),
        ]
    return all(passed)


def _check(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok   {name}: {check()}")
    except (BadSettings, files.UnusableDatabase, Unreachable) as problem:
        print(f"FIX  {name}: {problem}")
        return False
    return True


def _font() -> str:
    try:
        return " ".join(filter(None, lettering.font(24).getname()))
    except (OSError, ImportError) as error:
        raise BadSettings(f"It cannot be loaded: {error}. Reinstall phase10-bot.") from None


def _database(settings: Settings) -> str:
    path = settings.database_path
    folder = next(each for each in path.parents if each.exists())
    for each in (folder, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise BadSettings(
                f"This user cannot write to {each}. Allow it, or change DATABASE_PATH."
            )
    if not folder.is_dir():
        raise BadSettings(f"{folder} is not a folder. Change DATABASE_PATH.")
    if (free := shutil.disk_usage(folder).free) < _LITTLE_SPACE:
        raise BadSettings(f"Only {free // 2**20} MB is free in {folder}. Make room there.")
    if not path.exists():
        return f"{path} will be made at the first start"
    version, open_games, set_aside = files.examine(path)
    upgrade = "; the next start upgrades it" * (version < len(files.migrations()))
    unreadable = f", set aside as unreadable: {set_aside}" * bool(set_aside)
    return f"{path}, format {version}, open games: {open_games}{unreadable}{upgrade}"


def _token(settings: Settings) -> str:
    if not settings.discord_token:
        raise BadSettings(why_no_token())
    reach_discord_at(settings)
    with explained():
        application = asyncio.run(_application(settings.discord_token.get_secret_value()))
    if application.interactions_endpoint_url:
        raise BadSettings(
            "The application has an Interactions Endpoint URL, so commands will never reach the "
            "bot. Empty it on the developer portal's General Information page."
        )
    who = "anyone" if application.bot_public else "only you"
    return f"it belongs to {application.name}, which {who} can invite (Public Bot)"


async def _application(token: str) -> discord.AppInfo:
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        assert client.application
        return client.application
