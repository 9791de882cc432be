"""Choosing the role that is mentioned when a lobby opens."""

from functools import partial

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.setup import INTERVALS, LobbyRole
from bot.text import lobby_role as text
from cogs.buttons import Button
from cogs.commands.server.group import server
from cogs.message import Screen
from cogs.permissions import can_mention, require_installed
from cogs.reply import Reply
from cogs.services import Commands, handles
from cogs.taps.setup import DropLobbyRole
from cogs.translation import choices


class LobbyRoleCommands(Commands):
    @server.command(name="lobby-role", description=text.LOBBY_ROLE)
    @app_commands.describe(role=text.ROLE, every=text.EVERY)
    @app_commands.choices(every=choices({key: partial(text.interval, key) for key in INTERVALS}))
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
                chosen = replace(chosen, every=INTERVALS[every])
            if chosen and (role or every):
                await self.store.servers.set_lobby_role(guild_id, chosen)
            await reply.show(_setting(interaction, chosen))

    @handles
    async def _drop_lobby_role(self, reply: Reply, tap: DropLobbyRole) -> None:
        await reply.in_place()
        await self.store.servers.drop_lobby_role(reply.managed_server)
        await reply.show(Screen(text.NO_ROLE()))


def _setting(interaction: Interaction, chosen: LobbyRole | None) -> Screen:
    if chosen is None:
        return Screen(text.NO_ROLE())
    role = interaction.guild.get_role(chosen.role_id) if interaction.guild else None
    if role is None:
        return Screen(text.DELETED())
    lines = [text.setting(chosen)]
    if not can_mention(interaction, role):
        lines.append(text.UNMENTIONABLE())
    return Screen("\n".join(lines), rows=[[Button(text.STOP(), DropLobbyRole())]])
