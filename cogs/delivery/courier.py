"""Makes the requests that count toward Discord's global limit, at the pacer's pace.

A request that can never work raises `Gone` or `Barred`. Any other failure may be temporary, and is
left for the writer's job to try again.
"""

import hashlib
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import discord

from bot.runtime import Runtime
from cogs.delivery.budget import RefusalBudget
from cogs.delivery.contact import Contact, Traffic
from cogs.delivery.pacer import Pacer
from cogs.message import Screen, without_pictures
from cogs.reply import is_an_outage
from cogs.sender import Request, Sender

log = logging.getLogger(__name__)
T = TypeVar("T")

# Deleted; or in an archived thread, which only a new message reopens.
_GONE = {10008, 50083}
# No such channel, no access, DMs closed, no shared server, a locked thread.
_BARRED = {10003, 50001, 50007, 50013, 50278, 160005}
_NOT_A_MEMBER = {10007, 10013}  # an unknown member, or an unknown user
_DMS_OPENED_TOO_FAST, _QUARANTINED = 40003, 20026
_TEMPORARY = (HTTPStatus.UNAUTHORIZED, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_NONCES_TO_TRY = 8
_NO_UPLOADS_SECONDS = 300  # before pictures are tried again in a channel that refused them


class Gone(Exception):
    """The message can no longer be changed. A new one may work."""


class Barred(Exception):
    """Discord will not take the bot's messages in that channel or DM."""


class Rejected(Barred):
    """Discord will not take this message, however often it is sent. It may take others."""


class DmsHeldBack(Barred):
    """Discord says that the bot is opening DMs too fast."""


class Quarantined(DmsHeldBack):
    """Discord lets the bot open no DM at all, until its operator has appealed."""


class OverBudget(ConnectionError):
    """The request was not made, because Discord has refused too many lately."""


class Courier:
    def __init__(
        self,
        runtime: Runtime,
        client: discord.Client,
        pacer: Pacer,
        budget: RefusalBudget,
        contact: Contact,
        sender: Sender,
    ) -> None:
        self.pacer = pacer
        self.budget = budget
        self.client = client
        self._deletions = runtime.workers("Deleting message", delivers=True)
        self._contact = contact
        self._sender = sender
        self._no_uploads_until: dict[int, float] = {}  # by channel

    async def send(self, channel_id: int, screen: Screen, *, silent: bool, once: object) -> int:
        """Send a message and return its id. `once` is the key that its nonce is made from.

        For some minutes Discord drops a repeat with the same key, and returns the earlier message.
        If that has been deleted, or is about to be, this one is sent with another nonce.
        """
        channel = self.client.get_partial_messageable(channel_id)
        send = partial(self._sender.send, notifies=not silent)
        for attempt in range(_NONCES_TO_TRY):
            request = partial(channel.send, silent=silent, nonce=_nonce(channel_id, once, attempt))
            with suppress(Gone):
                message = await self._request_screen(channel_id, screen, send, request, not silent)
                if message.id not in self._deletions:
                    return self._sender.kept_files.note(message).id
        raise Rejected

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        edit = partial(self._sender.edit, message_id)
        message = self._message(channel_id, message_id)
        await self._request_screen(channel_id, screen, edit, message.edit, alert=False)

    def delete(self, channel_id: int, message_id: int) -> None:
        """Delete in the background, so that a failure is retried and holds up nothing newer."""

        async def delete() -> None:
            await self._wait_for_slot()
            with suppress(Gone, Barred), self._requesting(channel_id):
                await self._message(channel_id, message_id).delete()

        if message_id:
            self._deletions.schedule(message_id, delete)

    async def open_dm(self, discord_id: int) -> int:
        await self._wait_for_slot()
        with self._requesting(discord_id):
            return (await self.client.create_dm(discord.Object(discord_id))).id

    async def member(
        self, guild: discord.Guild, discord_id: int, urgent: bool
    ) -> discord.Member | None:
        """Fetch a server's member for `Membership`. An urgent request goes first, as alerts do."""
        await self.pacer.wait_for_slot(alert=urgent)
        self._require_budget()
        try:
            return await guild.fetch_member(discord_id)
        except discord.NotFound as error:
            if error.code not in _NOT_A_MEMBER:
                raise
            return None
        except discord.Forbidden:
            self._sender.surprises.note(
                "Discord refused to look up a member, so people count as still in their servers."
            )
            raise

    async def request(self, make: Callable[[], Awaitable[T]]) -> T:
        """Make any other counted request, letting alerts go first."""
        await self._wait_for_slot()
        with self._requesting("anything else"):
            return await make()

    async def _request_screen(
        self,
        channel_id: int,
        screen: Screen,
        deliver: Callable[[Screen, Request], Awaitable[discord.Message]],
        request: Request,
        alert: bool,
    ) -> discord.Message:
        """Send or edit a screen, without pictures if the channel lately forbade them."""
        self._require_budget()
        if self._no_uploads_until.get(channel_id, 0) > time.monotonic():
            screen = without_pictures(screen)
        upload_forbidden = False

        async def paced_request(**message: object) -> discord.Message:
            nonlocal upload_forbidden
            await wait_for_slot()
            self._require_budget()
            try:
                return await request(**message)
            except discord.Forbidden:
                upload_forbidden = True
                raise

        async with self.pacer.queue(alert) as wait_for_slot:
            with self._requesting(channel_id):
                answer = await deliver(screen, paced_request)
        if upload_forbidden:  # and yet the text went through
            self._forbid_uploads(channel_id)
        return answer

    @contextmanager
    def _requesting(self, place: Hashable) -> Iterator[None]:
        """Note whether Discord answers a request, and raise `Gone` or `Barred` for a refusal."""
        with _as_delivery_errors():
            try:
                yield
            except Exception as error:
                self._contact.note_request(Traffic.MESSAGES, place, not is_an_outage(error))
                raise
            self._contact.note_request(Traffic.MESSAGES, place, answered=True)

    def _forbid_uploads(self, channel_id: int) -> None:
        now = time.monotonic()
        current = {each: end for each, end in self._no_uploads_until.items() if end > now}
        self._no_uploads_until = current | {channel_id: now + _NO_UPLOADS_SECONDS}

    async def _wait_for_slot(self) -> None:
        await self.pacer.wait_for_slot(alert=False)
        self._require_budget()

    def _require_budget(self) -> None:
        if not self.budget.allows_requests:
            raise OverBudget

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _nonce(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=12).hexdigest()


@contextmanager
def _as_delivery_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code in _GONE:
            raise Gone from error
        if error.code == _DMS_OPENED_TOO_FAST:
            raise DmsHeldBack from error
        if error.code == _QUARANTINED:
            raise Quarantined from error
        if error.code in _BARRED or isinstance(error, discord.Forbidden):
            raise Barred from error
        if error.status < HTTPStatus.INTERNAL_SERVER_ERROR and error.status not in _TEMPORARY:
            log.error("Discord rejected a message, which is not tried again: %s", error)
            raise Rejected from error
        raise
