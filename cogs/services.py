"""What every command and button works with."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

from discord import Interaction
from discord.ext import commands
from msgspec import Struct

from bot.engine.refusal import Refusal
from bot.store import Store
from bot.tables import seating
from bot.tables.service import Tables
from cogs.buttons import Action, Tap
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.panels import PanelWriter
from cogs.door import Door
from cogs.reply import Reply, answering

Handler = Callable[[Reply, Tap], Awaitable[None]]


class Services(Struct, frozen=True):
    store: Store
    tables: Tables
    channels: ChannelWriter
    panels: PanelWriter
    door: Door
    privacy_url: str | None
    handlers: dict[Action, Handler]  # each cog adds its own


class Commands(commands.Cog):
    """Some slash commands, and the buttons that do the same things."""

    def __init__(self, services: Services) -> None:
        self.games = services.store.games
        self.store = services.store
        self.tables = services.tables
        self.channels = services.channels
        self.panels = services.panels
        self.door = services.door
        self.privacy_url = services.privacy_url
        self._all_handlers = services.handlers
        self._all_handlers.update(self.handlers())

    def handlers(self) -> Mapping[Action, Handler]:
        return {}

    async def handle(self, reply: Reply, tap: Tap) -> None:
        await self._all_handlers[tap.action](reply, tap)

    @asynccontextmanager
    async def answering(self, interaction: Interaction) -> AsyncIterator[Reply]:
        async with answering(interaction) as reply:
            await self.greet(reply)
            yield reply

    async def greet(self, reply: Reply, game_id: int = 0) -> None:
        """Any command or tap follows the caller's settings, and takes back their seat."""
        caller = reply.caller.discord_id
        reply.preferences = await self.store.players.preferences(caller)
        if not await self.games.is_away(caller):
            return
        tables = await self.games.open_for(caller)
        away = [table for table in tables if seating.seated(table, caller).away]
        # A command in the DM is about a game that they are playing, if they have one.
        everywhere = reply.in_dm and not game_id and away == tables
        for table in away:
            if everywhere or (
                table.id == game_id if game_id else table.channel_id == reply.channel_id
            ):
                with suppress(Refusal):
                    await self.tables.change(
                        table.id, partial(seating.come_back, discord_id=caller)
                    )
