"""A round's summary, the score sheet and a game's ending."""

from functools import partial

from discord import ButtonStyle

from bot.text import awards, ending
from bot.text import score_sheet as sheet_text
from bot.text import scores as text
from bot.text.starts import CONTINUE
from bot.views.table import AnyTable, RoundView, ScoreSheet
from cogs.additions import Additions
from cogs.buttons import Button, pager
from cogs.message import GOLD, Picture, Screen, Section
from cogs.taps.host import Continue, Rematch
from cogs.taps.onlooker import ShowScores, TurnScores
from render.charts import race_picture
from render.scores import awards_picture, final_picture, round_picture, sheet_picture


def round_summary(view: RoundView) -> Screen:
    picture = Picture("round", partial(round_picture, view), text.round_alt(view))
    return Screen(sections=[Section(text.round_title(view), text.round_body(view), picture)])


def score_sheet(sheet: ScoreSheet) -> Screen:
    picture = Picture("scores", partial(sheet_picture, sheet), sheet_text.alt(sheet))
    section = Section(
        sheet_text.title(sheet), sheet_text.body(sheet), picture if sheet.rounds else None
    )
    turn_to = partial(TurnScores, sheet.table.game_id)
    row = pager(sheet.page, sheet.pages, turn_to, sheet_text.PAGING)
    return Screen(sections=[section], rows=[row[::-1]])  # in the order of play


def final_standings(table: AnyTable, additions: Additions) -> Screen:
    picture = Picture("standings", partial(final_picture, table), ending.alt(table))
    rematch = Button(ending.REMATCH(), Rematch(table.game_id), ButtonStyle.success)
    looking_back = [
        *filter(None, (added(table) for added in additions.ending_buttons)),
        Button(sheet_text.SCORE_SHEET(), ShowScores(table.game_id)),
    ]
    rows = [[rematch, *looking_back]]
    if table.can_be_continued:
        rows = [
            [Button(CONTINUE(), Continue(table.game_id), ButtonStyle.success), rematch],
            looking_back,
        ]
    rows.append([*filter(None, (added(table) for added in additions.ending_lower_buttons))])
    sections = [Section(text=ending.body(table), picture=picture, color=GOLD)]
    if given := awards.alt(table):
        medals = Picture("awards", partial(awards_picture, table), given)
        sections.append(Section(picture=medals, color=GOLD))
    if len(table.board.results) > 1:
        race = Picture("race", partial(race_picture, table), ending.race_alt(table))
        sections.append(Section(picture=race, color=GOLD))
    return Screen(ending.headline(table), sections, rows)


def ended_early(table: AnyTable) -> Screen:
    row = [Button(sheet_text.SCORE_SHEET(), ShowScores(table.game_id))]
    return Screen(ending.ended_early(table), rows=[row] if table.board.results else [])
