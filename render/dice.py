"""The pictures of a dice game: a player's roll, and the table."""

from typing import NamedTuple

from PIL import Image

from bot.engine.dice.faces import Face, Faces, in_order
from bot.engine.groups import Want
from bot.text import dice as text
from bot.text import table as table_text
from bot.text import words
from bot.text.caching import cached_per_language
from bot.views.dice import Arrangement, DiceGroup
from bot.views.table import DiceTable
from render import seats, shapes, theme
from render.canvas import Canvas, tag_width
from render.drawing import Drawing
from render.seats import HEADER, LEAST_ROW, LEFT, RIGHT

_LARGE_DIE, _SMALL_DIE = 108, 66
_PITCH, _PER_LINE, _LINE_HEIGHT, _EDGE = 126, 6, 158, 10
_ROLL_HEIGHT = 112  # of the dice above the table's seats
_BRIEF_ROW = 40


@cached_per_language(64)
def dice_picture(faces: Faces, arrangement: Arrangement, keeping: tuple[int, ...]) -> Drawing:
    """Draw each group on a tray, with a blank for a die that it lacks, and then the spare dice."""
    canvas = Canvas(theme.WIDTH, dice_height(arrangement))
    for tray in _trays(arrangement):
        if tray.scoring:
            width = len(tray.places) * _PITCH + 6
            canvas.box(tray.left, tray.top, width, _LINE_HEIGHT - 8, theme.LIT_ROW, 20)
        for number, place in enumerate(tray.places):
            x, y = tray.left + 12 + number * _PITCH, tray.top + 30
            if isinstance(place, Want):
                _draw_blank(canvas, place, x, y)
                continue
            _draw_die(canvas, faces[place], x, y, _LARGE_DIE, kept=place in keeping)
            if place in keeping:
                left = x + (_LARGE_DIE - tag_width(text.KEEP(), 22)) // 2
                canvas.tag(text.KEEP(), left, y - 11, 22, theme.MINT)
    return canvas.finished()


def dice_height(arrangement: Arrangement) -> int:
    return _trays(arrangement)[-1].top + _LINE_HEIGHT + 4


class _Tray(NamedTuple):
    """Dice that lie side by side on one line."""

    places: DiceGroup
    scoring: bool
    left: int
    top: int


def _trays(arrangement: Arrangement) -> list[_Tray]:
    """Lay the groups out like words: one that does not fit the line begins the next."""
    trays, left, top = [], _EDGE, 12
    groups = [*((group, True) for group in arrangement.groups), (arrangement.spare, False)]
    for group, scoring in groups:
        for start in range(0, len(group), _PER_LINE):
            places = group[start : start + _PER_LINE]
            if left + len(places) * _PITCH > theme.WIDTH - _EDGE:
                left, top = _EDGE, top + _LINE_HEIGHT
            trays.append(_Tray(places, scoring, left, top))
            left += len(places) * _PITCH + 18
    return trays


