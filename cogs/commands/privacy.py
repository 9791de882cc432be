"""`/privacy` exports or deletes a person's own data."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from discord import ButtonStyle, Interaction, app_commands

from bot.tables import seating
from bot.tables.service import ignoring_stale
from bot.text import commands as described
from bot.text import privacy as text
from cogs.buttons import Button
from cogs.message import Screen
from cogs.reply import Reply
from cogs.services import BaseCog, handles
from cogs.taps.personal import DeleteData, KeepData
from cogs.uploads import Upload

_LARGEST_UNZIPPED = 8 * 2**20  # Discord takes 10 MiB


class PrivacyCommands(BaseCog):
    privacy = app_commands.Group(name="privacy", description=described.PRIVACY)

    @privacy.command(description=described.PRIVACY_EXPORT)
    async def export(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            self.admission.allow_download(interaction)
            kept = await self.store.privacy.export(reply.caller.discord_id)
            document = await asyncio.to_thread(_as_file, kept) if any(kept.values()) else None
            await reply.show(
                Screen(text.EXPORTED() if document else text.NOTHING_KEPT(), document=document)
            )

    @privacy.command(description=described.PRIVACY_DELETE)
    async def delete(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            row = [
                Button(text.KEEP(), KeepData()),
                Button(text.DELETE(), DeleteData(), ButtonStyle.danger),
            ]
            await reply.show(Screen(text.REALLY_DELETE(), rows=[row]))

    @handles
    async def _keep(self, reply: Reply, tap: KeepData) -> None:
        await reply.in_place()
        await reply.show(Screen(text.KEPT()))

    @handles
    async def _delete(self, reply: Reply, tap: DeleteData) -> None:
        await reply.in_place()

        caller = reply.caller.discord_id
        naming_them = await self.store.earlier_games.lobbies_continuing(caller)
        # Their panels are locked, so that nothing about them is written after the erasure.
        async with self.admission.erasing(caller), AsyncExitStack() as locks:
            for table in await self.games.open_ever_joined_by(caller):
                await locks.enter_async_context(self.panels.lock(table.id, caller))
                with ignoring_stale():
                    await self.tables.change(table.id, partial(seating.forget, discord_id=caller))
                self.panels.cancel_pending(table.id, caller)
            await self.store.privacy.erase_person(caller)
        self.events.person_erased.emit()
        # Someone else's rematch, or a tournament, may have dealt them in just now.
        for game_id in await self.games.ids_with_erased_players():
            await self.tables.announce(game_id)
        for lobby in await self.games.load_many(naming_them):
            await self.channels.restore_table(lobby)
        await reply.show(Screen(text.DELETED()))


def _as_file(kept: object) -> Upload:
    name, data = "phase10-data.json", json.dumps(kept, ensure_ascii=False, indent=1).encode()
    if len(data) <= _LARGEST_UNZIPPED:
        return Upload.of(name, data)
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return Upload.of("phase10-data.zip", buffer.getvalue())
