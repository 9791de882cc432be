"""The table: the piles, whose turn it is, and every seat."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from bot.engine.extras import DrawTwoWaiting
from bot.engine.groups import Group
from bot.engine.view import PublicSeat
from bot.text import laps, words
from bot.text import table as text
from bot.text.caching import cached_per_language
from bot.text.variants import DRAW_TWO_MARK
from bot.views.table import CardTable
from render import cards, lettering, seats, theme, variants
from render.canvas import Canvas, tag_width
from render.drawing import QUICKLY, Drawing, Strip
from render.seats import HEADER, LEAST_ROW, LEFT, RIGHT, Nameplate
from render.variants import Checklist, Pawn

_PILE_WIDTH = 72
_OFFER_LABEL_ROOM = 230
_ROOMY_ROW = 118  # gives the groups a line of their own
_TWO_LINE_ROW = 74
# The heights that a seat's row can have. They are few, since each is more rows to draw and cache.
_PITCHES = (192, 156, _ROOMY_ROW, _TWO_LINE_ROW, 60, LEAST_ROW)
_GROUP_GAP = 14
_CHIP_GAP = 6
_BRIEF_HEADER, _BRIEF_MARGIN = 38, 6
_BRIEF_ROW = 44
_ONE_LINE_GOAL = 26  # the size of a phase's lettering in a row of one line
_SEATS_REMEMBERED = 3500  # about as many as Discord's limit lets play at once


def table_picture(table: CardTable, viewer: int | None = None, pitch: int = 0) -> Drawing:
    """Draw the whole table, by default at its tallest. In a lap each viewer has their own."""
    return _whole_table(table, viewer, pitch or max(table_heights(table)))


def table_heights(table: CardTable) -> dict[int, int]:
    """Return the picture's height for each pitch that its seats can have, the tallest first.

    Only the tallest has the seats' checklists.
    """
    rules, count = table.board.rules, len(table.board.seats)
    fixed = HEADER + variants.track_height(rules) + 4
    checklists = count * Checklist.of(rules).height
    tallest = min(_PITCHES[0], max(LEAST_ROW, (theme.MAX_HEIGHT - fixed - checklists) // count))
    shorter = {pitch: fixed + count * pitch for pitch in _PITCHES if pitch < tallest}
    return {tallest: fixed + checklists + count * tallest} | shorter


def brief_table_height(table: CardTable, viewer: int) -> int:
    heading = _BRIEF_HEADER if _has_a_brief_heading(table, viewer) else _BRIEF_MARGIN
    return heading + _BRIEF_ROW * len(_brief_seats(table, viewer)) + 2


@cached_per_language(128)  # every panel and the channel show it, within moments of each other
def _whole_table(table: CardTable, viewer: int | None, pitch: int) -> Drawing:
    rules = table.board.rules
    heading = Canvas(theme.WIDTH, HEADER + variants.track_height(rules))
    if rules.at_once:
        right = _draw_offer(heading, table, viewer) - 20
        seats.draw_title(heading, table, right, laps.receiver(table.board, viewer))
    else:
        seats.draw_title(heading, table, right=_draw_piles(heading, table) - 20)
    variants.draw_track(heading, table, HEADER)
    checklist = Checklist.of(rules) if pitch == max(table_heights(table)) else Checklist(0, False)
    rows = []
    for number, seat in enumerate(_tagged_seats(table)):
        pawn = Pawn.of(table, number) if rules.track else None
        rows.append(_row(Nameplate.of(table, number, viewer), seat, pawn, checklist, pitch))
    return Drawing((heading.as_strip(QUICKLY), *rows, _margin(4)))


def brief_table_picture(table: CardTable, viewer: int) -> Drawing:
    """Draw what bears on a hit or a discard: a line for each rival, and for one's own groups."""
    board = table.board
    rows = (_brief_row(plate, seat) for plate, seat in _brief_seats(table, viewer))
    title, ink = text.title(table), theme.MUTED
    if (receiver := laps.receiver(board, viewer)) is not None:
        title, ink = seats.with_name(laps.discards_to, table, receiver, 26, 520), theme.GOLD
    heading = _margin(_BRIEF_MARGIN)
    if _has_a_brief_heading(table, viewer):
        heading = _brief_heading(title, ink, board.last_round)
    return Drawing((heading, *rows, _margin(2)))


def _has_a_brief_heading(table: CardTable, viewer: int) -> bool:
    """Whether there is something to say that bears on a discard, and so is worth the room."""
    return table.board.last_round or laps.receiver(table.board, viewer) is not None


def _brief_seats(table: CardTable, viewer: int) -> list[tuple[Nameplate, PublicSeat]]:
    return [
        (Nameplate.of(table, number, viewer), seat)
        for number, seat in enumerate(_tagged_seats(table))
        if number != viewer or seat.groups
    ]


