"""Keeping the stored names of channels true, for the notifications that quote them."""

import discord
from discord.ext import commands

from cogs.library_insides import redacted_channels
from cogs.services import BaseCog, Services

_Channel = discord.abc.GuildChannel | discord.Thread


class ChannelNames(BaseCog):
    """A channel that is hidden from the bot keeps its last real name."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._redacted = redacted_channels(self.courier.client)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up on whatever was renamed while the bot was away."""
        renamed = {
            channel_id: channel.name
            for channel_id, stored in (await self.games.channel_names(guild.id)).items()
            if channel_id not in self._redacted
            and (channel := guild.get_channel_or_thread(channel_id))
            and channel.name != stored
        }
        if renamed:
            await self.games.rename_channels(renamed)

    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_guild_channel_update")
    async def on_update(self, before: _Channel, after: _Channel) -> None:
        if before.name != after.name and after.id not in self._redacted:
            await self.games.rename_channels({after.id: after.name})
