"""These events keep a server's boards and seasons up to date."""

import discord
from discord.ext.commands import Cog

from cogs.records.seasons.keeper import SeasonKeeper
from cogs.services import Commands, Services


class Upkeep(Commands):
    def __init__(self, services: Services) -> None:
        super().__init__(services)

        self.keeper = SeasonKeeper(self.store, self.courier, self.roster, self.tables.now)
        services.background.append(self.keeper.workers)

    async def cog_load(self) -> None:
        await self.roster.load()

    @Cog.listener("on_message")
    async def _notice_author(self, message: discord.Message) -> None:
        if message.guild:
            await self.roster.notice(message.guild.id, message.author.id)

    @Cog.listener("on_interaction")
    async def _notice_caller(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id:
            await self.roster.notice(interaction.guild_id, interaction.user.id)

    @Cog.listener("on_seasons_to_tend")
    async def _tend_seasons(self, guild: discord.Guild) -> None:
        """Answer the bot's own event, which housekeeping and a change of time zone send."""
        self.keeper.tend(guild)

    @Cog.listener("on_guild_remove")
    async def _leave_seasons(self, guild: discord.Guild) -> None:
        self.keeper.workers.cancel(guild.id)
