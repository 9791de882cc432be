"""A round's summary, the score sheet, a game's ending and the leaderboard."""

from functools import partial

from discord import ButtonStyle

from bot.text import scores as text
from bot.text import words
from bot.views.leaderboard import Against, Leaderboard
from bot.views.table import AnyTable, RoundView, ScoreSheet
from cogs.buttons import Action, Button, Tap
from cogs.screen import GOLD, Picture, Screen, Section
from render.scores import final_picture, round_picture, sheet_picture


def round_summary(view: RoundView) -> Screen:
    picture = Picture("round", partial(round_picture, view), text.round_alt(view))
    return Screen(sections=[Section(text.round_title(view.result), text.round_body(view), picture)])


def score_sheet(sheet: ScoreSheet) -> Screen:
    def turn_to(page: int) -> Tap | None:
        tap = Tap(Action.SCORES_PAGE, sheet.table.game_id, (str(page),))
        return tap if page in range(sheet.pages) else None

    picture = Picture("scores", partial(sheet_picture, sheet), text.sheet_alt(sheet))
    section = Section(
        text.sheet_title(sheet), text.sheet_body(sheet), picture if sheet.rounds else None
    )
    row = [
        Button(text.EARLIER, turn_to(sheet.page + 1)),
        Button(text.LATER, turn_to(sheet.page - 1)),
    ]
    return Screen(sections=[section], rows=[row] if sheet.pages > 1 else [])


def final_standings(table: AnyTable) -> Screen:
    picture = Picture("standings", partial(final_picture, table), text.final_alt(table))
    row = [
        Button(text.REMATCH, Tap(Action.REMATCH, table.game_id), ButtonStyle.success),
        *[Button(text.LEADERBOARD, Tap(Action.LEADERBOARD, table.game_id))] * bool(table.guild_id),
        Button(text.SCORE_SHEET, Tap(Action.SCORES, table.game_id)),
    ]
    section = Section(text=text.final_body(table), picture=picture, color=GOLD)
    return Screen(text.winners(table), [section], [row])


def ended_early(table: AnyTable) -> Screen:
    row = [Button(text.SCORE_SHEET, Tap(Action.SCORES, table.game_id))]
    return Screen(text.ended_early(table), rows=[row] if table.game.results else [])


def leaderboard(board: Leaderboard, server: str | None) -> Screen:
    def turn_to(against: Against, page: int) -> Tap:
        return Tap(Action.LEADERBOARD_PAGE, details=(str(board.guild_id), against, str(page)))

    pages = [
        Button(label, turn_to(board.against, page))
        for label, page in ((words.PREVIOUS, board.page - 1), (words.NEXT, board.page + 1))
        if page in range(board.pages)
    ]
    others = [
        Button(text.BOARDS[each], turn_to(each, 0)) for each in Against if each != board.against
    ]
    section = Section(text.board_title(board), text.board_body(board, server), color=GOLD)
    return Screen(sections=[section], rows=[pages + others])
