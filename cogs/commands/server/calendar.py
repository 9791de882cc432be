"""A server's time zone, and the way to its seasons."""

from discord import Interaction, app_commands

from bot.text import server as text
from cogs.autocomplete import Choices
from cogs.commands.server.group import server
from cogs.commands.time_zones import read_zone, suggested_zones
from cogs.message import Screen
from cogs.records.seasons.taps import ShowSeasonControls
from cogs.services import Commands


class CalendarCommands(Commands):
    @server.command(name="time-zone", description=text.TIME_ZONE)
    @app_commands.describe(zone=text.TIME_ZONE_CHOICE)
    async def time_zone(self, interaction: Interaction, zone: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id, now = reply.managed_server, reply.caller.at
            if zone is not None:
                await self.store.servers.set_time_zone(guild_id, read_zone(zone, now), now)
                if guild := interaction.client.get_guild(guild_id):
                    interaction.client.dispatch("seasons_to_tend", guild)
            chosen = await self.store.servers.time_zone(guild_id)
            await reply.show(Screen(text.time_zone(chosen, now)))

    @time_zone.autocomplete("zone")
    async def _zones(self, interaction: Interaction, typed: str) -> Choices:
        async with self.suggesting(interaction) as reply:
            return suggested_zones(typed, reply.caller.at)
        return []

    @server.command(description=text.SEASON)
    async def season(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.handle(reply, ShowSeasonControls())
