"""A side table is a lobby in a thread, opened because its channel already has a game."""

from contextlib import suppress
from itertools import count
from math import ceil

import discord
from discord import Interaction
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.people import Player
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.runtime.workers import Locks
from bot.store.games import SIDE_TABLE_RESULT
from bot.store.ledger import Entry
from bot.tables.build_views import table_view
from bot.tables.next_time import REMATCH_WITHIN
from bot.text import venues as text
from bot.text.ending import side_table_result
from bot.text.language import speaking, switch_to
from bot.text.score_sheet import SCORE_SHEET
from cogs.buttons import Button
from cogs.delivery import threads
from cogs.delivery.announcer import Announcement
from cogs.delivery.courier import Barred, Gone
from cogs.message import Screen
from cogs.permissions import require_thread_permissions
from cogs.reply import NETWORK_ERRORS
from cogs.services import Services
from cogs.taps.onlooker import ShowScores

_FIRST_NUMBER = 2  # the channel's own table is the first


def parent_channel(interaction: Interaction) -> discord.TextChannel:
    """Return the channel to open a thread in, or refuse and say what to do instead."""
    channel: object = interaction.channel
    if isinstance(channel, discord.Thread):
        if channel.is_private():  # a public thread would be no place for its people
            raise Refusal(TableReason.PRIVATE_THREAD_TAKEN)
        channel = channel.parent
    if isinstance(channel, discord.ForumChannel):
        raise Refusal(TableReason.POST_TAKEN)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        raise Refusal(TableReason.VOICE_CHAT_TAKEN)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(TableReason.CHANNEL_TAKEN)
    require_thread_permissions(interaction)
    return channel


class SideTables:
    def __init__(self, services: Services) -> None:
        self._games, self._servers = services.store.games, services.store.servers
        self._tables = services.tables
        self._courier = services.courier
        self._announcer = services.announcer
        self._locks = Locks()  # by channel, so that two lobbies never choose one thread
        services.runtime.events.table_changed.listen(self._notice)
        services.announcer.compose_with(SIDE_TABLE_RESULT, self._compose_result)

    async def open(self, lobby: Table, parent: discord.TextChannel) -> Table:
        """Store the lobby in a thread of the channel, have it posted, and add its host there."""
        async with self._locks[parent.id]:
            await self._require_no_empty_lobby(lobby.players[0], parent.id)
            try:
                thread_id, name = await self._free_thread(lobby, parent)
            except (Barred, Gone):
                raise Refusal(TableReason.THREAD_REFUSED) from None
            except discord.RateLimited as wait:
                moment = self._tables.now() + ceil(wait.retry_after)
                raise Refusal(TableReason.THREAD_HELD_BACK, moment=moment) from None
            except NETWORK_ERRORS:
                raise Refusal(TableReason.THREAD_FAILED) from None
            table = await self._tables.open(
                replace(lobby, channel_id=thread_id, channel_name=name, parent_channel_id=parent.id)
            )
        await self._tables.announce(table.id)
        with suppress(Barred, Gone, *NETWORK_ERRORS):  # the host is also given a link
            hosts = [player.discord_id for player in table.players]
            await threads.add_members(self._courier, thread_id, hosts)
        return table

    def _notice(self, table: Table) -> None:
        if table.closed and table.parent_channel_id:
            self._announcer.schedule_new_entries(table.guild_id)

    async def _compose_result(self, entry: Entry) -> Announcement | None:
        """Return the announcement that tells a channel who has won in one of its threads."""
        for table in await self._games.load_many([entry.subject]):
            switch_to(await self._servers.language_at(table))
            sheet = Button(SCORE_SHEET(), ShowScores(table.id))
            screen = Screen(side_table_result(table_view(table)), rows=[[sheet]])
            return Announcement(screen, [table.parent_channel_id], silent=True)
        return None

    async def _require_no_empty_lobby(self, host: Player, channel_id: int) -> None:
        """Refuse a host who is already alone in a lobby, in this channel or a thread of it."""
        for table in await self._games.open_for(host.discord_id):
            is_here = channel_id in (table.channel_id, table.parent_channel_id)
            if is_here and table.game is None and len(table.players) == 1:
                raise Refusal(TableReason.LOBBY_WAITING, channel=table.channel_id)

    async def _free_thread(self, lobby: Table, parent: discord.TextChannel) -> tuple[int, str]:
        """Return the id and name of the lowest-numbered table that is free, opening it if need be.

        Using threads again keeps a channel tidy, and picks up any that a failed try left empty.
        """
        existing = await threads.own_threads(self._courier, parent.id)
        language = await self._servers.language_at(lobby)
        numbers = count(_FIRST_NUMBER)
        while True:
            with speaking(language):
                name = text.thread_name(next(numbers))
            if name not in existing:
                return await threads.open_thread(self._courier, parent.id, name), name
            if await self._is_free(parent, existing[name]):
                return existing[name], name

    async def _is_free(self, parent: discord.TextChannel, thread_id: int) -> bool:
        """Whether a thread is unlocked, and has no game that is open or can still be rematched."""
        thread = parent.get_thread(thread_id)
        if thread and thread.locked:
            return False
        return not await self._games.in_use_since(thread_id, self._tables.now() - REMATCH_WITHIN)
