"""The files on a message, and keeping those that an edit does not change.

A picture's file is named after what it shows, so a message that has the name has the picture.
"""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from http import HTTPStatus
from io import BytesIO
from typing import Self

import discord
from cachetools import LRUCache
from msgspec import Struct
from zlib_ng import zlib_ng

from cogs.library_insides import FileInMemory, KeptAttachment
from cogs.surprises import Surprises

_ALT_LENGTH = 1024
_ATTACHMENT_URL = re.compile(r"attachments/\d+/(?P<id>\d+)/(?P<name>[^/?]+)")
_MESSAGES_REMEMBERED = 10_000  # forgetting one costs an upload


class Upload(Struct, frozen=True):
    name: str
    read: Callable[[], bytes]  # not called for a file that is kept
    alt: str | None = None

    @classmethod
    def of(cls, name: str, data: bytes) -> Self:
        return cls(name, lambda: data)

    @classmethod
    def picture(cls, name: str, png: Callable[[], bytes], alt: str, shows: str = "") -> Self:
        """Return an upload named by a checksum of `shows` or, without that, of the drawn PNG."""
        if len(alt) > _ALT_LENGTH:
            alt = f"{alt[: _ALT_LENGTH - 1]}…"
        content = shows.encode() or png()
        checksums = f"{zlib_ng.crc32(content):08x}{zlib_ng.crc32(alt.encode()):08x}"
        return cls(f"{name}-{checksums}.png", png if shows else lambda: content, alt)

    def file(self) -> discord.File:
        """Return a file for one request. One that has been sent would upload as empty."""
        return FileInMemory(BytesIO(self.read()), self.name, description=self.alt)


class KeptFiles:
    """Discord's documents do not promise that an embed finds a kept file, so that is checked."""

    def __init__(self, surprises: Surprises) -> None:
        self.is_trusted = True
        self._surprises = surprises
        self._by_message: LRUCache[int, dict[str, int]] = LRUCache(_MESSAGES_REMEMBERED)

    def note(self, message: discord.Message) -> discord.Message:
        """Remember which files a message's embeds have, and return it."""
        if self.is_trusted:
            self._by_message[message.id] = _files_of(message)
        return message

    async def edit(
        self,
        message_id: int,
        uploads: Sequence[Upload],
        edit: Callable[..., Awaitable[discord.Message]],
    ) -> discord.Message:
        """Call `edit` with these as the message's attachments, uploading only those that it lacks.

        If Discord does not keep the others, they are uploaded after all, now and from then on.
        """
        held = self._by_message.pop(message_id, {})  # a request that fails may still change it
        kept = {each.name: held[each.name] for each in uploads if each.name in held}
        if kept and (message := await self._edit_keeping(kept, uploads, edit)):
            return message
        message = self.note(await edit(attachments=[each.file() for each in uploads]))
        if kept:  # and since this worked, nothing else was at fault
            self.is_trusted = False
            self._by_message.clear()
            self._surprises.note(
                "Discord did not keep a picture through an edit, so all are now uploaded each time."
            )
        return message

    async def _edit_keeping(
        self,
        kept: dict[str, int],
        uploads: Sequence[Upload],
        edit: Callable[..., Awaitable[discord.Message]],
    ) -> discord.Message | None:
        """Return the edited message, or None if that was refused or left a kept file out."""
        attachments = [
            KeptAttachment(kept[each.name], each.name) if each.name in kept else each.file()
            for each in uploads
        ]
        try:
            message = self.note(await edit(attachments=attachments))
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            return None
        return message if kept.items() <= _files_of(message).items() else None


def _files_of(message: discord.Message) -> dict[str, int]:
    return files_in_embeds(each.image.url for each in message.embeds)


def files_in_embeds(image_urls: Iterable[str | None]) -> dict[str, int]:
    """Return each file's id by its name. One that is among `attachments` has left its embed."""
    found = (_ATTACHMENT_URL.search(url or "") for url in image_urls)
    return {each["name"]: int(each["id"]) for each in found if each}
