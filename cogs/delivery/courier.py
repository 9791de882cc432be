"""Every request that counts against Discord's global limit. Answers to interactions do not."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.tables.workers import Workers
from cogs.delivery.pacer import Pacer
from cogs.screen import Payload, Screen, present

# Deleted; or in an archived thread, which only a new message reopens.
_GONE = {10008, 50083}
# No such channel, no access, DMs closed, no shared server, a locked thread.
_BARRED = {10003, 50001, 50007, 50013, 50278, 160005}


class Gone(Exception):
    """The message can no longer be changed. A new one may work."""


class Barred(Exception):
    """Discord will not take the bot's messages in that channel or DM."""


class Courier:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self.pacer = pacer
        self._client = client
        self.workers = Workers("Deleting message")

    async def send(
        self, channel_id: int, screen: Screen, *, silent: bool, once: object, pictured: bool = True
    ) -> int:
        """Returns the message's id. For some minutes, Discord drops a repeat of `once`."""
        channel = self._client.get_partial_messageable(channel_id)
        nonce = hashlib.blake2s(repr((channel_id, once)).encode(), digest_size=12).hexdigest()

        async def request(payload: Payload) -> discord.Message:
            await turn()
            return await channel.send(**payload.to_send(), silent=silent, nonce=nonce)

        async with self.pacer.place(alert=not silent) as turn:
            with _translated():
                return (await present(screen, request, pictured)).id

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, pictured: bool = True
    ) -> None:
        async def request(payload: Payload) -> None:
            await turn()
            await self._message(channel_id, message_id).edit(**payload.to_edit())

        async with self.pacer.place(alert=False) as turn:
            with _translated():
                await present(screen, request, pictured)

    def delete(self, channel_id: int, message_id: int) -> None:
        """In the background, so that a failure is retried and holds up nothing newer."""

        async def delete() -> None:
            await self.pacer.turn(alert=False)
            with suppress(Gone, Barred), _translated():
                await self._message(channel_id, message_id).delete()

        if message_id:
            self.workers.schedule(message_id, delete)

    async def open_dm(self, discord_id: int) -> int:
        await self.pacer.turn(alert=False)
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
