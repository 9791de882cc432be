"""This screen is what a channel is told of a game in one of its threads."""

from bot.text import score_sheet
from bot.text import venues as text
from bot.views.table import AnyTable
from cogs.buttons import Button
from cogs.message import Screen
from cogs.taps.scores import ShowScores


def result(table: AnyTable) -> Screen:
    sheet = Button(score_sheet.SCORE_SHEET(), ShowScores(table.game_id))
    return Screen(text.result(table), rows=[[sheet]])
