"""Line charts, and the one that shows a finished game round by round."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from PIL import ImageDraw

from bot.model.people import Name
from bot.text import ending
from bot.text.caching import cached_per_language
from bot.views.table import AnyTable
from render import lettering, shapes, theme
from render.canvas import Canvas
from render.drawing import Drawing

_LEFT, _TOP, _FOOT = 92, 76, 50
_LABEL_PITCH = 30
_WIDEST_BUNCH = 14  # pixels that coinciding points are spread over; under half a phase's height


class Line(NamedTuple):
    label: Name
    color: str
    points: Sequence[tuple[int, int]]


@cached_per_language(16)
def race_picture(table: AnyTable) -> Drawing:
    names = lettering.distinct(table.names)
    lines = [Line(names[n], theme.PAWNS[n], table.race(n)) for n in table.standings]
    lines = [line for line in lines if line.points]
    return line_chart(ending.race_title(table), lines, height=460, label_room=190)


def line_chart(title: str, lines: list[Line], height: int, label_room: int) -> Drawing:
    """Draw lines, the first on top. Each is named where it ends, so no legend is needed."""
    canvas = Canvas(theme.WIDTH, height)
    canvas.text(title, theme.MARGIN + 4, 36, 30, theme.MUTED)
    right, bottom = theme.WIDTH - label_room - 24, height - _FOOT
    xs, ys = zip(*(point for line in lines for point in line.points), strict=True)
    levels, last = _ticks(min(ys), max(ys), 5), max(1, *xs)

    def pixel(x: float, y: float) -> tuple[float, float]:
        up = (y - levels[0]) / (levels[-1] - levels[0])
        return _LEFT + (right - _LEFT) * x / last, bottom - (bottom - _TOP) * up

    for level in levels:
        y = round(pixel(0, level)[1])
        canvas.box(_LEFT, y - 1, right - _LEFT, 2, theme.ROW, 0)
        canvas.text(str(level), _LEFT - 14, y, 24, theme.FAINT, "right")
    for step in (step for step in _ticks(0, last, 8) if 0 < step <= last):
        canvas.text(str(step), round(pixel(step, 0)[0]), bottom + 28, 24, theme.FAINT, "center")
    for line, downs in reversed(list(zip(lines, overlap_offsets(lines), strict=True))):
        spots = zip((pixel(*point) for point in line.points), downs, strict=True)
        _draw_line(canvas, [(x, y + down) for (x, y), down in spots], line.color)
    ends = [round(pixel(*line.points[-1])[1]) for line in lines]
    for line, y in zip(lines, _label_heights(ends, bottom), strict=True):
        canvas.name(line.label, right + 16, y, 26, label_room, line.color)
    return canvas.finished()


def overlap_offsets(lines: list[Line]) -> list[list[float]]:
    """Return how many pixels to move each point down, so that those which coincide all show."""
    sharing, placed = Counter(point for line in lines for point in line.points), Counter[object]()
    offsets = []
    for line in lines:
        placed.update(line.points)
        offsets.append(
            [
                (placed[point] - (sharing[point] + 1) / 2) * min(4, _WIDEST_BUNCH / sharing[point])
                for point in line.points
            ]
        )
    return offsets


def _draw_line(canvas: Canvas, points: list[tuple[float, float]], color: str) -> None:
    def paint(draw: ImageDraw.ImageDraw, k: int) -> None:
        draw.line([(x * k, y * k) for x, y in points], 255, 4 * k, "curve")
        x, y = points[-1]
        draw.ellipse([(x - 7) * k, (y - 7) * k, (x + 7) * k, (y + 7) * k], 255)

    canvas.image.paste(color, (0, 0), shapes.smooth(*canvas.image.size, paint))


def _ticks(low: int, high: int, most: int) -> range:
    """Return at most about `most` round numbers that span from `low` to `high`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    first = floor(low / step) * step
    return range(first, max(first + step, ceil(high / step) * step) + 1, step)


def _label_heights(wanted: list[int], bottom: int) -> list[int]:
    """Return each label's y, as near to the one wanted as it can be without an overlap."""
    order, placed = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    first_free = 0
    for rank, label in enumerate(order):
        lowest = bottom + 20 - _LABEL_PITCH * (len(order) - 1 - rank)
        placed[label] = min(max(wanted[label], first_free), lowest)
        first_free = placed[label] + _LABEL_PITCH
    return placed
