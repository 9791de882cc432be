"""Running against Discord until told to stop."""

import asyncio
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord
from discord.http import Route

from bot.app import create_bot
from bot.envfile import BadSettings
from bot.settings import Settings
from bot.store.files import claimed

# A slow gateway must not take SIGTERM past ten seconds. Everything is stored before this begins.
_CLOSE_SECONDS = 2


class Unreachable(Exception):
    """Unlike a bad setting, a restart may help."""


async def serve(settings: Settings, token: str) -> None:
    with claimed(settings.database_path):
        bot = create_bot(settings)
        try:
            with explained():
                await bot.login(token)
                _collect_garbage_seldom()
                print(f"Database: {settings.database_path}")
                print(f"Invite {bot.user} to a server: {bot.invite_link}", flush=True)
                # A cancellation that lands inside the handshake can be lost. Closing ends it.
                await asyncio.shield(bot.connect())
        finally:
            await bot.wind_down()
            with suppress(TimeoutError):
                await asyncio.wait_for(bot.close(), _CLOSE_SECONDS)


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to log in into one line for the operator."""
    try:
        yield
    except discord.LoginFailure:
        source = (
            "the environment, which outranks .env" if os.environ.get("DISCORD_TOKEN") else ".env"
        )
        raise BadSettings(
            f"Discord rejected DISCORD_TOKEN, from {source}. Copy a fresh one from the developer "
            "portal's Bot page (Reset Token); the client secret and the public key are not it."
        ) from None
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        proxied = "" if Route.BASE.startswith("https://discord.com/") else ", and DISCORD_API_URL"
        raise Unreachable(
            f"Cannot reach Discord: {str(error) or 'no answer'}. Check the network{proxied}."
        ) from None


def _collect_garbage_seldom() -> None:
    """A full collection stops every table. What is loaded by now stays, so it need not be seen."""
    gc.freeze()
    gc.set_threshold(5000)
