"""The files on a message, and keeping those that an edit does not change.

A picture's file is named after what it shows, so a message that has the name has the picture.
"""

import re
from collections.abc import Awaitable, Callable, Sequence
from http import HTTPStatus
from io import BytesIO
from typing import Self

import discord
from cachetools import LRUCache
from msgspec import Struct
from zlib_ng import zlib_ng

from cogs.library_insides import FileInMemory, KeptAttachment

_ALT_LENGTH = 1024
_ATTACHMENT_URL = re.compile(r"attachments/\d+/(?P<id>\d+)/(?P<name>[^/?]+)")
# By message, the id of each file that it was last seen to have. Forgetting one costs an upload.
_files_by_message: LRUCache[int, dict[str, int]] = LRUCache(10_000)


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


def note_files(message: discord.Message) -> discord.Message:
    """Remember which files a message has, and return it."""
    _files_by_message[message.id] = _files_on(message)
    return message


async def edit_with_files(
    message_id: int, uploads: Sequence[Upload], edit: Callable[..., Awaitable[discord.Message]]
) -> discord.Message:
    """Call `edit` with these as the message's attachments, uploading only those that it lacks.

    If Discord does not keep the others, they are uploaded after all.
    """
    held = _files_by_message.pop(message_id, {})  # a request that fails may still have changed it
    kept = {each.name: held[each.name] for each in uploads if each.name in held}
    if kept:
        attachments = [
            KeptAttachment(kept[each.name], each.name) if each.name in kept else each.file()
            for each in uploads
        ]
        try:
            message = note_files(await edit(attachments=attachments))
            if kept.keys() <= _files_by_message[message.id].keys():
                return message
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
    return note_files(await edit(attachments=[each.file() for each in uploads]))


def _files_on(message: discord.Message) -> dict[str, int]:
    """Return each file's id by its name. Discord lists an embed's file only in that embed."""
    urls = [each.url for each in message.attachments]
    urls += [embed.image.url or "" for embed in message.embeds]
    return {found["name"]: int(found["id"]) for found in map(_ATTACHMENT_URL.search, urls) if found}
