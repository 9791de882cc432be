"""`/settings` changes a person's preferences, for all their games."""

from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery
from bot.model.table import Table
from bot.tables import seating
from bot.text import commands as described
from bot.text.language import switch_to
from bot.text.settings import FOLLOW_DISCORD, TIME_ZONE_CHOICE
from bot.views.menus import SettingsView
from cogs.autocomplete import Choices
from cogs.commands.time_zones import read_zone, suggested_zones
from cogs.reply import Reply
from cogs.screens.nights import night
from cogs.screens.settings import settings
from cogs.services import BaseCog, handles
from cogs.taps.personal import (
    NO_NIGHT,
    ChangeSetting,
    ChooseLanguage,
    ChooseNight,
    ChooseZone,
    ClearTimeZone,
    ShowNight,
    ShowSettings,
)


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
        await self._save(reply, **{tap.name: tap.value})
        await self._settings(reply, ShowSettings())

    @handles
    async def _choose_language(self, reply: Reply, tap: ChooseLanguage) -> None:
        await reply.in_place()
        await self._save(reply, language="" if tap.code == FOLLOW_DISCORD else tap.code)
        await self._settings(reply, ShowSettings())

    @handles
    async def _clear_time_zone(self, reply: Reply, tap: ClearTimeZone) -> None:
        await reply.in_place()
        await self._set_time_zone(reply, "")
        await self._settings(reply, ShowSettings())

    @handles
    async def _choose_zone(self, reply: Reply, tap: ChooseZone) -> None:
        await reply.in_place()
        await self._set_time_zone(reply, tap.key)
        await reply.show(night(reply.preferences))

    @handles
    async def _night(self, reply: Reply, tap: ShowNight) -> None:
        await reply.privately()
        await reply.show(night(reply.preferences))

    @handles
    async def _choose_night(self, reply: Reply, tap: ChooseNight) -> None:
        await reply.in_place()
        await self._save(reply, bedtime=None if tap.bedtime == NO_NIGHT else int(tap.bedtime))
        await reply.show(night(reply.preferences))

    async def _set_time_zone(self, reply: Reply, key: str) -> None:
        if key != reply.preferences.time_zone:
            await self._save(reply, time_zone=key, time_zone_since=reply.caller.at)

    async def _save(self, reply: Reply, **changes: object) -> None:
        """Store changed preferences, and apply them to the caller's games."""
        caller, reach = reply.caller.discord_id, changes.get("reach")
        reply.preferences = replace(reply.preferences, **changes)
        switch_to(reply.preferences.private_language)
        await self.store.players.set_preferences(caller, reply.preferences)
        for table in await self.games.open_for(caller):
            if isinstance(reach, HandDelivery) and not table.solo:
                await self._choose_delivery(table, caller, reach)
            await self.tables.announce(table.id)

    async def _choose_delivery(self, table: Table, caller: int, reach: HandDelivery) -> None:
        player = seating.seated(table, caller).player
        if reach is HandDelivery.DM and player and not self.store.players.dm_channel(player):
            reach = HandDelivery.DM_PENDING
        with suppress(Refusal):
            choose = partial(seating.choose_delivery, discord_id=caller, reach=reach)
            await self.tables.change(table.id, choose)
