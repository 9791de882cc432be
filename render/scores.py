"""A round's summary, the score sheet and the final standings."""

from functools import lru_cache

from bot.engine.cards import by_number
from bot.text import scores as text
from bot.text import table as table_text
from bot.text import words
from bot.views.table import AnyTable, RoundView, ScoreSheet
from render import cards, theme
from render.drawing import Drawing
from render.rows import LEFT, RIGHT, Rows

_HEADING = 46
_CARDS_LEFT = 246
_CARDS_ROOM = 380


@lru_cache(maxsize=16)
def round_picture(view: RoundView) -> Drawing:
    seats = sorted(view.result.seats, key=lambda seat: (len(seat.left) > 0, seat.points))
    canvas = Rows(len(seats), _HEADING)
    _columns(canvas, {RIGHT - 76: text.ROUND, RIGHT + 4: text.TOTAL})
    canvas.text(text.CARDS_LEFT, _CARDS_LEFT, 25, 22, theme.MUTED)
    most = max(1, *(len(seat.left) for seat in seats))
    width = min(48, _CARDS_ROOM // most - 2, cards.width_for(canvas.row_height - 4))
    for index, seat in enumerate(seats):
        y = canvas.row(index, lit=not seat.left)
        name, mark = view.names[seat.seat], theme.MINT if seat.laid else theme.FAINT
        if canvas.row_height >= 66:
            canvas.name(name, LEFT, y - 16, 29, 204)
            canvas.text(text.phase_outcome(seat), LEFT, y + 17, 23, mark)
        else:
            canvas.name(name, LEFT, y, 26, 176)
            if seat.laid:
                canvas.symbol("tick", _CARDS_LEFT - 22, y, 22, mark)
        if seat.left:
            faces = [cards.face(card, width) for card in sorted(seat.left, key=by_number)]
            cards.draw_row(canvas, faces, _CARDS_LEFT, y, 2)
            canvas.text(f"+{seat.points}", RIGHT - 76, y, 26, theme.CORAL, "right")
        else:
            canvas.text(text.WENT_OUT, _CARDS_LEFT, y, 30, theme.GOLD)
        canvas.text(str(seat.score), RIGHT + 4, y, 28, align="right")
    return canvas.finished()


def sheet_picture(sheet: ScoreSheet) -> Drawing:
    table = sheet.table
    canvas = Rows(len(table.names), _HEADING, tallest=76)
    rights = [262 + 80 * column for column in range(len(sheet.rounds))]
    _columns(canvas, dict(zip(rights, map(text.round_column, sheet.rounds), strict=True)))
    _columns(canvas, {RIGHT: text.TOTAL})
    canvas.text(text.ROUND, LEFT, 25, 22, theme.MUTED)
    for index, number in enumerate(table.standings):
        y = canvas.row(index)
        canvas.name(table.names[number], LEFT, y, 27, 176)
        for right, result in zip(rights, sheet.rounds, strict=True):
            for seat in (seat for seat in result.seats if seat.seat == number):
                color = theme.MINT if seat.laid else theme.MUTED
                apart = min(14, canvas.row_height // 4 - 1)
                canvas.text(text.cell_phase(seat), right, y - apart, 22, color, "right")
                canvas.text(str(seat.points), right, y + apart, 26, align="right")
                if seat.laid:
                    canvas.symbol("tick", right + 12, y - apart, 17, color)
        canvas.text(str(table.game.seats[number].score), RIGHT, y, 29, align="right")
    return canvas.finished()


@lru_cache(maxsize=16)
def final_picture(table: AnyTable) -> Drawing:
    canvas = Rows(len(table.names), heading=84, tallest=84)
    canvas.text(text.FINAL, theme.MARGIN + 4, 44, 42, theme.GOLD)
    canvas.text(text.final_subtitle(table), RIGHT + 12, 48, 26, theme.MUTED, "right")
    size = 34 if canvas.row_height >= 66 else 28
    for index, number in enumerate(table.standings):
        seat = table.game.seats[number]
        won = seat.place == 1
        y = canvas.row(index, lit=won)
        if won:
            canvas.symbol("crown", LEFT + 28, y, size + 8, theme.GOLD)
        else:
            canvas.text(words.ordinal(seat.place), LEFT + 28, y, 26, theme.MUTED, "center")
        canvas.name(
            table.names[number], LEFT + 76, y, size, 340, theme.GOLD if won else theme.PAPER
        )
        canvas.text(text.progress(table, number), RIGHT - 160, y, 26, theme.MUTED, "right")
        canvas.text(table_text.points(seat.score), RIGHT, y, size - 2, align="right")
    return canvas.finished()


def _columns(canvas: Rows, headings: dict[int, str]) -> None:
    for right, heading in headings.items():
        canvas.text(heading, right, 25, 22, theme.MUTED, "right")
