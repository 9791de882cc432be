"""Routes taps to their handlers, and tells a table's writer of chat in its channel."""

from collections.abc import Mapping
from typing import Any

import discord
from discord.ext import commands

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from cogs.commands.which_game import unknown_button_answer
from cogs.reply import Reply, answering
from cogs.services import BaseCog
from cogs.taps.base import Tap, action_of

_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(BaseCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # This fires for every button, however old. A view's callback would need it in memory.
        if interaction.type not in _TAPS or not interaction.data:
            return
        if await self.admission.admits(interaction):
            async with answering(interaction) as reply:
                await self.load_preferences(reply)
                try:
                    tap = self._read_tap(reply, interaction.data)
                    await self.check_in(reply, tap)
                    await self.handle(reply, tap)
                except Refusal as refusal:
                    if refusal.reason is TableReason.UNKNOWN_BUTTON:
                        raise await unknown_button_answer(self.games, reply) from None
                    raise

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and message.author != message.guild.me:
            await self.membership.note_presence(message.guild.id, message.author.id)
            await self.channels.note_chatter(message.channel.id)

    def _read_tap(self, reply: Reply, data: Mapping[str, Any]) -> Tap:
        """Return the tap that Discord sent, with whatever was picked or typed, or refuse."""
        handler = self._handlers.get(action_of(data["custom_id"]))
        if handler is None:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        tap = handler.kind.read(data["custom_id"], picked_or_typed(data))
        must_be_from_here = tap.game_id and not (reply.in_dm or tap.works_in_any_server)
        if must_be_from_here and self.games.server_of(tap.game_id) != reply.interaction.guild_id:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        return tap


def picked_or_typed(data: Mapping[str, Any]) -> list[str]:
    """Return what an interaction brings from a menu or a form."""
    typed = (label["component"]["value"] for label in data.get("components", ()))
    return [*data.get("values", ()), *typed]
