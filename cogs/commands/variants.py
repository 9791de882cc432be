"""`/declare`, `/save`, `/swap`, `/roll` and `/stop` make the moves that variants add."""

from discord import Interaction, app_commands

from bot.text import commands as described
from bot.text import suggestions
from bot.views.panel import CardPanel, DicePanel, Request, Verb
from cogs.autocomplete import Choices
from cogs.commands.move_flow import MoveFlow


class VariantCommands(MoveFlow):
    @app_commands.command(description=described.DECLARE)
    @app_commands.describe(phase=described.DECLARE_PHASE)
    async def declare(self, interaction: Interaction, phase: str = "") -> None:
        await self.play_command(interaction, Request(Verb.CHOOSE, choice=phase))

    @app_commands.command(description=described.SAVE)
    @app_commands.describe(card=described.SAVE_CARD)
    async def save(self, interaction: Interaction, card: str) -> None:
        await self.play_command(interaction, Request(Verb.SAVE, card))

    @app_commands.command(description=described.SWAP)
    @app_commands.describe(card=described.SWAP_CARD)
    async def swap(self, interaction: Interaction, card: str = "") -> None:
        await self.play_command(interaction, Request(Verb.SWAP, card.strip()))

    @app_commands.command(description=described.ROLL)
    @app_commands.describe(keep=described.ROLL_KEEP)
    async def roll(self, interaction: Interaction, keep: str = "") -> None:
        await self.play_command(interaction, Request(Verb.ROLL, keep.strip()))

    @app_commands.command(description=described.STOP)
    async def stop(self, interaction: Interaction) -> None:
        await self.play_command(interaction, Request(Verb.STOP))

    @declare.autocomplete("phase")
    async def _declarations(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.declarations, CardPanel)

    @save.autocomplete("card")
    async def _saves(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.discards, CardPanel)

    @swap.autocomplete("card")
    async def _swaps(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.swaps, CardPanel)

    @roll.autocomplete("keep")
    async def _keeps(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.keeps, DicePanel)
