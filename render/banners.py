"""The banners that celebrate going out and winning. A crowded picture gets a short one."""

from itertools import product
from random import Random

from bot.engine.groups import Group
from bot.engine.results import SeatResult
from bot.model.people import Name
from bot.text import ending, scores
from bot.text.formats import listed
from bot.views.table import AnyTable, RoundView
from render import cards, lettering, theme
from render.canvas import Canvas
from render.rows import LEFT, RIGHT

_TOP, _SHORT, _TALL = 12, 136, 268
_MIDDLE = theme.WIDTH // 2
_TEXT_ROOM = 490  # between the two showers of confetti
_SMALLEST_NAME = 32
_LAID_WIDTH, _LAID_GAP, _GROUP_GAP = 64, 3, 20

_CONFETTI = ("star", "heart", "diamond", "clover")
_CELL = 40  # each piece falls in a square of its own, so that none overlap
_CONFETTI_COLUMNS = 3


def bottom(tall: bool) -> int:
    """Return the y at which a banner ends."""
    return _TOP + (_TALL if tall else _SHORT)


def draw_going_out(canvas: Canvas, view: RoundView, out: SeatResult, tall: bool) -> None:
    """Draw who went out and how, with the groups that they laid if the banner is tall."""
    name = lettering.distinct(view.names)[out.seat]
    how, facts = scores.how_out(view, out), scores.out_facts(view, out)
    _draw_background(canvas, tall, confetti_rows=3, seed=view.result.number)
    if not tall:
        _draw_short_lines(canvas, name, how, facts)
        return
    _draw_name(canvas, name, 56, 60)
    _draw_line(canvas, how, 112, 32)
    _draw_groups(canvas, view.result.groups, 189)
    _draw_line(canvas, facts, 256, 24, theme.MUTED)


def draw_going_out_together(canvas: Canvas, view: RoundView) -> None:
    """Draw a short banner with the names of all who went out or, unless all fit, their number."""
    distinct = lettering.distinct(view.names)
    who = listed(lettering.drawable(distinct[seat.seat]) for seat in view.out)
    if lettering.width(who, _SMALLEST_NAME) > _TEXT_ROOM:
        who = scores.how_many_out(view)
    _draw_background(canvas, tall=False, confetti_rows=3, seed=view.result.number)
    _draw_name(canvas, Name(who), 58, 56)
    _draw_line(canvas, scores.OUT_TOGETHER(), 114, 32)


def draw_winner(canvas: Canvas, table: AnyTable, tall: bool) -> None:
    """Draw who came first and by how much, under a crown if the banner is tall."""
    first = [lettering.distinct(table.names)[seat] for seat in table.leaders]
    name = first[0] if len(first) == 1 else Name(listed(map(lettering.drawable, first)))
    acclaim, facts = ending.how_won(table), ending.winning_facts(table)
    _draw_background(canvas, tall, confetti_rows=6 if tall else 3, seed=table.game_id)
    if not tall:
        _draw_short_lines(canvas, name, acclaim, facts)
        return
    canvas.symbol("crown" if table.winners else "star", _MIDDLE, 66, 84, theme.GOLD)
    _draw_name(canvas, name, 144, 68)
    _draw_line(canvas, acclaim, 206, 36)
    _draw_line(canvas, facts, 250, 26, theme.MUTED)


def _draw_short_lines(canvas: Canvas, name: Name, headline: str, facts: str) -> None:
    _draw_name(canvas, name, 46, 48)
    _draw_line(canvas, headline, 92, 30)
    _draw_line(canvas, facts, 127, 22, theme.MUTED)


def _draw_background(canvas: Canvas, tall: bool, confetti_rows: int, seed: int) -> None:
    """Draw the background, with confetti down each side. The seed decides where it falls."""
    canvas.box(theme.MARGIN, _TOP, theme.INNER_WIDTH, bottom(tall) - _TOP, theme.LIT_ROW, 16)
    random = Random(seed)
    for row, column, side in product(range(confetti_rows), range(_CONFETTI_COLUMNS), (-1, 1)):
        if random.random() < column / 4:  # it thins out toward the lettering
            continue
        x = _MIDDLE + side * (theme.INNER_WIDTH // 2 - 26 - column * _CELL) + random.randint(-7, 7)
        y = _TOP + 26 + row * _CELL + random.randint(-7, 7)
        shape, color = random.choice(_CONFETTI), random.choice(theme.PAWNS)
        canvas.symbol(shape, x, y, random.choice((14, 20, 26)), color)


def _draw_name(canvas: Canvas, who: Name, y: int, largest: int) -> None:
    """Write a name in gold in the middle, as large as it fits."""

    def width(size: int) -> int:
        return lettering.width(lettering.drawable(who), size) + (size if who.computer else 0)

    sizes = range(largest, _SMALLEST_NAME, -4)
    size = next((each for each in sizes if width(each) <= _TEXT_ROOM), _SMALLEST_NAME)
    canvas.name(who, _MIDDLE - min(_TEXT_ROOM, width(size)) // 2, y, size, _TEXT_ROOM, theme.GOLD)


def _draw_line(canvas: Canvas, text: str, y: int, size: int, color: str = theme.PAPER) -> None:
    canvas.text(text, _MIDDLE, y, size, color, "center", _TEXT_ROOM)


def _draw_groups(canvas: Canvas, groups: tuple[Group, ...], y: int) -> None:
    """Draw the groups side by side in the middle, as large as they fit."""
    count = sum(len(group.cards) for group in groups)
    gaps = _GROUP_GAP * (len(groups) - 1) + _LAID_GAP * (count - 1)
    width = min(_LAID_WIDTH, (RIGHT - LEFT - gaps) // count)
    x = _MIDDLE - (count * width + gaps) // 2
    for group in groups:
        x = cards.draw_row(canvas, cards.laid(group, width), x, y, _LAID_GAP) + _GROUP_GAP
