"""The whole bot, wired together."""

import asyncio
from contextlib import suppress
from datetime import datetime

import discord
from discord import app_commands
from discord.ext import commands

from bot.backups import DailyBackups
from bot.engine.refusal import Refusal
from bot.settings import Settings, load_settings
from bot.store import Store
from bot.store.backups import BackupFolder
from bot.tables.asides import Asides
from bot.tables.autoplay import Computers
from bot.tables.service import Tables
from bot.tables.timekeeper import Timekeeper
from cogs.admission import Admission
from cogs.commands.sync import sync_if_changed
from cogs.delivery.budget import RefusalBudget
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.courier import Courier
from cogs.delivery.http_trace import trace_responses
from cogs.delivery.pacer import Pacer
from cogs.delivery.panels import PanelWriter
from cogs.delivery.receipts import Receipts
from cogs.greeting import Greeter
from cogs.housekeeping import Housekeeper
from cogs.library_insides import limit_request_time, reach_discord_at, recommended_shard_count
from cogs.listing import COGS
from cogs.membership import Membership
from cogs.permissions import invite_link
from cogs.reply import answering
from cogs.roster import Roster
from cogs.services import Services
from cogs.translation import Translator

# Changes to a table within this long of its last edit merge into the next.
_TABLE_REST_SECONDS = 1.0

_REQUESTS_TO_START = 5  # two to log in, two for the commands, and one for the number of shards
_DRAIN_SECONDS = 6
_AUTHENTICATION_FAILED = 4004  # the gateway's code for a token that it no longer takes


def create_bot(settings: Settings | None = None) -> "Phase10Bot":
    """The bot, not yet connected, set up from the environment and `.env`. It needs no token."""
    settings = settings or load_settings()
    reach_discord_at(settings.discord_api_url, settings.discord_gateway_url)
    limit_request_time()
    return Phase10Bot(settings)


class Phase10Bot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        store, pace = Store(settings.database_path), settings.pace_seconds
        self._budget, pacer = RefusalBudget(), Pacer(on=bool(pace))
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # Messages are noticed and never read: chat may bury a table, and a DM gets a pointer.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
            http_trace=trace_responses(self._budget.note_response, pacer.note_response),
            shard_count=1,  # until `connect` asks Discord
            guild_ready_timeout=0.5,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        courier = Courier(self, pacer, self._budget)
        admission = Admission(limited=bool(pace))
        tables = Tables(store.games, _now)
        rest = _TABLE_REST_SECONDS if pace else 0
        asides = Asides(_now)
        panels = PanelWriter(tables, store, courier, asides, _now)
        channels = ChannelWriter(tables, store, courier, panels, asides, _now, rest)
        computers, timekeeper = (
            Computers(tables, pace),
            Timekeeper(tables, Receipts(store.posts, courier)),
        )
        listeners = (timekeeper, computers, asides, panels, channels)
        tables.listeners += [each.notice for each in listeners]
        self._timekeeper = timekeeper
        self._housekeeper = Housekeeper(self, store, tables)
        self._deciding = [each.workers for each in (timekeeper, computers, self._housekeeper)]
        self.backups: DailyBackups | None = None
        if settings.backup_dir:
            folder = BackupFolder(settings.database_path, settings.backup_dir)
            self.backups = DailyBackups(folder, settings.backups_kept, _now)
            self._deciding.append(self.backups.workers)
        greeter = Greeter(store, tables, Membership(courier))
        self._deciding.append(greeter.workers)
        self.services = Services(
            store,
            tables,
            channels,
            panels,
            admission,
            greeter,
            courier,
            Roster(store, courier),
            self._deciding,
            settings.privacy_url,
            handlers={},
        )

        self._delivering = [each.workers for each in (panels, channels, courier)]
        self._shards_down: set[int] = set()
        self.connected_at: datetime | None = None  # None while any shard is down
        self._keeping_time = False

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.services.store.database.open()
        for cog in COGS:
            await self.add_cog(cog(self.services))
        await self.tree.set_translator(Translator())
        await sync_if_changed(self.tree)
        self.services.courier.pacer.allow_for(_REQUESTS_TO_START)
        await self.services.tables.resume(await self.services.store.games.last_sign_of_life())
        self._keeping_time = True
        if self.backups:
            self.backups.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stay connected until closed. Raises LoginFailure if the token is revoked meanwhile."""
        connection = asyncio.create_task(self._connect_shards(reconnect))
        revoked = asyncio.create_task(self._budget.token_revoked.wait())
        try:
            await asyncio.wait((connection, revoked), return_when=asyncio.FIRST_COMPLETED)
            if not self._budget.token_revoked.is_set():
                return connection.result()
        except discord.ConnectionClosed as error:
            if error.code != _AUTHENTICATION_FAILED:
                raise
        finally:
            connection.cancel()
            revoked.cancel()
        self._timekeeper.go_offline()
        raise discord.LoginFailure("The token has been revoked.")

    async def _connect_shards(self, reconnect: bool) -> None:
        self.shard_count = await recommended_shard_count(self)
        for shard_id in range(self.shard_count):  # nobody can move until they are all up
            await self.on_shard_disconnect(shard_id)
        await super().connect(reconnect=reconnect)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Stop every clock, since a game's DMs and its channel may be on different shards."""
        self._shards_down.add(shard_id)
        self.connected_at = None
        self._timekeeper.go_offline()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.connected_at = _now()
            await self._timekeeper.come_online()

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)

    async def on_unanswered(self, interaction: discord.Interaction) -> None:
        """Hold the clock of someone who could not play, because their tap got no answer."""
        for table in await self.services.store.games.open_for(interaction.user.id):
            if table.waits_on(interaction.user.id):
                await self._timekeeper.excuse(table)

    async def on_ready(self) -> None:
        self._housekeeper.look_around()

    async def on_guild_join(self, guild: discord.Guild, /) -> None:
        self._housekeeper.look_around()

    async def on_guild_remove(self, guild: discord.Guild, /) -> None:
        self._housekeeper.look_around()

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore messages, since there are no text commands."""

    async def wind_down(self) -> None:
        """Finish what is under way, as far as a few seconds allow. The rest is picked up later."""
        for workers in self._deciding:
            await workers.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.services.admission.close()
                for workers in self._delivering:
                    await workers.drain()
                await self.services.panels.let_go()

    async def close(self) -> None:
        try:
            for workers in self._deciding + self._delivering:
                await workers.stop()
            if self._keeping_time:
                self._keeping_time = False
                with suppress(Refusal):  # a full disk
                    await self.services.store.posts.store_edits()
                    await self.services.store.games.record_stop(self._timekeeper.last_online)
            await super().close()
        finally:
            await self.services.store.database.close()


def _now() -> datetime:
    # Looked up at each call, so that a simulated Discord can move it.
    return discord.utils.utcnow()


class _Tree(app_commands.CommandTree[Phase10Bot]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.client.services.admission.admits(interaction)

    async def on_error(self, interaction: discord.Interaction, error: Exception, /) -> None:
        """A command that never ran, such as one from an older version, still gets an answer."""
        async with answering(interaction):
            raise error
