"""The cards: a number over a low hill that carries its color's symbol."""

from functools import lru_cache

from PIL import Image

from bot.engine.cards import DRAW_TWO, SKIP, WILD, Card
from bot.engine.groups import Group, Want
from bot.engine.phases import Kind
from bot.text import variants, words
from bot.text.caching import cached_per_language
from bot.text.groups import set_on_a_chip
from render import lettering, shapes, theme
from render.canvas import Canvas
from render.theme import Suit

_ASPECT = 1.38  # a card's height over its width
_SMALL = 70  # narrower than this, a card drops its hill and its words
_CHIP_TEXT = 28


def height_of(width: int) -> int:
    return round(width * _ASPECT)


def width_for(height: int) -> int:
    return int(height / _ASPECT)


@cached_per_language(1024)
def face(card: Card, width: int, stands_for: Want | None = None) -> Image.Image:
    """Return a card's picture. A laid Wild shows the number or color that it stands for."""
    height, middle, small = height_of(width), width // 2, width < _SMALL
    suit = _suit(card)
    canvas = _blank_card(suit, width)
    upper, lower = round(height * 0.35), round(height * (0.76 if small else 0.815))
    number_size, symbol_size = round(width * 0.66), round(width * (0.4 if small else 0.29))

    if card.is_natural:
        canvas.text(str(card.number), middle, upper, number_size, suit.ink, "center")
        canvas.symbol(suit.symbol, middle, lower, symbol_size, suit.ink)
    elif card.is_action:
        y = height // 2 if small else upper
        if card == SKIP:
            canvas.symbol("skip", middle, y, width * 3 // 5, suit.ink)
        else:
            canvas.text(variants.DRAW_TWO_MARK, middle, y, number_size, suit.ink, "center")
        if not small:
            caption = words.on_button(card) if card == SKIP else variants.DRAW_TWO_CAPTION()
            canvas.text(caption, middle, lower, width // 4, suit.ink, "center", width - 8)
    elif stands_for and _has_room_for(stands_for, width):
        hue = theme.SUITS[stands_for.color] if stands_for.color else suit._replace(hill=suit.ink)
        if stands_for.number:
            canvas.text(str(stands_for.number), middle, upper, number_size, hue.hill, "center")
        elif stands_for.odd is not None:
            parity = words.parity(stands_for.odd)
            canvas.text(parity, middle, upper, _parity_size(width), hue.hill, "center", width)
        else:
            canvas.symbol(hue.symbol, middle, upper, width * 3 // 5, hue.hill)
        canvas.text(words.WILD_MARK(), middle, lower, round(width * 0.46), suit.ink, "center")
    else:
        canvas.text(words.WILD_MARK(), middle, upper, round(width * 0.62), suit.ink, "center")
        _draw_four_symbols(canvas, width, lower)
    return _with_round_corners(canvas)


@lru_cache(maxsize=8)
def back(width: int) -> Image.Image:
    return _with_round_corners(_blank_card(theme.BACK_SUIT, width))


def draw_row(canvas: Canvas, sprites: list[Image.Image], x: int, middle: int, gap: int = 3) -> int:
    """Draw cards side by side, and return the x at which they end."""
    for sprite in sprites:
        canvas.paste(sprite, x, middle - sprite.height // 2)
        x += sprite.width + gap
    return x


def laid(group: Group, width: int) -> list[Image.Image]:
    """Return the pictures of a laid group's cards."""
    return [
        face(card, width, None if card.is_natural else group.want(place))
        for place, card in enumerate(group.cards)
    ]


def draw_chip(canvas: Canvas, group: Group, x: int, middle: int, size: int = _CHIP_TEXT) -> int:
    """Draw a chip, the label that stands for a group whose cards do not fit. Return its width."""
    label, width = _chip_label(group), chip_width(group, size)
    color = group.first.color
    suit = theme.SUITS[color] if color else theme.WILD_SUIT._replace(ink=theme.INK)
    canvas.box(x, middle - (size + 10) // 2, width, size + 10, suit.face, radius=8)
    if suit.symbol:
        canvas.symbol(suit.symbol, x + 9 + size * 3 // 8, middle, size * 3 // 4, suit.ink)
    canvas.text(label, x + width - 9, middle, size, suit.ink, "right")
    return width


def chip_width(group: Group, size: int = _CHIP_TEXT) -> int:
    return lettering.width(_chip_label(group), size) + 18 + (size if group.first.color else 0)


def _chip_label(group: Group) -> str:
    """Return `7s × 4` or `3–9`, without the color, which the chip itself shows."""
    if group.kind.is_run:
        return f"{group.low}–{group.high}"
    if group.kind is Kind.SET:
        return f"{set_on_a_chip(group.low)} × {len(group.cards)}"
    odd = group.first.odd
    return f"{'' if odd is None else words.parity(odd)} × {len(group.cards)}".strip()


def _has_room_for(want: Want, width: int) -> bool:
    """Whether a Wild can say what it stands for. Not every language's word for odd fits."""
    if want.number or want.odd is None:
        return True
    parity = words.parity(want.odd)
    return lettering.fitted(parity, _parity_size(width), width)[0] == parity


def _parity_size(width: int) -> int:
    return round(width * 0.42)


def _suit(card: Card) -> Suit:
    if card.color:
        return theme.SUITS[card.color]
    return {WILD: theme.WILD_SUIT, SKIP: theme.SKIP_SUIT, DRAW_TWO: theme.DRAW_TWO_SUIT}[card]


def _blank_card(suit: Suit, width: int) -> Canvas:
    height = height_of(width)
    canvas = Canvas(width, height, suit.face)
    if width >= _SMALL:
        bounds = (-0.35 * width, 0.64 * height, 1.35 * width, 1.5 * height)
        hill = shapes.smooth(
            width, height, lambda draw, k: draw.ellipse([k * v for v in bounds], 255)
        )
        canvas.image.paste(suit.hill, (0, 0), hill)
    return canvas


def _draw_four_symbols(canvas: Canvas, width: int, y: int) -> None:
    step = width * 0.215
    for place, suit in enumerate(theme.SUITS.values()):
        x = round(width / 2 + (place - 1.5) * step)
        canvas.symbol(suit.symbol, x, y, round(width * 0.19), suit.hill)


def _with_round_corners(canvas: Canvas) -> Image.Image:
    width, height = canvas.image.size
    canvas.image.putalpha(shapes.rounded(width, height, max(5, width // 9)))
    return canvas.image
