"""Opening threads. These requests give way to the messages of games in play.

Discord has no nonce for a thread, so `open_thread` is not safe to repeat. Whoever may be repeating
it, after a restart or a lost answer, first looks in `own_threads`.
"""

import asyncio
from collections.abc import Awaitable, Callable, Container, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from cogs.delivery.courier import Barred, Courier

T = TypeVar("T")

_NAME_LENGTH = 100
_TOO_MANY_THREADS = 160006
_MOST_POLLS, _POLL_SECONDS = 40, 0.25


async def open_thread(courier: Courier, channel_id: int, name: str) -> int:
    """Open a public thread in a text channel, and return its id.

    Raises Barred if the channel is gone or cannot hold threads, if the bot may not open one, or
    if the server has as many as Discord allows.
    """
    channel = await _text_channel(courier, channel_id)

    async def create() -> discord.Thread:
        public = discord.ChannelType.public_thread
        try:
            return await channel.create_thread(name=name[:_NAME_LENGTH], type=public)
        except discord.HTTPException as error:
            if error.code == _TOO_MANY_THREADS:
                raise Barred from error
            raise

    return (await _request(courier, create)).id


async def own_threads(
    courier: Courier, channel_id: int, but: Container[int | None] = ()
) -> dict[str, int]:
    """Return the ids, by name, of the bot's threads in a channel that are not archived."""
    channel = await _text_channel(courier, channel_id)
    me = courier.client.user
    return {
        thread.name: thread.id
        for thread in await _request(courier, channel.guild.active_threads)
        if thread.parent_id == channel_id
        and me
        and thread.owner_id == me.id
        and thread.id not in but
    }


async def add_members(courier: Courier, thread_id: int, discord_ids: Iterable[int]) -> None:
    """Add people to a thread, skipping any whom Discord refuses.

    This takes a request for each. A message that mentions them adds them all in one.
    """
    thread = await _channel(courier, thread_id)
    if not isinstance(thread, discord.Thread):
        raise Barred

    async def add(discord_id: int) -> None:
        with suppress(discord.NotFound, discord.Forbidden):
            await thread.add_user(discord.Object(discord_id))

    for discord_id in discord_ids:
        await _request(courier, partial(add, discord_id))


async def wait_for_short_queue(courier: Courier) -> None:
    """Wait until the pacer's queue is short, or for ten seconds if it stays long."""
    for _ in range(_MOST_POLLS):
        if not courier.pacer.on or courier.pacer.has_room:
            return
        await asyncio.sleep(_POLL_SECONDS)


async def _text_channel(courier: Courier, channel_id: int) -> discord.TextChannel:
    channel = await _channel(courier, channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise Barred
    return channel


async def _channel(courier: Courier, channel_id: int) -> object:
    client = courier.client
    if cached := client.get_channel(channel_id):
        return cached
    return await _request(courier, lambda: client.fetch_channel(channel_id))


async def _request(courier: Courier, request: Callable[[], Awaitable[T]]) -> T:
    await wait_for_short_queue(courier)
    return await courier.request(request)
