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
from bot.store.posts import Address, TablePost
from bot.tables.asides import Asides
from bot.tables.build_views import round_view, rounds_to_sum_up
from bot.tables.service import Tables
from bot.text.language import speaking
from cogs.additions import Additions
from cogs.delivery import channel_due as due
from cogs.delivery import quiet
from cogs.delivery.channel_due import Lockout, Progress, TableDue
from cogs.delivery.courier import Barred, Courier, Gone, Rejected
from cogs.delivery.mention import MentionWriter
from cogs.delivery.panels import PanelWriter
from cogs.reply import Reply
from cogs.screens import scores
from cogs.screens.current import public_screen
from cogs.text_only import as_text_and_pictures

_LONGEST_BACKOFF_SECONDS = 8


class _ChannelState(Struct):
    """What is known of a channel since its table was last posted. Losing it does no harm."""

    game_id: int
    version: int = 0
    progress: Progress = Progress()
    noticed: int = 0  # the latest version that has been announced
    worth_showing: int = 0  # the latest that was more than a move in an open lap
    chatter: int = 0  # other people's messages below the table
    backoff: int = 0  # seconds until an edit is tried again, while the pacer has no room
    reposted_version: int | None = None  # the version at which chat alone last had it reposted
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
        self._tables = tables
        self._posts = store.posts
        self._servers = store.servers
        self._courier = courier
        self._panels = panels
        self._asides = asides
        self._additions = additions
        self._clock = runtime.clock
        self._backlog = runtime.backlog
        self._merges_moves = bool(rest)
        self._states: dict[int, _ChannelState] = {}  # by channel
        self._mention = MentionWriter(self._workers, store, courier, panels, runtime.clock)
        runtime.events.table_changed.listen(self._notice)

    def _notice(self, table: Table) -> None:
        if table.solo:
            return
        if table.closed:
            self._workers.schedule(table.id, partial(self._close, table))
            return
        state = self._state_of(table)
        busy = self._courier.pacer.is_busy
        delay = due.edit_delay(table, state.progress, busy) if self._merges_moves else 0
        if table.version != state.noticed and not due.is_unseen(table, state.progress):
            state.worth_showing = table.version
        state.noticed, state.progress = table.version, Progress.of(table)
        self._workers.schedule_within(table.id, partial(self._deliver, table), delay)

    async def note_chatter(self, channel_id: int) -> None:
        """Count a chat message, which may repost a buried table or retry a lost channel."""
        state = self._states.get(channel_id)
        if state is None:
            return
        state.chatter += 1
        if state.lockout:
            if state.game_id not in self._workers:
                await self._tables.announce(state.game_id)
        elif state.chatter >= 2 * due.MESSAGES_TO_BURY and state.reposted_version != state.version:
            state.reposted_version = state.version  # only once between moves
            await self._ask_for_table(state)

    async def answer_with_lobby(self, reply: Reply, table: Table) -> None:
        """Make the answer to `/game new` the lobby's message."""
        try:
            async with self._workers.locks[table.id]:
                if message := await reply.show(await public_screen(table, self._additions)):
                    post = TablePost(message.id, table.version)
                    await self._posts.put(Address(table.id, TablePost), post)
        finally:
            await self._tables.announce(table.id)

    async def restore_table(self, table: Table) -> None:
        """Redraw the table now, posting it again if it is deleted, buried or was barred."""
        if not table.closed and not table.solo:
            await self._ask_for_table(self._state_of(table))

    async def _ask_for_table(self, state: _ChannelState) -> None:
        state.asked = True
        await self._tables.announce(state.game_id)

    def _state_of(self, table: Table) -> _ChannelState:
        state = self._states.get(table.channel_id)
        if state is None or state.game_id != table.id:
            state = self._states[table.channel_id] = _ChannelState(table.id)
        return state

    async def _deliver(self, table: Table) -> None:
        state = self._state_of(table)
        state.version = table.version
        asked, state.asked = state.asked, False
        if state.lockout and state.lockout.seconds_left(self._clock()) and not asked:
            self._deliver_later(table, state.lockout.seconds_left(self._clock()))
        elif await self._try_to_update(table, state, asked):
            state.lockout = None
        else:
            state.lockout = Lockout.after(state.lockout, self._clock())
            if state.lockout.retries_by_itself:
                self._deliver_later(table, state.lockout.seconds_left(self._clock()))
        await self._record_channel_lost(table, lost=state.lockout is not None)

    def _deliver_later(self, table: Table, delay: float) -> None:
        self._workers.retry_later(table.id, partial(self._deliver, table), delay)

    async def _try_to_update(self, table: Table, state: _ChannelState, asked: bool) -> bool:
        """Bring the channel's messages up to date, and say whether Discord allowed it."""
        if table.channel_lost and not self._courier.budget.allows_risks:
            return False
        try:
            with speaking(await self._servers.language_at(table)):
                await self._update_messages(self._asides.on(table), state, asked)
        except Barred:
            return False
        return True

    async def _record_channel_lost(self, table: Table, lost: bool) -> None:
        if lost == table.channel_lost:
            return
        with suppress(Refusal):
            table = await self._tables.change(table.id, partial(replace, channel_lost=lost))
            if lost:
                self._panels.warn_of_lost_channel(table)

    async def _update_messages(self, table: Table, state: _ChannelState, asked: bool) -> None:
        post = self._posts.get(Address(table.id, TablePost)) or TablePost()
        needed = due.table_due(
            table, post, self._clock(), state.chatter, asked, state.worth_showing
        )
        if needed is TableDue.EDIT:
            # The mention is what someone is waiting for, so no edit may hold it up.
            await self._mention.update(table)
            try:
                with suppress(Rejected):
                    await self._edit(table, post, state, asked)
            except Gone:
                needed = TableDue.REPOST
        if needed is TableDue.REPOST:
            with suppress(Rejected):
                await self._repost(table, post)
                state.chatter = 0
        await self._mention.update(table)

    async def _edit(self, table: Table, post: TablePost, state: _ChannelState, asked: bool) -> None:
        """Edit the table in place or, if the bot is short of requests or time, a bit later."""
        if (self._backlog.is_behind or not self._courier.pacer.has_room) and not asked:
            state.backoff = min(2 * state.backoff or 1, _LONGEST_BACKOFF_SECONDS)
            self._deliver_later(table, state.backoff * (0.5 + random()))
            return
        state.backoff = 0
        await self._backlog.wait_for_turn()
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
        await self._backlog.wait_for_turn()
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
                screen = as_text_and_pictures(screen)
            with suppress(Rejected):
                await self._courier.send(table.channel_id, screen, silent=True, once=once)
            post = replace(post, summaries=rounds)
            await self._posts.put(at, post)
        return post

    async def _close(self, table: Table) -> None:
        if (state := self._states.get(table.channel_id)) and state.game_id == table.id:
            del self._states[table.channel_id]
        await self._mention.update(table)
        await self._posts.drop_strays(table.id)
        at = Address(table.id, TablePost)
        if post := self._posts.get(at):
            with suppress(Barred), speaking(await self._servers.language_at(table)):
                await self._summarize(table, post)
                screen, once = await public_screen(table, self._additions), (at.key, "ending")
                someone_rests = bool(quiet.resting(table, table.occupants, self._clock()))
                silent = table.status is not Status.FINISHED or someone_rests
                await self._courier.send(table.channel_id, screen, silent=silent, once=once)
            self._courier.delete(table.channel_id, post.message_id)
            for enter_in_ledger in self._additions.below_endings:
                await enter_in_ledger(table)
            await self._posts.drop(at)  # last, so that a crash leaves all of this still due
