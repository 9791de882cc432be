"""What the variants add to the table: the track above the seats, and a checklist under each."""

from typing import Self

from msgspec import Struct

from bot.engine.extras import Finished
from bot.engine.rules import TWIST_SPACE, PhaseOrder, Rules
from bot.engine.view import PublicSeat
from bot.text import variants as text
from bot.views.table import CardTable
from render import lettering, theme
from render.canvas import Canvas
from render.seats import LEFT, RIGHT

_SPACES_IN_A_ROW = 10
_SPACE_HEIGHT = 72
_PAWN = 34
_CHECKLIST_HEIGHT = 38
_SAVED_ROOM = 140


def track_height(rules: Rules) -> int:
    rows = -(-len(rules.track) // _SPACES_IN_A_ROW)
    return rows * (_SPACE_HEIGHT + 6) + 6 if rows else 0


def draw_track(canvas: Canvas, table: CardTable, top: int) -> None:
    track, seats = table.board.rules.track, table.board.seats
    pitch = (theme.INNER_WIDTH + 5) // _SPACES_IN_A_ROW
    for space, phase in enumerate(track):
        row, column = divmod(space, _SPACES_IN_A_ROW)
        x, y, width = theme.MARGIN + column * pitch, top + row * (_SPACE_HEIGHT + 6), pitch - 5
        twist = phase == TWIST_SPACE
        canvas.box(x, y, width, _SPACE_HEIGHT, theme.SKIP_SUIT.face if twist else theme.TRACK, 10)
        label = canvas.text(text.TWIST_MARK if twist else str(phase), x + 8, y + 18, 26)
        if space == len(track) - 1:
            canvas.symbol("crown", x + label + 20, y + 17, 20, theme.GOLD)
        pawns = [n for n, seat in enumerate(seats) if min(seat.completed, len(track) - 1) == space]
        # There is room for three. In a crowd the seat to play is one of the two that are shown.
        is_crowded = len(pawns) > 3
        pawns.sort(key=lambda seat: is_crowded and seat not in table.board.seats_to_play)
        spots = [(x + 2, y + 53), (x + width - _PAWN - 2, y + 53), (x + width - _PAWN - 2, y + 19)]
        for seat, spot in zip(pawns[:2] if is_crowded else pawns, spots, strict=False):
            Pawn.of(table, seat).draw(canvas, *spot)
        if is_crowded:
            canvas.box(x + width - 38, y + 4, 36, 30, theme.NIGHT, 10)
            canvas.text(f"+{len(pawns) - 2}", x + width - 20, y + 19, 22, align="center")


class Pawn(Struct, frozen=True):
    """A seat's piece on the track, marked with its initial or, if that is shared, its number."""

    color: str
    mark: str

    @classmethod
    def of(cls, table: CardTable, seat: int) -> Self:
        names = lettering.distinct(table.names)
        initials = [lettering.drawable(name)[:1].upper() for name in names]
        mark = initials[seat] if initials.count(initials[seat]) == 1 else str(seat + 1)
        return cls(theme.PAWNS[seat], mark)

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        """Draw the pawn, and return the width that it takes."""
        half = _PAWN // 2
        canvas.box(x, y - half, _PAWN, _PAWN, theme.NIGHT, half)
        canvas.box(x + 2, y - half + 2, _PAWN - 4, _PAWN - 4, self.color, half - 2)
        canvas.text(self.mark, x + half, y, 22, theme.INK, "center")
        return _PAWN + 6


class Checklist(Struct, frozen=True):
    """The phases' numbers under a seat. There are none where everyone takes them in order."""

    phases: int
    has_saved_cards: bool

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(0 if rules.order is PhaseOrder.FIXED else len(rules.phases), bool(rules.saves))

    @property
    def height(self) -> int:
        return _CHECKLIST_HEIGHT if self.phases else 0

    def draw(self, canvas: Canvas, seat: PublicSeat, top: int) -> None:
        """Draw each number, filled in once its phase is finished and lit while it is played."""
        if not self.phases:
            return
        y, finished = top + _CHECKLIST_HEIGHT // 2 - 1, seat.extra(Finished).numbers
        for_saved_cards = _SAVED_ROOM if self.has_saved_cards else 0
        pitch = min(46, (RIGHT - LEFT - for_saved_cards) // self.phases)
        for number in range(1, self.phases + 1):
            x, playing = LEFT + (number - 1) * pitch, seat.goal and seat.goal.number == number
            if number in finished:
                canvas.box(x, y - 13, pitch - 4, 27, theme.MINT, 7)
            elif playing:
                canvas.box(x, y - 13, pitch - 4, 27, theme.GOLD, 7)
                canvas.box(x + 2, y - 11, pitch - 8, 23, theme.NIGHT, 5)
            ink = theme.INK if number in finished else theme.GOLD if playing else theme.FAINT
            canvas.text(str(number), x + pitch // 2 - 2, y, 22, ink, "center")
        if seat.saved:
            canvas.text(text.saved_count(seat), RIGHT, y, 24, theme.MUTED, "right", _SAVED_ROOM)
