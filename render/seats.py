"""What the pictures of a table share, with cards or with dice: the title and the seats' rows."""

from collections.abc import Callable
from functools import partial
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.model.people import Name
from bot.text import laps, names, timing
from bot.text import table as text
from bot.views.table import AnyTable
from render import lettering, theme
from render.canvas import Canvas

HEADER = 124
LEAST_ROW = 47  # a table that needs more than the usual height grows rather than shrinking this
_SMALLER_HEADLINE = 32  # the size that the headline shrinks to before a name is cut short
_SMALLEST_HEADLINE = 28  # the same for "You discard to Ann", which is longer
LEFT = theme.MARGIN + 16
RIGHT = theme.WIDTH - theme.MARGIN - 12


def draw_title(canvas: Canvas, table: AnyTable, right: int, receiver: int | None = None) -> None:
    """Draw the table's title and whose turn it is, in the space up to `right`.

    In a lap, a player is shown the `receiver` of their discard instead.
    """
    left, middle = theme.MARGIN + 4, HEADER // 2 - 1
    room, seat = right - left, table.board.seats_to_play[0]
    if table.timing.pause:
        headline = timing.PAUSED()
    elif receiver is not None:
        headline = with_name(laps.discards_to, table, receiver, _SMALLEST_HEADLINE, room)
    elif table.board.rules.at_once:
        headline = laps.EVERYONES_TURN()
    else:
        whose_turn = partial(text.whose_turn, people=names.people(table.names[seat]))
        headline = with_name(whose_turn, table, seat, _SMALLER_HEADLINE, room)
    canvas.text(text.title(table), left, middle - 26, 26, theme.MUTED, room=room)
    size = 42 if receiver is None else 34
    canvas.text(headline, left, middle + 18, size, theme.GOLD, room=room)


def with_name(
    phrase: Callable[[str], str], table: AnyTable, seat: int, size: int, room: int
) -> str:
    """Return the phrase with the seat's name in it, cut short so that the whole fits the room."""
    name = lettering.drawable(lettering.distinct(table.names)[seat])
    return phrase(lettering.shortened(name, size, room - lettering.width(phrase(""), size)))


class Nameplate(Struct, frozen=True):
    """Whose row it is, and how it is colored."""

    name: Name
    ink: str
    is_lit: bool
    is_done: bool = False  # they have finished their turn in the open lap

    @classmethod
    def of(cls, table: AnyTable, seat: int, viewer: int | None = None) -> Self:
        """Return the seat's plate. The seat to play is lit or, in a lap, the viewer's own."""
        name = lettering.distinct(table.names)[seat]
        if seat in table.away:
            name = replace(name, computer=True)  # its icon shows who is playing the seat
        if seat == viewer if table.board.rules.at_once else seat in table.board.seats_to_play:
            return cls(name, theme.GOLD, is_lit=True)
        ink = theme.PAPER if table.board.seats[seat].playing else theme.MUTED
        # Not on a panel, whose picture would have to be sent again as each seat finishes.
        is_done = viewer is None and seat in laps.people_done(table)
        return cls(name, ink, is_lit=False, is_done=is_done)


def draw_background(canvas: Canvas, plate: Nameplate, top: int, height: int) -> None:
    """Draw a row's box, with a stripe down its left edge if the seat is lit or has played."""
    if is_marked := plate.is_lit or plate.is_done:
        canvas.box(theme.MARGIN, top, 40, height, theme.GOLD if plate.is_lit else theme.MINT)
    inset, shade = 7 if is_marked else 0, theme.LIT_ROW if plate.is_lit else theme.ROW
    canvas.box(theme.MARGIN + inset, top, theme.INNER_WIDTH - inset, height, shade, 10)
