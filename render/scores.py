"""A round's summary, the score sheet, the final standings and the awards."""

from bot.engine.cards import by_number
from bot.engine.course import had_mercy
from bot.engine.results import SeatResult
from bot.highlights.awards import awards
from bot.text import awards as award_text
from bot.text import places, score_sheet
from bot.text import scores as text
from bot.text import table as table_text
from bot.text.caching import cached_per_language
from bot.text.formats import capital
from bot.views.table import AnyTable, RoundView, ScoreSheet
from render import banners, cards, lettering, theme
from render.drawing import Drawing
from render.rows import COLUMN, HEADING, LEFT, RIGHT, Rows

_MOST_ROWS_UNDER_A_TALL_BANNER = 5
_CARDS_LEFT = 246
_CARDS_ROOM = 380
_PAWN_COLUMN = 84


@cached_per_language(16)
def round_picture(view: RoundView) -> Drawing:
    """Draw who went out and how, above what it cost the others."""
    others = [seat for seat in view.result.seats if seat not in view.out]
    # The banner has room for one seat's story, so when several go out each has a row too.
    sharing = view.out if len(view.out) > 1 else []
    seats = sharing + sorted(others, key=lambda seat: seat.points)
    tall = bool(view.result.groups) and len(seats) <= _MOST_ROWS_UNDER_A_TALL_BANNER
    top = banners.bottom(tall) if view.out else 0
    canvas = Rows(len(seats), top + HEADING)
    if sharing:
        banners.draw_going_out_together(canvas, view)
    elif view.out:
        banners.draw_going_out(canvas, view, view.out[0], tall)
    if others:
        canvas.text(text.CARDS_LEFT(), _CARDS_LEFT, top + 25, 22, theme.MUTED)
    _draw_round_rows(canvas, view, seats)
    return canvas.finished()


