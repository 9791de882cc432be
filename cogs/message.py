"""A message before it is sent, and how it becomes what discord.py takes."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
from msgspec import Struct, field
from msgspec.structs import replace

from bot.text import names
from bot.text.language import speaking, spoken
from cogs.buttons import Rows, as_view
from cogs.uploads import Upload
from render.drawing import Drawing

INDIGO = 0x6A4FC4
GOLD = 0xFFCF4A


class Picture(Struct, frozen=True):
    name: str
    draw: Callable[[], Drawing]
    alt: Sequence[str]  # the same facts, a line at a time
    repeats_text: bool = False  # so that the text needs nothing added when it stands alone
    shows: str = ""  # a key of all that it is drawn from, so that a kept file needs no drawing
    height: int = 0  # in pixels, where it has to be known before drawing
    language: str = field(default_factory=spoken)  # since it is drawn later, when it is sent

    def upload(self) -> Upload:
        return Upload.picture(self.name, self._png, " ".join(self.alt), self.shows)

    def _png(self) -> bytes:
        with speaking(self.language):
            return self.draw().png()


class Section(Struct, frozen=True):
    title: str = ""
    text: str = ""
    picture: Picture | None = None
    color: int = INDIGO


class Screen(Struct, frozen=True):
    content: str = ""
    sections: Sequence[Section] = ()
    rows: Rows = ()
    alerts: Sequence[int] = ()  # the only users whom it may mention
    document: Upload | None = None
    alerted_role: int | None = None  # the only role that it may mention


class Payload(Struct, frozen=True):
    """A screen as the arguments that discord.py takes."""

    fields: dict[str, Any]
    uploads: Sequence[Upload]

    def to_send(self) -> dict[str, Any]:
        return {**self.fields, "files": [each.file() for each in self.uploads]}


def picture_as_text(section: Section) -> list[str]:
    """Return the lines that stand in for the section's picture."""
    if section.picture is None or section.picture.repeats_text:
        return []
    return [names.escape(line) for line in section.picture.alt]


def without_pictures(screen: Screen) -> Screen:
    """Return the screen with each picture's facts written out in its place."""

    def written_out(section: Section) -> Section:
        text = "\n".join([section.text, "", *picture_as_text(section)]).strip()
        return replace(section, text=text, picture=None)

    return replace(screen, sections=[written_out(section) for section in screen.sections])


def payload_of(screen: Screen) -> Payload:
    pictures = [each.picture.upload() if each.picture else None for each in screen.sections]
    mentions = discord.AllowedMentions.none()
    if screen.alerts:
        mentions.users = [discord.Object(user) for user in screen.alerts]
    if screen.alerted_role:
        mentions.roles = [discord.Object(screen.alerted_role)]
    fields = {
        "content": screen.content or None,
        "embeds": list(map(_embed, screen.sections, pictures)),
        "view": as_view(screen.rows),
        "allowed_mentions": mentions,
    }
    return Payload(fields, [each for each in (*pictures, screen.document) if each])


def _embed(section: Section, picture: Upload | None) -> discord.Embed:
    parts = {
        "title": section.title,
        "description": section.text,
        # An embed's image has alt text of its own, which `set_image` has no way to give.
        "image": picture and {"url": f"attachment://{picture.name}", "description": picture.alt},
    }
    given = {name: part for name, part in parts.items() if part}
    return discord.Embed.from_dict({"type": "rich", "color": section.color, **given})
