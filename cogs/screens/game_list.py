"""The list of lobbies and games, with a button for each."""

from discord import ButtonStyle

from bot.text import game_list as text
from bot.views.game_list import GameList, ListedGame
from cogs.buttons import Button, in_rows, pager
from cogs.message import Screen, Section
from cogs.taps.onlooker import JoinListed, TurnGameList, WatchListed


def game_list(listed: GameList) -> Screen:
    rows = in_rows([_join_or_watch(number, game) for number, game in listed.numbered], most=3)
    rows.append(pager(listed.page, range(listed.pages), TurnGameList))
    return Screen(sections=[Section(text.TITLE(), text.body(listed))], rows=rows)


def _join_or_watch(number: int, game: ListedGame) -> Button:
    if game.may_join:
        return Button(text.label(number, game), JoinListed(game.game_id), ButtonStyle.success)
    return Button(text.label(number, game), WatchListed(game.game_id))
