"""What the channel sees during play."""

from functools import partial

from discord import ButtonStyle

from bot.text import table as text
from bot.views.table import TableView
from cogs.buttons import Action, Button, Tap
from cogs.screen import Picture, Screen, Section
from render.table import table_picture


def table(view: TableView) -> Screen:
    row = [
        _my_hand(view.game_id),
        Button(text.SCORES, Tap(Action.SCORES, view.game_id)),
        Button(text.RULES, Tap(Action.RULES, view.game_id)),
    ]
    return Screen(
        text.headline(view), [Section(text=text.body(view), picture=picture(view))], [row]
    )


def mention(game_id: int, discord_id: int) -> Screen:
    return Screen(text.mention(discord_id), rows=[[_my_hand(game_id)]], alerts=discord_id)


def picture(view: TableView) -> Picture:
    return Picture("table", partial(table_picture, view), text.alt(view))


def _my_hand(game_id: int) -> Button:
    return Button(text.MY_HAND, Tap(Action.HAND, game_id), ButtonStyle.primary)
