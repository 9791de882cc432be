"""A player's hand."""

import math
from functools import lru_cache

from bot.engine.cards import Card, Cards
from bot.text import panel, variants
from render import cards, theme
from render.canvas import Canvas, tag_width

_GAP = 14
_TOP = 30  # room for the new card's tag
_ROW_GAP = 26
_TAG_TEXT = 22
_SHELF = 132


@lru_cache(maxsize=64)
def hand_picture(hand: Cards, new: Card | None, saved: Cards = ()) -> bytes:
    """The cards in the order given, as large as their number allows."""
    columns = max(6, math.ceil(math.sqrt(len(hand) * 2.6)))
    rows = max(1, math.ceil(len(hand) / columns))
    width = (theme.WIDTH - 2 * theme.MARGIN - (columns - 1) * _GAP) // columns
    height = cards.height_of(width)
    bottom = _TOP + rows * (height + _ROW_GAP) - 4
    canvas = Canvas(theme.WIDTH, bottom + _SHELF * bool(saved))
    if saved:
        _shelf(canvas, saved, bottom)

    per_row = max(1, math.ceil(len(hand) / rows))
    left = (theme.WIDTH - per_row * (width + _GAP) + _GAP) // 2
    marked = hand.index(new) if new and new in hand else None
    for index, card in enumerate(hand):
        row, column = divmod(index, per_row)
        x, y = left + column * (width + _GAP), _TOP + row * (height + _ROW_GAP)
        if index == marked:
            canvas.box(x - 8, y - 8, width + 16, height + 16, theme.PAPER, radius=20)
            canvas.box(x - 3, y - 3, width + 6, height + 6, theme.NIGHT, radius=15)
        canvas.paste(cards.face(card, width), x, y)
        if index == marked:
            tag_left = x + (width - tag_width(panel.NEW, _TAG_TEXT)) // 2
            canvas.tag(panel.NEW, tag_left, y - 7, _TAG_TEXT, theme.PAPER)
    return canvas.png()


def _shelf(canvas: Canvas, saved: Cards, top: int) -> None:
    canvas.box(theme.MARGIN, top - 6, theme.WIDTH - 2 * theme.MARGIN, _SHELF - 8, theme.ROW)
    left, middle = 2 * theme.MARGIN + 8, top + _SHELF // 2 - 10
    left += canvas.text(variants.SAVED, left, middle, 32, theme.MUTED)
    cards.draw_row(canvas, [cards.face(card, 76) for card in saved], left + 28, middle, _GAP)