def _tagged_seats(table: CardTable) -> Iterator[PublicSeat]:
    """Yield the seats. One that is sitting out a lap keeps the tag that a waiting Skip has."""
    for number, seat in enumerate(table.board.seats):
        yield replace(seat, skipped=True) if laps.is_skipped(table.board, number) else seat


@cached_per_language(2 * _SEATS_REMEMBERED)  # lit and unlit
def _row(
    plate: Nameplate, seat: PublicSeat, pawn: Pawn | None, checklist: Checklist, pitch: int
) -> Strip:
    height = pitch - (8 if pitch > 60 else 4)
    canvas, middle = Canvas(theme.WIDTH, pitch + checklist.height), height // 2
    seats.draw_background(canvas, plate, 0, height + checklist.height)
    left = LEFT + pawn.draw(canvas, LEFT - 3, middle) if pawn else LEFT
    if pitch >= _ROOMY_ROW:
        _draw_roomy_seat(canvas, plate, seat, left, middle, extra=pitch - _ROOMY_ROW)
    elif pitch >= _TWO_LINE_ROW:
        _draw_two_line_seat(canvas, plate, seat, left, middle)
    else:
        _draw_one_line_seat(canvas, plate, seat, left, middle)
    checklist.draw(canvas, seat, height)
    return canvas.as_strip()


