"""Turning a server's season when its month ends, and composing each ended season's podium."""

from functools import partial

from bot.model import calendar
from bot.records.seasons.store import PODIUM, Seasons
from bot.records.views import Leaderboard, Period, Query
from bot.store.ledger import Entry
from cogs.delivery.announcer import Announcement
from cogs.records.boards import MemberBoards
from cogs.records.seasons import screens
from cogs.services import Services

_OTHER_CHANNELS = 3  # to try, if a season's own is gone


class SeasonKeeper:
    def __init__(self, services: Services) -> None:
        self._alarms = services.runtime.alarms("Seasons of server")
        self._seasons, self._servers = Seasons(services.store.database), services.store.servers
        self._boards = MemberBoards(services)
        self._announcer = services.announcer
        self._client = services.courier.client
        self._now = services.tables.now
        self._alarms.schedule_on(services.runtime.events.catch_up_due, "list", self._check_all)
        services.runtime.events.time_zone_changed.listen(self.check)
        services.announcer.compose_with(PODIUM, self._podium)

    def check(self, guild_id: int) -> None:
        """Turn a server's season if that is due, and set the alarm for its next turn."""
        self._alarms.ring_at(guild_id, partial(self._turn_if_due, guild_id), moment=0)

    async def board_without_leavers(self, guild_id: int) -> Leaderboard:
        """Look up and record who has left the top of the season's board, and return the board."""
        return await self._boards.board(Query(guild_id, period=Period.SEASON))

    async def _check_all(self) -> None:
        for guild_id in await self._seasons.monthly_servers():
            self.check(guild_id)

    async def _turn_if_due(self, guild_id: int) -> None:
        if self._client.get_guild(guild_id) is None:  # it is checked again if the bot comes back
            return
        while (season := await self._seasons.running(guild_id)) and season.turns_on:
            zone = await self._servers.time_zone(guild_id)
            midnight = calendar.start_of(season.turns_on, zone)
            if self._now() < midnight:
                self._alarms.ring_next_at(guild_id, partial(self._turn_if_due, guild_id), midnight)
                return
            await self.board_without_leavers(guild_id)  # so that no leaver gets a title
            await self._seasons.turn_month(season, zone)
            self._announcer.schedule_new_entries(guild_id)

    async def _podium(self, entry: Entry) -> Announcement | None:
        """Return an ended season's podium, unless nobody on its board has a win."""
        guild_id = entry.guild_id
        season = await self._seasons.numbered(guild_id, entry.subject)
        if season is None or not (podium := await self._seasons.podium(season)).steps:
            return None
        following = await self._seasons.numbered(guild_id, season.number + 1)
        screen = screens.podium(podium, following, await self._servers.time_zone(guild_id))
        recent = await self._seasons.recent_channels(guild_id, _OTHER_CHANNELS)
        return Announcement(screen, [season.channel_id, *recent], outlasts_refusal=True)
