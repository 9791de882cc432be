"""Staying under Discord's limit of 1,000 logins a day, past which it resets the bot's token.

A bot that keeps crashing would get there, if whatever restarts it is quick. Discord itself keeps
the count, so this holds under any supervisor and whatever becomes of the bot's files.
"""

import asyncio
import logging
import time
from datetime import timedelta

import discord

log = logging.getLogger(__name__)


class Logins:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._next_at: float | None = None  # kept, since discord.py cuts a long wait short

    async def wait_for_room(self, logins: int) -> None:
        """Wait until the day's limit has room for this many logins."""
        if self._next_at is None:
            limits = await self._client.fetch_session_start_limits()
            if seconds := seconds_to_wait(limits, logins):
                until = discord.utils.utcnow() + timedelta(seconds=seconds)
                log.error(
                    "Only %s of the day's %s logins are left, so the next waits until %s UTC. "
                    "Look earlier in the log for why the bot keeps restarting or reconnecting.",
                    limits.remaining,
                    limits.total,
                    f"{until:%Y-%m-%d %H:%M}",
                )
            self._next_at = time.monotonic() + seconds
        await asyncio.sleep(self._next_at - time.monotonic())
        self._next_at = None


def seconds_to_wait(limits: discord.SessionStartLimits, logins: int) -> float:
    """Return 0 until half of the logins are spent, and then a wait that makes the rest last.

    A tenth are never used, in case something else logs in with the same token.
    """
    if 2 * limits.remaining >= limits.total:
        return 0
    usable, until_reset = limits.remaining - limits.total // 10, limits.reset_after / 1000
    return until_reset if usable < logins else until_reset * logins / usable
