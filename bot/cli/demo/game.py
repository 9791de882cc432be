"""Sets up the demo: the real bot on SimCord, with its welcome or a game that has been dealt."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.app import Phase10Bot, create_bot
from bot.cli.demo.landmarks import Landmarks
from bot.cli.demo.simcord_insides import discord_in_language, page_for_players
from bot.model.defaults import Defaults
from bot.model.people import HandDelivery, Preferences
from bot.settings import Settings
from bot.text.language import ENGLISH


@asynccontextmanager
async def served(
    *,
    dm: bool = False,
    edition: str | None = None,
    turns: str | None = None,
    language: str = ENGLISH,
    port: int | None = None,
) -> AsyncIterator[Preview]:
    """Serve a page on loopback: the welcome or, if a game is described, that game's first round."""
    async with _throwaway_bot() as bot, simcord.run(bot) as env:
        env.backend.bot_user.name = "Phase 10"
        user = env.create_user("player", global_name="Player")
        viewer: simcord.UserHandle | simcord.MemberActor
        game = {"edition": edition or "classic", "turns": turns or "in-turn"}
        options = {**game, "computers": 2, "timer": "off"}
        with discord_in_language(language):
            if dm:
                place, viewer = user.dm_channel, user
                await user.slash("game new", **options)
            else:
                guild = env.create_guild("Game night")
                place, viewer = guild.create_text_channel("phase-10"), guild.add_member(user)
                await _set_up_server(bot, guild.id, user.id, language)
                if edition or turns:
                    await viewer.slash(place, "game new", **options)
                    await viewer.slash(place, "game start")
                else:
                    env.backend.edit_guild(guild.id, {"system_channel_id": place.id})
                    bot.events.catch_up_due.emit()
                    await _until_welcomed(place)

            with page_for_players(lambda: Landmarks.of(place.history(viewer=viewer)), language):
                async with env.preview(
                    place, viewers=[viewer], layout="channel", port=port
                ) as page:
                    yield page


@asynccontextmanager
async def _throwaway_bot() -> AsyncIterator[Phase10Bot]:
    with TemporaryDirectory(prefix="phase10-demo-") as folder:
        # With no pause, computers finish within the tap that the page is waiting on, so it
        # never needs refreshing. A refresh from here would cancel a tap that it coincided with.
        settings = Settings.model_construct(
            database_path=Path(folder, "demo.db"), pace_seconds=0, backups_kept=0
        )
        bot = create_bot(settings)
        try:
            yield bot
        finally:
            await bot.close()


async def _until_welcomed(place: simcord.ChannelHandle) -> None:
    """Wait for the welcome, since SimCord waits only for work that a person has started."""
    while not place.history():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def _set_up_server(bot: Phase10Bot, guild_id: int, discord_id: int, language: str) -> None:
    """Turn the timer off, and have the hand shown in the channel, since the page has no DM."""
    store = bot.services.store
    await store.servers.set_language(guild_id, language)
    await store.servers.set_defaults(guild_id, Defaults().with_options(length=None, timer=0))
    await store.players.set_preferences(discord_id, Preferences(reach=HandDelivery.CHANNEL))
