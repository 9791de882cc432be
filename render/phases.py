"""The list of phases, each with an example."""

from functools import lru_cache
from itertools import cycle

from bot.engine.cards import Card, Color, natural
from bot.engine.phases import Kind, Phase, Shape
from bot.text import words
from render import cards, lettering, theme
from render.rows import LEFT, RIGHT, Rows

_EXAMPLE_LEFT = 372


@lru_cache(maxsize=16)
def phases_picture(phases: tuple[Phase, ...]) -> bytes:
    canvas = Rows(len(phases), heading=10, tallest=76)
    for index, phase in enumerate(phases):
        y = canvas.row(index)
        canvas.text(str(index + 1), LEFT + 16, y, 32, theme.GOLD, "center")
        label = lettering.shortened(
            words.capital(words.phase(phase)), 29, _EXAMPLE_LEFT - LEFT - 60
        )
        canvas.text(label, LEFT + 50, y, 29)
        room = RIGHT - _EXAMPLE_LEFT - 16 * (len(phase) - 1)
        width = min(room // sum(s.size for s in phase) - 2, cards.width_for(canvas.row_height - 4))
        x = _EXAMPLE_LEFT
        for place, shape in enumerate(phase):
            faces = [cards.face(card, width) for card in _example(shape, index + 5 * place)]
            x = cards.draw_row(canvas, faces, x, y, 2) + 16
    return canvas.png()


def _example(shape: Shape, variety: int) -> list[Card]:
    colors = list(Color)[variety % 4 :] + list(Color)[: variety % 4]
    if shape.kind.is_run:
        numbers = [1 + variety % (13 - shape.size) + place for place in range(shape.size)]
    else:
        step = 0 if shape.kind is Kind.SET else 2 if shape.kind.is_parity else 5
        numbers = sorted(1 + (6 + variety + step * place) % 12 for place in range(shape.size))
    palette = cycle(colors[:1] if shape.kind.is_one_color else colors)
    return [natural(next(palette), number) for number in numbers]
