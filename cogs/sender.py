"""What every screen goes through on its way to Discord, as an answer or as a message."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

import discord
from msgspec.structs import replace

from bot.text.privacy import NO_UPLOAD
from cogs.buttons import without_emoji
from cogs.command_links import CommandLinks
from cogs.message import Payload, Screen, payload_of, without_pictures
from cogs.surprises import Surprises
from cogs.uploads import KeptFiles

log = logging.getLogger(__name__)

_INVALID_FORM = 50035
# The content filter, the size limit, no Attach Files, and a server's upload limit.
_UPLOAD_REFUSED = {20009, 40005, 50013, 400001}

# One of discord.py's methods that send or edit a message, given any arguments of its own.
Request = Callable[..., Awaitable[discord.Message]]


class Sender:
    """Links a screen's commands, keeps its unchanged pictures, and does without a refused part."""

    def __init__(self) -> None:
        self.surprises = Surprises()
        self.command_links = CommandLinks()
        self.kept_files = KeptFiles(self.surprises)

    async def send(self, screen: Screen, send: Request, notifies: bool = False) -> discord.Message:
        async def request(payload: Payload) -> discord.Message:
            return await send(**payload.to_send())

        return await self._with_fallbacks(self.command_links.applied_to(screen, notifies), request)

    async def edit(self, message_id: int, screen: Screen, edit: Request) -> discord.Message:
        """Replace a message's content. Its id may be 0 while it is not known."""

        async def request(payload: Payload) -> discord.Message:
            with_fields = partial(edit, **payload.fields)
            return await self.kept_files.edit(message_id, payload.uploads, with_fields)

        return await self._with_fallbacks(self.command_links.applied_to(screen), request)

    async def _with_fallbacks(self, screen: Screen, request: Request) -> discord.Message:
        try:
            return await _with_files(screen, request)
        except discord.HTTPException as error:
            if error.code != _INVALID_FORM or "emoji" not in error.text:
                raise
        self.surprises.note("Discord refused a button's emoji, so its message went without any.")
        return await _with_files(replace(screen, rows=without_emoji(screen.rows)), request)


async def _with_files(screen: Screen, request: Request) -> discord.Message:
    payload = payload_of(screen)
    if payload.uploads:
        try:
            return await request(payload)
        except discord.HTTPException as error:
            is_too_large = error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            if error.code not in _UPLOAD_REFUSED and not is_too_large:
                raise
            log.info("Discord refused an upload (%s), so the screen goes as text", error.code)
        payload = payload_of(Screen(NO_UPLOAD()) if screen.document else without_pictures(screen))
    return await request(payload)
