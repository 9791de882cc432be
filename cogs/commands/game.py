"""`/game`: opening a table, and the commands that stand for the table's buttons."""

from collections.abc import Mapping

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.engine.refusal import Refusal
from bot.engine.rules import EDITIONS
from bot.store.records import Table
from bot.tables import hosting, seating
from bot.tables.viewing import table_view
from bot.text import commands as described
from bot.text import lobby as text
from bot.views.people import Level, Reach
from bot.views.reasons import TableReason
from bot.views.timing import LIVE, TIMERS
from cogs.buttons import Action, Tap
from cogs.commands.finding import one_of, open_games
from cogs.reply import Reply
from cogs.screen import Screen
from cogs.screens.lobby import welcome
from cogs.services import Commands, Handler

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)

_SOLO_COMPUTERS = 2
_EDITIONS = [Choice(name=described.edition(key), value=key) for key in EDITIONS]
_TIMERS = [Choice(name=key, value=key) for key in TIMERS]
_LEVELS = [Choice(name=level.value, value=level.value) for level in Level]


class GameCommands(Commands):
    game = app_commands.Group(name="game", description=described.GAME)

    def handlers(self) -> Mapping[Action, Handler]:
        return {Action.REMATCH: self._rematch}

    @game.command(description=described.NEW)
    @app_commands.describe(
        edition=described.NEW_EDITION,
        timer=described.NEW_TIMER,
        computers=described.NEW_COMPUTERS,
        level=described.LEVEL,
    )
    @app_commands.choices(edition=_EDITIONS, timer=_TIMERS, level=_LEVELS)
    async def new(
        self,
        interaction: Interaction,
        edition: str = "classic",
        timer: str | None = None,
        computers: app_commands.Range[int, 1, 9] | None = None,
        level: str = Level.NORMAL.value,
    ) -> None:
        async with self.answering(interaction) as reply:
            guild_id = interaction.guild_id or 0
            if guild_id:
                _require_permissions(interaction)
            if await self.games.open_in(reply.channel_id):
                raise Refusal(TableReason.CHANNEL_TAKEN if guild_id else TableReason.SOLO_UNDER_WAY)
            await reply.openly()
            host = await self.store.players.remember(reply.caller.discord_id, guild_id, reply.name)
            # Alone, nobody is kept waiting.
            seconds = TIMERS[timer] if timer else LIVE if guild_id else 0
            table = hosting.new_table(guild_id, reply.channel_id, edition, seconds, host)
            for _ in range(computers or _SOLO_COMPUTERS * table.solo):
                table = seating.add_computer(table, Level(level))
            await (self._open_solo if table.solo else self._open_lobby)(reply, table)

    @game.command(description=described.JOIN)
    async def join(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.JOIN)

    @game.command(description=described.LEAVE)
    async def leave(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.LEAVE)

    @game.command(description=described.START)
    async def start(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.START)

    @game.command(name="add-computer", description=described.ADD_COMPUTER)
    @app_commands.describe(level=described.LEVEL)
    @app_commands.choices(level=_LEVELS)
    async def add_computer(self, interaction: Interaction, level: str = Level.NORMAL.value) -> None:
        await self._as_button(interaction, Action.ADD_COMPUTER, "", level)

    @game.command(description=described.OPTIONS)
    async def options(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.OPTIONS)

    @game.command(description=described.TIMER)
    @app_commands.describe(timer=described.NEW_TIMER)
    @app_commands.choices(timer=_TIMERS)
    async def timer(self, interaction: Interaction, timer: str) -> None:
        await self._as_button(interaction, Action.TIMER, timer)

    @game.command(description=described.KICK)
    @app_commands.describe(player=described.KICK_PLAYER)
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        await self._as_button(interaction, Action.KICK, str(player.id))

    @game.command(description=described.PAUSE)
    async def pause(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.PAUSE)

    @game.command(description=described.RESUME)
    async def resume(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.RESUME)

    @game.command(description=described.END)
    async def end(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.HOW_TO_END)

    async def _as_button(self, interaction: Interaction, action: Action, *details: str) -> None:
        async with self.answering(interaction) as reply:
            tables = await open_games(self.games, reply)
            await self.handle(reply, one_of(tables, reply, action, *details))

    async def _open_lobby(self, reply: Reply, table: Table) -> None:
        table = await self.tables.open(table)
        await self.channels.open_with(reply, table)
        host = table.occupants[0]
        if (
            host.player
            and host.reach is Reach.DM
            and await self.panels.welcome(table, host.player) is Reach.DMS_CLOSED
        ):
            await reply.aside(Screen(text.SEATED[Reach.DMS_CLOSED]))

    async def _open_solo(self, reply: Reply, table: Table) -> None:
        table = await self.tables.open(hosting.deal(table))
        try:
            await reply.show(welcome(text.solo_welcome(table_view(table))))
        finally:
            await self.tables.announce(table.id)

    async def _rematch(self, reply: Reply, tap: Tap) -> None:
        await reply.privately()
        last = await self.games.load(tap.game_id)
        table = await self.tables.open(hosting.rematch(last, reply.caller))
        await self.tables.announce(table.id)
        await reply.show(
            Screen(text.rematch(table.channel_id, dealt=table.game is not None, solo=table.solo))
        )


def _require_permissions(interaction: Interaction) -> None:
    """Commands arrive even where the bot cannot post."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    unneeded = "send_messages" if in_thread else "send_messages_in_threads"
    lacking = PERMISSIONS & ~interaction.app_permissions
    missing = [name for name, lacked in lacking if lacked and name != unneeded]
    if missing:
        raise Refusal(TableReason.MISSING_PERMISSIONS, permissions=missing)
