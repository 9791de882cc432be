"""What the pictures of a table share, with cards or with dice: the title and the seats' rows."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.model.people import Name
from bot.text import names, timing
from bot.text import table as text
from bot.views.table import AnyTable
from render import lettering, theme
from render.canvas import Canvas

HEADER = 124
LEAST_ROW = 47  # a table that needs more than the usual height grows rather than shrinking this
_SMALLER_HEADLINE = 32  # the size that the headline shrinks to before a name is cut short
LEFT = theme.MARGIN + 16
RIGHT = theme.WIDTH - theme.MARGIN - 12


def draw_title(canvas: Canvas, table: AnyTable, right: int) -> None:
    """Draw the table's title and whose turn it is, in the space up to `right`."""
    left, middle = theme.MARGIN + 4, HEADER // 2 - 1
    to_play = lettering.distinct(table.names)[table.board.seats_to_play[0]]
    room, people = right - left, names.people(to_play)
    for_the_name = room - lettering.width(text.whose_turn("", people), _SMALLER_HEADLINE)
    name = lettering.shortened(lettering.drawable(to_play), _SMALLER_HEADLINE, for_the_name)
    canvas.text(text.title(table), left, middle - 26, 26, theme.MUTED, room=room)
    headline = timing.PAUSED() if table.timing.pause else text.whose_turn(name, people)
    canvas.text(headline, left, middle + 18, 42, theme.GOLD, room=room)


class Nameplate(Struct, frozen=True):
    """Whose row it is, and how it is colored."""

    name: Name
    ink: str
    is_lit: bool

    @classmethod
    def of(cls, table: AnyTable, seat: int) -> Self:
        name = lettering.distinct(table.names)[seat]
        if seat in table.away:
            name = replace(name, computer=True)  # its icon shows who is playing the seat
        if seat == table.board.seats_to_play[0]:
            return cls(name, theme.GOLD, is_lit=True)
        ink = theme.PAPER if table.board.seats[seat].playing else theme.MUTED
        return cls(name, ink, is_lit=False)


def draw_background(canvas: Canvas, plate: Nameplate, top: int, height: int) -> None:
    if plate.is_lit:
        canvas.box(theme.MARGIN, top, 40, height, theme.GOLD)
    inset, shade = (7, theme.LIT_ROW) if plate.is_lit else (0, theme.ROW)
    canvas.box(theme.MARGIN + inset, top, theme.INNER_WIDTH - inset, height, shade, 10)