def _draw_blank(canvas: Canvas, want: Want, x: int, y: int) -> None:
    canvas.box(x, y, _LARGE_DIE, _LARGE_DIE, theme.FAINT, _LARGE_DIE // 5)
    canvas.box(x + 3, y + 3, _LARGE_DIE - 6, _LARGE_DIE - 6, theme.NIGHT, _LARGE_DIE // 5 - 3)
    x, y = x + _LARGE_DIE // 2, y + _LARGE_DIE // 2
    if want.color and not want.number:
        canvas.symbol(theme.SUITS[want.color].symbol, x, y, 44, theme.FAINT)
    else:
        canvas.text(f"{want.number or ''}?", x, y, 46, theme.FAINT, "center")


@cached_per_language(64)
def table_picture(table: DiceTable, with_dice: bool, viewer: int | None = None) -> Drawing:
    """Draw the title and a row for each seat, and `with_dice` the current roll between them."""
    board = table.board
    rows_top, pitch = _top_and_pitch_of_rows(table, with_dice)
    canvas = Canvas(theme.WIDTH, table_height(table, with_dice))
    rolls = text.which_roll(board) if board.rolls else ""
    right = RIGHT - canvas.text(rolls, RIGHT, HEADER // 2 + 19, 30, theme.MUTED, "right")
    seats.draw_title(canvas, table, right - 20)
    for place, die in enumerate(in_order(board.faces) if with_dice else ()):
        x, kept = theme.MARGIN + 4 + place * (_SMALL_DIE + 11), die in board.kept
        _draw_die(canvas, board.faces[die], x, HEADER, _SMALL_DIE, kept)
        if kept:
            middle, y = x + _SMALL_DIE // 2, HEADER + _SMALL_DIE + 22
            canvas.text(text.KEPT(), middle, y, 22, theme.MINT, "center", _SMALL_DIE + 8)
    _draw_seats(canvas, table, viewer, rows_top, pitch)
    return canvas.finished()


@cached_per_language(64)
def brief_table_picture(table: DiceTable, viewer: int | None = None) -> Drawing:
    """Draw a thin line for each seat, for a panel that is short of room."""
    canvas = Canvas(theme.WIDTH, brief_table_height(table))
    _draw_seats(canvas, table, viewer, 6, _BRIEF_ROW)
    return canvas.finished()


def table_height(table: DiceTable, with_dice: bool) -> int:
    top, pitch = _top_and_pitch_of_rows(table, with_dice)
    return top + pitch * len(table.board.seats) + 4


def brief_table_height(table: DiceTable) -> int:
    return _BRIEF_ROW * len(table.board.seats) + 8


def _top_and_pitch_of_rows(table: DiceTable, with_dice: bool) -> tuple[int, int]:
    top = HEADER + _ROLL_HEIGHT if with_dice and table.board.rolls else HEADER
    return top, max(LEAST_ROW, min(76, (theme.MAX_HEIGHT - top - 4) // len(table.board.seats)))


def _draw_seats(
    canvas: Canvas, table: DiceTable, viewer: int | None, rows_top: int, pitch: int
) -> None:
    board = table.board
    for number, seat in enumerate(board.seats):
        top, height = rows_top + number * pitch, pitch - (8 if pitch > 60 else 4)
        plate = seats.Nameplate.of(table, number, viewer)
        seats.draw_background(canvas, plate, top, height)
        y, size = top + height // 2, 32 if pitch > 60 else 26
        canvas.name(plate.name, LEFT, y, size, 240, plate.ink)
        canvas.text(table_text.phase_mark(seat), LEFT + 252, y, size - 2)
        canvas.text(text.status(board, seat), LEFT + 324, y, min(size, 28), theme.FAINT, room=280)
        canvas.text(table_text.points_briefly(seat.score), RIGHT, y, size - 2, align="right")


def _draw_die(canvas: Canvas, face: Face, x: int, y: int, size: int, kept: bool) -> None:
    for spread, color in ((size // 16, theme.MINT), (size // 32, theme.NIGHT)) if kept else ():
        side = size + 2 * spread
        canvas.box(x - spread, y - spread, side, side, color, size // 5 + spread)
    canvas.paste(_die(face, size), x, y)


@cached_per_language(256)
def _die(face: Face, size: int) -> Image.Image:
    """Return a die's picture. A Wild is pale, but keeps its color's symbol, which phase 8 needs."""
    suit = theme.SUITS[face.color]
    front, ink = (suit.face, suit.ink) if face.number else (theme.PAPER, suit.hill)
    canvas = Canvas(size, size, suit.hill)
    canvas.box(0, 0, size, size - size // 12, front, size // 5)
    label = str(face.number or words.WILD_MARK())
    canvas.text(label, size // 2, size * 34 // 100, size * 56 // 100, ink, "center")
    canvas.symbol(suit.symbol, size // 2, size * 73 // 100, size * 26 // 100, ink)
    canvas.image.putalpha(shapes.rounded(size, size, size // 5))
    return canvas.image
