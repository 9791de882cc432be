"""The font, and fitting names into it."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

from bot.views.people import Name

_NO_SUCH_CHARACTER = "\U0010ffff"


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    data = (files("render") / "fonts" / "Nunito-ExtraBold.ttf").read_bytes()
    # The basic engine is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def width(text: str, size: int) -> int:
    return round(font(size).getlength(text))


def shortened(text: str, size: int, room: int) -> str:
    if width(text, size) <= room:
        return text
    while text and width(f"{text}…", size) > room:
        text = text[:-1]
    return f"{text.rstrip()}…"


@lru_cache(maxsize=4096)
def drawable(name: Name) -> str:
    """The display name if the font has all of it, or else the username."""
    for candidate in (name.display, name.username):
        # NFKC turns the decorative alphabets of nicknames into plain letters.
        text = unicodedata.normalize("NFKC", candidate)
        if text.strip() and all(map(_has_glyph, text)):
            return text
    return "".join(char if _has_glyph(char) else "?" for char in name.username) or "?"


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    def shape(text: str) -> bytes:
        return bytes(font(24).getmask(text))

    return char == " " or shape(char) != shape(_NO_SUCH_CHARACTER)
