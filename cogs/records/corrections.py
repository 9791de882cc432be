"""A moderator corrects a server's results."""

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.records.text import history
from bot.text import commands as described
from bot.text import server as text
from cogs.autocomplete import MOST_SUGGESTIONS, Choices, suggested
from cogs.buttons import Button
from cogs.commands.server.group import server
from cogs.message import Screen
from cogs.records.taps import CorrectGame, RestoreGame, VoidGame
from cogs.reply import Reply
from cogs.services import Commands, handles


class CorrectionCommands(Commands):
    @server.command(description=described.SERVER_VOID)
    @app_commands.describe(game=text.WHICH_GAME)
    async def void(self, interaction: Interaction, game: str) -> None:
        await self._as_button(interaction, game, VoidGame)

    @void.autocomplete("game")
    async def _any_games(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest_games(interaction, typed, only_void=False)

    @server.command(description=text.RESTORE)
    @app_commands.describe(game=text.WHICH_GAME)
    async def restore(self, interaction: Interaction, game: str) -> None:
        await self._as_button(interaction, game, RestoreGame)

    @restore.autocomplete("game")
    async def _voided_games(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest_games(interaction, typed, only_void=True)

    @server.command(description=described.SERVER_RERATE)
    async def rerate(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            await self.store.ratings.rebuild(reply.moderated_server)
            await reply.show(Screen(history.REBUILT()))

    @handles
    async def _correct(self, reply: Reply, tap: VoidGame | RestoreGame) -> None:
        await reply.in_place()
        game = await self.store.histories.game(reply.moderated_server, tap.number)
        if game is None or game.game_id != tap.game_id:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        if game.void != tap.void:
            await self.store.ratings.set_void(reply.moderated_server, game.number, tap.void)
        elif not tap.void:
            raise Refusal(history.VoidReason.NOT_VOID, number=game.number)
        undo = Button(history.RESTORE(), RestoreGame(game.number, game_id=game.game_id))
        done = history.voided(replace(game, void=tap.void))
        await reply.show(Screen(done, rows=[[undo]] if tap.void else []))

    async def _as_button(
        self, interaction: Interaction, typed: str, kind: type[CorrectGame]
    ) -> None:
        """Answer as a tap on the server's game whose number was typed or picked, or refuse."""
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id, number = reply.moderated_server, history.number_in(typed)
            game = await self.store.histories.game(guild_id, number) if number else None
            if game is None:
                raise Refusal(TableReason.NO_SUCH_GAME, typed=typed)
            await self.handle(reply, kind(game.number, game_id=game.game_id))

    async def _suggest_games(
        self, interaction: Interaction, typed: str, only_void: bool
    ) -> Choices:
        async with self.suggesting(interaction):
            if not (guild_id := interaction.guild_id):
                return []
            number = history.number_in(typed)
            games = await self.store.histories.search(
                guild_id,
                typed if number is None else str(number),
                history.edition_names(),
                only_void,
                MOST_SUGGESTIONS,
            )
            zone = await self.store.servers.time_zone(guild_id)
            return suggested({str(game.number): history.suggestion(game, zone) for game in games})
        return []
