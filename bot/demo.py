"""The real bot on a simulated Discord, served to a browser: you against two computers."""

import asyncio
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.settings import Settings


async def serve_demo(dm: bool, port: int | None) -> None:
    with TemporaryDirectory(prefix="phase10-demo-") as folder:
        # The page waits for the bot to fall idle, so a computer's pause would only freeze it.
        settings = Settings.model_construct(database_path=Path(folder, "demo.db"), pace_seconds=0)
        bot = create_bot(settings)
        try:
            async with simcord.run(bot) as env:
                await _play(env, dm, port)
        finally:
            await bot.close()


async def _play(env: simcord.Env, dm: bool, port: int | None) -> None:
    guild = env.create_guild("Game night")
    channel = guild.create_text_channel("phase-10")
    user = env.create_user("player", global_name="Player")
    member = guild.add_member(user)

    lobby = (await member.slash(channel, "game new")).response
    assert lobby
    for label in (
        "Play by DM" if dm else "Play in channel",
        "Add computer",
        "Add computer",
        "Start",
    ):
        await member.click(lobby.message, label=label)
    for private in channel.history(viewer=member):
        if private.flags.ephemeral:
            await member.delete(private)

    place, viewer = (user.dm_channel, user) if dm else (channel, member)
    async with env.preview(place, viewers=[viewer], layout="channel", port=port) as preview:
        print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        while True:
            await asyncio.sleep(1)
            # The page shows the bot's own changes only after a refresh, which a tap may block.
            with suppress(simcord.SetupError):
                await preview.refresh()
