"""Mentioning a server's chosen role when someone opens a lobby."""

from contextlib import suppress

import discord

from bot.engine.refusal import Refusal
from bot.model.table import Table
from bot.store.servers import Servers
from bot.text import lobby_role as text
from cogs.delivery.announcer import Announcement, Announcer
from cogs.message import Screen
from cogs.permissions import can_mention
from cogs.reply import NETWORK_ERRORS, Reply


async def mention_role(servers: Servers, announcer: Announcer, reply: Reply, lobby: Table) -> None:
    """Mention the role, if the lobby is open to it and it has not been mentioned lately.

    The mention is recorded before it is sent, and stays out of the ledger. So it is never tried
    again, and never made twice.
    """
    interaction = reply.interaction
    channel, guild = interaction.channel, interaction.guild
    # A mention in a private thread would add the role's members to it.
    if lobby.invite_only or (isinstance(channel, discord.Thread) and channel.is_private()):
        return
    chosen = await servers.lobby_role(lobby.guild_id)
    role = guild.get_role(chosen.role_id) if guild and chosen else None
    if role is None or not can_mention(interaction, role):
        return

    def call() -> Announcement:
        screen = Screen(text.call(role.id, reply.name, lobby.channel_id), alerted_role=role.id)
        return Announcement(screen, [lobby.parent_channel_id or lobby.channel_id])

    with suppress(Refusal, *NETWORK_ERRORS):  # the lobby is open all the same
        if await servers.claim_role_mention(lobby.guild_id, reply.caller.at):
            await announcer.post_now(lobby.guild_id, ("lobby role", lobby.id), call)
