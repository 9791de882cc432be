"""`/table`, `/scores` and `/leaderboard`: what anyone may look at."""

from collections.abc import Mapping

from discord import Interaction, app_commands

from bot.engine.refusal import Refusal
from bot.tables.viewing import table_view
from bot.text import commands as described
from bot.text.scores import BOARDS
from bot.views.leaderboard import Against
from bot.views.reasons import TableReason
from bot.views.table import ScoreSheet
from cogs.buttons import Action, Tap
from cogs.commands.finding import games_to_look_at, one_of
from cogs.reply import Reply
from cogs.screens import scores as screens
from cogs.screens.current import public_screen
from cogs.services import Commands, Handler


class ScoreCommands(Commands):
    def handlers(self) -> Mapping[Action, Handler]:
        return {
            Action.TABLE: self._table,
            Action.SCORES: self._scores,
            Action.SCORES_PAGE: self._turn_scores,
            Action.LEADERBOARD: self._leaderboard_of_game,
            Action.LEADERBOARD_PAGE: self._turn_leaderboard,
        }

    @app_commands.command(description=described.TABLE)
    async def table(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self._table(reply, one_of(tables, reply, Action.TABLE))

    @app_commands.command(description=described.SCORES)
    async def scores(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self._scores(reply, one_of(tables, reply, Action.SCORES))

    @app_commands.command(description=described.LEADERBOARD)
    @app_commands.describe(against=described.LEADERBOARD_AGAINST)
    @app_commands.choices(
        against=[app_commands.Choice(name=BOARDS[each], value=each.value) for each in Against]
    )
    async def leaderboard(
        self, interaction: Interaction, against: str = Against.PEOPLE.value
    ) -> None:
        async with self.answering(interaction) as reply:
            guild_id = interaction.guild_id or await self.games.latest_server(
                reply.caller.discord_id
            )
            if guild_id is None:
                raise Refusal(TableReason.NO_SERVER_YET)
            await reply.openly()
            await self._show_leaderboard(reply, guild_id, Against(against))

    async def _table(self, reply: Reply, tap: Tap) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        await reply.show(public_screen(table))
        await self.channels.check_on(table)

    async def _scores(self, reply: Reply, tap: Tap, page: int = 0) -> None:
        await reply.privately()
        table = table_view(await self.games.load(tap.game_id))
        await reply.show(screens.score_sheet(ScoreSheet(table, page)))

    async def _turn_scores(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        await self._scores(reply, tap, int(tap.details[0]))

    async def _leaderboard_of_game(self, reply: Reply, tap: Tap) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        await self._show_leaderboard(reply, table.guild_id, table.against)

    async def _turn_leaderboard(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        guild_id, against, page = tap.details
        await self._show_leaderboard(reply, int(guild_id), Against(against), int(page))

    async def _show_leaderboard(
        self, reply: Reply, guild_id: int, against: Against, page: int = 0
    ) -> None:
        board = await self.store.results.leaderboard(guild_id, against, page)
        guild = reply.interaction.client.get_guild(guild_id)
        await reply.show(screens.leaderboard(board, guild.name if guild else None))
