"""A finished picture, kept as strips that are already compressed.

From one turn to the next most of a table looks the same. A strip is drawn and compressed once, and
then used in every picture that has it. Pillow can only compress a whole picture, so the PNG's few
headers are written here.
"""

import struct
from functools import cache
from typing import Self

from msgspec import Struct
from PIL import Image
from zlib_ng import zlib_ng

from render.palette import indexed, palette

QUICKLY, TIGHTLY = 2, 5  # levels of compression; the second is a fifth smaller, and thrice as slow

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS_A_PIXEL, _WITH_A_PALETTE = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521


class Strip(Struct, frozen=True):
    """Rows of pixels, compressed so that any other strip of their width can follow."""

    width: int
    height: int
    deflated: bytes
    adler: int  # the checksum of the rows

    @classmethod
    def of(cls, image: Image.Image, level: int) -> Self:
        pixels = image if image.mode == "P" else indexed(image)
        # Each row begins with the number of its filter. A column of zeros asks for none.
        rows = pixels.crop((-1, 0, *pixels.size)).tobytes()
        packer = zlib_ng.compressobj(level, wbits=-zlib_ng.MAX_WBITS)
        deflated = packer.compress(rows) + packer.flush(zlib_ng.Z_SYNC_FLUSH)
        return cls(*pixels.size, deflated, zlib_ng.adler32(rows))


class Drawing(Struct, frozen=True):
    strips: tuple[Strip, ...]  # from the top down

    def png(self) -> bytes:
        size = self.strips[0].width, sum(strip.height for strip in self.strips)
        header = struct.pack(">IIBBxxx", *size, _EIGHT_BITS_A_PIXEL, _WITH_A_PALETTE)
        blocks = b"".join(strip.deflated for strip in self.strips)
        pixels = _ZLIB_HEADER + blocks + _LAST_BLOCK + struct.pack(">HH", *self._adler_sums())
        chunks = _chunk(b"IHDR", header), _colors(), _chunk(b"IDAT", pixels), _chunk(b"IEND", b"")
        return _SIGNATURE + b"".join(chunks)

    def _adler_sums(self) -> tuple[int, int]:
        """Return the two halves of all the rows' Adler-32 checksum, from those of each strip."""
        high, low = 0, 1
        for strip in self.strips:
            own_high, own_low = divmod(strip.adler, 1 << 16)
            high += own_high + (low - 1) * (strip.width + 1) * strip.height
            low += own_low - 1
        return high % _ADLER_MODULUS, low % _ADLER_MODULUS


@cache
def _colors() -> bytes:
    return _chunk(b"PLTE", bytes(palette().getpalette() or ()))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(kind + data))
    )
