"""What comes from Discord other than commands: taps on buttons, and chat."""

import discord
from discord.ext import commands

from cogs.buttons import Tap
from cogs.reply import answering
from cogs.services import Commands


class Router(Commands):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # This fires for every button, however old. A view's callback would need it in memory.
        if interaction.type is discord.InteractionType.component and interaction.data:
            async with answering(interaction) as reply:
                tap = Tap.read(str(interaction.data.get("custom_id")))
                await self.greet(reply, tap.game_id)
                await self.handle(reply, tap)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and message.author != message.guild.me:
            await self.channels.notice_chatter(message.channel.id)
