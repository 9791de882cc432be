"""Anyone can look up a server's past seasons, and a moderator runs its present one."""

from discord import Interaction, app_commands

from bot.engine.refusal import Refusal
from bot.model import calendar
from bot.records.seasons import text
from bot.records.seasons.store import PODIUM, Seasons
from bot.records.text.refusals import RecordsReason
from bot.records.views import Period, Query
from cogs.permissions import require_installed, require_permissions
from cogs.records.seasons import screens, taps
from cogs.records.seasons.keeper import SeasonKeeper
from cogs.records.taps import TurnLeaderboard
from cogs.reply import Reply
from cogs.services import UNDER_SERVER, BaseCog, Services, handles


class SeasonCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._seasons = Seasons(self.store.database)
        self._keeper = SeasonKeeper(services)

    @app_commands.command(description=text.COMMAND, extras=UNDER_SERVER)
    async def season(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._season_controls(reply, taps.ShowSeasonControls())

    @handles
    async def _past_seasons(self, reply: Reply, tap: taps.ShowPastSeasons) -> None:
        await reply.in_place()
        await self.membership.require(reply, tap.guild_id)
        past = await self._seasons.past(tap.guild_id, tap.page)
        zone = await self.store.servers.time_zone(tap.guild_id)
        await reply.show(screens.past(past, zone, reply.server_name(tap.guild_id)))

    @handles
    async def _season_board(self, reply: Reply, tap: taps.ShowSeasonBoard) -> None:
        query = Query(tap.guild_id, period=Period.SEASON, season=tap.number)
        await self.handle(reply, TurnLeaderboard(query))

    @handles
    async def _season_controls(self, reply: Reply, tap: taps.ShowSeasonControls) -> None:
        await self._show_controls(reply, await _begin_for_moderator(reply))

    @handles
    async def _arrange_seasons(self, reply: Reply, tap: taps.ArrangeSeasons) -> None:
        guild_id, now = await _begin_for_moderator(reply), reply.caller.at
        turns_on = None
        if tap.monthly:
            require_permissions(reply.interaction)
            zone = await self.store.servers.time_zone(guild_id)
            turns_on = calendar.next_month(calendar.day_of(now, zone))
        await self._seasons.arrange(guild_id, reply.channel_id, turns_on, now)
        await self._show_controls(reply, guild_id)

    @handles
    async def _ask_to_end_season(self, reply: Reply, tap: taps.AskToEndSeason) -> None:
        guild_id = await _begin_for_moderator(reply)
        season = await self._seasons.running(guild_id)
        has_games = (await self._keeper.board_without_leavers(guild_id)).players > 0
        if season:
            if tap.go_on and not has_games:
                raise Refusal(RecordsReason.SEASON_HAS_NO_GAMES, number=season.number)
            await reply.show(screens.confirmation(season, tap.go_on))
        elif not tap.go_on:
            raise Refusal(RecordsReason.SEASON_CHANGED)
        elif has_games and not await self._seasons.latest_ended(guild_id):
            await reply.show(screens.confirmation(None, go_on=True))
        else:  # there is nothing to end first
            await self._seasons.arrange(guild_id, reply.channel_id, None, reply.caller.at)
            await self._show_controls(reply, guild_id)

    @handles
    async def _end_season(self, reply: Reply, tap: taps.EndSeason) -> None:
        guild_id = await _begin_for_moderator(reply)
        require_permissions(reply.interaction)
        await self._keeper.board_without_leavers(guild_id)  # so that no leaver gets a title
        if not await self._seasons.end(
            guild_id, tap.number, reply.channel_id, reply.caller.at, tap.go_on
        ):
            raise Refusal(RecordsReason.SEASON_CHANGED)
        await self._show_controls(reply, guild_id)

    async def _show_controls(self, reply: Reply, guild_id: int) -> None:
        self._keeper.check(guild_id)
        await self.announcer.offer_channel(guild_id, PODIUM, reply.channel_id)
        season = await self._seasons.running(guild_id)
        had_any = await self._seasons.latest_ended(guild_id) is not None
        zone = await self.store.servers.time_zone(guild_id)
        await reply.show(screens.controls(season, zone, had_any, reply.channel_id))


async def _begin_for_moderator(reply: Reply) -> int:
    """Begin the answer and return the server's id, or refuse anyone but its moderators."""
    await reply.in_place()
    guild_id = reply.moderated_server
    require_installed(reply.interaction)
    return guild_id
