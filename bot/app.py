"""The whole bot, wired together."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import discord
from discord import app_commands
from discord.ext import commands

from bot.backups import DailyBackups
from bot.engine.refusal import Refusal
from bot.runtime import Runtime
from bot.runtime.backlog import Backlog
from bot.runtime.events import Events
from bot.settings import Settings, load_settings
from bot.store import Store
from bot.store.backups import BackupFolder
from bot.tables.asides import Asides
from bot.tables.autoplay import Computers
from bot.tables.service import Tables
from bot.tables.timekeeper import Timekeeper
from cogs.additions import Additions
from cogs.admission import Admission
from cogs.attendance import Attendance
from cogs.commands.sync import nest_in_groups, sync_if_changed
from cogs.delivery.announcer import Announcer
from cogs.delivery.budget import RefusalBudget
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.contact import Contact
from cogs.delivery.courier import Courier
from cogs.delivery.dm_opener import DmOpener
from cogs.delivery.pacer import Pacer
from cogs.delivery.panels import PanelWriter
from cogs.delivery.pending_dms import PendingDms
from cogs.delivery.tracing import trace_requests
from cogs.housekeeping import Housekeeper
from cogs.library_insides import (
    limit_request_time,
    reach_discord_at,
    recommended_shard_count,
    use_up_long_limits,
)
from cogs.listing import CORE, FEATURES
from cogs.logins import Logins
from cogs.membership import Membership
from cogs.permissions import invite_link
from cogs.reply import answering
from cogs.sender import Sender
from cogs.services import BaseCog, Services
from cogs.translation import Translator

log = logging.getLogger(__name__)

# Changes to a table within this long of its last edit merge into the next.
_TABLE_REST_SECONDS = 1.0
# Seconds. discord.py raises RateLimited instead of waiting longer, and takes no lower setting.
_LONGEST_RATE_LIMIT = 30
_DRAIN_SECONDS = 6
_CLOSE_SECONDS = 2  # a slow gateway must not take SIGTERM past ten seconds
_AUTHENTICATION_FAILED = 4004  # the gateway's code for a token that it no longer takes


def create_bot(settings: Settings | None = None) -> "Phase10Bot":
    """Return an unconnected bot, set up from the environment and `.env`. It needs no token."""
    settings = settings or load_settings()
    reach_discord_at(settings.discord_api_url, settings.discord_gateway_url)
    limit_request_time()
    use_up_long_limits()
    return Phase10Bot(settings)


class Phase10Bot(commands.AutoShardedBot):
    cog_types: Sequence[type[BaseCog]] = CORE + FEATURES

    def __init__(self, settings: Settings) -> None:
        store = Store(settings.database_path)
        self._budget, pacer = RefusalBudget(), Pacer(on=bool(settings.pace_seconds))
        self.sender = Sender()
        self.trace = trace_requests(pacer, self._budget, self.sender.surprises)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # Messages are noticed and never read: chat may bury a table, and some are answered.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
            activity=discord.Game("Phase 10 · /help"),
            http_trace=self.trace,
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT,
            shard_count=1,  # until `connect` asks Discord
            guild_ready_timeout=0.5,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self.events = Events()
        self.contact = Contact(self, pacer, self._budget, _now, self.events)
        runtime = Runtime(store.outages, self.contact, _now, self.events, Backlog(sheds=pacer.on))
        courier = Courier(runtime, self, pacer, self._budget, self.contact, self.sender)
        self.services = _build_services(settings, store, runtime, courier)
        folder = BackupFolder(settings.database_path, settings.backup_folder)
        self.backups = DailyBackups(
            folder, settings.backups_kept, _now, runtime.workers("The daily")
        )
        self.events.play_resumed.listen(self.backups.start)
        self.events.play_resumed.listen(self._catch_up)
        self._logins = Logins(self)
        self._shards_logged_in: set[int | None] = set()
        self.may_change_application = False  # set if the database may pass to a new application

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.services.store.database.open()
        assert self.application_id
        installation = self.services.store.installation
        if await installation.record_application(self.application_id, self.may_change_application):
            log.warning("The database now belongs to application %s", self.application_id)
        await self.services.membership.load()
        for cog in self.cog_types:
            await self.add_cog(cog(self.services))
        nest_in_groups(self.tree)
        await self.tree.set_translator(Translator())
        ids = await sync_if_changed(self.tree, self.sender.surprises)
        self.sender.command_links.learn(self.tree, ids)
        await self.services.runtime.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stay connected until closed. Raises LoginFailure if the token is revoked meanwhile."""
        connection = asyncio.create_task(self._connect_shards(reconnect))
        revoked = asyncio.create_task(self._budget.token_revoked.wait())
        watching = asyncio.create_task(self.services.runtime.lookout.watch_the_clock())
        try:
            await asyncio.wait((connection, revoked), return_when=asyncio.FIRST_COMPLETED)
            if not self._budget.token_revoked.is_set():
                return connection.result()
        except discord.ConnectionClosed as error:
            if error.code != _AUTHENTICATION_FAILED:
                raise
        finally:
            for task in (connection, revoked, watching):
                task.cancel()
        raise discord.LoginFailure("The token has been revoked.")

    async def _connect_shards(self, reconnect: bool) -> None:
        self.shard_count = await recommended_shard_count(self)
        await self._logins.wait_for_room(self.shard_count)
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self._shards_logged_in:  # first logins were budgeted for when connecting
            await self._logins.wait_for_room(1)
        self._shards_logged_in.add(shard_id)
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.contact.note_shard(shard_id, up=False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.contact.note_shard(shard_id, up=True)

    async def on_shard_ready(self, shard_id: int) -> None:
        self.contact.note_shard(shard_id, up=True)

    async def on_ready(self) -> None:
        self._catch_up()

    async def on_guild_join(self, guild: discord.Guild, /) -> None:
        """Bring back the tables of any games that were open when the bot last left the server."""
        self._catch_up()
        games = self.services.store.games
        for table in await games.load_many(list(await games.open_channels(guild.id))):
            await self.services.channels.restore_table(table)

    async def on_guild_remove(self, guild: discord.Guild, /) -> None:
        self._catch_up()

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore messages, since there are no text commands."""

    def _catch_up(self) -> None:
        if self.is_ready():  # until then, some shards' servers are unknown
            self.events.catch_up_due.emit()

    async def wind_down(self) -> None:
        """Finish what is under way, as far as a few seconds allow. The rest is picked up later."""
        await self.services.runtime.stop_deciding()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.services.admission.close()
                await self.services.runtime.drain()
                await self.services.panels.mark_panels_stale()

    async def close_promptly(self) -> None:
        """Close, without waiting long for the gateway. Everything is stored before that wait."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.close(), _CLOSE_SECONDS)

    async def close(self) -> None:
        try:
            await self.services.runtime.stop()
            with suppress(Refusal):  # a full disk
                await self.services.store.posts.store_edits()
            await super().close()
        finally:
            await self.services.store.database.close()


def _build_services(
    settings: Settings, store: Store, runtime: Runtime, courier: Courier
) -> Services:
    """Build the core game's parts. Those that no cog needs are driven by events alone."""
    pace, additions = settings.pace_seconds, Additions()
    tables = Tables(store.games, runtime.lookout.uptime, runtime.events)
    Timekeeper(runtime, tables, store)
    Computers(runtime, tables, pace)
    Housekeeper(runtime, courier.client, store, tables)
    asides = Asides(runtime)
    dms = DmOpener(runtime, store.players, courier)
    panels = PanelWriter(runtime, tables, store, courier, dms, asides, additions)
    PendingDms(runtime, tables, store.games, dms, panels)
    rest = _TABLE_REST_SECONDS if pace else 0
    membership = Membership(runtime, store, courier)
    return Services(
        store=store,
        runtime=runtime,
        tables=tables,
        channels=ChannelWriter(runtime, tables, store, courier, panels, asides, additions, rest),
        panels=panels,
        announcer=Announcer(runtime, store, courier),
        courier=courier,
        dms=dms,
        admission=Admission(limited=bool(pace)),
        attendance=Attendance(runtime, store.games, tables, membership, courier.pacer),
        membership=membership,
        additions=additions,
        privacy_url=settings.privacy_url,
    )


def _now() -> datetime:
    # Looked up at each call, so that a simulated Discord can move it.
    return discord.utils.utcnow()


class _Tree(app_commands.CommandTree[Phase10Bot]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.client.services.admission.admits(interaction)

    async def on_error(self, interaction: discord.Interaction, error: Exception, /) -> None:
        """Answer a command that never ran, such as one from an older version."""
        async with answering(interaction):
            raise error
