"""Turns away repeated interactions, floods, and any that come during a shutdown or an erasure."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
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
OPENINGS, OPENING_MINUTES, _MOST_HOSTED = 10, 10, 20
DOWNLOADS, DOWNLOAD_MINUTES = 5, 10
_CACHE_SIZE = 5000  # interactions, which is over a minute's worth at full load


class RateLimit:
    """Allows each person, or each channel, `count` uses in a period that begins with the first."""

    def __init__(self, count: int, seconds: int) -> None:
        self._template = Cooldown(count, seconds)
        self._cooldowns: TTLCache[int, Cooldown] = TTLCache(maxsize=inf, ttl=seconds)

    def spend(self, interaction: discord.Interaction) -> bool:
        """Count one use by the caller, and say whether it is within the limit."""
        return self.spend_for(interaction.user.id, interaction.created_at)

    def spend_for(self, key: int, at: datetime) -> bool:
        cooldown = self._cooldowns.get(key) or self._template.copy()
        self._cooldowns[key] = cooldown  # storing it again keeps it for another period
        return cooldown.update_rate_limit(at.timestamp()) is None


class Admission:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._taps = RateLimit(TAPS, TAP_SECONDS)
        self._openings = RateLimit(OPENINGS, OPENING_MINUTES * MINUTE)
        self._downloads = RateLimit(DOWNLOADS, DOWNLOAD_MINUTES * MINUTE)
        self._seen: FIFOCache[int, None] = FIFOCache(_CACHE_SIZE)
        self._in_progress: dict[asyncio.Task[Any], int] = {}  # to the Discord id of its caller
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
            self._in_progress[task] = interaction.user.id
            task.add_done_callback(self._in_progress.pop)
        async with answering(interaction):
            if self._closed:
                raise Refusal(TableReason.RESTARTING)
            self._require_not_being_erased(interaction.user.id)
            if self._limited and not self._taps.spend(interaction):
                raise Refusal(TableReason.TOO_FAST, limit=TAPS, seconds=TAP_SECONDS)
            return True
        return False

    def allow_opening(self, interaction: discord.Interaction, hosted: int) -> None:
        """Count a new game, or refuse someone who hosts too many or has opened too many lately."""
        if self._limited and (hosted >= _MOST_HOSTED or not self._openings.spend(interaction)):
            limits = {"limit": OPENINGS, "minutes": OPENING_MINUTES, "hosted": _MOST_HOSTED}
            raise Refusal(TableReason.TOO_MANY_GAMES, **limits)

    def allow_download(self, interaction: discord.Interaction) -> None:
        if self._limited and not self._downloads.spend(interaction):
            raise Refusal(TableReason.TOO_MANY_FILES, limit=DOWNLOADS, minutes=DOWNLOAD_MINUTES)

    @asynccontextmanager
    async def erasing(self, discord_id: int) -> AsyncIterator[None]:
        """Wait for a person's other interactions, and refuse their new ones during the block."""
        self._require_not_being_erased(discord_id)
        self._being_erased.add(discord_id)
        try:
            theirs = {task for task, who in self._in_progress.items() if who == discord_id}
            if others := [task for task in theirs if task is not asyncio.current_task()]:
                await asyncio.wait(others)
            yield
        finally:
            self._being_erased.remove(discord_id)

    def _require_not_being_erased(self, discord_id: int) -> None:
        if discord_id in self._being_erased:
            raise Refusal(TableReason.BEING_ERASED)

    async def close(self) -> None:
        """Refuse new interactions, and wait for those in progress."""
        self._closed = True
        if self._in_progress:
            await asyncio.wait(list(self._in_progress))
