"""Answering an interaction: one responder for each, and one policy for what goes wrong."""

import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any, Protocol, TypeVar, cast

import aiohttp
import discord

from bot.engine.refusal import Refusal
from bot.model.people import Name, Preferences
from bot.model.reasons import TableReason
from bot.runtime.events import Events
from bot.tables.hosting import Caller
from bot.text import names, refusals
from bot.text.language import speaking, switch_to
from cogs.buttons import Form, as_modal
from cogs.message import Screen
from cogs.sender import Request, Sender
from cogs.text_only import as_preferred, in_messages

log = logging.getLogger(__name__)
T = TypeVar("T")

# discord.py passes on a 503, a reset connection or a long wait without trying again.
NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_UNKNOWN_MESSAGE = 10008
_UNKNOWN_INTERACTION = 10062
ALREADY_ACKNOWLEDGED = 40060


class Question(Exception):
    """Stops a request and answers it with a screen, such as one that asks which game is meant."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen


class _Bot(Protocol):
    events: Events
    sender: Sender


class _Answer(Enum):
    PRIVATE = auto()  # a new message for the caller alone
    OPEN = auto()  # a new message that stays in the channel or DM
    IN_PLACE = auto()  # the private message that was tapped
    UNSEEN = auto()  # nothing: the tapped message has a writer of its own


class Reply:
    """The answer to one interaction.

    Discord allows three seconds, so choose where to answer before locking or drawing. The first
    choice stands.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.began = interaction.created_at
        self.preferences = Preferences(locale=interaction.locale.value)
        self.public_language: str | None = None
        self._answer: _Answer | None = None
        self._shown = False
        self._message_id = 0  # of the answer, once that is known

    @cached_property
    def caller(self) -> Caller:
        may = self.interaction.permissions
        return Caller(
            self.interaction.user.id,
            int(self.began.timestamp()),
            may.manage_messages or may.manage_guild,
        )

    @property
    def managed_server(self) -> int:
        """The server's id. Refuses a caller who may not manage it."""
        if not self.interaction.guild_id or not self.interaction.permissions.manage_guild:
            raise Refusal(TableReason.MANAGERS_ONLY)
        return self.interaction.guild_id

    @property
    def moderated_server(self) -> int:
        """The server's id. Refuses a caller who is not its moderator."""
        if not self.interaction.guild_id or not self.caller.moderator:
            raise Refusal(TableReason.MODERATORS_ONLY)
        return self.interaction.guild_id

    @property
    def name(self) -> Name:
        return name_of(self.interaction.user)

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id
        return self.interaction.channel_id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def is_new_message(self) -> bool:
        return self._answer in (_Answer.PRIVATE, _Answer.OPEN)

    def server_name(self, guild_id: int) -> str | None:
        """Return the name of a server that the bot is in."""
        guild = self.interaction.client.get_guild(guild_id)
        return guild.name if guild else None

    async def privately(self) -> None:
        await self._acknowledge(_Answer.PRIVATE)

    async def openly(self) -> None:
        """Answer in a message that stays. In a server, it is in the public language."""
        if self._answer is None and self.public_language:
            switch_to(self.public_language)
        await self._acknowledge(_Answer.OPEN)

    async def in_place(self) -> None:
        """Replace the tapped message, if nobody else can see it; otherwise answer privately."""
        tapped = self.interaction.message
        unshared = tapped is not None and (self.in_dm or tapped.flags.ephemeral)
        await self._acknowledge(_Answer.IN_PLACE if unshared else _Answer.PRIVATE)
        if tapped and self._answer is _Answer.IN_PLACE:
            self._message_id = tapped.id

    async def quietly(self) -> None:
        """Acknowledge a change that the lobby will show, so that a tap on it needs no message."""
        await self._acknowledge(_Answer.UNSEEN if self.interaction.message else _Answer.PRIVATE)

    async def confirm(self, text: str) -> None:
        """After `quietly`, say what was done, unless the caller can see the lobby change."""
        if self._answer is not _Answer.UNSEEN:
            await self.show(Screen(text))
        elif self.in_dm:
            await self.send_private(Screen(text))

    async def show(self, screen: Screen, follow_up: int = 0) -> discord.Message | None:
        """Put the screen in the answer, or in the follow-up with that id.

        Returns the message, or None if it has been deleted meanwhile.
        """
        await self.privately()
        assert self._answer is not _Answer.UNSEEN, "that would edit a public message"

        edit: Request = self.interaction.edit_original_response
        if follow_up:
            edit = partial(self.interaction.followup.edit_message, follow_up)
        first, *rest = self._as_messages(screen)
        try:
            message = await _retrying(
                lambda: self._sender.edit(follow_up or self._message_id, first, edit)
            )
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return None
        self._shown = True
        self._message_id = self._message_id if follow_up else message.id
        for part in rest:
            await self.send_private(part)
        return message

    async def follow_up(self, screen: Screen) -> int:
        """Send a further, silent message, and return its id."""
        send = partial(self.interaction.followup.send, silent=True, wait=True)
        sent = await self._sender.send(as_preferred(screen, self.preferences), send)
        return self._sender.kept_files.note(sent).id

    async def open_form(self, form: Form) -> None:
        """Open a form. Discord allows that only as the first answer."""
        await self.interaction.response.send_modal(as_modal(form))
        self._answer = _Answer.UNSEEN

    async def withdraw(self, follow_up: int = 0) -> None:
        with suppress(discord.NotFound):
            if follow_up:
                await self.interaction.followup.delete_message(follow_up)
            else:
                await self.interaction.delete_original_response()

    async def send_private(self, screen: Screen) -> None:
        """Send a private message. A public answer that has yet to be shown is withdrawn."""
        if self._answer is _Answer.OPEN and not self._shown:
            # Discord would put the message in that answer, for all to see.
            await self.show(Screen("…"))
            await self.withdraw()
        send: Callable[..., Awaitable[Any]] = self.interaction.followup.send
        if self._answer is None:
            self._answer, send = _Answer.PRIVATE, self.interaction.response.send_message
        screen = as_preferred(screen, self.preferences)
        await self._sender.send(screen, partial(send, ephemeral=True))

    async def refuse(self, screen: Screen) -> None:
        """Show why the request stopped, privately, however the answer was begun."""
        # A deferred message keeps saying "thinking" until it is edited or withdrawn.
        if self._answer is _Answer.PRIVATE and not self._shown:
            await self.show(screen)
        else:
            await self.send_private(screen)

    @property
    def _sender(self) -> Sender:
        return cast(_Bot, self.interaction.client).sender

    def _as_messages(self, screen: Screen) -> list[Screen]:
        """Return the screen as the caller prefers it. In Text only it may take several messages."""
        is_read_only = self._answer is _Answer.PRIVATE and not self._shown and not screen.rows
        if is_read_only and not self.preferences.pictures:
            return in_messages(screen)
        return [as_preferred(screen, self.preferences)]

    async def _acknowledge(self, answer: _Answer) -> None:
        if self._answer is not None:
            return
        thinking = answer in (_Answer.PRIVATE, _Answer.OPEN)
        defer = self.interaction.response.defer
        try:
            await _retrying(lambda: defer(ephemeral=answer is _Answer.PRIVATE, thinking=thinking))
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:  # by a try whose own answer was lost
                raise
        self._answer = answer
        _events_of(self.interaction).answer_taken.emit(self.interaction.id)


