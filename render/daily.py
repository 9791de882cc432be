"""The daily deal's pictures: a track of turns, above the two cards on offer or the laid phase."""

from bot.daily import text
from bot.engine.cards import Card, by_number
from bot.engine.shedding import Arrangement
from bot.text.caching import cached_per_language
from render import cards, theme
from render.canvas import Canvas
from render.drawing import Drawing

_TRACK_HEIGHT = 110
_SPACE_TOP, _SPACE_HEIGHT = 44, 50
_OFFER_WIDTH = 130
_LAID_WIDTH, _LEFTOVER_WIDTH = 88, 60
_CARD_GAP, _GROUP_GAP = 4, 22

OFFER_HEIGHT = _TRACK_HEIGHT + cards.height_of(_OFFER_WIDTH) + 66


@cached_per_language(64)
def offer_picture(face_up: Card, turn: int, par: int, most_turns: int) -> Drawing:
    """Draw the two cards in the order of their buttons: the hidden one, then the face-up one."""
    height, middle = cards.height_of(_OFFER_WIDTH), theme.WIDTH // 2
    canvas = Canvas(theme.WIDTH, OFFER_HEIGHT)
    _draw_track(canvas, turn, par, most_turns, theme.PAPER)
    top = _TRACK_HEIGHT + 8
    for sprite, label, x in (
        (cards.back(_OFFER_WIDTH), text.HIDDEN(), middle - 150),
        (cards.face(face_up, _OFFER_WIDTH), text.FACE_UP(), middle + 150),
    ):
        canvas.paste(sprite, x - _OFFER_WIDTH // 2, top)
        canvas.text(label, x, top + height + 28, 30, theme.MUTED, "center", 280)
    canvas.text("?", middle - 150, top + height * 2 // 5, 84, theme.MUTED, "center")
    canvas.text(text.OR(), middle, top + height // 2, 36, theme.FAINT, "center", 140)
    return canvas.finished()


def laid_picture(lay: Arrangement, turns: int, par: int, most_turns: int) -> Drawing:
    """Draw the laid groups in one row, with the cards left over beneath them."""
    count = sum(len(group.cards) for group in lay.groups)
    gaps = count * _CARD_GAP + (len(lay.groups) - 1) * _GROUP_GAP
    width = min(_LAID_WIDTH, (theme.INNER_WIDTH - gaps) // count)
    bottom = _TRACK_HEIGHT + cards.height_of(width) + 24
    leftover_height = cards.height_of(_LEFTOVER_WIDTH) + theme.MARGIN if lay.left else 0
    canvas = Canvas(theme.WIDTH, bottom + leftover_height)
    _draw_track(canvas, turns, par, most_turns, theme.MINT if turns <= par else theme.GOLD)

    x = (theme.WIDTH - count * width - gaps) // 2
    for group in lay.groups:
        row = cards.laid(group, width)
        cards.draw_row(canvas, row, x, (_TRACK_HEIGHT + bottom) // 2 - 4, _CARD_GAP)
        x += len(row) * (width + _CARD_GAP) + _GROUP_GAP
    if lay.left:
        middle = bottom + cards.height_of(_LEFTOVER_WIDTH) // 2
        label = canvas.text(text.LEFT(), theme.MARGIN, middle, 30, theme.MUTED, room=290)
        row = [cards.face(card, _LEFTOVER_WIDTH) for card in sorted(lay.left, key=by_number)]
        cards.draw_row(canvas, row, 2 * theme.MARGIN + label, middle, _CARD_GAP)
    return canvas.finished()


def _draw_track(canvas: Canvas, turn: int, par: int, most_turns: int, color: str) -> None:
    """Draw a space for each turn, with this turn's in the color given and par's labelled."""
    pitch = (theme.INNER_WIDTH + 5) // most_turns
    for number in range(1, most_turns + 1):
        x, width = theme.MARGIN + (number - 1) * pitch, pitch - 5
        if number == turn:
            fill, ink = color, theme.INK
        elif number < turn:
            fill, ink = theme.TRACK, theme.PAPER
        else:
            fill, ink = theme.ROW, theme.FAINT
        middle = x + width // 2
        if number == par:
            canvas.box(x - 4, _SPACE_TOP - 4, width + 8, _SPACE_HEIGHT + 8, theme.GOLD, 13)
            canvas.text(text.PAR(), middle, 22, 28, theme.GOLD, "center")
        canvas.box(x, _SPACE_TOP, width, _SPACE_HEIGHT, fill, 10)
        canvas.text(str(number), middle, _SPACE_TOP + _SPACE_HEIGHT // 2, 28, ink, "center")
