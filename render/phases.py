"""A list of phases, each with an example."""

from itertools import cycle

from bot.engine.cards import Card, Color, natural
from bot.engine.phases import Kind, Phase, Shape
from bot.text import words
from bot.text.caching import cached_per_language
from bot.text.formats import capital
from render import cards, lettering, theme
from render.drawing import Drawing
from render.rows import LEFT, RIGHT, Rows

PER_PICTURE = 10

_EXAMPLE_LEFT = 372
_LABEL_ROOM = _EXAMPLE_LEFT - LEFT - 60


@cached_per_language(32)
def phases_picture(phases: tuple[Phase, ...], marks: tuple[str, ...], highest: int) -> Drawing:
    canvas = Rows(len(phases), heading=10, tallest=76)
    for index, phase in enumerate(phases):
        y = canvas.row(index)
        canvas.text(marks[index], LEFT + 16, y, 32, theme.GOLD, "center")
        _draw_label(canvas, phase, y)
        room = RIGHT - _EXAMPLE_LEFT - 12 * (len(phase) - 1)
        width = min(room // sum(s.size for s in phase) - 2, cards.width_for(canvas.row_height - 4))
        x = _EXAMPLE_LEFT
        for place, shape in enumerate(phase):
            example = _example(shape, index + 5 * place, highest)
            x = cards.draw_row(canvas, [cards.face(card, width) for card in example], x, y, 2) + 12
    return canvas.finished()


def _draw_label(canvas: Rows, phase: Phase, y: int) -> None:
    """Write the phase in full if it fits, or else briefly, or else on two lines."""
    for label in map(capital, (words.phase(phase), words.phase_briefly(phase))):
        if lettering.width(label, 29) <= _LABEL_ROOM:
            canvas.text(label, LEFT + 50, y, 29)
            return
    parts = label.split(" + ")
    cut = (len(parts) + 1) // 2
    lines = list(filter(None, [" + ".join(parts[:cut]), " + ".join(["", *parts[cut:]]).strip()]))
    for number, line in enumerate(lines):
        middle = y + 25 * number - 12 * (len(lines) - 1)
        canvas.text(line, LEFT + 50, middle, 24, room=_LABEL_ROOM)


def _example(shape: Shape, variety: int, highest: int) -> list[Card]:
    """Return cards that make this group. `variety` varies their numbers and colors."""
    colors = list(Color)[variety % 4 :] + list(Color)[: variety % 4]
    places = range(shape.size)
    if shape.kind.is_run:
        numbers = [1 + variety % (highest + 1 - shape.size) + place for place in places]
    else:
        step = 0 if shape.kind is Kind.SET else 2 if shape.kind.is_parity else 7
        numbers = sorted(1 + (6 + variety + step * place) % highest for place in places)
    palette = cycle(colors[:1] if shape.kind.is_one_color else colors)
    return [natural(next(palette), number) for number in numbers]
