"""Whether someone who acts from a DM is still in a server.

A DM and its buttons outlast a person's time in a server, and without a privileged intent Discord
does not say when they go. So the bot has to ask.
"""

import asyncio
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.timing import MINUTE
from cogs.delivery.courier import Courier
from cogs.reply import NETWORK_ERRORS, Reply

# Asking at every move would double the requests that a turn costs.
TRUSTED_FOR, TRUSTED_WHEN_BUSY = 10 * MINUTE, 60 * MINUTE
_PATIENCE = 1.5  # seconds; the interaction has three in which to be answered
_REMEMBERED = 20_000


class Membership:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        # When each person was last found in each server, by the server's id and theirs.
        self._found: LRUCache[tuple[int, int], int] = LRUCache(_REMEMBERED)

    @property
    def is_costly(self) -> bool:
        """Whether the bot is so busy that a move should not wait for Discord's answer."""
        return self._courier.pacer.is_busy

    def was_lately_found(self, reply: Reply, guild_id: int) -> bool:
        found_at = self._found.get((guild_id, reply.caller.discord_id), 0)
        return reply.caller.at - found_at < (TRUSTED_WHEN_BUSY if self.is_costly else TRUSTED_FOR)

    async def member(self, reply: Reply, guild_id: int, urgent: bool) -> discord.Member | None:
        """Return the caller in that server, or None if they have gone.

        Refuses if Discord does not say or, when it is `urgent`, is slow to.
        """
        key = (guild_id, reply.caller.discord_id)
        self._found.pop(key, None)
        if guild := reply.interaction.client.get_guild(guild_id):
            with suppress(TimeoutError, *NETWORK_ERRORS):
                # Cancelling a request can leave discord.py's global rate limit locked.
                asking = asyncio.shield(self._courier.member(guild, key[1], urgent))
                if member := await asyncio.wait_for(asking, _PATIENCE if urgent else None):
                    self._found[key] = reply.caller.at
                return member
        raise Refusal(TableReason.MEMBERSHIP_UNKNOWN)
