"""A game's public messages: the lobby or table, summaries, the turn's mention and the ending."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import random

from discord.utils import snowflake_time
from msgspec import Struct
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.store.posts import Address, Post, Posts, Slot
from bot.store.records import Status, Table
from bot.tables.service import Clock, Tables
from bot.tables.viewing import round_views, table_view
from bot.tables.workers import Workers
from bot.views.people import Reach
from cogs.delivery.courier import Barred, Courier, Gone
from cogs.delivery.panels import PanelWriter
from cogs.reply import Reply
from cogs.screens import scores
from cogs.screens.current import public_screen
from cogs.screens.table import mention

# About a phone's screen of chat.
_BURIED_BY = 6
# Discord rations edits to messages over an hour old.
_AGED = timedelta(minutes=50)
# Seconds for which a move in mid-turn waits for the turn's next, so that one edit shows both. A
# draw from the deck shows the others nothing, and waits longest.
_MID_TURN, _UNSEEN_DRAW = 1.8, 60
_LONGEST_BACKOFF = 8
_BETWEEN_TRIES = timedelta(minutes=1)


class _Watch(Struct):
    """What is known of a channel since its table was last posted. Losing it does no harm."""

    game_id: int
    version: int = 0
    noticed: tuple[int, int] = (0, 0)  # the turn, and the moves made
    chatter: int = 0
    backoff: int = 0  # seconds between looks for room to edit
    raised_version: int | None = None  # at which chat alone brought the table back
    doubted: bool = False  # the table is wanted, and may be deleted or buried
    barred_at_call: int | None = None
    barred_at: datetime | None = None


class ChannelWriter:
    def __init__(
        self,
        tables: Tables,
        posts: Posts,
        courier: Courier,
        panels: PanelWriter,
        clock: Clock,
        rest: float,
    ) -> None:
        self._tables = tables
        self._posts = posts
        self._courier = courier
        self._panels = panels
        self._clock = clock
        self._batching = bool(rest)
        self.workers = Workers("The table of game", rest)
        self._watches: dict[int, _Watch] = {}

    def notice(self, table: Table) -> None:
        if not table.solo:
            self.workers.schedule_within(
                table.id, partial(self._deliver, table), self._delay(table)
            )

    async def notice_chatter(self, channel_id: int) -> None:
        """Between moves, chat brings a buried table back once, and has a lost channel retried."""
        watch = self._watches.get(channel_id)
        if watch is None:
            return
        watch.chatter += 1
        if watch.barred_at and self._clock() - watch.barred_at > _BETWEEN_TRIES:
            watch.barred_at = self._clock()
            await self._check(watch)
        elif watch.chatter >= 2 * _BURIED_BY and watch.raised_version != watch.version:
            watch.raised_version = watch.version
            await self._check(watch)

    async def open_with(self, reply: Reply, table: Table) -> None:
        """Make the answer to `/game new` the lobby's message."""
        try:
            async with self.workers.locks[table.id]:
                if message := await reply.show(await public_screen(table)):
                    at = Address(table.id, Slot.TABLE)
                    await self._posts.put(at, Post(message.id, version=table.version))
        finally:
            await self._tables.announce(table.id)

    async def check_on(self, table: Table) -> None:
        """Bring the table back now if it is deleted, buried or was barred."""
        if not table.closed and not table.solo:
            await self._check(self._watch(table))

    def _delay(self, table: Table) -> float:
        if table.closed or table.game is None or not self._batching:
            return 0
        watch, now = self._watch(table), (table.turn, sum(seat.moves for seat in table.game.seats))
        before, watch.noticed = watch.noticed, now
        if now == before or now[0] != before[0]:
            return 0
        return _UNSEEN_DRAW if table.game.only_drew else _MID_TURN

    async def _check(self, watch: _Watch) -> None:
        watch.doubted = True
        await self._tables.announce(watch.game_id)

    def _watch(self, table: Table) -> _Watch:
        watch = self._watches.get(table.channel_id)
        if watch is None or watch.game_id != table.id:
            watch = self._watches[table.channel_id] = _Watch(table.id)
        return watch

    async def _deliver(self, table: Table) -> None:
        if table.closed:
            await self._close(table)
            return
        watch = self._watch(table)
        watch.version = table.version
        # Refused requests count toward a ban, so a lost channel is tried once a turn.
        if table.channel_lost and watch.barred_at_call == table.timing.call and not watch.doubted:
            return
        try:
            await self._keep_messages(table, watch)
            lost, watch.barred_at = False, None
        except Barred:
            lost, watch.barred_at, watch.barred_at_call = True, self._clock(), table.timing.call
        if lost != table.channel_lost:
            await self._record_loss(table, lost)

    async def _record_loss(self, table: Table, lost: bool) -> None:
        if lost:
            await self._panels.warn_of_lost_channel(replace(table, channel_lost=True))
        with suppress(Refusal):
            await self._tables.change(table.id, lambda now: replace(now, channel_lost=lost))

    async def _keep_messages(self, table: Table, watch: _Watch) -> None:
        at = Address(table.id, Slot.TABLE)
        post = await self._posts.get(at) or Post()
        doubted, watch.doubted = watch.doubted, False
        if self._within_reach(table, post, watch):
            # The mention is what someone is waiting for, so no edit may hold it up.
            await self._keep_mention(table)
            if post.version >= table.version and not doubted:
                return
            if not self._courier.pacer.has_room and not doubted:
                watch.backoff = min(2 * watch.backoff or 1, _LONGEST_BACKOFF)
                delay = watch.backoff * (0.5 + random())
                self.workers.retry_later(table.id, partial(self._deliver, table), delay)
                return
            watch.backoff = 0
            with suppress(Gone):
                await self._courier.edit(
                    table.channel_id, post.message_id, await public_screen(table)
                )
                await self._posts.put(at, replace(post, version=table.version))
                return
        if doubted or post.version < table.version or not post.message_id:
            await self._repost(table, at, post)
            watch.chatter = 0
        await self._keep_mention(table)

    async def _repost(self, table: Table, at: Address, post: Post) -> None:
        post = await self._summarize(table, at, post)
        sent = await self._courier.send(
            table.channel_id, await public_screen(table), silent=True, once=(at, post.message_id)
        )
        await self._posts.put(
            at, replace(post, message_id=sent, version=table.version, round=table.openings)
        )
        self._courier.delete(table.channel_id, post.message_id)

    def _within_reach(self, table: Table, post: Post, watch: _Watch) -> bool:
        return (
            post.message_id != 0
            and post.round == table.openings
            and watch.chatter < _BURIED_BY
            and self._clock() - snowflake_time(post.message_id) < _AGED
            and not table.channel_lost  # an edit could succeed where a new message is still barred
        )

    async def _summarize(self, table: Table, at: Address, post: Post) -> Post:
        """Post the latest round's summary. Any missed while the channel was lost are in /scores."""
        rounds = round_views(table)
        if post.summaries < len(rounds):
            screen = scores.round_summary(rounds[-1])
            await self._courier.send(
                table.channel_id, screen, silent=True, once=(at, "round", len(rounds))
            )
            post = replace(post, summaries=len(rounds))
            await self._posts.put(at, post)
        return post

    async def _keep_mention(self, table: Table) -> None:
        at = Address(table.id, Slot.MENTION)
        post, call = await self._posts.get(at), table.timing.call
        called = [
            o.player.discord_id
            for o in table.occupants
            if o.player and table.calls_on(o) and o.reach is not Reach.DM
        ]
        if not called:
            await self._remove(table, at, post)
        elif post is None or post.call != call:
            screen = mention(table_view(table), called)
            once = (at, call, table.version)
            sent = await self._courier.send(table.channel_id, screen, silent=False, once=once)
            await self._posts.put(at, Post(sent, call=call))
            self._courier.delete(table.channel_id, post.message_id if post else 0)

    async def _close(self, table: Table) -> None:
        if (watch := self._watches.get(table.channel_id)) and watch.game_id == table.id:
            del self._watches[table.channel_id]
        await self._keep_mention(table)
        at = Address(table.id, Slot.TABLE)
        if post := await self._posts.get(at):
            with suppress(Barred):
                await self._summarize(table, at, post)
                silent = table.status is not Status.FINISHED
                await self._courier.send(
                    table.channel_id, await public_screen(table), silent=silent, once=(at, "end")
                )
            await self._remove(table, at, post)

    async def _remove(self, table: Table, at: Address, post: Post | None) -> None:
        if post:
            self._courier.delete(table.channel_id, post.message_id)
            await self._posts.drop(at)
