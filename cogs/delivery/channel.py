"""A game's public messages: the lobby or table, summaries, the turn's mention and the ending.

`channel_due` says what is due. This carries it out, and keeps the record.
"""

from contextlib import suppress
from functools import partial
from random import random

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.table import Status, Table
from bot.runtime import Runtime
from bot.store import Store
from bot.store.posts import Address, MentionPost, TablePost
from bot.tables.asides import Asides
from bot.tables.build_views import round_view, rounds_to_sum_up, table_view
from bot.tables.service import Tables
from bot.text.language import speaking
from cogs.additions import Additions
from cogs.delivery import channel_due as due
from cogs.delivery import quiet
from cogs.delivery.channel_due import Lockout, MentionDue, Progress, TableDue
from cogs.delivery.courier import Barred, Courier, Gone, Rejected
from cogs.delivery.panels import PanelWriter
from cogs.reply import Reply
from cogs.screens import scores
from cogs.screens.current import public_screen
from cogs.screens.table import mention
from cogs.text_only import with_text

_LONGEST_BACKOFF = 8


class _Watch(Struct):
    """What is known of a channel since its table was last posted. Losing it does no harm."""

    game_id: int
    version: int = 0
    progress: Progress = Progress()
    chatter: int = 0
    backoff: int = 0  # seconds between looks for room to edit
    raised_version: int | None = None  # at which chat alone brought the table back
    asked: bool = False  # the table is wanted, and may be deleted or buried
    lockout: Lockout | None = None


