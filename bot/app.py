"""The whole bot, wired together."""

from datetime import datetime

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.settings import Settings, load_settings
from bot.store import Store
from bot.tables.service import Tables
from cogs.commands.game import PERMISSIONS, GameCommands
from cogs.commands.guide import GuideCommands
from cogs.commands.moves import MoveCommands
from cogs.commands.scores import ScoreCommands
from cogs.commands.sync import sync_if_changed
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.courier import Courier
from cogs.delivery.panels import PanelWriter
from cogs.reply import answering
from cogs.router import Router
from cogs.services import Services

# Changes to a table within this long of its last edit merge into the next.
_TABLE_REST_SECONDS = 1.0


def create_bot(settings: Settings | None = None) -> "Phase10Bot":
    """The bot, not yet connected, set up from the environment and `.env`. It needs no token."""
    settings = settings or load_settings()
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    return Phase10Bot(settings)


class Phase10Bot(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # Messages are only counted, to tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        store, courier, pace = Store(settings.database_path), Courier(self), settings.pace_seconds
        tables = Tables(store.games, _now, pace)
        rest = _TABLE_REST_SECONDS if pace else 0
        panels = PanelWriter(tables, store, courier, _now)
        channels = ChannelWriter(tables, store.posts, courier, panels, _now, rest)
        tables.listeners += [panels.notice, channels.notice]
        self.services = Services(store, tables, channels, panels)
        self._workers = (tables, channels, panels, courier)

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.services.store.database.open()
        cogs = [
            cog(self.services) for cog in (GameCommands, MoveCommands, ScoreCommands, GuideCommands)
        ]
        for cog in (*cogs, Router(cogs, self.services.channels)):
            await self.add_cog(cog)
        await sync_if_changed(self.tree)
        await self.services.tables.resume()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands."""

    async def close(self) -> None:
        try:
            for workers in self._workers:
                await workers.stop()
            await super().close()
        finally:
            await self.services.store.database.close()


def _now() -> datetime:
    # Looked up at each call, so that a simulated Discord can move it.
    return discord.utils.utcnow()


class _Tree(app_commands.CommandTree[Phase10Bot]):
    async def on_error(self, interaction: discord.Interaction, error: Exception, /) -> None:
        """A command that never ran, such as one from an older version, still gets an answer."""
        async with answering(interaction):
            raise error