def _events_of(interaction: discord.Interaction) -> Events:
    return cast(_Bot, interaction.client).events


async def _retrying(request: Callable[[], Awaitable[T]]) -> T:
    """Make a request that is safe to repeat, up to three times if the connection fails."""
    for _ in range(2):
        with suppress(aiohttp.ClientError, OSError):
            return await request()
    return await request()


def is_an_outage(error: Exception) -> bool:
    """Whether a request failed because Discord did not answer, and not because it said no."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return isinstance(error, aiohttp.ClientError | OSError)


def name_of(user: discord.User | discord.Member) -> Name:
    return Name(names.tidy(user.display_name) or user.name, user.name)


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """Yield a reply, and turn any refusal or fault inside the block into a private answer."""
    reply = Reply(interaction)
    try:
        try:
            with speaking(reply.preferences.private_language):
                yield reply
        except Refusal as refusal:
            with speaking(reply.preferences.private_language):
                await reply.refuse(Screen(refusals.explain(refusal)))
        except Question as question:
            with speaking(reply.preferences.private_language):
                await reply.refuse(question.screen)
    except Exception as error:
        expired = isinstance(error, discord.NotFound) and error.code == _UNKNOWN_INTERACTION
        if expired or is_an_outage(error):
            _events_of(interaction).answer_lost.emit(interaction.id, interaction.user.id)
        if expired:
            log.warning("An interaction expired before it could be answered")
            return
        reference = secrets.token_hex(3)
        log.exception("Fault %s", reference)
        with suppress(*NETWORK_ERRORS), speaking(reply.preferences.private_language):
            await reply.refuse(Screen(refusals.fault(reference)))