@cached_per_language(_SEATS_REMEMBERED)
def _brief_row(plate: Nameplate, seat: PublicSeat) -> Strip:
    canvas, height = Canvas(theme.WIDTH, _BRIEF_ROW), _BRIEF_ROW - 4
    seats.draw_background(canvas, plate, 0, height)
    _draw_one_line_seat(canvas, plate, seat, LEFT, height // 2)
    return canvas.as_strip()


@cached_per_language(128)
def _brief_heading(title: str, ink: str, last_round: bool) -> Strip:
    canvas, y, right = Canvas(theme.WIDTH, _BRIEF_HEADER), _BRIEF_HEADER // 2, RIGHT
    if last_round:
        right -= canvas.text(text.LAST_ROUND(), RIGHT, y, 26, theme.GOLD, "right") + 20
    canvas.text(title, LEFT, y, 26, ink, room=right - LEFT)
    return canvas.as_strip()


@cache
def _margin(height: int) -> Strip:
    return Canvas(theme.WIDTH, height).as_strip()


def _draw_piles(canvas: Canvas, table: CardTable) -> int:
    """Draw the deck and the discards against the right edge, and return where they begin."""
    tops, y, height = table.board.tops, 12, cards.height_of(_PILE_WIDTH)
    x = theme.WIDTH - theme.MARGIN + 8
    if not tops:
        return x
    for number, top in reversed(list(enumerate(tops, 1))):
        x -= _PILE_WIDTH + 8
        if top:
            canvas.paste(cards.face(top, _PILE_WIDTH), x, y)
        else:
            canvas.box(x, y, _PILE_WIDTH, height, theme.ROW, 8)
        if len(tops) > 1:
            canvas.box(x - 4, y + height - 24, 28, 28, theme.NIGHT, 9)
            canvas.text(str(number), x + 10, y + height - 10, 22, align="center")
    if len(tops) == 1:
        x -= 12 + canvas.text(text.DISCARD(), x - 12, y + height // 2, 24, theme.MUTED, "right")
    return _draw_deck(canvas, table, x - 22)


def _draw_offer(canvas: Canvas, table: CardTable, viewer: int | None) -> int:
    """Draw the card that the viewer may take, or else the deck. Return where that begins."""
    board, right, y = table.board, theme.WIDTH - theme.MARGIN, 12
    if viewer is None or not (offer := laps.on_offer(board, viewer)):
        return _draw_deck(canvas, table, right)
    canvas.paste(cards.face(offer, _PILE_WIDTH), right - _PILE_WIDTH, y)
    giver, right = laps.giver(board, viewer), right - _PILE_WIDTH - 14
    label = laps.TURNED_UP()
    if giver is not None:
        label = seats.with_name(laps.offered_by, table, giver, 26, _OFFER_LABEL_ROOM)
    return right - canvas.text(
        label, right, HEADER // 2 + 17, 28, align="right", room=_OFFER_LABEL_ROOM
    )


def _draw_deck(canvas: Canvas, table: CardTable, right: int) -> int:
    """Draw the deck with its count, and return where it begins."""
    x, y, height = right - _PILE_WIDTH, 12, cards.height_of(_PILE_WIDTH)
    canvas.paste(cards.back(_PILE_WIDTH), x, y)
    canvas.text(
        str(table.board.deck), x + _PILE_WIDTH // 2, y + height * 35 // 100, 34, align="center"
    )
    canvas.text(
        text.DECK(),
        x + _PILE_WIDTH // 2,
        y + height * 83 // 100,
        22,
        theme.MUTED,
        "center",
        _PILE_WIDTH - 2,
    )
    return x


def _draw_roomy_seat(
    canvas: Canvas, plate: Nameplate, seat: PublicSeat, x: int, y: int, extra: int
) -> None:
    """Draw a seat on two lines. Any extra height goes to its cards, if they have the width."""
    line = y - 31 - extra // 3
    laid = sum(len(group.cards) for group in seat.groups)
    widest = (RIGHT - x - _GROUP_GAP * len(seat.groups)) // max(laid, 1) - 2
    card_width = max(44, min(44 + extra // 2, widest))
    width = canvas.text(text.phase_line(seat), RIGHT - 86, line, 30, theme.MUTED, "right")
    _draw_name(canvas, plate, seat, x, line, 35, RIGHT - 102 - width - x)
    _draw_cards_held(canvas, seat, line)
    _draw_groups(canvas, seat, x, RIGHT, y + 21, card_width)


def _draw_two_line_seat(canvas: Canvas, plate: Nameplate, seat: PublicSeat, x: int, y: int) -> None:
    _draw_name(canvas, plate, seat, x, y - 15, 29, 240)
    canvas.text(text.phase_line(seat), x, y + 17, 24, theme.MUTED, room=244)
    _draw_cards_held(canvas, seat, y)
    _draw_groups(canvas, seat, x + 252, RIGHT - 74, y, card_width=40)


def _draw_one_line_seat(canvas: Canvas, plate: Nameplate, seat: PublicSeat, x: int, y: int) -> None:
    _draw_name(canvas, plate, seat, x, y, 26, LEFT + 216 - x)
    canvas.text(text.phase_mark(seat), LEFT + 220, y, 24)
    _draw_cards_held(canvas, seat, y)
    left, right = LEFT + 394, RIGHT - 70
    goal = _goal_label(seat, _ONE_LINE_GOAL, right - left)
    if seat.groups or lettering.fitted(goal, _ONE_LINE_GOAL, right - left)[0] == goal:
        canvas.text(text.points_briefly(seat.score), left - 16, y, 24, theme.MUTED, "right")
    else:  # a long phase matters more here than the score
        left = LEFT + 280
    _draw_groups(canvas, seat, left, right, y, card_width=None)


def _draw_name(
    canvas: Canvas, plate: Nameplate, seat: PublicSeat, x: int, y: int, size: int, room: int
) -> None:
    """Write the seat's name, with a tag for a Skip or a Draw Two that is waiting for it."""
    waiting = {text.SKIPPED(): seat.skipped, DRAW_TWO_MARK: seat.extra(DrawTwoWaiting).waiting}
    tags = [tag for tag, applies in waiting.items() if applies]
    room -= sum(tag_width(tag, 22) + 8 for tag in tags)
    x += canvas.name(plate.name, x, y, size, room, plate.ink)
    for tag in tags:
        x += 8 + canvas.tag(tag, x + 8, y, 22, theme.CORAL)


def _draw_cards_held(canvas: Canvas, seat: PublicSeat, y: int) -> None:
    """Draw two small cards and a count, in a warning color if the seat is about to go out."""
    if not seat.cards:
        return
    color = theme.CORAL if seat.cards <= 2 else theme.PAPER
    canvas.box(RIGHT - 17, y - 15, 17, 24, theme.TRACK, 4)
    canvas.box(RIGHT - 23, y - 10, 17, 24, color, 4)
    canvas.text(str(seat.cards), RIGHT - 29, y, 28, color, "right")


def _draw_groups(
    canvas: Canvas, seat: PublicSeat, left: int, right: int, y: int, card_width: int | None
) -> None:
    """Draw the laid groups, as cards if they fit or else as chips. Until then, write the phase."""
    room = right - left - _GROUP_GAP * (len(seat.groups) - 1)
    if not seat.groups:
        size, room = 30 if card_width else _ONE_LINE_GOAL, right - left
        canvas.text(_goal_label(seat, size, room), left, y, size, theme.FAINT, room=room)
    elif card_width and sum(len(g.cards) for g in seat.groups) * (card_width + 2) <= room:
        for group in seat.groups:
            left = cards.draw_row(canvas, cards.laid(group, card_width), left, y, 2) + _GROUP_GAP
    else:
        size = _chip_size(seat.groups, right - left + _CHIP_GAP)
        for group in seat.groups:
            left += cards.draw_chip(canvas, group, left, y, size) + _CHIP_GAP


def _goal_label(seat: PublicSeat, size: int, room: int) -> str:
    """Return the fullest wording of the seat's phase that fits, or why it is not playing."""
    if not seat.playing:
        return text.not_playing(seat)
    phase = seat.goal.phase if seat.goal else ()
    labels = (words.phase(phase), words.phase_briefly(phase), words.phase_shorthand(phase))
    fitting = (label for label in labels if lettering.width(label, size) <= room)
    return next(fitting, min(labels, key=len))


def _chip_size(groups: tuple[Group, ...], room: int) -> int:
    """Return the largest lettering at which the groups' chips fit side by side."""
    sizes = range(28, 8, -2)
    return next(
        (s for s in sizes if sum(cards.chip_width(g, s) + _CHIP_GAP for g in groups) <= room),
        sizes[-1],
    )
