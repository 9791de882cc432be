"""Keeping people who have left a server off its boards.

Without a privileged intent Discord does not say who comes and goes. So the bot asks about those
whom it is about to show, and takes any message or interaction as a sign that someone is back.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot.engine.refusal import Refusal
from bot.records.views import Leaderboard, Query
from bot.store import Store
from cogs.delivery.courier import Courier
from cogs.membership import TRUSTED_FOR
from cogs.reply import NETWORK_ERRORS

MOST_LOOKUPS = 40  # for one server, in the time for which an answer is trusted
_LEAVERS_LOOKED_UP = 3  # with each board, in case they have come back without a word
_PATIENCE = 3  # seconds, after which the board goes by what is known
_REMEMBERED = 20_000


class Roster:
    def __init__(self, store: Store, courier: Courier) -> None:
        self._departures, self._players = store.departures, store.players
        self._leaderboards = store.leaderboards
        self._courier = courier
        # Both go by the server's id and the person's. Every message is checked against the first.
        self._departed: set[tuple[int, int]] = set()
        self._asked_at: LRUCache[tuple[int, int], int] = LRUCache(_REMEMBERED)
        self._allowances: LRUCache[int, Cooldown] = LRUCache(_REMEMBERED)

    async def load(self) -> None:
        self._departed = await self._departures.everyone()

    async def notice(self, guild_id: int, discord_id: int) -> None:
        """Put someone who has been seen in the server back on its boards."""
        if (guild_id, discord_id) in self._departed:
            with suppress(Refusal):  # a full disk; their next sign of life will do
                await self._departures.note_return(guild_id, discord_id)
                self._departed.discard((guild_id, discord_id))
                self._asked_at.pop((guild_id, discord_id), None)

    async def board(
        self, guild: discord.Guild | None, query: Query, caller: int, now: int
    ) -> Leaderboard:
        """Return a leaderboard of those who are still in the server, as far as Discord will say."""
        await self.notice(query.guild_id, caller)
        board = await self._leaderboards.rank(query, caller, now)
        if guild is None:
            return board
        leavers = await self._departures.due_for_a_lookup(guild.id, _LEAVERS_LOOKED_UP)
        # Each who drops off the page brings on another, who may have left too.
        while await self.finds_a_change(guild, [*_others(board), *leavers], now):
            board = await self._leaderboards.rank(query, caller, now)
        return board

    async def finds_a_change(self, guild: discord.Guild, people: Iterable[int], now: int) -> bool:
        """Look up those who are due, and say whether any has come, gone or changed their name."""
        due = (each for each in people if each and self._may_ask(guild.id, each, now))
        names = {each: self._players.name(each, guild.id) for each in due}
        if not names:
            return False
        lookups = {asyncio.create_task(self._is_member(guild, each)): each for each in names}
        # The slow are left to finish: cancelling one can lock discord.py's global rate limit.
        answered, _ = await asyncio.wait(lookups, timeout=_PATIENCE)
        changed = any(self._players.name(each, guild.id) != name for each, name in names.items())
        for lookup in answered:
            key = (guild.id, lookups[lookup])
            with suppress(Refusal):
                if lookup.result() is False:
                    await self._departures.note_missing(*key, now)
                    self._departed.add(key)
                    changed = True
                elif lookup.result() and key in self._departed:
                    await self._departures.note_return(*key)
                    self._departed.discard(key)
                    changed = True
        return changed

    def _may_ask(self, guild_id: int, discord_id: int, now: int) -> bool:
        """Take one lookup from the server's allowance, unless it is spent or an answer is fresh."""
        if now - self._asked_at.get((guild_id, discord_id), 0) < TRUSTED_FOR:
            return False
        allowance = self._allowances.setdefault(guild_id, Cooldown(MOST_LOOKUPS, TRUSTED_FOR))
        if not allowance.get_tokens(now):
            return False
        allowance.update_rate_limit(now)
        self._asked_at[guild_id, discord_id] = now
        return True

    async def _is_member(self, guild: discord.Guild, discord_id: int) -> bool | None:
        """Say whether someone is in the server, or return None if Discord does not answer."""
        with suppress(*NETWORK_ERRORS):
            return await self._courier.member(guild, discord_id) is not None
        return None


def _others(board: Leaderboard) -> list[int]:
    return [row.discord_id for row in board.standings if not row.own]
