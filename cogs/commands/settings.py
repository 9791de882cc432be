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
from bot.text.settings import FOLLOW_DISCORD, TIME_ZONE_CHOICE
from bot.views.menus import SettingsView
from cogs.autocomplete import Choices
from cogs.commands.time_zones import read_zone, suggested_zones
from cogs.reply import Reply
from cogs.screens.settings import settings
from cogs.services import BaseCog, handles
from cogs.taps.personal import ChangeSetting, ChooseLanguage, ClearTimeZone, ShowSettings


class SettingsCommands(BaseCog):
    @app_commands.command(description=described.SETTINGS)
    @app_commands.rename(zone="time-zone")
    @app_commands.describe(zone=TIME_ZONE_CHOICE)
    async def settings(self, interaction: Interaction, zone: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            if zone is not None:
                await self._set_time_zone(reply, read_zone(zone, reply.caller.at).key)
            await self._settings(reply, ShowSettings())

    @settings.autocomplete("zone")
    async def _zones(self, interaction: Interaction, typed: str) -> Choices:
        async with self.suggesting(interaction) as reply:
            return suggested_zones(typed, reply.caller.at)
        return []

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

    @handles
    async def _clear_time_zone(self, reply: Reply, tap: ClearTimeZone) -> None:
        await reply.in_place()
        await self._set_time_zone(reply, "")
        await self._settings(reply, ShowSettings())

    async def _set_time_zone(self, reply: Reply, key: str) -> None:
        if key != reply.preferences.time_zone:
            now = reply.caller.at
            reply.preferences = replace(reply.preferences, time_zone=key, time_zone_since=now)
            await self.store.players.set_preferences(reply.caller.discord_id, reply.preferences)

    async def _save(self, reply: Reply, name: str, value: object) -> None:
        """Store one changed preference, apply it to the caller's games, and show the result."""
        caller = reply.caller.discord_id
        reply.preferences = replace(reply.preferences, **{name: value})
        switch_to(reply.preferences.private_language)
        await self.store.players.set_preferences(caller, reply.preferences)
        for table in await self.games.open_for(caller):
            if isinstance(value, HandDelivery) and not table.solo:
                with suppress(Refusal):
                    await self.tables.change(
                        table.id, partial(seating.choose_delivery, discord_id=caller, reach=value)
                    )
            await self.tables.announce(table.id)
        await self._settings(reply, ShowSettings())
