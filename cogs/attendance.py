"""Updating a caller's seats whenever they use the bot.

Any command or tap gives someone back a seat that a computer was holding for them. One from a DM
also takes them out of the games of a server that they have left.
"""

import asyncio
from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.model.timing import HOUR
from bot.runtime import Runtime
from bot.store.games import Games
from bot.tables import seating
from bot.tables.service import Tables
from cogs.delivery.pacer import Pacer
from cogs.membership import FRESH_FOR, Membership
from cogs.reply import Reply
from cogs.taps.base import Tap

_FRESH_FOR_WHEN_BUSY = HOUR
_WAIT_SECONDS = 1.5  # the interaction has three in which to be answered
# Background checks share one key, so that they run singly and never crowd out messages.
_BACKGROUND_CHECK = "a membership"


class Attendance:
    def __init__(
        self, runtime: Runtime, games: Games, tables: Tables, membership: Membership, pacer: Pacer
    ) -> None:
        self._workers = runtime.workers("Checking")
        self._games = games
        self._tables = tables
        self._membership = membership
        self._pacer = pacer

    async def check_in(self, reply: Reply, tap: Tap | None = None) -> None:
        """Update the caller's seats. Refuses a tap about a game in a server that they have left."""
        caller = reply.caller.discord_id
        if reply.in_dm and tap:
            await self.require_member(reply, tap)
        elif reply.in_dm:
            # All at once, since the command has yet to be acknowledged.
            servers = await self._games.servers_playing_in(caller)
            await asyncio.gather(*(self.is_presumed_member(each, caller) for each in servers))
        if self._games.is_away(caller):
            await self._give_seats_back(reply, tap.game_id if tap else 0)

    async def require_member(self, reply: Reply, tap: Tap) -> None:
        """Refuse a request from a DM about a game in a server that the caller has left."""
        guild_id = self._games.server_of(tap.game_id) if tap.game_id else 0
        if not guild_id:
            return
        check = self.is_presumed_member if tap.routine else self._unseat_if_gone
        match await check(guild_id, reply.caller.discord_id):
            case None:
                raise Refusal(TableReason.MEMBERSHIP_UNKNOWN)
            case False:
                raise Refusal(TableReason.LEFT_THE_SERVER)

    async def is_presumed_member(self, guild_id: int, discord_id: int) -> bool:
        """Say whether someone is in the server, giving them the benefit of any doubt.

        Asking at every move would double the requests that a turn costs, and a game must go on
        through Discord's bad days.
        """
        if not self._pacer.is_busy:
            return await self._unseat_if_gone(guild_id, discord_id, FRESH_FOR) is not False
        is_due = not self._membership.was_confirmed(guild_id, discord_id, _FRESH_FOR_WHEN_BUSY)
        if is_due and _BACKGROUND_CHECK not in self._workers:
            check = partial(self._check_in_background, guild_id, discord_id)
            self._workers.schedule(_BACKGROUND_CHECK, check)
        return True

    async def _check_in_background(self, guild_id: int, discord_id: int) -> None:
        if await self._membership.is_member(guild_id, discord_id, urgent=False) is False:
            await self._unseat(guild_id, discord_id)

    async def _unseat_if_gone(
        self, guild_id: int, discord_id: int, max_age: int = 0
    ) -> bool | None:
        """Return whether someone is in the server, or None if Discord does not say."""
        is_member = await self._membership.is_member(
            guild_id, discord_id, max_age=max_age, wait_seconds=_WAIT_SECONDS
        )
        if is_member is False:
            await self._unseat(guild_id, discord_id)
        return is_member

    async def _unseat(self, guild_id: int, discord_id: int) -> None:
        def leave(table: Table) -> Table:
            return seating.leave(table, seating.seated(table, discord_id))

        for table in await self._games.open_for(discord_id):
            if table.guild_id == guild_id:
                with suppress(Refusal):
                    await self._tables.change(table.id, leave)

    async def _give_seats_back(self, reply: Reply, game_id: int) -> None:
        """Bring the caller back to the game that the request is about."""
        caller = reply.caller.discord_id
        tables = await self._games.open_for(caller)
        away = [table for table in tables if seating.seated(table, caller).away]
        # A command in the DM means a game that they are playing or, if there is none, all of them.
        means_all = reply.in_dm and not game_id and away == tables
        for table in away:
            is_meant = table.id == game_id if game_id else table.channel_id == reply.channel_id
            if means_all or is_meant:
                with suppress(Refusal):
                    come_back = partial(seating.come_back, discord_id=caller)
                    await self._tables.change(table.id, come_back)
