"""Anyone can look up a server's past seasons, and a moderator runs its present one."""

import discord

from bot.engine.refusal import Refusal
from bot.model import calendar
from bot.records.seasons.text import SeasonReason
from bot.records.views import Period, Query
from cogs.permissions import require_installed, require_permissions
from cogs.records.access import require_member, server_name
from cogs.records.seasons import screens
from cogs.records.seasons.taps import (
    ArrangeSeasons,
    AskToEndSeason,
    EndSeason,
    ShowPastSeasons,
    ShowSeasonBoard,
    ShowSeasonControls,
)
from cogs.records.taps import TurnLeaderboard
from cogs.records.upkeep import Upkeep
from cogs.reply import Reply
from cogs.services import handles


class SeasonCommands(Upkeep):
    @handles
    async def _past_seasons(self, reply: Reply, tap: ShowPastSeasons) -> None:
        await reply.in_place()
        await require_member(self.courier, reply, tap.guild_id)
        past = await self.store.seasons.past(tap.guild_id, tap.page)
        zone = await self.store.servers.time_zone(tap.guild_id)
        await reply.show(screens.past(past, zone, server_name(reply, tap.guild_id)))

    @handles
    async def _season_board(self, reply: Reply, tap: ShowSeasonBoard) -> None:
        query = Query(tap.guild_id, period=Period.SEASON, season=tap.number)
        await self.handle(reply, TurnLeaderboard(query))

    @handles
    async def _season_controls(self, reply: Reply, tap: ShowSeasonControls) -> None:
        await self._show_controls(reply, await _moderated(reply))

    @handles
    async def _arrange_seasons(self, reply: Reply, tap: ArrangeSeasons) -> None:
        guild, now = await _moderated(reply), reply.caller.at
        turns_on = None
        if tap.monthly:
            require_permissions(reply.interaction)
            zone = await self.store.servers.time_zone(guild.id)
            turns_on = calendar.next_month(calendar.day_of(now, zone))
        await self.store.seasons.arrange(guild.id, reply.channel_id, turns_on, now)
        await self._show_controls(reply, guild)

    @handles
    async def _ask_to_end_season(self, reply: Reply, tap: AskToEndSeason) -> None:
        guild, seasons = await _moderated(reply), self.store.seasons
        season = await seasons.running(guild.id)
        has_games = (await self.keeper.present_board(guild)).players > 0
        if season:
            if tap.go_on and not has_games:
                raise Refusal(SeasonReason.NO_GAMES, number=season.number)
            await reply.show(screens.confirmation(season, tap.go_on))
        elif not tap.go_on:
            raise Refusal(SeasonReason.CHANGED)
        elif has_games and not await seasons.latest_ended(guild.id):
            await reply.show(screens.confirmation(None, go_on=True))
        else:  # there is nothing to end first
            await seasons.arrange(guild.id, reply.channel_id, None, reply.caller.at)
            await self._show_controls(reply, guild)

    @handles
    async def _end_season(self, reply: Reply, tap: EndSeason) -> None:
        guild = await _moderated(reply)
        require_permissions(reply.interaction)
        await self.keeper.present_board(guild)
        if not await self.store.seasons.end(
            guild.id, tap.number, reply.channel_id, reply.caller.at, tap.go_on
        ):
            raise Refusal(SeasonReason.CHANGED)
        await self._show_controls(reply, guild)

    async def _show_controls(self, reply: Reply, guild: discord.Guild) -> None:
        self.keeper.tend(guild, last_resort=reply.channel_id)
        season = await self.store.seasons.running(guild.id)
        had_any = await self.store.seasons.latest_ended(guild.id) is not None
        zone = await self.store.servers.time_zone(guild.id)
        await reply.show(screens.controls(season, zone, had_any, reply.channel_id))


async def _moderated(reply: Reply) -> discord.Guild:
    """Begin the answer and return the server, or refuse anyone but its moderators."""
    await reply.in_place()
    guild_id = reply.moderated_server
    require_installed(reply.interaction)
    assert reply.interaction.guild
    return reply.interaction.client.get_guild(guild_id) or reply.interaction.guild
