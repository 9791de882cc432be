"""Every request that counts against Discord's global limit. Answers to interactions do not."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.tables.workers import Workers
from cogs.screen import Screen, present

# Deleted; or in an archived thread, which only a new message reopens.
_GONE = {10008, 50083}
# No such channel, no access, DMs closed, no shared server, a locked thread.
_BARRED = {10003, 50001, 50007, 50013, 50278, 160005}


class Gone(Exception):
    """The message can no longer be changed. A new one may work."""


class Barred(Exception):
    """Discord will not take the bot's messages in that channel or DM."""


class Courier:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._deletions = Workers("Deleting message")

    async def send(
        self, channel_id: int, screen: Screen, *, silent: bool, once: object, pictured: bool = True
    ) -> int:
        """Returns the message's id. For some minutes, Discord drops a repeat of `once`."""
        channel = self._client.get_partial_messageable(channel_id)
        nonce = hashlib.blake2s(repr((channel_id, once)).encode(), digest_size=12).hexdigest()
        with _translated():
            message: discord.Message = await present(
                screen,
                lambda payload: channel.send(**payload.to_send(), silent=silent, nonce=nonce),
                pictured,
            )
        return message.id

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, pictured: bool = True
    ) -> None:
        message = self._message(channel_id, message_id)
        with _translated():
            await present(screen, lambda payload: message.edit(**payload.to_edit()), pictured)

    def delete(self, channel_id: int, message_id: int) -> None:
        """In the background, so that a failure is retried and holds up nothing newer."""

        async def delete() -> None:
            with suppress(Gone, Barred), _translated():
                await self._message(channel_id, message_id).delete()

        if message_id:
            self._deletions.schedule(message_id, delete)

    async def stop(self) -> None:
        await self._deletions.stop()

    async def open_dm(self, discord_id: int) -> int:
        with _translated():
            return (await self._client.create_dm(discord.Object(discord_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code in _GONE:
            raise Gone from error
        if error.code in _BARRED or isinstance(error, discord.Forbidden):
            raise Barred from error
        raise
