"""`/server`, for those with Manage Server."""

from discord import Interaction, Permissions, app_commands

from bot.text import commands as described
from bot.text import setup as text
from bot.views.setup import Defaults, Scope
from bot.views.timing import TIMERS
from cogs.buttons import Action, Tap
from cogs.commands.game import TIMER_CHOICES
from cogs.reply import Reply
from cogs.screen import Screen
from cogs.services import Commands


class ServerCommands(Commands):
    server = app_commands.Group(
        name="server",
        description=described.SERVER,
        default_permissions=Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    @server.command(description=described.SERVER_RULES)
    async def rules(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.handle(reply, Tap(Action.SETUP, details=(Scope.SERVER,)))

    @server.command(description=described.SERVER_DEFAULTS)
    @app_commands.describe(timer=described.NEW_TIMER, hints=described.SERVER_HINTS)
    @app_commands.choices(timer=TIMER_CHOICES)
    async def defaults(
        self, interaction: Interaction, timer: str | None = None, hints: bool | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            old = await self.store.servers.defaults(reply.managed_server)
            new = Defaults(
                old.setup,
                TIMERS[timer] if timer else old.timer,
                old.hints if hints is None else hints,
            )
            await self._keep(reply, new)

    @server.command(description=described.SERVER_RESET)
    async def reset(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._keep(reply, Defaults())

    async def _keep(self, reply: Reply, defaults: Defaults) -> None:
        await reply.privately()
        await self.store.servers.set_defaults(reply.managed_server, defaults)
        await reply.show(Screen(text.server_defaults(defaults)))
