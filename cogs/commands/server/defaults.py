"""Those with Manage Server choose what new games start from, and the language."""

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.model.setup import Defaults
from bot.model.timing import LENGTHS, TIMERS
from bot.text import commands as described
from bot.text import server as text
from bot.text.settings import FOLLOW_DISCORD, language_labels
from bot.views.menus import Scope
from cogs.commands.game import LENGTH_CHOICES, TIMER_CHOICES
from cogs.commands.server.group import server
from cogs.message import Screen
from cogs.reply import Reply
from cogs.services import Commands
from cogs.taps.setup import ShowSetup
from cogs.translation import choices


class DefaultsCommands(Commands):
    @server.command(description=described.SERVER_RULES)
    async def rules(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.handle(reply, ShowSetup(Scope.SERVER))

    @server.command(description=described.SERVER_DEFAULTS)
    @app_commands.describe(
        timer=described.NEW_TIMER, hints=described.SERVER_HINTS, length=described.NEW_LENGTH
    )
    @app_commands.choices(timer=TIMER_CHOICES, length=LENGTH_CHOICES)
    async def defaults(
        self,
        interaction: Interaction,
        timer: str | None = None,
        hints: bool | None = None,
        length: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            old = await self.store.servers.defaults(reply.managed_server)
            new = replace(
                old,
                timer=TIMERS[timer] if timer else old.timer,
                hints=old.hints if hints is None else hints,
                length=LENGTHS[length] if length else old.length,
            )
            await self._save(reply, new)

    @server.command(description=described.SERVER_LANGUAGE)
    @app_commands.describe(language=described.SERVER_LANGUAGE_CHOICE)
    @app_commands.choices(language=choices(language_labels()))
    async def language(self, interaction: Interaction, language: str) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            chosen = "" if language == FOLLOW_DISCORD else language
            await self.store.servers.set_language(reply.managed_server, chosen)
            await reply.show(Screen(text.language(chosen)))
            game_ids = list(await self.games.open_channels(reply.managed_server))
            for table in await self.games.some(game_ids):
                await self.channels.check_on(table)  # which redraws it in the new language

    @server.command(description=described.SERVER_RESET)
    async def reset(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._save(reply, Defaults())

    async def _save(self, reply: Reply, defaults: Defaults) -> None:
        await reply.privately()
        await self.store.servers.set_defaults(reply.managed_server, defaults)
        await reply.show(Screen(text.defaults(defaults)))
