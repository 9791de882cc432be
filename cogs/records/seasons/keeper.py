"""Turning a server's season when its month ends, and posting each podium once."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.model import calendar
from bot.records.seasons.model import Season
from bot.records.views import Leaderboard, Period, Query
from bot.runtime.workers import Workers
from bot.store import Store
from bot.text.language import speaking
from cogs.delivery.courier import Barred, Courier
from cogs.records.seasons import screens
from cogs.roster import Roster

_OTHER_CHANNELS = 3  # to try, if a season's own is gone


class SeasonKeeper:
    def __init__(
        self, store: Store, courier: Courier, roster: Roster, now: Callable[[], int]
    ) -> None:
        self._seasons, self._servers = store.seasons, store.servers
        self._courier = courier
        self._roster = roster
        self._now = now
        self.workers = Workers("Seasons of server")

    def tend(self, guild: discord.Guild, last_resort: int | None = None) -> None:
        """Do what is due in a server, and wait for its next turn. This is safe at any time.

        A podium that has nowhere else to go is posted in the channel `last_resort`.
        """
        self.workers.schedule(guild.id, partial(self._tend, guild, last_resort))

    async def present_board(self, guild: discord.Guild) -> Leaderboard:
        """Return the board that a podium would be taken from now, cleared of those who left."""
        return await self._roster.board(
            guild, Query(guild.id, period=Period.SEASON), 0, self._now()
        )

    async def _tend(self, guild: discord.Guild, last_resort: int | None) -> None:
        until_turn = await self._turn_if_due(guild)
        while season := await self._seasons.unannounced(guild.id):
            if not await self._announce(season, last_resort):
                break
            await self._seasons.mark_announced(season)
        if until_turn is not None:
            self.workers.follow_with(guild.id, partial(self._tend, guild, None), until_turn)

    async def _turn_if_due(self, guild: discord.Guild) -> int | None:
        """Turn each month that has ended, and return the seconds until the next, if one is set."""
        while (season := await self._seasons.running(guild.id)) and season.turns_on:
            zone = await self._servers.time_zone(guild.id)
            left = calendar.start_of(season.turns_on, zone) - self._now()
            if left > 0:
                return left
            await self.present_board(guild)
            await self._seasons.turn_month(season, zone)
        return None

    async def _announce(self, season: Season, last_resort: int | None) -> bool:
        """Post the podium in the first channel that takes it, and say whether that is done with."""
        guild_id = season.guild_id
        podium = await self._seasons.podium(season)
        if not podium.steps:
            return True
        following = await self._seasons.numbered(guild_id, season.number + 1)
        zone = await self._servers.time_zone(guild_id)
        with speaking(await self._servers.language(guild_id)):
            screen = screens.podium(podium, following, zone)
        recent = await self._seasons.recent_channels(guild_id, _OTHER_CHANNELS)
        for channel_id in dict.fromkeys(filter(None, [season.channel_id, *recent, last_resort])):
            with suppress(Barred):
                once = ("podium", season.number)
                await self._courier.send(channel_id, screen, silent=False, once=once)
                return True
        return False
