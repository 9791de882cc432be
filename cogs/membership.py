"""Whether someone is still in a server.

Without a privileged intent Discord does not say who comes and goes, and a DM's buttons and a
server's boards outlast a person's time there. So the bot asks, and takes any message or
interaction as a sign that someone is back. Every answer also corrects the person's stored name, and
takes them off the server's boards or puts them back.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot.engine.refusal import Refusal
from bot.model.people import Name
from bot.model.reasons import TableReason
from bot.model.timing import MINUTE
from bot.runtime import Runtime
from bot.store import Store
from cogs.delivery.courier import Courier
from cogs.reply import NETWORK_ERRORS, Reply, name_of

FRESH_FOR = 10 * MINUTE  # the age of an answer that will do for a board, or for an ordinary move
MOST_LOOKUPS = 40  # for one server's boards, in each such period
_WAIT_SECONDS, _BOARD_WAIT_SECONDS = 30, 3
_CACHE_SIZE = 20_000

_Person = tuple[int, int]  # a server's id, and their Discord id


class _Lookup(NamedTuple):
    asked_at: int
    is_member: bool | None = None  # until Discord answers


class Membership:
    def __init__(self, runtime: Runtime, store: Store, courier: Courier) -> None:
        self._workers = runtime.workers("A lookup in server")
        self._clock = runtime.clock
        self._players = store.players
        self._courier = courier
        self._departed: set[_Person] = set()  # as stored, since every message is checked against it
        self._lookups: LRUCache[_Person, _Lookup] = LRUCache(_CACHE_SIZE)
        self._allowances: LRUCache[int, Cooldown] = LRUCache(_CACHE_SIZE)  # by server

    async def load(self) -> None:
        self._departed = await self._players.departed()

    async def is_member(
        self,
        guild_id: int,
        discord_id: int,
        *,
        max_age: int = 0,
        wait_seconds: float = _WAIT_SECONDS,
        urgent: bool = True,
    ) -> bool | None:
        """Say whether someone is in a server, or return None if Discord does not say in time.

        A yes from the last `max_age` seconds will do. An urgent lookup goes ahead of messages.
        """
        if self.was_confirmed(guild_id, discord_id, max_age):
            return True
        if guild := self._courier.client.get_guild(guild_id):
            self._lookups[guild_id, discord_id] = _Lookup(self._now())
            # A slow lookup is left to finish: cancelling it can lock discord.py's global limit.
            answer: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()
            look_up = partial(self._look_up, guild, discord_id, urgent, answer)
            self._workers.schedule((guild_id, answer), look_up)
            if (guild_id, answer) in self._workers:  # as it is, unless the bot is stopping
                await asyncio.wait([answer], timeout=wait_seconds)
            return answer.result() if answer.done() else None
        return None

    def was_confirmed(self, guild_id: int, discord_id: int, max_age: int) -> bool:
        """Whether Discord has said, in the last so many seconds, that someone is in a server."""
        lookup = self._lookup_within((guild_id, discord_id), max_age)
        return bool(lookup and lookup.is_member)

    async def may_see(self, reply: Reply, guild_id: int) -> bool:
        """Say whether the caller may see a server's results. Refuses if Discord does not say."""
        if guild_id in (0, reply.interaction.guild_id):
            return True
        if self._courier.client.get_guild(guild_id) is None:
            return False
        if (is_member := await self.is_member(guild_id, reply.caller.discord_id)) is None:
            raise Refusal(TableReason.MEMBERSHIP_UNKNOWN)
        return is_member

    async def require(self, reply: Reply, guild_id: int) -> None:
        """Refuse a caller who may not see a server's results."""
        if not await self.may_see(reply, guild_id):
            raise Refusal(TableReason.NOT_A_MEMBER)

    async def recheck_members(self, guild_id: int, people: Iterable[int]) -> bool:
        """Look up those not checked lately, and say whether any has come, gone or been renamed."""
        distinct = filter(None, dict.fromkeys(people))
        due = [each for each in distinct if self._claim_lookup((guild_id, each))]
        before = self._on_record(guild_id, due)
        await asyncio.gather(
            *(self.is_member(guild_id, each, wait_seconds=_BOARD_WAIT_SECONDS) for each in due)
        )
        return self._on_record(guild_id, due) != before

    async def note_presence(self, guild_id: int, discord_id: int) -> None:
        """Record that someone who had left a server is back, now that they have been seen there."""
        if (person := (guild_id, discord_id)) in self._departed:
            self._lookups.pop(person, None)
            with suppress(Refusal):  # a full disk; their next sign of life will do
                await self._players.set_missed_at(*person, None)
                self._departed.discard(person)

    async def _look_up(
        self,
        guild: discord.Guild,
        discord_id: int,
        urgent: bool,
        answer: asyncio.Future[bool | None],
    ) -> None:
        if answer.done():  # this is a retry after a fault, for which nobody is waiting
            return
        is_member = None
        try:
            with suppress(*NETWORK_ERRORS):
                member = await self._courier.member(guild, discord_id, urgent)
                is_member = member is not None
                with suppress(Refusal):  # a full disk is no reason to doubt the answer
                    await self._record((guild.id, discord_id), member)
                self._lookups[guild.id, discord_id] = _Lookup(self._now(), is_member)
        finally:
            answer.set_result(is_member)

    async def _record(self, person: _Person, member: discord.Member | None) -> None:
        if member is None:
            self._departed.add(person)
            await self._players.set_missed_at(*person, self._now())
        else:
            await self._players.rename(member.id, member.guild.id, name_of(member))
            await self.note_presence(*person)

    def _on_record(self, guild_id: int, people: Iterable[int]) -> list[tuple[Name, bool]]:
        """Return each person's stored name, and whether they are taken to have left."""
        return [
            (self._players.name(each, guild_id), (guild_id, each) in self._departed)
            for each in people
        ]

    def _claim_lookup(self, person: _Person) -> bool:
        """Take one lookup from the server's allowance, unless it is spent or one was just made."""
        if self._lookup_within(person, FRESH_FOR):
            return False
        allowance = self._allowances.setdefault(person[0], Cooldown(MOST_LOOKUPS, FRESH_FOR))
        return allowance.update_rate_limit(self._now()) is None

    def _lookup_within(self, person: _Person, seconds: int) -> _Lookup | None:
        lookup = self._lookups.get(person)
        return lookup if lookup and 0 <= self._now() - lookup.asked_at < seconds else None

    def _now(self) -> int:
        return int(self._clock().timestamp())
