"""Inviting someone to the table in this channel."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.tables import hosting
from bot.text import invitations as text
from bot.text import lobby
from cogs.buttons import Button
from cogs.commands.which_game import open_games
from cogs.message import Screen
from cogs.permissions import can_read
from cogs.reply import NETWORK_ERRORS, Reply, name_of
from cogs.services import BaseCog
from cogs.taps.seats import Join


class InvitationCommands(BaseCog):
    async def invite_guest(self, reply: Reply, guest: discord.User | discord.Member) -> None:
        """Invite the guest, and mention them in the channel, since the bot DMs nobody unasked."""
        await reply.privately()
        if reply.in_dm:
            raise Refusal(TableReason.INVITE_IN_CHANNEL)
        [table] = await open_games(self.games, reply)
        invite = partial(hosting.invite, caller=reply.caller, discord_id=guest.id)
        invite(table)  # so that nothing is stored about a guest whose invitation is refused
        _require_able_to_join(guest, reply.interaction.channel)
        await self.store.players.remember(guest.id, table.guild_id, name_of(guest))
        table = await self.tables.change(table.id, invite)
        if await self._post_invitation(reply, table, guest.id):
            await reply.show(Screen(text.invited(name_of(guest))))
        else:
            await reply.show(Screen(text.invited_but_not_told(name_of(guest), table.channel_id)))

    async def _post_invitation(self, reply: Reply, table: Table, guest_id: int) -> bool:
        """Mention the guest in the table's channel, and say whether that worked."""

        def invitation() -> Screen:
            join = Button(lobby.JOIN(), Join(table.id), ButtonStyle.success)
            return Screen(text.invitation(reply.name, guest_id), rows=[[join]], alerts=[guest_id])

        try:
            return await self.announcer.post_now(
                table, table.channel_id, reply.interaction.id, invitation
            )
        except NETWORK_ERRORS:
            return False


def _require_able_to_join(guest: discord.User | discord.Member, channel: object) -> None:
    if guest.bot:
        raise Refusal(TableReason.INVITEE_IS_A_BOT)
    if not isinstance(guest, discord.Member) or not can_read(guest, channel):
        raise Refusal(TableReason.INVITEE_CANNOT_SEE)
