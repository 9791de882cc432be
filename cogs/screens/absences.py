"""Play for me: the question, and its answer."""

from bot.text import absences as text
from bot.views.menus import HandoverView
from cogs.buttons import Button
from cogs.message import Screen
from cogs.taps.seats import PlayForMe


def for_how_long(view: HandoverView) -> Screen:
    rows = [
        [Button(text.FOR_HOW_LONG[each](), PlayForMe(view.game_id, each, view.round))]
        for each in view.choices
    ]
    never_mind = Button(text.NEVER_MIND(), PlayForMe(view.game_id))
    return Screen(text.question(view), rows=[*rows, [never_mind]])


def handed_over(game_id: int) -> Screen:
    return Screen(text.HANDED_OVER(), rows=[[Button(text.TAKE_IT_BACK(), PlayForMe(game_id))]])
