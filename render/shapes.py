"""Smooth-edged masks. Pillow's shapes are jagged, so these are drawn large and reduced."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from PIL import Image, ImageDraw

_SCALE = 4
_NEAREST_OF_FOUR = [85 * round(shade / 85) for shade in range(256)]

Point = tuple[float, float]


def smooth(
    width: int, height: int, paint: Callable[[ImageDraw.ImageDraw, int], None]
) -> Image.Image:
    """Return a mask drawn by `paint`, which is told by how much to scale its coordinates."""
    mask = Image.new("L", (width * _SCALE, height * _SCALE))
    paint(ImageDraw.Draw(mask), _SCALE)
    return in_four_shades(mask.reduce(_SCALE))


def in_four_shades(mask: Image.Image) -> Image.Image:
    """Return the mask in four shades, which still look smooth and make a PNG a quarter smaller."""
    return mask.point(_NEAREST_OF_FOUR)


@lru_cache(maxsize=256)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    return smooth(
        width,
        height,
        lambda draw, k: draw.rounded_rectangle(
            (0, 0, width * k - 1, height * k - 1), radius * k, 255
        ),
    )


@cache
def symbol(name: str, size: int) -> Image.Image:
    def paint(draw: ImageDraw.ImageDraw, k: int) -> None:
        for fill, outline in _SYMBOLS[name]:
            draw.polygon([(x * size * k, y * size * k) for x, y in outline], fill)

    return smooth(size, size, paint)


def _disc(x: float, y: float, radius: float) -> list[Point]:
    angles = (step * math.tau / 48 for step in range(48))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _star() -> list[Point]:
    tips = ((0.53 if n % 2 == 0 else 0.24, n * math.tau / 10) for n in range(10))
    return [(0.5 + r * math.sin(a), 0.55 - r * math.cos(a)) for r, a in tips]


def _solid(*outlines: list[Point]) -> list[tuple[int, list[Point]]]:
    return [(255, outline) for outline in outlines]


# Outlines on a unit square, each painted (255) or cut away (0).
_SYMBOLS = {
    "heart": _solid(
        _disc(0.28, 0.33, 0.26),
        _disc(0.72, 0.33, 0.26),
        [(0.09, 0.51), (0.5, 0.3), (0.91, 0.51), (0.5, 0.95)],
    ),
    "diamond": _solid([(0.5, 0), (0.94, 0.5), (0.5, 1), (0.06, 0.5)]),
    "clover": _solid(
        _disc(0.5, 0.24, 0.23),
        _disc(0.24, 0.58, 0.23),
        _disc(0.76, 0.58, 0.23),
        _disc(0.5, 0.5, 0.14),
        [(0.5, 0.5), (0.64, 1), (0.36, 1)],
    ),
    "star": _solid(_star()),
    "skip": _solid(
        [(0, 0.18), (0.44, 0.5), (0, 0.82)],
        [(0.4, 0.18), (0.84, 0.5), (0.4, 0.82)],
        _box(0.84, 0.18, 0.98, 0.82),
    ),
    "tick": _solid(
        [(0.02, 0.56), (0.18, 0.4), (0.38, 0.6), (0.83, 0.13), (0.99, 0.29), (0.38, 0.92)]
    ),
    "arrow": _solid(_box(0.04, 0.38, 0.55, 0.62), [(0.48, 0.08), (1, 0.5), (0.48, 0.92)]),
    "crown": _solid(
        [(0, 0.22), (0.27, 0.46), (0.5, 0.08), (0.73, 0.46), (1, 0.22), (0.88, 0.85), (0.12, 0.85)]
    ),
    "robot": [
        *_solid(_box(0.1, 0.28, 0.9, 0.92), _box(0, 0.46, 1, 0.74), _box(0.45, 0.1, 0.55, 0.3)),
        *_solid(_disc(0.5, 0.1, 0.1)),
        *((0, _disc(x, 0.52, 0.1)) for x in (0.33, 0.67)),
        (0, _box(0.32, 0.72, 0.68, 0.8)),
    ],
}
