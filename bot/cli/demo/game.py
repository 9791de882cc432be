"""Sets up the demo's game: the real bot on SimCord, with the first round dealt."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.app import Phase10Bot, create_bot
from bot.cli.demo.landmarks import Landmarks
from bot.cli.demo.simcord_insides import discord_in_language, page_for_players
from bot.model.people import HandDelivery
from bot.settings import Settings
from bot.tables import seating
from bot.text.language import ENGLISH


@asynccontextmanager
async def served(
    *,
    dm: bool = False,
    edition: str = "classic",
    turns: str = "in-turn",
    language: str = ENGLISH,
    port: int | None = None,
) -> AsyncIterator[Preview]:
    """Deal a game against two computers, and serve its page on loopback."""
    async with _throwaway_bot() as bot, simcord.run(bot) as env:
        env.backend.bot_user.name = "Phase 10"
        user = env.create_user("player", global_name="Player")
        viewer: simcord.UserHandle | simcord.MemberActor
        options = {"edition": edition, "turns": turns, "computers": 2, "timer": "off"}
        with discord_in_language(language):
            if dm:
                place, viewer = user.dm_channel, user
                await user.slash("game new", **options)
            else:
                guild = env.create_guild("Game night")
                place, viewer = guild.create_text_channel("phase-10"), guild.add_member(user)
                await viewer.slash(place, "game new", **options)
                await _keep_hand_in_channel(bot, user.id)
                await viewer.slash(place, "game start")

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


async def _keep_hand_in_channel(bot: Phase10Bot, discord_id: int) -> None:
    """Have the player's hand shown in the channel, since the page cannot show their DM too."""
    [lobby] = await bot.services.store.games.open_for(discord_id)
    choose = partial(seating.choose_delivery, discord_id=discord_id, reach=HandDelivery.CHANNEL)
    await bot.services.tables.change(lobby.id, choose)