def _draw_round_rows(canvas: Rows, view: RoundView, seats: list[SeatResult]) -> None:
    """Draw a row for each seat, with the cards that it was left holding or how it went out."""
    canvas.columns({RIGHT - 76: text.ROUND(), RIGHT + 4: text.TOTAL()})
    pawns = text.moves_pawns(view)
    if pawns:
        canvas.columns({RIGHT - 166: text.PAWN()})
    room = _CARDS_ROOM - _PAWN_COLUMN if pawns else _CARDS_ROOM
    most = max(1, *(len(seat.left) for seat in seats))
    width = min(48, room // most - 2, cards.width_for(canvas.row_height - 4))
    for index, seat in enumerate(seats):
        is_out = seat in view.out
        y = canvas.row(index, lit=is_out)
        _draw_name_and_phase(canvas, view, seat, y, theme.GOLD if is_out else theme.PAPER)
        if is_out:
            canvas.text(text.how_out(view, seat), _CARDS_LEFT, y, 26, room=room)
        else:
            faces = [cards.face(card, width) for card in sorted(seat.left, key=by_number)]
            cards.draw_row(canvas, faces, _CARDS_LEFT, y, 2)
        cost = theme.MINT if is_out else theme.CORAL
        canvas.text(f"+{seat.points}", RIGHT - 76, y, 26, cost, "right")
        if pawns:
            _draw_pawn_move(canvas, view, seat, RIGHT - 166, y)
        canvas.text(str(seat.score), RIGHT + 4, y, 28, align="right")


def _draw_name_and_phase(canvas: Rows, view: RoundView, seat: SeatResult, y: int, ink: str) -> None:
    name = lettering.distinct(view.names)[seat.seat]
    mark = theme.MINT if seat.laid else theme.FAINT
    if canvas.row_height >= 58:
        canvas.name(name, LEFT, y - 13, 27, 204, ink)
        outcome = capital(text.laid_or_missed(view.rules, seat))
        canvas.text(outcome, LEFT, y + 14, 22, mark, room=208)
    else:
        canvas.name(name, LEFT, y, 26, 176, ink)
        if seat.laid:
            canvas.symbol("tick", _CARDS_LEFT - 22, y, 22, mark)


def _draw_pawn_move(canvas: Rows, view: RoundView, seat: SeatResult, right: int, y: int) -> None:
    """Draw how far the pawn moved, above the space that it is on now."""
    moved, offset = view.spaces_moved(seat), canvas.half_a_line
    color = theme.MINT if moved > 0 else theme.CORAL
    canvas.text(f"{moved:+}", right, y - offset, 26, color, "right")
    caption = text.pawn_caption(view, seat)
    canvas.text(caption, right, y + offset, 22, theme.MUTED, "right", _PAWN_COLUMN)


def sheet_picture(sheet: ScoreSheet) -> Drawing:
    table = sheet.table
    canvas = Rows(len(table.standings), HEADING, tallest=76)
    rights = [312 + COLUMN * column for column in range(len(sheet.rounds))]
    canvas.columns(dict(zip(rights, map(score_sheet.round_column, sheet.rounds), strict=True)))
    canvas.columns({RIGHT: text.TOTAL()})
    canvas.text(text.ROUND(), LEFT, 25, 22, theme.MUTED)
    for index, number in enumerate(table.standings):
        y, offset = _draw_sheet_row(canvas, table, number, index), canvas.half_a_line
        for right, result in zip(rights, sheet.rounds, strict=True):
            for seat in (seat for seat in result.seats if seat.seat == number):
                color = theme.MINT if seat.laid else theme.MUTED
                phase = score_sheet.cell_phase(table.board.rules, seat)
                canvas.text(phase, right, y - offset, 22, color, "right")
                canvas.text(str(seat.points), right, y + offset, 26, align="right")
                if seat.laid:
                    canvas.symbol("tick", right + 12, y - offset, 17, color)
                elif had_mercy(table.board.rules, seat):
                    canvas.symbol("arrow", right + 12, y - offset, 17, theme.GOLD)
        canvas.text(str(table.board.seats[number].score), RIGHT, y, 29, align="right")
    return canvas.finished()


def _draw_sheet_row(canvas: Rows, table: AnyTable, seat: int, index: int) -> int:
    """Draw a row with the seat's place, name and progress, and return its middle."""
    crowned = seat in table.winners
    y, left = canvas.row(index, lit=crowned), LEFT
    if crowned:
        canvas.symbol("crown", LEFT + 16, y, 32, theme.GOLD)
    else:
        canvas.text(places.place(table, seat), LEFT + 16, y, 22, theme.MUTED, "center")
    if places.place(table, seat):
        left += 48
    name, ink = lettering.distinct(table.names)[seat], theme.GOLD if crowned else theme.PAPER
    if progress := places.progress(table, seat):
        canvas.name(name, left, y - canvas.half_a_line, 26, 176, ink)
        canvas.text(progress, left, y + canvas.half_a_line, 22, theme.MUTED, room=184)
    else:
        canvas.name(name, left, y, 26, 176, ink)
    return y


@cached_per_language(16)
def final_picture(table: AnyTable) -> Drawing:
    """Draw the winner above the other places."""
    # Names that share a win may not all fit on the banner, so each of them has a row too.
    seats = table.standings if len(table.leaders) > 1 else table.standings[1:]
    tall = len(seats) <= _MOST_ROWS_UNDER_A_TALL_BANNER
    canvas = Rows(len(seats), heading=banners.bottom(tall) + 10, tallest=76)
    banners.draw_winner(canvas, table, tall)
    for index, seat in enumerate(seats):
        _draw_place(canvas, table, seat, index)
    return canvas.finished()


def _draw_place(canvas: Rows, table: AnyTable, seat: int, index: int) -> None:
    standing, size = table.board.seats[seat], 32 if canvas.row_height >= 58 else 28
    y = canvas.row(index, lit=seat in table.leaders)
    medal = dict(enumerate(theme.MEDALS, 1)).get(table.place_of(seat), theme.FAINT)
    canvas.text(places.place(table, seat), LEFT + 28, y, 26, medal, "center")
    canvas.name(lettering.distinct(table.names)[seat], LEFT + 76, y, size, 300)
    canvas.text(places.progress(table, seat), RIGHT - 160, y, 26, theme.MUTED, "right", 192)
    canvas.text(table_text.points_briefly(standing.score), RIGHT, y, size - 2, align="right")


@cached_per_language(16)
def awards_picture(table: AnyTable) -> Drawing:
    given = awards(table)
    canvas = Rows(len(given), tallest=100)
    for index, award in enumerate(given):
        y, color, left = canvas.row(index), theme.PAWNS[award.seat], LEFT + 80
        canvas.box(LEFT, y - 32, 64, 64, color, radius=32)
        canvas.symbol("star", LEFT + 32, y - 1, 40, theme.INK)
        title = canvas.text(award_text.title(award), left, y - 18, 32, color, room=380)
        name, after_title = lettering.distinct(table.names)[award.seat], left + title + 18
        canvas.name(name, after_title, y - 18, 32, RIGHT - after_title)
        reason = award_text.reason(table, award)
        canvas.text(reason, left, y + 21, 25, theme.MUTED, room=RIGHT - left)
    return canvas.finished()
