"""Making the commands that a sentence names tappable.

Sentences write a command as `/game new`, in backticks. Discord's markup for a tappable one needs
the id that the command got when it was registered, so it is put in as a screen is sent.
"""

import re
from collections.abc import Mapping
from typing import Any

from discord.app_commands import Command, CommandTree
from msgspec.structs import replace

from bot.text.formats import utf16_length
from cogs.message import Screen
from cogs.text_only import CONTENT_LENGTH

_EMBED_LENGTH, _ALL_EMBEDS_LENGTH = 4096, 6000
# Any options stay as they are written. An escaped backtick is from someone's own text.
_COMMAND = re.compile(r"(?<![\\`])`/(?P<name>[a-z-]+(?: [a-z-]+)?)(?P<options> [a-z-]+:[^`]*)?`")


class CommandLinks:
    def __init__(self) -> None:
        self._links: dict[str, str] = {}  # by the command's whole name

    def learn(self, tree: CommandTree[Any], ids: Mapping[str, int]) -> None:
        """Take the id of each top-level command, by its name."""
        names = (each.qualified_name for each in tree.walk_commands() if isinstance(each, Command))
        self._links = {name: f"</{name}:{ids[name.split()[0]]}>" for name in names}

    def applied_to(self, screen: Screen, notifies: bool = False) -> Screen:
        """Return the screen with its commands tappable, except in a notification's line."""
        first_line = screen.content.partition("\n")[0] if notifies else ""
        room = CONTENT_LENGTH - utf16_length(first_line)
        content = first_line + self._linked(screen.content.removeprefix(first_line), room)
        sections = [replace(s, text=self._linked(s.text, _EMBED_LENGTH)) for s in screen.sections]
        if sum(len(each.title) + len(each.text) for each in sections) > _ALL_EMBEDS_LENGTH:
            sections = list(screen.sections)
        return replace(screen, content=content, sections=sections)

    def _linked(self, text: str, room: int) -> str:
        """Return the text with its links, or as it is if they would make it too long."""
        if "`/" not in text:
            return text
        linked = _COMMAND.sub(self._link, text)
        return linked if utf16_length(linked) <= room else text

    def _link(self, found: re.Match[str]) -> str:
        if found["name"] not in self._links:
            return found[0]
        options = f" `{found['options'].strip()}`" if found["options"] else ""
        return self._links[found["name"]] + options
