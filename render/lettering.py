"""Measuring and fitting text, and making names drawable in the one font."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from bot.model.people import Name, told_apart
from bot.text.caching import cached_per_language
from bot.text.names import display
from render.shapes import in_four_shades

_NO_SUCH_CHARACTER = "\U0010ffff"
_SMALLEST_FITTED = 18
_AND = " & "  # between partners


class Ink(NamedTuple):
    """The shape of some text, and where it lies from the point at which it is written."""

    mask: Image.Image
    offset: tuple[int, int]  # to the right and down


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    data = (files("render") / "fonts" / "Nunito-ExtraBold.ttf").read_bytes()
    # The basic engine is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width(text: str, size: int) -> int:
    return round(sum(_advances(text, size)))


@lru_cache(maxsize=1024)
def inked(text: str, size: int) -> Ink:
    """Return the text's ink, put together from its letters', which is ten times quicker.

    It is placed from where the text begins, half way up a capital.
    """
    mask = Image.new("L", (width(text, size) + size // 2, size * 2))
    margin, baseline = size // 4, size + round(size * 0.355)
    for letter, pen in zip(text, accumulate(_advances(text, size), initial=0.0), strict=False):
        shape, (right, down) = _letter(letter, size)
        mask.paste(255, (margin + round(pen) + right, baseline + down), shape)
    box = mask.getbbox() or (0, 0, 1, 1)  # blending the blank margin would take as long again
    return Ink(mask.crop(box), (box[0] - margin, box[1] - size))


@lru_cache(maxsize=4096)
def _letter(letter: str, size: int) -> Ink:
    """Return one letter's ink, placed from its start on the baseline."""
    left, top, right, bottom = map(round, font(size).getbbox(letter, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font(size), "ls")
    return Ink(in_four_shades(mask), (left, top))


def _advances(text: str, size: int) -> Iterator[float]:
    """Yield how far the pen moves on after each letter, with the kerning before the next."""
    for place in range(len(text)):
        yield _advance(text[place : place + 2], size)


@lru_cache(maxsize=16384)
def _advance(pair: str, size: int) -> float:
    return font(size).getlength(pair) - font(size).getlength(pair[1:])


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, room: int) -> tuple[str, int]:
    """Return text and a size that fit the room. It shrinks a little before it is cut short."""
    smallest = min(size, _SMALLEST_FITTED)
    size = next((each for each in range(size, smallest, -1) if width(text, each) <= room), smallest)
    return shortened(text, size, room), size


def shortened(text: str, size: int, room: int) -> str:
    """Return the text, cut short with an ellipsis if it is wider than the room."""
    if width(text, size) <= room:
        return text
    while text and width(f"{text}…", size) > room:
        text = text[:-1]
    return f"{text.rstrip()}…"


@cached_per_language(4096)
def drawable(name: Name) -> str:
    """Return as much of the display name as the font has or, if too little, the username."""
    displays, usernames = name.display.split(_AND), name.username.split(_AND)
    if name.team and len(displays) == len(usernames):
        return _AND.join(map(drawable, map(Name, displays, usernames)))
    return _recognizable(display(name)) or _recognizable(name.username) or "?"


@cached_per_language(1024)
def distinct(names: tuple[Name, ...]) -> tuple[Name, ...]:
    """Return names for one picture, in which those that differ only by an emoji are told apart."""
    return told_apart([replace(name, display=drawable(name)) for name in names])


def _recognizable(text: str) -> str:
    """Return the text without what the font lacks, or nothing if most of its letters would go."""
    # NFKC turns the decorative alphabets of nicknames into plain letters.
    text = unicodedata.normalize("NFKC", text)
    kept = "".join(filter(_has_glyph, text))
    letters, letters_kept = (sum(map(str.isalnum, each)) for each in (text, kept))
    if kept != text and (not letters_kept or 2 * letters_kept < letters):
        return ""
    return " ".join(kept.split())


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    def shape(text: str) -> bytes:
        return bytes(font(24).getmask(text))

    return char == " " or shape(char) != shape(_NO_SUCH_CHARACTER)
