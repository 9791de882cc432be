"""How tall a message is on a phone that is 390 pixels wide.

The sizes are those of SimCord's page, which copies Discord's. Text is measured in the pictures'
own font, so this is an estimate, which `benchmarks.heights` compares with a browser.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from cogs.buttons import Button, Menu, Rows
from cogs.message import Picture, Screen, Section
from render import lettering, theme

AROUND_AN_EPHEMERAL = 46  # what it answers, above it, and "Only you can see this" below

# Heights and widths, in pixels.
_HEADER = 24  # the bot's name, and the margins
_MESSAGE_WIDTH, _EMBED_WIDTH = 294, 270
_TITLE_WIDTH = 252  # less than the embed's, since a title is bold
_EMBED_MARGINS, _TITLE_MARGINS, _PICTURE_MARGIN = 33, 12, 15
_ROW_HEIGHT = 38  # of one line of buttons, or of a menu
_BUTTON_PADDING, _BUTTON_GAP, _EMOJI_WIDTH = 26, 8, 21
_FOR_BOLD = 8  # less room on each line of a paragraph that has bold text

_LARGE, _SMALL, _ON_A_BUTTON = 16, 14, 13.6  # the sizes of lettering
_LEADING = 1.375  # a line's height, over the size of its lettering
_MEASURED_AT = 56  # text is measured at this size and scaled down, which keeps its fractions

_MARKUP = re.compile(r"[*\\\u200b]|^-# |\]\(<[^>]*>\)|\[")
_TIME_OR_CHANNEL = re.compile(r"<(t:|#)[^>]*>")
_AS_SHOWN = "in 15 minutes"  # about as wide as Discord shows a timestamp or a channel
_WIDE = re.compile("[\u2300-\U0010ffff]")  # emoji, and the scripts of East Asia


def height(screen: Screen) -> float:
    content = _text_height(screen.content, _LARGE, _MESSAGE_WIDTH)
    return (
        _HEADER + content + sum(map(_section_height, screen.sections)) + _rows_height(screen.rows)
    )


def _section_height(section: Section) -> float:
    title = _text_height(section.title, _LARGE, _TITLE_WIDTH)
    title += _TITLE_MARGINS if title else 0
    text = _text_height(section.text, _SMALL, _EMBED_WIDTH)
    return _EMBED_MARGINS + title + text + _picture_height(section.picture)


def _picture_height(picture: Picture | None) -> float:
    return _PICTURE_MARGIN + picture.height * _EMBED_WIDTH / theme.WIDTH if picture else 0


def _rows_height(rows: Rows) -> int:
    widths = ([0.0] if isinstance(row, Menu) else map(_button_width, row) for row in rows)
    return _ROW_HEIGHT * sum(_lines_of(each, _BUTTON_GAP, _MESSAGE_WIDTH) for each in widths)


def _button_width(button: Button) -> float:
    emoji = _EMOJI_WIDTH if button.emoji else 0
    return _BUTTON_PADDING + _width(button.label, _ON_A_BUTTON) + emoji


def _text_height(text: str, size: int, room: int) -> float:
    lines = sum(_lines_when_wrapped(line, size, room) for line in text.splitlines())
    return _LEADING * size * lines


@lru_cache(maxsize=4096)  # a panel is measured again for each line that it drops
def _lines_when_wrapped(line: str, size: int, room: int) -> int:
    shown = _TIME_OR_CHANNEL.sub(_AS_SHOWN, _MARKUP.sub("", line))
    room -= _FOR_BOLD if "**" in line else 0
    return _lines_of((_width(word, size) for word in shown.split(" ")), _width(" ", size), room)


def _lines_of(widths: Iterable[float], gap: float, room: int) -> int:
    """Return how many lines things of these widths take, side by side."""
    lines, left = 0, -1.0
    for width in widths:
        if width > left:
            lines, left = lines + (ceil(width / room) or 1), room
        left -= width + gap
    return lines


@lru_cache(maxsize=8192)
def _width(text: str, size: float) -> float:
    return lettering.width(_WIDE.sub("W.", text), _MEASURED_AT) * size / _MEASURED_AT
