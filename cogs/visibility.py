"""Which channels and threads a member can see, for what is shown to them somewhere else."""

from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.model.timing import MINUTE
from cogs.delivery.courier import Courier, OverBudget
from cogs.permissions import can_read
from cogs.reply import NETWORK_ERRORS

_CACHE_SIZE, _CACHE_SECONDS = 2000, 10 * MINUTE


class Visibility:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        # Archived threads, which discord.py forgets; None for a channel that is gone or hidden.
        self._fetched: TTLCache[int, object] = TTLCache(_CACHE_SIZE, _CACHE_SECONDS)

    async def can_see(self, member: discord.Member, channel_id: int) -> bool:
        """Whether the member can read the channel. If Discord does not say, they cannot."""
        with suppress(*NETWORK_ERRORS):
            channel = await self._channel(member.guild, channel_id)
            if not can_read(member, channel):
                return False
            if (
                isinstance(channel, discord.Thread)
                and channel.is_private()
                and not channel.permissions_for(member).manage_threads
            ):
                await self._wait_for_slot()
                await channel.fetch_member(member.id)
            return True
        return False

    async def _channel(self, guild: discord.Guild, channel_id: int) -> object:
        if cached := guild.get_channel_or_thread(channel_id):
            return cached
        with suppress(KeyError):
            return self._fetched[channel_id]
        channel = None
        await self._wait_for_slot()
        with suppress(discord.NotFound, discord.Forbidden):
            channel = await guild.fetch_channel(channel_id)
        self._fetched[channel_id] = channel
        return channel

    async def _wait_for_slot(self) -> None:
        await self._courier.pacer.wait_for_slot(alert=False)
        if not self._courier.budget.allows_risks:
            raise OverBudget
