"""A player's hand: the picture that is drawn most, so each card is a ready-made tile."""

import math
from functools import lru_cache

from PIL import Image

from bot.engine.cards import Card, Cards
from bot.text import panel, variants
from bot.text.caching import cached_per_language
from bot.views.hand import Use, Uses
from render import cards, shapes, theme
from render.canvas import Canvas, tag_width
from render.drawing import QUICKLY, Drawing, Strip
from render.palette import indexed

_GAP = 14
_TOP = 24  # room for the new card's tag
_ROW_GAP = 38  # room for a mark under one card and a tag over the next
_MARK = 28  # the height of the mark under a card, which shows its use
_MARK_DROP = 17  # how far a mark reaches below its card
_RING = 8  # around the new card
_TAG_TEXT = 22
_TAG_RISE = 21
_SAVED_HEIGHT = 132


def hand_picture(hand: Cards, new: Card | None, saved: Cards = (), uses: Uses = ()) -> Drawing:
    """Draw the cards in the order given, as large as their number allows, each with its use."""
    rows, width = _rows_and_card_width(hand)
    height = cards.height_of(width)
    image = _background(hand_height(hand, saved)).copy()
    if saved:
        image.paste(_saved_cards(saved), (0, hand_height(hand) + 4))

    per_row = max(1, math.ceil(len(hand) / rows))
    left = (theme.WIDTH - per_row * (width + _GAP) + _GAP) // 2
    new_at = hand.index(new) if new and new in hand else None
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        x, y = left + column * (width + _GAP), _TOP + row * (height + _ROW_GAP)
        use = uses[index] if uses else None
        if index == new_at:
            image.paste(_new_tile(card, width, use), (x - _RING, y - _TAG_RISE))
        else:
            image.paste(_tile(card, width, use), (x, y))
    return Drawing((Strip.of(image, QUICKLY),))


def hand_height(hand: Cards, saved: Cards = ()) -> int:
    rows, width = _rows_and_card_width(hand)
    return _TOP + rows * (cards.height_of(width) + _ROW_GAP) - 18 + (_SAVED_HEIGHT if saved else 0)


def _rows_and_card_width(hand: Cards) -> tuple[int, int]:
    columns = max(6, math.ceil(math.sqrt(len(hand) * 2.6)))
    rows = max(1, math.ceil(len(hand) / columns))
    return rows, (theme.INNER_WIDTH - (columns - 1) * _GAP) // columns


@lru_cache(maxsize=16)
def _background(height: int) -> Image.Image:
    return indexed(Canvas(theme.WIDTH, height).image)


@cached_per_language(768)
def _tile(card: Card, width: int, use: Use | None) -> Image.Image:
    canvas = Canvas(width, cards.height_of(width) + _MARK_DROP)
    canvas.paste(cards.face(card, width), 0, 0)
    _draw_mark(canvas, use, 0, width)
    return indexed(canvas.image)


@cached_per_language(768)
def _new_tile(card: Card, width: int, use: Use | None) -> Image.Image:
    height, x, y = cards.height_of(width), _RING, _TAG_RISE
    canvas = Canvas(width + 2 * _RING, y + height + _MARK_DROP)
    canvas.box(0, y - _RING, width + 2 * _RING, height + 2 * _RING, theme.PAPER, radius=20)
    canvas.box(x - 3, y - 3, width + 6, height + 6, theme.NIGHT, radius=15)
    canvas.paste(cards.face(card, width), x, y)
    tag_left = x + (width - tag_width(panel.NEW(), _TAG_TEXT)) // 2
    canvas.tag(panel.NEW(), tag_left, y - 5, _TAG_TEXT, theme.PAPER)
    _draw_mark(canvas, use, x, width)
    return indexed(canvas.image)


def _draw_mark(canvas: Canvas, use: Use | None, x: int, width: int) -> None:
    """Draw a card's use along the foot of its tile: a solid tick, or a hollow word."""
    top, middle = canvas.image.height - _MARK, x + width // 2
    if use is Use.PHASE:
        canvas.box(x, top - 3, width, _MARK, theme.NIGHT, 0)
        canvas.box(x, top, width, _MARK, theme.MINT, 10)
        canvas.image.paste(theme.INK, (middle - _MARK // 2, top), _tick())
    elif use is Use.HIT:
        canvas.box(x, top - 3, width, _MARK, theme.NIGHT, 0)
        canvas.box(x, top, width, _MARK, theme.GOLD, 10)
        canvas.box(x + 3, top + 3, width - 6, _MARK - 6, theme.NIGHT, 7)
        canvas.text(panel.HIT(), middle, top + _MARK // 2, 24, theme.GOLD, "center", width - 12)


@lru_cache(maxsize=1)
def _tick() -> Image.Image:
    stroke = ((3, 14), (10, 21), (25, 6))
    return shapes.smooth(
        _MARK,
        _MARK,
        lambda draw, k: draw.line([(k * x, k * y) for x, y in stroke], 255, 6 * k, "curve"),
    )


def _saved_cards(saved: Cards) -> Image.Image:
    canvas, middle = Canvas(theme.WIDTH, _SAVED_HEIGHT - 8), _SAVED_HEIGHT // 2 - 4
    canvas.box(theme.MARGIN, 0, theme.INNER_WIDTH, _SAVED_HEIGHT - 8, theme.ROW)
    left = 2 * theme.MARGIN + 8
    left += canvas.text(variants.SAVED(), left, middle, 32, theme.MUTED)
    cards.draw_row(canvas, [cards.face(card, 76) for card in saved], left + 28, middle, _GAP)
    return indexed(canvas.image)
