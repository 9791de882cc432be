"""One palette for every picture. A PNG of one byte a pixel is far smaller, and quicker to make."""

from functools import cache

from PIL import Image, ImageColor

from render import theme

_SUITS = (*theme.SUITS.values(), theme.SKIP_SUIT, theme.DRAW_TWO_SUIT, theme.WILD_SUIT)
_LETTERING = (theme.PAPER, theme.GOLD, theme.MINT, theme.CORAL)


@cache
def palette() -> Image.Image:
    """Return the theme's exact colors, and the shades that smooth the edges between them."""
    flat = [theme.NIGHT, theme.ROW, theme.LIT_ROW, theme.TRACK, theme.MUTED, theme.FAINT]
    flat += [*_LETTERING, *theme.PAWNS, *theme.MEDALS, *(c for suit in _SUITS for c in suit[:3])]
    # Two colors that meet, and how many shades to put between them.
    edges = [
        (theme.NIGHT, theme.ROW, 1),
        (theme.ROW, theme.MUTED, 7),
        (theme.NIGHT, theme.PAPER, 7),
    ]
    edges += [(theme.ROW, ink, 5) for ink in _LETTERING]
    edges += [(theme.ROW, ink, 2) for ink in theme.PAWNS]
    for suit in _SUITS:
        edges += [(suit.face, suit.ink, 7), (suit.hill, suit.ink, 4), (suit.face, theme.NIGHT, 4)]
        edges += [(suit.face, suit.hill, 1), (suit.hill, theme.NIGHT, 2)]
    edges += [(theme.PAPER, suit.hill, 2) for suit in theme.SUITS.values()]

    colors: list[tuple[int, ...]] = list(dict.fromkeys(ImageColor.getrgb(color) for color in flat))
    for one, other, steps in edges:
        ends = list(zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True))
        for step in range(1, steps + 1):
            shade = tuple(a + (b - a) * step // (steps + 1) for a, b in ends)
            # Pillow matches colors to 6 bits, so a near neighbor could displace a flat color.
            if all(max(abs(a - b) for a, b in zip(shade, c, strict=True)) > 6 for c in colors):
                colors.append(shade)
    image = Image.new("P", (1, 1))
    image.putpalette([channel for color in colors for channel in color])
    return image


def indexed(image: Image.Image) -> Image.Image:
    """Return the image with each pixel changed to the nearest of the palette's colors."""
    return image.quantize(palette=palette(), dither=Image.Dither.NONE)