class ChannelWriter:
    def __init__(
        self,
        runtime: Runtime,
        tables: Tables,
        store: Store,
        courier: Courier,
        panels: PanelWriter,
        asides: Asides,
        additions: Additions,
        rest: float,
    ) -> None:
        self._workers = runtime.workers("The table of game", delivers=True, rest=rest)
        self._events = runtime.events
        self._tables = tables
        self._games = store.games
        self._posts = store.posts
        self._servers = store.servers
        self._courier = courier
        self._panels = panels
        self._asides = asides
        self._additions = additions
        self._clock = runtime.clock
        self._merges_moves = bool(rest)
        self._watches: dict[int, _Watch] = {}  # by channel
        runtime.events.table_changed.listen(self._notice)

    def _notice(self, table: Table) -> None:
        if table.solo:
            return
        if table.closed:
            self._workers.schedule(table.id, partial(self._close, table))
            return
        watch = self._watch(table)
        busy = self._courier.pacer.is_busy
        delay = due.edit_delay(table, watch.progress, busy) if self._merges_moves else 0
        watch.progress = Progress.of(table)
        self._workers.schedule_within(table.id, partial(self._deliver, table), delay)

    async def notice_chatter(self, channel_id: int) -> None:
        """Between moves, chat brings a buried table back once, and has a lost channel retried."""
        watch = self._watches.get(channel_id)
        if watch is None:
            return
        watch.chatter += 1
        if watch.lockout:
            if watch.game_id not in self._workers:
                await self._tables.announce(watch.game_id)
        elif watch.chatter >= 2 * due.BURIED_BY and watch.raised_version != watch.version:
            watch.raised_version = watch.version
            await self._ask_for_table(watch)

    async def open_with(self, reply: Reply, table: Table) -> None:
        """Make the answer to `/game new` the lobby's message."""
        try:
            async with self._workers.locks[table.id]:
                if message := await reply.show(await public_screen(table, self._additions)):
                    post = TablePost(message.id, table.version)
                    await self._posts.put(Address(table.id, TablePost), post)
        finally:
            await self._tables.announce(table.id)

    async def check_on(self, table: Table) -> None:
        """Bring the table back now if it is deleted, buried or was barred."""
        if not table.closed and not table.solo:
            await self._ask_for_table(self._watch(table))

    async def _ask_for_table(self, watch: _Watch) -> None:
        watch.asked = True
        await self._tables.announce(watch.game_id)

    def _watch(self, table: Table) -> _Watch:
        watch = self._watches.get(table.channel_id)
        if watch is None or watch.game_id != table.id:
            watch = self._watches[table.channel_id] = _Watch(table.id)
        return watch

    async def _deliver(self, table: Table) -> None:
        watch = self._watch(table)
        watch.version = table.version
        asked, watch.asked = watch.asked, False
        if watch.lockout and watch.lockout.seconds_left(self._clock()) and not asked:
            self._deliver_later(table, watch.lockout.seconds_left(self._clock()))
        elif await self._reaches_channel(table, watch, asked):
            watch.lockout = None
        else:
            watch.lockout = Lockout.after(watch.lockout, self._clock())
            if watch.lockout.ends_in_a_try:
                self._deliver_later(table, watch.lockout.seconds_left(self._clock()))
        await self._record_loss(table, lost=watch.lockout is not None)

    def _deliver_later(self, table: Table, delay: float) -> None:
        self._workers.retry_later(table.id, partial(self._deliver, table), delay)

    async def _reaches_channel(self, table: Table, watch: _Watch, asked: bool) -> bool:
        """Bring the channel's messages up to date, and say whether Discord allowed it."""
        if table.channel_lost and not self._courier.budget.allows_risks:
            return False
        try:
            with speaking(await self._servers.language(table.guild_id)):
                await self._keep_messages(self._asides.on(table), watch, asked)
        except Barred:
            return False
        return True

    async def _record_loss(self, table: Table, lost: bool) -> None:
        if lost == table.channel_lost:
            return
        with suppress(Refusal):
            table = await self._tables.change(table.id, partial(replace, channel_lost=lost))
            if lost:
                self._panels.warn_of_lost_channel(table)

    async def _keep_messages(self, table: Table, watch: _Watch, asked: bool) -> None:
        post = self._posts.get(Address(table.id, TablePost)) or TablePost()
        needed = due.table_due(table, post, self._clock(), watch.chatter, asked)
        if needed is TableDue.EDIT:
            # The mention is what someone is waiting for, so no edit may hold it up.
            await self._keep_mention(table)
            try:
                with suppress(Rejected):
                    await self._edit(table, post, watch, asked)
            except Gone:
                needed = TableDue.REPOST
        if needed is TableDue.REPOST:
            with suppress(Rejected):
                await self._repost(table, post)
                watch.chatter = 0
        await self._keep_mention(table)

    async def _edit(self, table: Table, post: TablePost, watch: _Watch, asked: bool) -> None:
        """Edit the table in place or, while the bot is short of requests, a little later."""
        if not self._courier.pacer.has_room and not asked:
            watch.backoff = min(2 * watch.backoff or 1, _LONGEST_BACKOFF)
            self._deliver_later(table, watch.backoff * (0.5 + random()))
            return
        watch.backoff = 0
        await self._courier.edit(
            table.channel_id, post.message_id, await public_screen(table, self._additions)
        )
        at, edited = Address(table.id, TablePost), replace(post, table_version=table.version)
        if self._courier.pacer.is_busy:
            self._posts.note_edit(at, edited)  # saves a commit, which only a busy bot would miss
        else:
            await self._posts.put(at, edited)

    async def _repost(self, table: Table, post: TablePost) -> None:
        at = Address(table.id, TablePost)
        post = await self._summarize(table, post)
        screen, once = await public_screen(table, self._additions), (at.key, post.message_id)
        sent = await self._courier.send(table.channel_id, screen, silent=True, once=once)
        await self._posts.put(at, TablePost(sent, table.version, table.deal_marker, post.summaries))
        self._courier.delete(table.channel_id, post.message_id)

    async def _summarize(self, table: Table, post: TablePost) -> TablePost:
        """Post the latest round's summary. Any missed while the channel was lost are in /scores."""
        at, rounds = Address(table.id, TablePost), rounds_to_sum_up(table)
        if post.summaries < rounds:
            screen, once = scores.round_summary(round_view(table)), (at.key, "round", rounds)
            if due.has_text_only_readers(table):
                screen = with_text(screen)
            with suppress(Rejected):
                await self._courier.send(table.channel_id, screen, silent=True, once=once)
            post = replace(post, summaries=rounds)
            await self._posts.put(at, post)
        return post

    async def _keep_mention(self, table: Table) -> None:
        at = Address(table.id, MentionPost)
        post = self._posts.get(at)
        match due.mention_due(table, post):
            case MentionDue.REMOVE if post:
                await self._posts.drop(at)
                self._courier.delete(table.channel_id, post.message_id)
            case MentionDue.SEND:
                aloud_at = quiet.aloud_at(table, due.to_mention(table), self._clock())
                await self._mention(table, post, aloud_at)
            case MentionDue.NOTHING if quiet.is_over(table, post, self._clock()):
                await self._mention(table, post, aloud_at=0)
        wait = quiet.seconds_left(table, self._posts.get(at), self._clock())
        if wait is not None:
            # Under a key of its own, so that it does not hurry an edit that is waiting to merge.
            self._workers.schedule((table.id, "quiet"), partial(self._end_quiet, table.id), wait)

    async def _mention(self, table: Table, earlier: MentionPost | None, aloud_at: int) -> None:
        """Send a mention in place of the earlier one: silently, if it is to be aloud later."""
        at, alert = Address(table.id, MentionPost), table.timing.alert_number
        screen = mention(table_view(table), [each.discord_id for each in due.to_mention(table)])
        silent = bool(aloud_at)
        once = (at.key, alert, silent)
        sent = await self._courier.send(table.channel_id, screen, silent=silent, once=once)
        await self._posts.put(at, MentionPost(sent, alert, aloud_at))
        if earlier:
            self._courier.delete(table.channel_id, earlier.message_id)

    async def _end_quiet(self, game_id: int) -> None:
        async with self._workers.locks[game_id]:
            table = await self._games.load(game_id)
            post = self._posts.get(Address(game_id, MentionPost))
            # Any other change to the mention is for the job that the change has scheduled.
            if due.mention_due(table, post) is MentionDue.NOTHING and not table.channel_lost:
                with suppress(Barred), speaking(await self._servers.language(table.guild_id)):
                    await self._keep_mention(table)

    async def _close(self, table: Table) -> None:
        if (watch := self._watches.get(table.channel_id)) and watch.game_id == table.id:
            del self._watches[table.channel_id]
        await self._keep_mention(table)
        await self._posts.drop_strays(table.id)
        at = Address(table.id, TablePost)
        if post := self._posts.get(at):
            with suppress(Barred), speaking(await self._servers.language(table.guild_id)):
                await self._summarize(table, post)
                screen, once = await public_screen(table, self._additions), (at.key, "ending")
                silent = table.status is not Status.FINISHED
                await self._courier.send(table.channel_id, screen, silent=silent, once=once)
            self._courier.delete(table.channel_id, post.message_id)
            await self._posts.drop(at)
            self._events.ending_posted.emit(table)
