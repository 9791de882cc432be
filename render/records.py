"""The records' pictures: a leaderboard, a player's rating and phases, and a season's podium."""

from collections.abc import Sequence
from math import ceil

from bot.model.people import Name
from bot.records.seasons.model import PodiumStep
from bot.records.text import leaderboard, stats
from bot.records.views import Leaderboard, Stats
from bot.text import words
from bot.text.formats import capital
from render import lettering, theme
from render.canvas import Canvas
from render.charts import Line, line_chart
from render.drawing import Drawing
from render.rows import LEFT, RIGHT, Rows

_MOST_RATINGS_PLOTTED = 200
_BARS_LEFT = 400

_PODIUM_HEIGHT, _PODIUM_FLOOR, _STEP_GAP = 520, 504, 10
_STEP_WIDTH = (theme.INNER_WIDTH - 2 * _STEP_GAP) // 3
_STEPS = {1: (1, 230), 2: (0, 175), 3: (2, 130)}  # each place's column and height
_NAMES_ON_A_STEP = 3


def leaderboard_picture(board: Leaderboard) -> Drawing:
    canvas, by = Rows(len(board.standings), heading=72, tallest=76), board.query.by
    title = canvas.text(leaderboard.MEASURES[by](), theme.MARGIN + 4, 38, 38, theme.GOLD, room=380)
    filters = leaderboard.filters(board)
    canvas.text(filters, RIGHT + 12, 42, 24, theme.MUTED, "right", RIGHT - title - 24)
    size = 34 if canvas.row_height >= 60 else 28
    names = lettering.distinct(tuple(row.name for row in board.standings))
    for index, row in enumerate(board.standings):
        y = canvas.row(index, lit=row.own)
        if medal := row.has_a_medal(by):
            canvas.box(LEFT + 8, y - 18, 36, 36, theme.MEDALS[row.place - 1], 18)
        canvas.text(str(row.place), LEFT + 26, y, 26, theme.INK if medal else theme.MUTED, "center")
        canvas.name(names[index], LEFT + 72, y, size, 330, theme.GOLD if row.own else theme.PAPER)
        canvas.text(leaderboard.caption(row, by), RIGHT - 116, y, 24, theme.MUTED, "right", 210)
        canvas.text(leaderboard.figure(row, by), RIGHT, y, size, align="right")
    return canvas.finished()


def rating_picture(ratings: Sequence[int]) -> Drawing:
    # Thinned from the end, so that the latest rating is always plotted.
    points = list(enumerate(ratings))[:: -ceil(len(ratings) / _MOST_RATINGS_PLOTTED)][::-1]
    line = Line(Name(str(ratings[-1])), theme.GOLD, points)
    return line_chart(stats.RATING(), [line], height=380, label_room=90)


def tries_picture(record: Stats) -> Drawing:
    """Draw a bar for each phase, as long as the tries that the player takes to make it."""
    phases = stats.shown_phases(record)
    canvas = Rows(len(phases), heading=64, tallest=56)
    canvas.text(stats.TRIES(), theme.MARGIN + 4, 34, 30, theme.MUTED)
    longest = max(2, *(each.tries_each for each in phases))
    for index, each in enumerate(phases):
        nemesis = each == record.nemesis
        y, color = canvas.row(index, lit=nemesis), theme.CORAL if nemesis else theme.MINT
        label, room = words.phase(each.phase), _BARS_LEFT - LEFT - 12
        label = label if lettering.width(label, 28) <= room else words.phase_shorthand(each.phase)
        canvas.text(capital(label), LEFT, y, 28, room=room)
        width = round((RIGHT - 76 - _BARS_LEFT) * each.tries_each / longest)
        canvas.box(_BARS_LEFT, y - 11, max(12, width), 22, color, 6)
        canvas.text(stats.tries(each), RIGHT, y, 28, color, "right")
    return canvas.finished()


def podium_picture(heading: str, subheading: str, steps: Sequence[PodiumStep]) -> Drawing:
    canvas, middle = Canvas(theme.WIDTH, _PODIUM_HEIGHT), theme.WIDTH // 2
    canvas.text(heading, middle, 44, 48, theme.GOLD, "center", theme.INNER_WIDTH)
    canvas.text(subheading, middle, 92, 26, theme.MUTED, "center", theme.INNER_WIDTH)
    taken = {step.place: step for step in steps}
    for place, (column, height) in _STEPS.items():
        left, top = theme.MARGIN + column * (_STEP_WIDTH + _STEP_GAP), _PODIUM_FLOOR - height
        color = theme.MEDALS[place - 1] if place in taken else theme.ROW
        canvas.box(left, top, _STEP_WIDTH, height, color, 14)
        if place in taken:
            _draw_step(canvas, taken[place], left + _STEP_WIDTH // 2, top)
    return canvas.finished()


def _draw_step(canvas: Canvas, step: PodiumStep, x: int, top: int) -> None:
    room = _STEP_WIDTH - 12
    canvas.text(str(step.place), x, top + 46, 64, theme.INK, "center")
    canvas.text(stats.wins(step.wins), x, top + 102, 28, theme.INK, "center", room)
    lines = [name.display for name in lettering.distinct(step.names)]
    if len(lines) > _NAMES_ON_A_STEP:
        named = _NAMES_ON_A_STEP - 1
        lines[named:] = [f"+{len(lines) - named}"]
    size = 44 if len(lines) == 1 else 34
    color = theme.GOLD if step.place == 1 else theme.PAPER
    for above, line in enumerate(reversed(lines)):
        canvas.text(line, x, top - 34 - above * 44, size, color, "center", room)
