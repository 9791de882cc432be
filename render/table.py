"""The table: the piles, whose turn it is, and every seat."""

from functools import lru_cache

from msgspec.structs import replace

from bot.engine.groups import Group
from bot.engine.sight import PublicSeat
from bot.text import table as text
from bot.text import timing, words
from bot.views.people import Name
from bot.views.table import TableView
from render import cards, lettering, theme
from render.canvas import Canvas, tag_width

_HEADER = 124
_PILE = 72
_ROOMY_SEATS = 4  # up to this many get a line of their own for their groups
_ROOMY_ROW = 118
_LEFT = theme.MARGIN + 16
_RIGHT = theme.WIDTH - theme.MARGIN - 12
_GROUP_GAP = 14


@lru_cache(maxsize=64)
def table_picture(table: TableView) -> bytes:
    seats = table.game.seats
    roomy = len(seats) <= _ROOMY_SEATS
    row = min(_ROOMY_ROW, (theme.MAX_HEIGHT - _HEADER - 4) // len(seats))
    canvas = Canvas(theme.WIDTH, _HEADER + row * len(seats) + 4)
    _header(canvas, table)
    for number, (name, seat) in enumerate(zip(table.names, seats, strict=True)):
        top, height = _HEADER + number * row, row - (8 if row > 60 else 4)
        active = number == table.game.to_play
        if active:
            canvas.box(theme.MARGIN, top, 40, height, theme.GOLD)
        inset = 7 * active
        shade = theme.LIT_ROW if active else theme.ROW
        canvas.box(
            theme.MARGIN + inset, top, theme.WIDTH - 2 * theme.MARGIN - inset, height, shade, 10
        )
        draw_seat = _roomy_seat if roomy else _two_line_seat if height >= 66 else _one_line_seat
        if number in table.away:
            name = replace(name, computer=True)  # its icon shows who is playing the seat
        draw_seat(canvas, name, seat, top + height // 2, theme.GOLD if active else theme.PAPER)
    return canvas.png()


def _header(canvas: Canvas, table: TableView) -> None:
    game, top, height = table.game, 12, cards.height_of(_PILE)
    middle = top + height // 2
    discard_x = theme.WIDTH - theme.MARGIN - _PILE
    if game.discard:
        canvas.paste(cards.face(game.discard, _PILE), discard_x, top)
    else:
        canvas.box(discard_x, top, _PILE, height, theme.ROW, 8)
    label = canvas.text(text.DISCARD, discard_x - 12, middle, 24, theme.MUTED, "right")

    deck_x = discard_x - label - 34 - _PILE
    canvas.paste(cards.back(_PILE), deck_x, top)
    canvas.text(str(game.deck), deck_x + _PILE // 2, top + height * 35 // 100, 34, align="center")
    canvas.text(text.DECK, deck_x + _PILE // 2, top + height * 83 // 100, 22, theme.MUTED, "center")

    left = theme.MARGIN + 4
    room = deck_x - left - 20 - lettering.width(text.to_play(""), 42)
    name = lettering.shortened(lettering.drawable(table.names[game.to_play]), 42, room)
    canvas.text(text.title(table), left, middle - 26, 26, theme.MUTED)
    canvas.text(
        timing.PAUSED if table.timing.pause else text.to_play(name),
        left,
        middle + 18,
        42,
        theme.GOLD,
    )


def _roomy_seat(canvas: Canvas, name: Name, seat: PublicSeat, middle: int, ink: str) -> None:
    line = middle - 31
    standing = text.phase_line(seat.phase_number, seat.score)
    width = canvas.text(standing, _RIGHT - 86, line, 30, theme.MUTED, "right")
    _name(canvas, name, seat, line, 35, _RIGHT - 102 - width - _LEFT, ink)
    _cards_held(canvas, seat, line)
    _groups(canvas, seat, _LEFT, _RIGHT, middle + 21, card_width=44)


def _two_line_seat(canvas: Canvas, name: Name, seat: PublicSeat, middle: int, ink: str) -> None:
    _name(canvas, name, seat, middle - 15, 29, 240, ink)
    canvas.text(text.phase_line(seat.phase_number, seat.score), _LEFT, middle + 17, 24, theme.MUTED)
    _cards_held(canvas, seat, middle)
    _groups(canvas, seat, _LEFT + 252, _RIGHT - 74, middle, card_width=40)


def _one_line_seat(canvas: Canvas, name: Name, seat: PublicSeat, middle: int, ink: str) -> None:
    _name(canvas, name, seat, middle, 26, 216, ink)
    canvas.text(text.phase_mark(seat.phase_number), _LEFT + 220, middle, 24)
    canvas.text(text.points(seat.score), _LEFT + 368, middle, 24, theme.MUTED, "right")
    _cards_held(canvas, seat, middle)
    _groups(canvas, seat, _LEFT + 394, _RIGHT - 70, middle, card_width=None)


def _name(
    canvas: Canvas, name: Name, seat: PublicSeat, y: int, size: int, room: int, ink: str
) -> None:
    tag = tag_width(text.SKIPPED, 22) + 8 if seat.skipped else 0
    width = canvas.name(name, _LEFT, y, size, room - tag, ink if seat.playing else theme.MUTED)
    if seat.skipped:
        canvas.tag(text.SKIPPED, _LEFT + width + 8, y, 22, theme.CORAL)


def _cards_held(canvas: Canvas, seat: PublicSeat, y: int) -> None:
    """Two small cards and a count, which turns to a warning when someone is about to go out."""
    if not seat.playing:
        return
    color = theme.CORAL if seat.cards <= 2 else theme.PAPER
    canvas.box(_RIGHT - 17, y - 15, 17, 24, theme.TRACK, 4)
    canvas.box(_RIGHT - 23, y - 10, 17, 24, color, 4)
    canvas.text(str(seat.cards), _RIGHT - 29, y, 28, color, "right")


def _groups(
    canvas: Canvas, seat: PublicSeat, left: int, right: int, y: int, card_width: int | None
) -> None:
    """The laid groups, as cards if they fit and as chips if not; or else what the seat needs."""
    room = right - left - _GROUP_GAP * (len(seat.groups) - 1)
    if not seat.groups:
        goal = words.phase(seat.phase) if seat.playing else text.not_playing(seat)
        size = 30 if card_width else 26
        canvas.text(lettering.shortened(goal, size, right - left), left, y, size, theme.FAINT)
    elif card_width and sum(len(g.cards) for g in seat.groups) * (card_width + 2) <= room:
        for group in seat.groups:
            left = cards.draw_row(canvas, cards.laid(group, card_width), left, y, 2) + _GROUP_GAP
    else:
        size = _chip_size(seat.groups, room)
        for group in seat.groups:
            left += cards.draw_chip(canvas, group, left, y, size) + _GROUP_GAP


def _chip_size(groups: tuple[Group, ...], room: int) -> int:
    sizes = range(28, 8, -2)
    return next(
        (s for s in sizes if sum(cards.chip_width(g, s) for g in groups) <= room), sizes[-1]
    )
