"""A turn of a finished game, with every hand face up."""

from bot.engine.cards import Card, Cards
from bot.review.text import replay as text
from bot.review.views import Replay
from bot.text import table as table_text
from bot.text import variants, words
from bot.text.formats import capital
from render import cards, lettering, theme
from render.canvas import Canvas
from render.drawing import Drawing

_HEADER = 100
_LEFT = theme.MARGIN + 14
_RIGHT = theme.WIDTH - theme.MARGIN - 10
_NAME_ROOM = 176
_CARDS_LEFT = _LEFT + _NAME_ROOM + 8
_CARD, _SAVED_CARD, _PILE, _OFFER = 52, 28, 58, 40  # widths
_BESIDE_OFFER = 16
_GAP = 4
_ROW, _SAVED_ROW = 82, 42  # heights
_CHIP_SIZES = range(26, 8, -2)


def replay_picture(replay: Replay) -> Drawing:
    turn = replay.turn
    playing = turn.board.playing
    heights = [_ROW + _SAVED_ROW if turn.saved[seat] else _ROW for seat in playing]
    canvas = Canvas(theme.WIDTH, _HEADER + sum(heights) + 6)
    _draw_header(canvas, replay)
    top = _HEADER
    for seat, height in zip(playing, heights, strict=True):
        shade = theme.LIT_ROW if seat == turn.player else theme.ROW
        canvas.box(theme.MARGIN, top, theme.INNER_WIDTH, height - 4, shade, 10)
        _draw_seat(canvas, replay, seat, top + _ROW // 2 - 2)
        if turn.saved[seat]:
            _draw_saved(canvas, turn.saved[seat], top + _ROW + _SAVED_ROW // 2 - 5)
        top += height
    return canvas.finished()


def _draw_header(canvas: Canvas, replay: Replay) -> None:
    left = theme.MARGIN + 4
    if replay.turn.board.rules.at_once:
        x = _RIGHT - canvas.text(text.ON_OFFER(), _RIGHT, _HEADER - 22, 24, theme.MUTED, "right")
    else:
        x = _draw_piles(canvas, replay)
    canvas.text(table_text.title(replay.table), left, 26, 26, theme.MUTED, room=x - left - 16)
    canvas.text(text.progress(replay), left, 66, 40, theme.GOLD, room=x - left - 16)


def _draw_piles(canvas: Canvas, replay: Replay) -> int:
    """Draw the top of each discard pile, with a label, and return where that begins."""
    x, y = theme.WIDTH - theme.MARGIN + 8, 10
    for top in reversed(replay.turn.board.tops):
        x -= _PILE + 8
        if top:
            canvas.paste(cards.face(top, _PILE), x, y)
        else:
            canvas.box(x, y, _PILE, cards.height_of(_PILE), theme.ROW, 8)
    return (
        x - 12 - canvas.text(table_text.DISCARD(), x - 12, _HEADER // 2, 24, theme.MUTED, "right")
    )


def _draw_seat(canvas: Canvas, replay: Replay, number: int, y: int) -> None:
    """Draw the seat's name and phase, its hand, and on the right its laid groups and its offer."""
    turn, seat = replay.turn, replay.turn.board.seats[number]
    played = number == turn.player
    name = lettering.distinct(replay.table.names)[number]
    canvas.name(name, _LEFT, y - 16, 28, _NAME_ROOM, theme.GOLD if played else theme.PAPER)
    goal = words.phase_shorthand(seat.goal.phase) if seat.goal else ""
    if not goal or lettering.fitted(goal, 24, _NAME_ROOM)[0] != goal:
        goal = capital(words.on_phase(seat))
    canvas.text(goal, _LEFT, y + 18, 24, theme.MUTED, room=_NAME_ROOM)

    hand, right = turn.hands[number], _RIGHT
    if turn.board.rules.at_once:
        right = _draw_offer(canvas, turn.offers[number], y)
    beside_hand = right - _CARDS_LEFT - len(hand) * (_CARD + _GAP)
    widths = {
        size: sum(cards.chip_width(g, size) + _GAP for g in seat.groups) for size in _CHIP_SIZES
    }
    size = next((size for size in widths if widths[size] <= beside_hand), _CHIP_SIZES[-1])
    x = chips_left = right - widths[size]
    for group in seat.groups:
        x += _GAP + cards.draw_chip(canvas, group, x + _GAP, y, size)
    _draw_hand(canvas, hand, turn.drawn if played else None, chips_left - _CARDS_LEFT, y)


def _draw_offer(canvas: Canvas, offer: Card | None, y: int) -> int:
    """Draw a seat's offer beyond a dividing line, and return where the rest of its row must end."""
    x, height = _RIGHT - _OFFER, cards.height_of(_OFFER)
    canvas.box(x - _BESIDE_OFFER // 2 - 1, y - height // 2, 2, height, theme.MUTED, 1)
    if offer:
        canvas.paste(cards.face(offer, _OFFER), x, y - height // 2)
    return x - _BESIDE_OFFER


def _draw_hand(canvas: Canvas, hand: Cards, drawn: Card | None, room: int, y: int) -> None:
    """Draw the cards, narrower if there are many, with a ring round the one just drawn."""
    width = min(_CARD, room // max(1, len(hand)) - _GAP)
    if drawn and drawn in hand:
        x, height = _CARDS_LEFT + hand.index(drawn) * (width + _GAP), cards.height_of(width)
        canvas.box(x - 4, y - height // 2 - 4, width + 8, height + 8, theme.PAPER, 9)
    cards.draw_row(canvas, [cards.face(card, width) for card in hand], _CARDS_LEFT, y, _GAP)


def _draw_saved(canvas: Canvas, saved: Cards, y: int) -> None:
    canvas.text(variants.SAVED(), _LEFT, y, 24, theme.MUTED, room=_NAME_ROOM)
    cards.draw_row(canvas, [cards.face(card, _SAVED_CARD) for card in saved], _CARDS_LEFT, y, _GAP)
