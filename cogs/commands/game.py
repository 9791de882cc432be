"""`/game`, and the lobby's buttons."""

from collections.abc import Mapping
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.engine.refusal import Refusal
from bot.engine.rules import EDITIONS
from bot.store.records import Player, Table
from bot.tables import seating
from bot.text import commands as described
from bot.text import lobby as text
from bot.views.panel import Step
from bot.views.people import Reach
from bot.views.reasons import TableReason
from cogs.buttons import Action, Tap
from cogs.commands.finding import one_of, open_games, seat_of
from cogs.reply import Reply, answering
from cogs.screen import Screen
from cogs.services import Commands, Handler

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


class GameCommands(Commands):
    game = app_commands.Group(name="game", description=described.GAME)

    def handlers(self) -> Mapping[Action, Handler]:
        return {
            Action.JOIN: self._join,
            Action.LEAVE_LOBBY: self._leave,
            Action.LEAVE: self._leave,
            Action.REACH: self._choose_reach,
            Action.START: self._start,
            Action.ADD_COMPUTER: self._add_computer,
            Action.REMOVE_COMPUTER: self._remove_computer,
            Action.EDITION: self._choose_edition,
            Action.CLOSE: self._close,
            Action.END: self._end,
        }

    @game.command(description=described.NEW)
    @app_commands.describe(edition=described.NEW_EDITION)
    @app_commands.choices(
        edition=[app_commands.Choice(name=described.edition(key), value=key) for key in EDITIONS]
    )
    async def new(self, interaction: Interaction, edition: str = "classic") -> None:
        async with answering(interaction) as reply:
            if interaction.guild_id is None:
                raise Refusal(TableReason.SERVERS_ONLY)
            _require_permissions(interaction)
            if await self.games.open_in(reply.channel_id):
                raise Refusal(TableReason.CHANNEL_TAKEN)
            await reply.openly()
            host = await self._remember(reply, interaction.guild_id)
            table = await self.tables.open(interaction.guild_id, reply.channel_id, edition, host)
            await self.channels.open_with(reply, table)
            if await self.panels.welcome(table, host) is Reach.DMS_CLOSED:
                await reply.aside(Screen(text.SEATED[Reach.DMS_CLOSED]))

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
    async def add_computer(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.ADD_COMPUTER)

    @game.command(description=described.END)
    async def end(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Action.END)

    async def _as_button(self, interaction: Interaction, action: Action) -> None:
        async with answering(interaction) as reply:
            tap = one_of(await open_games(self.games, reply), reply, action)
            await self.handlers()[action](reply, tap)

    async def _join(self, reply: Reply, tap: Tap, reach: Reach = Reach.DM) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        if reply.in_dm:  # where the server's nickname is not to be had
            raise Refusal(TableReason.SERVERS_ONLY)
        player = await self._remember(reply, table.guild_id)
        table = await self.tables.change(
            table.id, partial(seating.join, player=player, reach=reach)
        )
        if reach is Reach.DM:
            reach = await self.panels.welcome(table, player)
        await reply.show(Screen(text.SEATED[reach]))

    async def _choose_reach(self, reply: Reply, tap: Tap) -> None:
        """From the lobby this also takes a seat; from a panel it goes back to the turn."""
        await reply.in_place()
        reach, table = Reach(tap.details[0]), await self.games.load(tap.game_id)
        if tap.seat is None and table.occupant(reply.caller.discord_id) is None:
            await self._join(reply, tap, reach)
            return
        before, player = seat_of(table, reply, tap.seat)
        choose = partial(seating.choose_reach, discord_id=player.discord_id, reach=reach)
        async with self.panels.hold(table, player):
            table = await self.tables.change(table.id, choose)
            if reach is Reach.DM and before.reach is not reach and not reply.in_dm:
                reach = await self.panels.welcome(table, player)
            if tap.seat is None:
                await reply.show(Screen(text.SEATED[reach]))
            else:
                await self.panels.show(reply, await self.games.load(table.id), player, Step())
                await reply.aside(Screen(text.SEATED[reach]))

    async def _leave(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()

        def leave(table: Table) -> Table:
            seat_of(table, reply, tap.seat)
            if tap.action is Action.LEAVE_LOBBY:
                seating.require_lobby(table)  # a late tap there must not forfeit a game
            return seating.leave(table, reply.caller)

        table = await self.tables.change(tap.game_id, leave)
        await reply.show(Screen(text.left(table.channel_id)))

    async def _start(self, reply: Reply, tap: Tap) -> None:
        await reply.quietly()
        await self.tables.change(tap.game_id, partial(seating.start, caller=reply.caller))
        await reply.confirm(text.STARTED)

    async def _add_computer(self, reply: Reply, tap: Tap) -> None:
        await reply.quietly()
        seen = int(tap.details[0]) if tap.details else None
        add = partial(seating.add_computer, caller=reply.caller, seen=seen)
        await self.tables.change(tap.game_id, add)
        await reply.confirm(text.COMPUTER_ADDED)

    async def _remove_computer(self, reply: Reply, tap: Tap) -> None:
        await reply.quietly()
        remove = partial(seating.remove_computer, caller=reply.caller, seen=int(tap.details[0]))
        await self.tables.change(tap.game_id, remove)

    async def _choose_edition(self, reply: Reply, tap: Tap) -> None:
        await reply.quietly()
        choose = partial(seating.choose_edition, caller=reply.caller, edition=tap.details[0])
        await self.tables.change(tap.game_id, choose)

    async def _close(self, reply: Reply, tap: Tap) -> None:
        await reply.quietly()
        await self.tables.change(tap.game_id, partial(seating.close_lobby, caller=reply.caller))
        await reply.confirm(text.CLOSED)

    async def _end(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        table = await self.tables.change(tap.game_id, partial(seating.end, caller=reply.caller))
        await reply.show(Screen(text.ENDED if table.game else text.CLOSED))

    async def _remember(self, reply: Reply, guild_id: int) -> Player:
        return await self.store.players.remember(reply.caller.discord_id, guild_id, reply.name)


def _require_permissions(interaction: Interaction) -> None:
    """Commands arrive even where the bot cannot post."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    unneeded = "send_messages" if in_thread else "send_messages_in_threads"
    lacking = PERMISSIONS & ~interaction.app_permissions
    missing = [name for name, lacked in lacking if lacked and name != unneeded]
    if missing:
        raise Refusal(TableReason.MISSING_PERMISSIONS, permissions=missing)
