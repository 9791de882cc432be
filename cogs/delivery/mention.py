"""The one message that mentions those whom a table waits on and who play in the channel."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.model.table import Occupant, Table
from bot.runtime.lookout import Clock
from bot.runtime.workers import Workers
from bot.store import Store
from bot.store.posts import Address, MentionPost
from bot.tables.build_views import table_view
from bot.text.language import speaking
from cogs.delivery import quiet
from cogs.delivery.channel_due import MentionDue, mention_due, to_mention
from cogs.delivery.courier import Barred, Courier, Gone, Rejected
from cogs.delivery.panels import PanelWriter
from cogs.message import Screen
from cogs.screens.table import mention


class MentionWriter:
    """Part of `ChannelWriter`, whose workers it shares. Use it under their lock on the game."""

    def __init__(
        self, workers: Workers, store: Store, courier: Courier, panels: PanelWriter, clock: Clock
    ) -> None:
        self._workers = workers
        self._games, self._posts, self._servers = store.games, store.posts, store.servers
        self._courier = courier
        self._panels = panels
        self._clock = clock

    async def update(self, table: Table) -> None:
        """Send, edit or remove the mention, as is due. Raises Barred."""
        at, called = Address(table.id, MentionPost), to_mention(table)
        post = self._posts.get(at)
        match mention_due(table, post):
            case MentionDue.REMOVE if post:
                await self._posts.drop(at)
                self._courier.delete(table.channel_id, post.message_id)
            case MentionDue.SEND:
                is_at_panel = any(self._panels.is_at_panel(table.id, each) for each in called)
                in_place = is_at_panel and quiet.opens_in_place(table, called)
                aloud_at = quiet.aloud_at(table, called, self._clock(), in_place)
                await self._replace(table, post, aloud_at, held_back=in_place)
            case _ if quiet.seconds_left(table, called, post, self._clock()) == 0:
                await self._replace(table, post, aloud_at=0)
            case MentionDue.EDIT if post:
                with suppress(Gone, Rejected):
                    await self._courier.edit(table.channel_id, post.message_id, _screen(table))
                self._posts.note_edit(at, replace(post, mentioned=len(called)))
        wait = quiet.seconds_left(table, called, self._posts.get(at), self._clock())
        if wait is not None:
            # Under a key of its own, so that it does not hurry an edit that is waiting to merge.
            self._workers.schedule((table.id, "quiet"), partial(self._repeat_aloud, table.id), wait)

    async def _replace(
        self, table: Table, earlier: MentionPost | None, aloud_at: int, held_back: bool = False
    ) -> None:
        """Replace the earlier mention with a new one, which is silent if it has an `aloud_at`."""
        at, alert = Address(table.id, MentionPost), table.timing.alert_number
        silent, sent = bool(aloud_at), 0
        if not held_back:
            once = (at.key, alert, silent)
            sent = await self._courier.send(
                table.channel_id, _screen(table), silent=silent, once=once
            )
        await self._posts.put(at, MentionPost(sent, alert, aloud_at, len(to_mention(table))))
        if earlier:
            self._courier.delete(table.channel_id, earlier.message_id)

    async def _repeat_aloud(self, game_id: int) -> None:
        async with self._workers.locks[game_id]:
            table = await self._games.load(game_id)
            post = self._posts.get(Address(game_id, MentionPost))
            # Any other change to the mention is for the job that the change has scheduled.
            if mention_due(table, post) is MentionDue.NOTHING and not table.channel_lost:
                with suppress(Barred), speaking(await self._servers.language(table.guild_id)):
                    await self.update(table)


def _screen(table: Table) -> Screen:
    called = to_mention(table)
    notified = quiet.to_notify(table, called)
    return mention(table_view(table), _discord_ids(called), _discord_ids(notified))


def _discord_ids(occupants: list[Occupant]) -> list[int]:
    return [each.player.discord_id for each in occupants if each.player]
