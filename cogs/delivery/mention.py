"""The one message that mentions those whom a table waits on and who play in the channel."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.table import Occupant, Table
from bot.runtime.lookout import Clock
from bot.runtime.workers import Workers
from bot.store import Store
from bot.store.posts import Address, MentionPost, bits
from bot.tables.build_views import table_view
from bot.text.language import speaking
from cogs.delivery import quiet
from cogs.delivery.channel_due import MentionDue, mention_due, to_mention
from cogs.delivery.courier import Barred, Courier, Gone, Rejected
from cogs.delivery.panels import PanelWriter
from cogs.message import Screen
from cogs.screens.table import mention


class _Alert(NamedTuple):
    """How a mention gets its readers' attention."""

    to_ring: list[Occupant]
    aloud_at: int = 0  # when it is to be sent again, for those whom it does not ring
    is_held_back: bool = False  # nothing is posted yet, since everyone is at a panel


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
        at = Address(table.id, MentionPost)
        post = self._posts.get(at)
        match mention_due(table, post):
            case MentionDue.REMOVE if post:
                await self._posts.drop(at)
                self._courier.delete(table.channel_id, post.message_id)
            case MentionDue.SEND:
                await self._replace(table, post, self._new_alert(table, post))
            case _ if post and self._seconds_of_quiet(table) == 0:
                unanswered = quiet.to_repeat_for(table, _not_yet_notified(table, post), post)
                await self._replace(table, post, _Alert(unanswered))
            case MentionDue.EDIT if post:
                with suppress(Gone, Rejected):
                    await self._courier.edit(table.channel_id, post.message_id, _screen(table, []))
                self._posts.note_edit(at, replace(post, named=_seat_bits(to_mention(table))))
        if (wait := self._seconds_of_quiet(table)) is not None:
            # Under a key of its own, so that it does not hurry an edit that is waiting to merge.
            self._workers.schedule((table.id, "quiet"), partial(self._repeat_aloud, table.id), wait)

    def _seconds_of_quiet(self, table: Table) -> float | None:
        post = self._posts.get(Address(table.id, MentionPost))
        return quiet.seconds_left(table, _not_yet_notified(table, post), post, self._clock())

    def _new_alert(self, table: Table, earlier: MentionPost | None) -> _Alert:
        """Return how to alert those whom no mention has rung, as if none of them were resting."""
        unnotified, now = _not_yet_notified(table, earlier), self._clock()
        elsewhere = self._away_from_their_panels(table, unnotified)
        is_quiet = quiet.aloud_at(table, elsewhere, now, in_place=False)
        return _Alert(
            to_ring=[] if is_quiet else quiet.to_notify(table, elsewhere),
            aloud_at=quiet.aloud_at(table, unnotified, now, in_place=elsewhere != unnotified),
            is_held_back=not elsewhere and unnotified == to_mention(table),
        )

    async def _replace(self, table: Table, earlier: MentionPost | None, alert: _Alert) -> None:
        """Replace the earlier mention. Those who are resting are left for their morning."""
        at, number, now = Address(table.id, MentionPost), table.timing.alert_number, self._clock()
        called, unnotified = to_mention(table), _not_yet_notified(table, earlier)
        resting = quiet.resting(table, unnotified, now)
        to_ring = [each for each in alert.to_ring if each not in resting]
        aloud_at = alert.aloud_at or quiet.first_morning(table, resting, now)
        rung = (each for each in called if each in to_ring or each not in unnotified)
        named, notified, sent = _seat_bits(called), bits(_place(table, each) for each in rung), 0
        if not alert.is_held_back:
            screen, once = _screen(table, to_ring), (at.key, number, named, notified)
            sent = await self._courier.send(table.channel_id, screen, silent=not to_ring, once=once)
        await self._posts.put(at, MentionPost(sent, number, aloud_at, named, notified))
        if earlier:
            self._courier.delete(table.channel_id, earlier.message_id)

    def _away_from_their_panels(self, table: Table, called: list[Occupant]) -> list[Occupant]:
        """Return those at whose seat nobody sees this turn open on a panel."""
        if not quiet.opens_in_place(table, called):
            return called
        watched = {each.seat for each in called if self._panels.is_at_panel(table.id, each)}
        return [each for each in called if each.seat not in watched]

    async def _repeat_aloud(self, game_id: int) -> None:
        async with self._workers.locks[game_id]:
            table = await self._games.load(game_id)
            post = self._posts.get(Address(game_id, MentionPost))
            # Any other change to the mention is for the job that the change has scheduled.
            if mention_due(table, post) is MentionDue.NOTHING and not table.channel_lost:
                with suppress(Barred), speaking(await self._servers.language_at(table)):
                    await self.update(table)


def _not_yet_notified(table: Table, post: MentionPost | None) -> list[Occupant]:
    """Return those to be mentioned whose phones have not rung for the table's latest alert."""
    if post is None or post.alert_number != table.timing.alert_number:
        return to_mention(table)
    return [each for each in to_mention(table) if not post.has_notified(_place(table, each))]


def _place(table: Table, occupant: Occupant) -> int:
    """Return a number that tells a person from everyone else at the table, a partner included."""
    return 2 * occupant.seat + table.at(occupant.seat).index(occupant)


def _screen(table: Table, to_ring: list[Occupant]) -> Screen:
    return mention(table_view(table), _discord_ids(to_mention(table)), _discord_ids(to_ring))


def _seat_bits(occupants: Iterable[Occupant]) -> int:
    return bits(each.seat for each in occupants)


def _discord_ids(occupants: list[Occupant]) -> list[int]:
    return [each.player.discord_id for each in occupants if each.player]
