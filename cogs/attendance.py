"""Keeping a caller's seats true to where they are.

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
from cogs.membership import RECENT, Membership
from cogs.reply import Reply
from cogs.taps.base import Tap

_RECENT_WHEN_BUSY = HOUR
_PATIENCE = 1.5  # seconds; the interaction has three in which to be answered
# The one key of the checks that no move waits for, so that they never crowd out messages.
_IN_PASSING = "a membership"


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
            await asyncio.gather(*(self._may_play_on(each, caller) for each in servers))
        if self._games.is_away(caller):
            await self._give_seats_back(reply, tap.game_id if tap else 0)

    async def require_member(self, reply: Reply, tap: Tap) -> None:
        """Refuse a request from a DM about a game in a server that the caller has left."""
        guild_id = self._games.server_of(tap.game_id) if tap.game_id else 0
        if not guild_id:
            return
        check = self._may_play_on if tap.routine else self._unseat_if_gone
        match await check(guild_id, reply.caller.discord_id):
            case None:
                raise Refusal(TableReason.MEMBERSHIP_UNKNOWN)
            case False:
                raise Refusal(TableReason.LEFT_THE_SERVER)

    async def _may_play_on(self, guild_id: int, discord_id: int) -> bool:
        """Say whether someone is in the server, giving them the benefit of any doubt.

        Asking at every move would double the requests that a turn costs, and a game must go on
        through Discord's bad days.
        """
        if not self._pacer.is_busy:
            return await self._unseat_if_gone(guild_id, discord_id, RECENT) is not False
        is_due = not self._membership.was_found(guild_id, discord_id, _RECENT_WHEN_BUSY)
        if is_due and _IN_PASSING not in self._workers:
            self._workers.schedule(_IN_PASSING, partial(self._check_later, guild_id, discord_id))
        return True

    async def _check_later(self, guild_id: int, discord_id: int) -> None:
        if await self._membership.is_member(guild_id, discord_id, urgent=False) is False:
            await self._unseat(guild_id, discord_id)

    async def _unseat_if_gone(
        self, guild_id: int, discord_id: int, max_age: int = 0
    ) -> bool | None:
        """Return whether someone is in the server, or None if Discord does not say."""
        is_member = await self._membership.is_member(
            guild_id, discord_id, max_age=max_age, patience=_PATIENCE
        )
        if is_member is False:
            await self._unseat(guild_id, discord_id)
        return is_member

    async def _unseat(self, guild_id: int, discord_id: int) -> None:
        for table in await self._games.open_for(discord_id):
            if table.guild_id == guild_id:
                with suppress(Refusal):
                    await self._tables.change(table.id, partial(_give_up_seat, discord_id))

    async def _give_seats_back(self, reply: Reply, game_id: int) -> None:
        """Bring the caller back to the game that the request is about."""
        caller = reply.caller.discord_id
        tables = await self._games.open_for(caller)
        away = [table for table in tables if seating.seated(table, caller).away]
        # A command in the DM is about a game that they are playing, if they have one.
        everywhere = reply.in_dm and not game_id and away == tables
        for table in away:
            is_meant = table.id == game_id if game_id else table.channel_id == reply.channel_id
            if everywhere or is_meant:
                with suppress(Refusal):
                    await self._tables.change(
                        table.id, partial(seating.come_back, discord_id=caller)
                    )


def _give_up_seat(discord_id: int, table: Table) -> Table:
    return seating.leave(table, seating.seated(table, discord_id))
