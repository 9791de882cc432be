"""The real bot on a simulated Discord, served to a browser: you against two computers."""

import asyncio
import sys
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.settings import Settings


async def serve_demo(dm: bool, port: int | None, edition: str) -> None:
    with TemporaryDirectory(prefix="phase10-demo-") as folder:
        # With no pause, computers finish within the tap that the page is waiting on, so it
        # never needs refreshing. A refresh from here would cancel a tap that it coincided with.
        settings = Settings.model_construct(database_path=Path(folder, "demo.db"), pace_seconds=0)
        bot = create_bot(settings)
        try:
            async with simcord.run(bot) as env:
                env.backend.bot_user.name = "Phase 10"
                await _play(env, dm, port, edition)
        finally:
            await bot.close()


async def _play(env: simcord.Env, dm: bool, port: int | None, edition: str) -> None:
    guild = env.create_guild("Game night")
    channel = guild.create_text_channel("phase-10")
    user = env.create_user("player", global_name="Player")
    member = guild.add_member(user)

    opened = await member.slash(channel, "game new", edition=edition, computers=2, timer="off")
    lobby = opened.response
    assert lobby
    for label in ("Play by DM" if dm else "Play in channel", "Start"):
        await member.click(lobby.message, label=label)

    place, viewer = (user.dm_channel, user) if dm else (channel, member)
    async with env.preview(place, viewers=[viewer], layout="channel", port=port) as preview:
        print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
