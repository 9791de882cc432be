"""A tournament's leaders and, at its end, the podium."""

from collections.abc import Sequence

from bot.model.people import Name
from bot.tournaments.model import POINTS_FOR_FIRST
from bot.tournaments.text import standings as text
from bot.tournaments.views import Standing, State, TournamentView
from render import lettering, theme
from render.canvas import Canvas
from render.drawing import Drawing
from render.rows import LEFT, RIGHT, Rows

_LEADERS = 8
_BELOW_THE_PODIUM = 3
_HEADING = 108
_PODIUM_FLOOR = 400
_STEP_WIDTH = 248
_TIE_NOTE = 22  # the size of the words that say what broke a tie
# Each step's middle and height, from the champion's down.
_STEPS = ((400, 190), (144, 150), (656, 120))
_TOTAL_COLUMN = 100
_WIDEST_GAME_COLUMN, _GAME_COLUMNS = 100, 384


def pictured_standings(view: TournamentView) -> Sequence[Standing]:
    """Return the rows that the picture has room for."""
    if view.state is State.FINISHED:
        return view.standings[: len(_STEPS) + _BELOW_THE_PODIUM]
    return view.standings[:_LEADERS]


def tournament_picture(view: TournamentView) -> Drawing:
    rows = pictured_standings(view)
    names = lettering.distinct(tuple(row.name for row in rows))
    if view.state is State.FINISHED:
        return _podium(view, rows, names)
    canvas = Rows(len(rows), _HEADING, tallest=72)
    _draw_title(canvas, view)
    for stage, middle in enumerate(_game_columns(view.stages), 1):
        label = text.game_column(stage) if view.stages <= 3 else str(stage)
        canvas.text(label, middle, _HEADING - 20, 22, theme.MUTED, "center", _WIDEST_GAME_COLUMN)
    canvas.text(text.TOTAL(), RIGHT, _HEADING - 20, 22, theme.MUTED, "right", _TOTAL_COLUMN - 12)
    for index, (row, name) in enumerate(zip(rows, names, strict=True)):
        _draw_row(canvas, canvas.row(index, lit=row.place == 1), row, name, view.stages)
    return canvas.finished()


def _podium(view: TournamentView, rows: Sequence[Standing], names: Sequence[Name]) -> Drawing:
    """Draw the first three on steps, if they have points, and the others in rows below."""
    named = list(zip(rows, names, strict=True))
    on_steps = sum(row.total > 0 for row in rows[: len(_STEPS)])
    bottom = _PODIUM_FLOOR + (_TIE_NOTE + 2) * any(row.tie_break for row in rows[:on_steps])
    canvas: Canvas
    if below := named[on_steps:]:
        canvas = Rows(len(below), bottom + 12, tallest=60)
        for index, (row, name) in enumerate(below):
            _draw_row(canvas, canvas.row(index), row, name, view.stage)
    else:
        canvas = Canvas(theme.WIDTH, bottom + theme.MARGIN)
    _draw_title(canvas, view)
    for (middle, _), (row, name) in zip(_STEPS, named[:on_steps], strict=False):
        height, medal = _STEPS[row.place - 1][1], theme.MEDALS[row.place - 1]
        top = _PODIUM_FLOOR - height
        canvas.box(middle - _STEP_WIDTH // 2, top, _STEP_WIDTH, height, medal, 14)
        half = height // 2
        canvas.text(str(row.place), middle, top + half - 20, half, theme.INK, "center")
        canvas.text(text.points(row.total), middle, _PODIUM_FLOOR - 26, 30, theme.INK, "center")
        if note := text.tie_note(row):
            canvas.text(note, middle, bottom - 7, _TIE_NOTE, theme.MINT, "center", _STEP_WIDTH)
        size, ink = (44, theme.GOLD) if row.place == 1 else (36, theme.PAPER)
        written = lettering.shortened(lettering.drawable(name), 28, _STEP_WIDTH - 8)
        canvas.text(written, middle, top - 32, size, ink, "center", _STEP_WIDTH - 8)
        if row.place == 1:
            canvas.symbol("crown", middle, top - 94, 72, theme.GOLD)
    return canvas.finished()


def _draw_title(canvas: Canvas, view: TournamentView) -> None:
    width = canvas.text(text.title(view), theme.MARGIN + 4, 38, 40, theme.GOLD, room=380)
    canvas.text(text.progress(view), RIGHT + 12, 42, 28, theme.MUTED, "right", RIGHT - width - 24)


def _draw_row(canvas: Canvas, y: int, row: Standing, name: Name, stages: int) -> None:
    has_a_medal = row.place <= len(theme.MEDALS) and row.total > 0
    if has_a_medal:
        canvas.box(LEFT, y - 20, 40, 40, theme.MEDALS[row.place - 1], 20)
    ink = theme.INK if has_a_medal else theme.MUTED
    canvas.text(str(row.place), LEFT + 20, y, 28, ink, "center")
    columns = _game_columns(stages)
    room = columns.start - columns.step // 2 - LEFT - 64
    ink = theme.PAPER if row.playing_on else theme.FAINT
    if note := text.tie_note(row):
        canvas.name(name, LEFT + 58, y - 11, 26, room, ink)
        canvas.text(note, LEFT + 58, y + 13, _TIE_NOTE, theme.MINT, room=room)
    else:
        canvas.name(name, LEFT + 58, y, 32, room, ink)
    for middle, points in zip(columns, row.points, strict=False):
        if points == POINTS_FOR_FIRST:
            canvas.box(middle - 30, y - 19, 60, 38, theme.GOLD, 10)
            canvas.text(str(points), middle, y, 26, theme.INK, "center")
        elif points is None:
            canvas.text("…", middle, y - 6, 28, theme.MINT, "center")
        else:
            canvas.text(str(points) if points else "–", middle, y, 28, theme.MUTED, "center")
    canvas.text(str(row.total), RIGHT, y, 36, align="right")


def _game_columns(stages: int) -> range:
    """Return the middle of each game's column."""
    pitch, right = min(_WIDEST_GAME_COLUMN, _GAME_COLUMNS // stages), RIGHT - _TOTAL_COLUMN
    return range(right - stages * pitch + pitch // 2, right, pitch)
