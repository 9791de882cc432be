"""A moderator corrects a server's results."""

from zlib import crc32

from discord import ButtonStyle, Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.results import PastGame
from bot.records.store.history import Histories
from bot.records.text import history
from bot.records.text.refusals import RecordsReason
from cogs.autocomplete import MOST_SUGGESTIONS, Choices, suggested
from cogs.buttons import Button
from cogs.message import Screen
from cogs.records.taps import CorrectGame, RestoreGame, VoidGame
from cogs.reply import Reply
from cogs.services import UNDER_SERVER, BaseCog, Services, handles


class CorrectionCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._histories = Histories(self.store.database)

    @app_commands.command(description=history.ABOUT_VOID, extras=UNDER_SERVER)
    @app_commands.describe(game=history.WHICH_GAME)
    async def void(self, interaction: Interaction, game: str) -> None:
        await self._as_button(interaction, game, VoidGame)

    @void.autocomplete("game")
    async def _any_games(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest_games(interaction, typed, only_void=False)

    @app_commands.command(description=history.ABOUT_RESTORE, extras=UNDER_SERVER)
    @app_commands.describe(game=history.WHICH_GAME)
    async def restore(self, interaction: Interaction, game: str) -> None:
        await self._as_button(interaction, game, RestoreGame)

    @restore.autocomplete("game")
    async def _voided_games(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest_games(interaction, typed, only_void=True)

    @app_commands.command(description=history.ABOUT_RERATE, extras=UNDER_SERVER)
    async def rerate(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            await self.store.ratings.rebuild(reply.moderated_server)
            await reply.show(Screen(history.RERATED()))

    @handles
    async def _correct(self, reply: Reply, tap: VoidGame | RestoreGame) -> None:
        await reply.in_place()
        game = await self._histories.game(reply.moderated_server, tap.number)
        if game is None or game.game_id != tap.game_id:
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        if game.void != tap.void:
            if question := await self._confirmation(game, tap):
                await reply.show(question)
                return
            await self._histories.set_void(reply.moderated_server, game.number, tap.void)
            self.events.game_corrected.emit(game.game_id)
        elif not tap.void:
            raise Refusal(RecordsReason.NOT_VOID, number=game.number)
        undo = Button(history.UNDO(), RestoreGame(game.number, game_id=game.game_id))
        done = history.corrected(replace(game, void=tap.void))
        await reply.show(Screen(done, rows=[[undo]] if tap.void else []))

    async def _confirmation(self, game: PastGame, tap: CorrectGame) -> Screen | None:
        """Return a question about what else would change, or None if that is nothing or agreed."""
        questions = [await ask(game, tap.void) for ask in self.additions.correction_questions]
        question = "\n\n".join(filter(None, questions))
        checksum = crc32(question.encode())
        if not question or tap.agreed == checksum:
            return None
        label = history.REALLY_VOID() if tap.void else history.REALLY_RESTORE()
        agree = Button(label, replace(tap, agreed=checksum), ButtonStyle.danger)
        return Screen(question, rows=[[agree]])

    async def _as_button(
        self, interaction: Interaction, typed: str, kind: type[CorrectGame]
    ) -> None:
        """Answer as a tap on the server's game whose number was typed or picked, or refuse."""
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id, number = reply.moderated_server, history.number_in(typed)
            game = await self._histories.game(guild_id, number) if number else None
            if game is None:
                raise Refusal(RecordsReason.NO_SUCH_GAME, typed=typed)
            await self.handle(reply, kind(game.number, game_id=game.game_id))

    async def _suggest_games(
        self, interaction: Interaction, typed: str, only_void: bool
    ) -> Choices:
        async with self.suggesting(interaction):
            if not (guild_id := interaction.guild_id):
                return []
            number = history.number_in(typed)
            games = await self._histories.search(
                guild_id,
                typed if number is None else str(number),
                history.edition_names(),
                only_void,
                MOST_SUGGESTIONS,
            )
            zone = await self.store.servers.time_zone(guild_id)
            return suggested({str(game.number): history.suggestion(game, zone) for game in games})
        return []
