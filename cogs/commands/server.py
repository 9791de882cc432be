"""`/server` is for those who run a server: its defaults, language, time zone and lobby role."""

from functools import partial

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.defaults import MENTION_INTERVALS, Defaults, LobbyRole
from bot.model.reasons import TableReason
from bot.model.timing import LENGTHS, TIMERS
from bot.text import commands as described
from bot.text import lobby_role as role_text
from bot.text import server as text
from bot.text.settings import FOLLOW_DISCORD, language_labels
from bot.views.menus import Scope
from cogs.autocomplete import Choices
from cogs.buttons import Button
from cogs.commands.game import LENGTH_CHOICES, TIMER_CHOICES, TURNS_CHOICES
from cogs.commands.time_zones import read_zone, suggested_zones
from cogs.message import Screen
from cogs.permissions import can_mention, require_installed
from cogs.reply import Reply
from cogs.services import BaseCog, handles
from cogs.taps.setup import DropLobbyRole, ShowSetup
from cogs.translation import choices


class ServerCommands(BaseCog):
    # Discord can show a group only to those with all of some permissions, not any. So a moderator
    # who has only Manage Messages must be granted it, and each command checks the caller again.
    server = app_commands.Group(
        name="server",
        description=described.SERVER,
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    @server.command(description=described.SERVER_RULES)
    async def rules(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.handle(reply, ShowSetup(Scope.SERVER))

    @server.command(description=described.SERVER_DEFAULTS)
    @app_commands.describe(
        timer=described.NEW_TIMER,
        hints=described.SERVER_HINTS,
        length=described.NEW_LENGTH,
        turns=described.NEW_TURNS,
    )
    @app_commands.choices(timer=TIMER_CHOICES, length=LENGTH_CHOICES, turns=TURNS_CHOICES)
    async def defaults(
        self,
        interaction: Interaction,
        timer: str | None = None,
        hints: bool | None = None,
        length: str | None = None,
        turns: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            old = await self.store.servers.defaults(reply.managed_server)
            new = replace(
                old.with_options(LENGTHS.get(length or ""), TIMERS.get(timer or "")),
                setup=old.setup.with_options(None, turns),
                hints=old.hints if hints is None else hints,
            )
            await self._save_defaults(reply, new)

    @server.command(description=described.SERVER_LANGUAGE)
    @app_commands.describe(language=described.SERVER_LANGUAGE_CHOICE)
    @app_commands.choices(language=choices(language_labels()))
    async def language(self, interaction: Interaction, language: str) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            chosen = "" if language == FOLLOW_DISCORD else language
            await self.store.servers.set_language(reply.managed_server, chosen)
            await reply.show(Screen(text.language(chosen)))
            game_ids = list(await self.games.open_channels(reply.managed_server))
            for table in await self.games.load_many(game_ids):
                await self.channels.restore_table(table)  # which redraws it in the new language

    @server.command(description=described.SERVER_RESET)
    async def reset(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._save_defaults(reply, Defaults())

    @server.command(name="time-zone", description=text.TIME_ZONE)
    @app_commands.describe(zone=text.TIME_ZONE_CHOICE)
    async def time_zone(self, interaction: Interaction, zone: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id, now = reply.managed_server, reply.caller.at
            if zone is not None:
                await self.store.servers.set_time_zone(guild_id, read_zone(zone, now), now)
                self.events.time_zone_changed.emit(guild_id)
            chosen = await self.store.servers.time_zone(guild_id)
            await reply.show(Screen(text.time_zone(chosen, now)))

    @time_zone.autocomplete("zone")
    async def _zones(self, interaction: Interaction, typed: str) -> Choices:
        async with self.suggesting(interaction) as reply:
            return suggested_zones(typed, reply.caller.at)
        return []

    @server.command(name="lobby-role", description=role_text.LOBBY_ROLE)
    @app_commands.describe(role=role_text.ROLE, every=role_text.EVERY)
    @app_commands.choices(
        every=choices({key: partial(role_text.interval, key) for key in MENTION_INTERVALS})
    )
    async def lobby_role(
        self, interaction: Interaction, role: discord.Role | None = None, every: str | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id = reply.managed_server
            require_installed(interaction)
            if role and role.is_default():
                raise Refusal(TableReason.NOT_EVERYONE)
            chosen = await self.store.servers.lobby_role(guild_id)
            if role:
                chosen = replace(chosen, role_id=role.id) if chosen else LobbyRole(role.id)
            if chosen and every:
                chosen = replace(chosen, every=MENTION_INTERVALS[every])
            if chosen and (role or every):
                await self.store.servers.set_lobby_role(guild_id, chosen)
            await reply.show(_lobby_role_screen(interaction, chosen))

    @handles
    async def _drop_lobby_role(self, reply: Reply, tap: DropLobbyRole) -> None:
        await reply.in_place()
        await self.store.servers.drop_lobby_role(reply.managed_server)
        await reply.show(Screen(role_text.NO_ROLE()))

    async def _save_defaults(self, reply: Reply, defaults: Defaults) -> None:
        await reply.privately()
        await self.store.servers.set_defaults(reply.managed_server, defaults)
        await reply.show(Screen(text.defaults(defaults)))


def _lobby_role_screen(interaction: Interaction, chosen: LobbyRole | None) -> Screen:
    if chosen is None:
        return Screen(role_text.NO_ROLE())
    role = interaction.guild.get_role(chosen.role_id) if interaction.guild else None
    if role is None:
        return Screen(role_text.DELETED())
    lines = [role_text.setting(chosen)]
    if not can_mention(interaction, role):
        lines.append(role_text.UNMENTIONABLE())
    return Screen("\n".join(lines), rows=[[Button(role_text.STOP(), DropLobbyRole())]])
