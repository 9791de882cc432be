"""An interaction is let in unless it is a repeat or comes too fast, or the bot is stopping or is
erasing the person who sent it.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf
from typing import Any

import discord
from cachetools import FIFOCache, TTLCache
from discord.app_commands import Cooldown

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.timing import MINUTE
from cogs.reply import answering

# Set well above real use: choosing dice is the fastest, at two or three taps a second.
TAPS, TAP_SECONDS = 40, 10
OPENINGS, OPENING_MINUTES, HOSTED = 10, 10, 20
DOWNLOADS, DOWNLOAD_MINUTES = 5, 10
_REMEMBERED = 5000  # interactions, which is over a minute's worth at full load


class RateLimit:
    """Each person may act so many times in a period, which begins when they first do."""

    def __init__(self, count: int, seconds: int) -> None:
        self._fresh = Cooldown(count, seconds)
        self._cooldowns: TTLCache[int, Cooldown] = TTLCache(maxsize=inf, ttl=seconds)

    def spend(self, interaction: discord.Interaction) -> bool:
        """Count one use, and say whether it is within the limit."""
        person = interaction.user.id
        cooldown = self._cooldowns.get(person) or self._fresh.copy()
        self._cooldowns[person] = cooldown  # storing it again keeps it for another period
        return cooldown.update_rate_limit(interaction.created_at.timestamp()) is None


class Admission:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._taps = RateLimit(TAPS, TAP_SECONDS)
        self._openings = RateLimit(OPENINGS, OPENING_MINUTES * MINUTE)
        self._downloads = RateLimit(DOWNLOADS, DOWNLOAD_MINUTES * MINUTE)
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._inside: dict[asyncio.Task[Any], int] = {}  # with whose interaction each answers
        self._being_erased: set[int] = set()
        self._closed = False

    async def admits(self, interaction: discord.Interaction) -> bool:
        """Say whether to go on, and tell whoever is turned away why. A repeat is ignored."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if task := asyncio.current_task():
            self._inside[task] = interaction.user.id
            task.add_done_callback(self._inside.pop)
        async with answering(interaction):
            if self._closed:
                raise Refusal(TableReason.RESTARTING)
            self._require_not_being_erased(interaction.user.id)
            if self._limited and not self._taps.spend(interaction):
                raise Refusal(TableReason.TOO_FAST, limit=TAPS, seconds=TAP_SECONDS)
            return True
        return False

    def allow_opening(self, interaction: discord.Interaction, hosted: int) -> None:
        if self._limited and (hosted >= HOSTED or not self._openings.spend(interaction)):
            limits = {"limit": OPENINGS, "minutes": OPENING_MINUTES, "hosted": HOSTED}
            raise Refusal(TableReason.TOO_MANY_GAMES, **limits)

    def allow_download(self, interaction: discord.Interaction) -> None:
        if self._limited and not self._downloads.spend(interaction):
            raise Refusal(TableReason.TOO_MANY_FILES, limit=DOWNLOADS, minutes=DOWNLOAD_MINUTES)

    @asynccontextmanager
    async def erasing(self, discord_id: int) -> AsyncIterator[None]:
        """Wait for all else that a person has asked for, and turn them away during the block."""
        self._require_not_being_erased(discord_id)
        self._being_erased.add(discord_id)
        try:
            theirs = {task for task, who in self._inside.items() if who == discord_id}
            if others := [task for task in theirs if task is not asyncio.current_task()]:
                await asyncio.wait(others)
            yield
        finally:
            self._being_erased.remove(discord_id)

    def _require_not_being_erased(self, discord_id: int) -> None:
        if discord_id in self._being_erased:
            raise Refusal(TableReason.BEING_ERASED)

    async def close(self) -> None:
        """Let nobody else in, and wait for those who are."""
        self._closed = True
        if self._inside:
            await asyncio.wait(list(self._inside))
