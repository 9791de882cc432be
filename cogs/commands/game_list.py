"""`/games` lists the lobbies and games that the caller can see or, in a DM, their own."""

from math import ceil

import discord
from discord import ButtonStyle, Interaction, app_commands

from bot.engine.refusal import Reason, Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.tables.build_views import listed_game
from bot.text import game_list as text
from bot.views.game_list import GAMES_PER_PAGE, GameList, ListedGame
from cogs.buttons import Button, in_rows, pager
from cogs.commands.which_game import open_games
from cogs.message import Screen, Section
from cogs.permissions import require_installed
from cogs.reply import Reply
from cogs.services import BaseCog, Services, handles
from cogs.taps.onlooker import JoinListed, ShowTable, TurnGameList, WatchListed
from cogs.taps.seats import Join
from cogs.visibility import Visibility


class GameListCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._visibility = Visibility(services.courier)

    @app_commands.command(name="games", description=text.GAMES)
    async def list_games(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            require_installed(interaction)
            await self._show_page(reply, TurnGameList(0))

    @handles
    async def _show_page(self, reply: Reply, tap: TurnGameList) -> None:
        await reply.in_place()
        game_ids = await self._visible_games(reply)
        if not game_ids:
            await reply.show(Screen(text.NONE_HERE()))
            return
        pages = ceil(len(game_ids) / GAMES_PER_PAGE)
        page = min(tap.page, pages - 1)  # games may have ended since the button was made
        shown = game_ids[page * GAMES_PER_PAGE :][:GAMES_PER_PAGE]
        games = [
            listed_game(each, reply.caller.discord_id) for each in await self.games.load_many(shown)
        ]
        await reply.show(_screen(GameList(tuple(games), page, pages)))

    @handles
    async def _join_listed(self, reply: Reply, tap: JoinListed) -> None:
        table = await self._visible_table(reply, tap.game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        await self.handle(reply, Join(table.id))

    @handles
    async def _watch_listed(self, reply: Reply, tap: WatchListed) -> None:
        table = await self._visible_table(reply, tap.game_id)
        await self.handle(reply, ShowTable(table.id))

    async def _visible_games(self, reply: Reply) -> list[int]:
        if reply.in_dm:
            return [table.id for table in await open_games(self.games, reply)]
        channels = await self.games.open_channels(reply.interaction.guild_id or 0)
        return [game for game, channel in channels.items() if await self._can_see(reply, channel)]

    async def _visible_table(self, reply: Reply, game_id: int) -> Table:
        await reply.privately()
        table = await self.games.load(game_id)
        seated = table.occupant(reply.caller.discord_id)
        if not seated and not await self._can_see(reply, table.channel_id):
            raise Refusal(TableReason.OUT_OF_SIGHT)
        return table

    async def _can_see(self, reply: Reply, channel_id: int) -> bool:
        caller = reply.interaction.user
        if not isinstance(caller, discord.Member):
            return False
        return channel_id == reply.channel_id or await self._visibility.can_see(caller, channel_id)


def _screen(listed: GameList) -> Screen:
    rows = in_rows([_join_or_watch(number, game) for number, game in listed.numbered], most=3)
    rows.append(pager(listed.page, listed.pages, TurnGameList))
    return Screen(sections=[Section(text.TITLE(), text.body(listed))], rows=rows)


def _join_or_watch(number: int, game: ListedGame) -> Button:
    if game.may_join:
        return Button(text.label(number, game), JoinListed(game.game_id), ButtonStyle.success)
    return Button(text.label(number, game), WatchListed(game.game_id))
