"""The base class of every cog, the services that it is given, and the `@handles` decorator."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from inspect import getmembers
from typing import Any, TypeVar, get_args, get_type_hints

from discord import Interaction
from discord.ext import commands
from msgspec import Struct

from bot.engine.refusal import Refusal
from bot.model.people import Player
from bot.runtime import Runtime
from bot.store import Store
from bot.tables.service import Tables
from bot.text.language import speaking, switch_to
from cogs.additions import Additions
from cogs.admission import Admission
from cogs.attendance import Attendance
from cogs.delivery.announcer import Announcer
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.courier import Courier
from cogs.delivery.dm_opener import DmOpener
from cogs.delivery.panels import PanelWriter
from cogs.membership import Membership
from cogs.reply import Reply, answering
from cogs.taps.base import Tap

# The `extras` of a feature's command that belongs in the `/server` group.
UNDER_SERVER = {"group": "server"}

HandlerMethod = TypeVar("HandlerMethod", bound=Callable[[Any, Reply, Any], Awaitable[None]])


def handles(method: HandlerMethod) -> HandlerMethod:
    """Make a cog's method the handler of the type, or types, that its `tap` is annotated with."""
    hint = get_type_hints(method)["tap"]
    vars(method)["handled"] = get_args(hint) or (hint,)
    return method


class Handler(Struct, frozen=True):
    """A type of tap, with the method that answers it."""

    kind: type[Tap]
    answer: Callable[[Reply, Any], Awaitable[None]]


class Services(Struct, frozen=True):
    store: Store
    runtime: Runtime
    tables: Tables
    channels: ChannelWriter
    panels: PanelWriter
    announcer: Announcer
    courier: Courier
    dms: DmOpener
    admission: Admission
    attendance: Attendance
    membership: Membership
    additions: Additions
    privacy_url: str | None
    handlers: dict[str, Handler] = {}  # by action; each cog adds its own


class BaseCog(commands.Cog):
    """The base of every cog: it unpacks the services, and registers the `@handles` methods."""

    def __init__(self, services: Services) -> None:
        self.store = services.store
        self.games = services.store.games
        self.events = services.runtime.events
        self.tables = services.tables
        self.channels = services.channels
        self.panels = services.panels
        self.announcer = services.announcer
        self.courier = services.courier
        self.admission = services.admission
        self.attendance = services.attendance
        self.membership = services.membership
        self.additions = services.additions
        self.privacy_url = services.privacy_url
        self._handlers = services.handlers
        for name, method in getmembers(type(self)):
            for kind in getattr(method, "handled", ()):
                if kind.action in self._handlers:
                    raise ValueError(f"The action {kind.action!r} already has a handler.")
                self._handlers[kind.action] = Handler(kind, getattr(self, name))

    async def handle(self, reply: Reply, tap: Tap) -> None:
        """Pass a tap to its handler, whichever cog that is in."""
        await self._handlers[tap.action].answer(reply, tap)

    @asynccontextmanager
    async def answering(self, interaction: Interaction) -> AsyncIterator[Reply]:
        """Run a slash command in the caller's language, and answer any refusal or fault."""
        async with answering(interaction) as reply:
            await self.load_preferences(reply)
            await self.check_in(reply)
            yield reply

    @asynccontextmanager
    async def suggesting(self, interaction: Interaction) -> AsyncIterator[Reply]:
        """Run an autocomplete in the caller's language, ignoring any refusal."""
        reply = Reply(interaction)
        with suppress(Refusal), speaking(reply.preferences.private_language):
            await self.load_preferences(reply)
            yield reply

    async def load_preferences(self, reply: Reply) -> None:
        """Load the caller's settings and their server's language, and switch to the caller's."""
        interaction = reply.interaction
        locale = interaction.locale.value
        reply.preferences = await self.store.players.preferences(interaction.user.id, locale)
        switch_to(reply.preferences.private_language)
        if interaction.guild_id:
            servers, own = self.store.servers, reply.preferences.private_language
            if interaction.guild_locale:
                await servers.note_locale(interaction.guild_id, interaction.guild_locale.value)
            reply.public_language = await servers.language(interaction.guild_id, otherwise=own)

    async def check_in(self, reply: Reply, tap: Tap | None = None) -> None:
        """Bring what is kept about the caller up to date: membership, name and seats."""
        caller, guild_id = reply.caller.discord_id, reply.interaction.guild_id or 0
        await self.membership.note_presence(guild_id, caller)
        await self.store.players.rename(caller, guild_id, reply.name)
        await self._note_dm(reply)
        await self.attendance.check_in(reply, tap)

    async def remember_caller(self, reply: Reply, guild_id: int) -> Player:
        """Record the caller's name in this server and their language, and return their player."""
        player = await self.store.players.remember(
            reply.caller.discord_id, guild_id, reply.name, reply.preferences.locale
        )
        await self._note_dm(reply)
        return player

    async def _note_dm(self, reply: Reply) -> None:
        """Record the DM that the caller is using, so that the bot never has to open it."""
        if reply.in_dm:
            await self.store.players.set_dm_channel(reply.caller.discord_id, reply.channel_id)
