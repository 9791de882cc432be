"""Public messages that are posted once and never edited: a podium, a reminder, a result.

Whoever has something to announce enters it in the ledger (`bot.store.ledger`), and names a composer
for its topic. When the entry falls due, the announcer has it composed in the server's language,
posts it in the first channel that takes it, and removes the entry. A failure or a restart before
then has it posted again, with the same nonce, so that Discord drops a prompt repeat.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from bot.model.people import Player
from bot.runtime import Runtime
from bot.runtime.workers import Locks
from bot.store import Store
from bot.store.ledger import Entry
from bot.store.servers import Occasion
from bot.text import names
from bot.text.language import speaking
from cogs.delivery.courier import Barred, Courier
from cogs.message import Screen

_MENTIONS_IN_A_MESSAGE = 50  # a hundred would pass its 2,000 characters


class Announcement(Struct, frozen=True):
    screen: Screen
    channels: Sequence[int]  # tried in order, until one takes it
    silent: bool = False
    # Those whom it is for, mentioned below the screen's text in as many messages as that takes.
    # If there are none, it is not posted.
    addressees: Sequence[Player] | None = None
    # If no channel takes it, it is tried daily and not dropped. Its topic's later ones wait for it.
    outlasts_refusal: bool = False
    again_at: int | None = None  # when it is next due, if it recurs


# Returns what an entry has to say by now, or None if it is no longer news. One that is about a game
# or a tournament first switches to the language there.
Composer = Callable[[Entry], Awaitable[Announcement | None]]


class Announcer:
    def __init__(self, runtime: Runtime, store: Store, courier: Courier) -> None:
        self._workers = runtime.alarms("Announcing", delivers=True)
        self._ledger, self._servers = store.ledger, store.servers
        self._courier = courier
        self._composers: dict[str, Composer] = {}
        # A queue is one server's entries of one topic. They are posted in order, and all wait
        # while the first has no channel that will take it.
        self._queue_locks = Locks()
        self._refused_queues: set[tuple[int, str]] = set()
        self._workers.schedule_on(runtime.events.catch_up_due, "everything", self._set_all_alarms)

    def compose_with(self, topic: str, composer: Composer) -> None:
        """Register a topic's composer. Topics are stored, so a topic's name must never change."""
        self._composers[topic] = composer

    async def schedule(self, guild_id: int, topic: str, subject: int, due_at: int = 0) -> None:
        """Enter an announcement in the ledger, and have it posted when it falls due."""
        await self._ledger.owe(guild_id, topic, subject, due_at)
        self.schedule_new_entries(guild_id)

    def schedule_new_entries(self, guild_id: int) -> None:
        """Set alarms for the entries that a transaction has added to a server's ledger."""
        self._workers.schedule(f"in server {guild_id}", partial(self._set_new_alarms, guild_id))

    async def offer_channel(self, guild_id: int, topic: str, channel_id: int) -> None:
        """Try a server's announcements of a topic again now, with this channel as a last resort."""
        self._refused_queues.discard((guild_id, topic))
        for entry in await self._ledger.entries(guild_id):
            if entry.topic == topic:
                self._set_alarm(entry, channel_id)

    async def post_now(
        self, occasion: Occasion, channel_id: int, key: object, compose: Callable[[], Screen]
    ) -> bool:
        """Make one try, with no entry in the ledger, and say whether the channel took it."""
        with speaking(await self._servers.language_at(occasion)):
            return await self._send(Announcement(compose(), [channel_id]), (), key)

    async def _set_all_alarms(self) -> None:
        """Set every alarm afresh, since timers stand still while a machine sleeps."""
        self._refused_queues.clear()
        for entry in await self._ledger.entries():
            self._set_alarm(entry)

    async def _set_new_alarms(self, guild_id: int) -> None:
        for entry in await self._ledger.entries(guild_id):
            if _job_key(entry) not in self._workers:
                self._set_alarm(entry)

    def _set_alarm(self, entry: Entry, *last_resort: int) -> None:
        if entry.topic in self._composers:  # a feature that is not loaded has none
            post = partial(self._post_in_turn, entry, last_resort)
            self._workers.ring_at(_job_key(entry), post, entry.due_at)

    async def _post_in_turn(self, seen: Entry, last_resort: Sequence[int]) -> None:
        """Post an entry after those before it in its queue, if it is still in the ledger."""
        queue = (seen.guild_id, seen.topic)
        async with self._queue_locks[queue]:
            if queue not in self._refused_queues and (entry := await self._ledger.entry(seen.id)):
                with speaking(await self._servers.language(entry.guild_id)):
                    await self._post(entry, last_resort)

    async def _post(self, entry: Entry, last_resort: Sequence[int]) -> None:
        """Compose an entry and post it, and settle it unless it is to wait for a channel."""
        announcement = await self._composers[entry.topic](entry)
        if announcement is None:
            await self._ledger.settle(entry)
            return
        is_in_server = self._courier.client.get_guild(entry.guild_id) is not None
        channels = [*announcement.channels, *last_resort] if is_in_server else []
        is_posted = await self._send_all(replace(announcement, channels=channels), entry)
        if announcement.outlasts_refusal and not is_posted:
            self._refused_queues.add((entry.guild_id, entry.topic))
            return
        await self._ledger.settle(entry, announcement.again_at)
        if announcement.again_at:
            self.schedule_new_entries(entry.guild_id)

    async def _send_all(self, announcement: Announcement, entry: Entry) -> bool:
        """Post the messages that an entry still owes, and say whether a channel took each."""
        key = (entry.topic, entry.subject, entry.id)
        if announcement.addressees is None:
            return await self._send(announcement, (), key)
        limit = entry.to_mention
        left = [each for each in announcement.addressees if limit is None or each.key in limit]
        while left:
            players, left = left[:_MENTIONS_IN_A_MESSAGE], left[_MENTIONS_IN_A_MESSAGE:]
            if not await self._send(announcement, players, (key, players[0].key)):
                return False
            await self._ledger.leave_to_mention(entry, [each.key for each in left])
        return True

    async def _send(
        self, announcement: Announcement, players: Sequence[Player], key: object
    ) -> bool:
        """Post one message that mentions these players, and say whether a channel took it."""
        screen = announcement.screen
        if ids := [player.discord_id for player in players]:
            screen = replace(screen, content=f"{screen.content}\n{names.mentions(ids)}", alerts=ids)
        for channel_id in dict.fromkeys(announcement.channels):
            with suppress(Barred):
                await self._courier.send(channel_id, screen, silent=announcement.silent, once=key)
                return True
        return False


def _job_key(entry: Entry) -> str:
    """Return the key of an entry's job, which the log quotes if that fails."""
    return f"{entry.topic} {entry.subject} in server {entry.guild_id} (entry {entry.id})"
