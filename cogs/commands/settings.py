"""`/settings` changes a person's preferences, for all their games."""

from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery
from bot.tables import seating
from bot.text import commands as described
from bot.text.language import switch_to
from bot.text.settings import FOLLOW_DISCORD
from bot.views.settings import SettingsView
from cogs.reply import Reply
from cogs.screens.settings import settings
from cogs.services import Commands, handles
from cogs.taps.personal import ChangeSetting, ChooseLanguage, ShowSettings


class SettingsCommands(Commands):
    @app_commands.command(description=described.SETTINGS)
    async def settings(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._settings(reply, ShowSettings())

    @handles
    async def _settings(self, reply: Reply, tap: ShowSettings) -> None:
        await reply.privately()
        caller = reply.caller.discord_id
        exceptions = tuple(
            (table.channel_id, reach)
            for table in await self.games.open_for(caller)
            if not table.solo
            and (reach := seating.seated(table, caller).reach) is not reply.preferences.reach
        )
        await reply.show(settings(SettingsView(reply.preferences, exceptions)))

    @handles
    async def _change_setting(self, reply: Reply, tap: ChangeSetting) -> None:
        await reply.in_place()
        await self._save(reply, tap.name, tap.value)

    @handles
    async def _choose_language(self, reply: Reply, tap: ChooseLanguage) -> None:
        await reply.in_place()
        await self._save(reply, "language", "" if tap.code == FOLLOW_DISCORD else tap.code)

    async def _save(self, reply: Reply, name: str, value: object) -> None:
        """Store one changed preference, apply it to the caller's games, and show the result."""
        caller = reply.caller.discord_id
        reply.preferences = replace(reply.preferences, **{name: value})
        switch_to(reply.preferences.reads)
        await self.store.players.set_preferences(caller, reply.preferences)
        for table in await self.games.open_for(caller):
            if isinstance(value, HandDelivery) and not table.solo:
                with suppress(Refusal):
                    await self.tables.change(
                        table.id, partial(seating.choose_delivery, discord_id=caller, reach=value)
                    )
            await self.tables.announce(table.id)
        await self._settings(reply, ShowSettings())
