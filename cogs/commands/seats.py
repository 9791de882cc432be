"""A person's own seat: joining, leaving, where their hand goes, and `/settings`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.store.records import Status, Table
from bot.tables import seating
from bot.tables.viewing import named, table_view
from bot.text import commands as described
from bot.text import lobby as text
from bot.text.options import SETTING_LABELS
from bot.views.panel import Step
from bot.views.people import Reach
from bot.views.reasons import TableReason
from cogs.buttons import Action, Tap
from cogs.commands.finding import seat_of
from cogs.reply import Reply
from cogs.screen import Screen
from cogs.screens.lobby import which_partner, which_seat
from cogs.screens.options import settings
from cogs.services import Commands, Handler


class SeatCommands(Commands):
    def handlers(self) -> Mapping[Action, Handler]:
        return {
            Action.JOIN: self._join,
            Action.TAKE_SEAT: self._take_seat,
            Action.LEAVE_LOBBY: self._leave,
            Action.LEAVE: self._leave,
            Action.REACH: self._choose_reach,
            Action.WHICH_PARTNER: self._which_partner,
            Action.PARTNER: self._team_up,
            Action.SETTINGS: self._settings,
            Action.SETTING: self._change_setting,
        }

    @app_commands.command(description=described.SETTINGS)
    async def settings(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._settings(reply, Tap(Action.SETTINGS))

    async def _join(self, reply: Reply, tap: Tap, reach: Reach | None = None) -> None:
        """In play, a newcomer is first asked whether they want a computer's seat."""
        await reply.privately()
        table, caller = await self.games.load(tap.game_id), reply.caller.discord_id
        seating.require_welcome(table, caller)
        if (
            table.status is Status.PLAYING
            and table.computers
            and not seating.own_old_seat(table, caller)
        ):
            await reply.show(which_seat(table_view(table)))
        else:
            await self._sit(reply, table, None, reach)

    async def _take_seat(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        seat = int(tap.details[0]) if tap.details else None
        await self._sit(reply, await self.games.load(tap.game_id), seat, None)

    async def _sit(self, reply: Reply, table: Table, seat: int | None, reach: Reach | None) -> None:
        if reply.in_dm:  # where the server's nickname is not to be had
            raise Refusal(TableReason.SERVERS_ONLY)
        player = await self.store.players.remember(
            reply.caller.discord_id, table.guild_id, reply.name
        )
        reach = reach or player.preferences.reach
        # Held so that, in play, the welcome arrives before the first panel.
        async with self.panels.hold(table.id, player.discord_id):
            table = await self.tables.change(
                table.id, partial(seating.join, player=player, reach=reach, seat=seat)
            )
            if reach is Reach.DM:
                reach = await self.panels.welcome(table, player)
        waits = table.game and not table.was_dealt_in(seating.seated(table, player.discord_id))
        await reply.show(Screen(f"{text.NEXT_DEAL} " * bool(waits) + text.SEATED[reach]))

    async def _choose_reach(self, reply: Reply, tap: Tap) -> None:
        """From the lobby this also takes a seat; from a panel it goes back to the turn."""
        reach, table = Reach(tap.details[0]), await self.games.load(tap.game_id)
        if tap.seat is None and table.occupant(reply.caller.discord_id) is None:
            await self._join(reply, tap, reach)
            return
        await (reply.privately() if tap.seat is None else reply.in_place())
        before, player = seat_of(table, reply, tap.seat)
        choose = partial(seating.choose_reach, discord_id=player.discord_id, reach=reach)
        async with self.panels.hold(table.id, player.discord_id):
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
            leaver, _ = seat_of(table, reply, tap.seat)
            if tap.action is Action.LEAVE_LOBBY:
                seating.require_lobby(table)  # a late tap there must not forfeit a game
            return seating.leave(table, leaver)

        table = await self.tables.change(tap.game_id, leave)
        await reply.show(Screen(text.left(table.guild_id, table.channel_id)))

    async def _which_partner(self, reply: Reply, tap: Tap) -> None:
        table = await self.games.load(tap.game_id)
        seating.require_teams(table)
        me, _ = seat_of(table, reply)
        free = [each for each in seating.wanting_partners(table) if each != me]
        partners = [
            (name, o.player.discord_id) for name, o in named(table) if o.player and o in free
        ]
        await reply.show(which_partner(table.id, partners))

    async def _team_up(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        partner = int(tap.details[0]) if tap.details else None
        change = partial(seating.team_up, discord_id=reply.caller.discord_id, partner=partner)
        await self.tables.change(tap.game_id, change)
        await reply.show(Screen(text.TEAM_CHANGED))

    async def _settings(self, reply: Reply, tap: Tap) -> None:
        await reply.show(settings(reply.preferences))

    async def _change_setting(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        caller, (name, written) = reply.caller.discord_id, tap.details
        value = next(each for each in SETTING_LABELS[name] if str(each) == written)
        preferences = replace(reply.preferences, **{name: value})
        await self.store.players.set_preferences(caller, preferences)
        await reply.show(settings(preferences))
        for table in await self.games.open_for(caller):
            if isinstance(value, Reach) and not table.solo:
                with suppress(Refusal):
                    await self.tables.change(
                        table.id, partial(seating.choose_reach, discord_id=caller, reach=value)
                    )
            await self.tables.announce(table.id)
