"""`/table` and `/scores` show what anyone may see of one game."""

from discord import Interaction, app_commands

from bot.tables.build_views import table_view
from bot.text import commands as described
from bot.views.table import ScoreSheet
from cogs.commands.which_game import games_to_look_at, pick_game
from cogs.reply import Reply
from cogs.screens import scores as screens
from cogs.screens.current import public_screen
from cogs.services import BaseCog, handles
from cogs.taps.onlooker import ShowScores, ShowTable, TurnScores


class ScoreCommands(BaseCog):
    @app_commands.command(description=described.TABLE)
    async def table(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self._table(reply, pick_game(tables, ShowTable))

    @app_commands.command(description=described.SCORES)
    async def scores(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self._scores(reply, pick_game(tables, ShowScores))

    @handles
    async def _table(self, reply: Reply, tap: ShowTable) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        await reply.show(await public_screen(table, self.additions))
        await self.channels.restore_table(table)

    @handles
    async def _scores(self, reply: Reply, tap: ShowScores) -> None:
        await reply.privately()
        await self._show_sheet(reply, tap.game_id)

    @handles
    async def _turn_scores(self, reply: Reply, tap: TurnScores) -> None:
        await reply.in_place()
        await self._show_sheet(reply, tap.game_id, tap.page)

    async def _show_sheet(self, reply: Reply, game_id: int, page: int = 0) -> None:
        table = table_view(await self.games.load(game_id))
        await reply.show(screens.score_sheet(ScoreSheet(table, page)))
