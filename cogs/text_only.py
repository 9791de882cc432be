"""Text only: a screen written out in its message's content.

People who turn link previews off see no embeds at all. Content holds only 2,000 characters, so
the lines that matter most go there, and whatever is left stays in embeds or in further messages.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.people import Preferences
from bot.text.formats import utf16_length
from bot.text.words import CONTINUED
from cogs.buttons import with_labels_in_words
from cogs.message import Screen, Section, picture_as_text

CONTENT_LENGTH = 2000
_TITLE, _TEXT, _PICTURE = range(3)  # the parts of a section, in the order in which they are read


class _Line(NamedTuple):
    """One line of a screen. Lines sort into reading order."""

    section: int
    part: int
    number: int
    text: str


def as_preferred(screen: Screen, preferences: Preferences) -> Screen:
    """Return the screen as it is, or in Text only for someone who chose that."""
    return screen if preferences.pictures else as_text(screen)


def as_text(screen: Screen) -> Screen:
    """Return the screen as one message. Its own content stays first, for a notification."""
    lines = _lines(screen.sections)
    if screen.rows:
        screen = replace(screen, rows=with_labels_in_words(screen.rows))
        # Buttons are about the last section.
        lines.sort(key=lambda line: -line.section)
    fitting = _how_many_fit(screen.content, lines, CONTENT_LENGTH)
    if fitting == len(lines):
        return replace(screen, content=_joined(screen.content, lines), sections=())
    room = CONTENT_LENGTH - utf16_length(f"\n{CONTINUED()}")
    fitting = _how_many_fit(screen.content, lines, room)
    left_over = groupby(sorted(lines[fitting:]), lambda line: line.section)
    return replace(
        screen,
        content=f"{_joined(screen.content, lines[:fitting])}\n{CONTINUED()}".strip(),
        sections=[Section(text=text) for _, rest in left_over if (text := _joined("", [*rest]))],
    )


def in_messages(screen: Screen) -> list[Screen]:
    """Return a screen that has no buttons as however many messages its text takes."""
    messages: list[Screen] = []
    lines = _lines(screen.sections)
    while lines:
        fitting = _how_many_fit(screen.content, lines, CONTENT_LENGTH)
        if not fitting:  # one line is longer than a message, but an embed holds it
            return [*messages, replace(screen, sections=[Section(text=_joined("", lines))])]
        content = _joined(screen.content, lines[:fitting])
        messages.append(replace(screen, content=content, sections=()))
        screen, lines = Screen(), lines[fitting:]
    return messages or [screen]


def as_text_and_pictures(screen: Screen) -> Screen:
    """Return the screen as text with its pictures under it, for readers of either kind."""
    text = as_text(screen)
    pictures = [Section(picture=s.picture, color=s.color) for s in screen.sections if s.picture]
    return replace(text, sections=[*text.sections, *pictures])


def _lines(sections: Sequence[Section]) -> list[_Line]:
    lines = []
    for index, section in enumerate(sections):
        parts = {
            _TITLE: [f"### {section.title}"] if section.title else [],
            _TEXT: section.text.splitlines(),
            _PICTURE: picture_as_text(section),
        }
        for part, texts in parts.items():
            lines += [_Line(index, part, number, text) for number, text in enumerate(texts)]
    return lines


def _joined(headline: str, lines: Sequence[_Line]) -> str:
    """Return the lines in reading order, with a blank line between paragraphs."""
    paragraphs = groupby(sorted(lines), lambda line: (line.section, line.part == _PICTURE))
    texts = ("\n".join(line.text for line in paragraph) for _, paragraph in paragraphs)
    return "\n\n".join([headline, *texts]).strip()


def _how_many_fit(headline: str, lines: Sequence[_Line], room: int) -> int:
    count = len(lines)
    while count and utf16_length(_joined(headline, lines[:count])) > room:
        count -= 1
    return count
