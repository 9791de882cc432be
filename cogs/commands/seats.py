"""Joining, leaving, choosing a partner, and choosing where one's hand is sent."""

from functools import partial

from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery
from bot.model.reasons import TableReason
from bot.model.table import Status, Table
from bot.tables import seating, teams
from bot.tables.build_views import named, table_view
from bot.text import game_list
from bot.text import lobby as text
from bot.views.panel import Step
from cogs.commands.time_zones import ask_the_time
from cogs.commands.which_game import seat_of
from cogs.message import Screen
from cogs.reply import Question, Reply
from cogs.screens.lobby import left, really_end, which_partner, which_seat
from cogs.services import BaseCog, handles
from cogs.taps import seats as taps


class SeatCommands(BaseCog):
    @handles
    async def _join(self, reply: Reply, tap: taps.Join) -> None:
        await self._seat_or_ask(reply, tap.game_id, None)

    async def _seat_or_ask(self, reply: Reply, game_id: int, reach: HandDelivery | None) -> None:
        """Seat the caller. In play, first ask a newcomer whether they want a computer's seat."""
        await reply.privately()
        table, caller = await self.games.load(game_id), reply.caller.discord_id
        seating.require_welcome(table, caller)
        can_take_over = table.status is Status.PLAYING and table.computers
        if can_take_over and not seating.own_old_seat(table, caller):
            await reply.show(which_seat(table_view(table)))
        else:
            await self._sit(reply, table, None, reach)

    @handles
    async def _take_seat(self, reply: Reply, tap: taps.TakeSeat) -> None:
        await reply.in_place()
        await self._sit(reply, await self.games.load(tap.game_id), tap.computer_seat, None)

    async def _sit(
        self, reply: Reply, table: Table, seat: int | None, reach: HandDelivery | None
    ) -> None:
        old = seating.own_old_seat(table, reply.caller.discord_id)
        if old and old.player:
            player, reach = old.player, reach or old.reach
        elif reply.in_dm:  # only in the channel is it certain that they may see the channel
            raise Refusal(TableReason.SERVERS_ONLY)
        else:
            player = await self.remember_caller(reply, table.guild_id)
            reach = reach or player.preferences.reach
        # Locked so that, in play, the welcome arrives before the first panel.
        async with self.panels.lock(table.id, player.discord_id):
            table = await self.tables.change(
                table.id, partial(seating.join, player=player, reach=reach, seat=seat)
            )
            if reach is HandDelivery.DM:
                reach = await self.panels.welcome(table, player)
        seated = text.SEATED[reach]()
        if table.game and not table.is_dealt_in(seating.seated(table, player.discord_id).seat):
            seated = f"{text.NEXT_DEAL()} {seated}"
        if not reply.in_dm and reply.channel_id != table.channel_id:
            seated = f"{game_list.seated_in(table.channel_id)} {seated}"
        await reply.show(Screen(seated))
        await ask_the_time(self.store, reply, table)

    @handles
    async def _choose_delivery(self, reply: Reply, tap: taps.ChooseDelivery) -> None:
        """Set where the hand goes. The lobby's button also seats the caller if need be."""
        reach, table = tap.delivery, await self.games.load(tap.game_id)
        if tap.seat is None and table.occupant(reply.caller.discord_id) is None:
            await self._seat_or_ask(reply, tap.game_id, reach)
            return
        await (reply.privately() if tap.seat is None else reply.in_place())
        before, player = seat_of(table, reply, tap.seat)
        choose = partial(seating.choose_delivery, discord_id=player.discord_id, reach=reach)
        async with self.panels.lock(table.id, player.discord_id):
            table = await self.tables.change(table.id, choose)
            if reach is HandDelivery.DM and before.reach is not reach and not reply.in_dm:
                reach = await self.panels.welcome(table, player)
            if tap.seat is None:
                await reply.show(Screen(text.SEATED[reach]()))
            else:
                await self.panels.show(reply, await self.games.load(table.id), player, Step())
                await reply.send_private(Screen(text.SEATED[reach]()))

    @handles
    async def _leave(
        self, reply: Reply, tap: taps.LeaveLobby | taps.Leave | taps.LeaveAndEnd
    ) -> None:
        await reply.in_place()

        def leave(table: Table) -> Table:
            leaver, _ = seat_of(table, reply, tap.seat)
            if isinstance(tap, taps.LeaveLobby):
                seating.require_lobby(table)  # a late tap there must not forfeit a game
            ends_the_game = table.game and seating.is_last_person(table, leaver)
            if ends_the_game and not isinstance(tap, taps.LeaveAndEnd):
                raise Question(really_end(table.id))
            return seating.leave(table, leaver)

        table = await self.tables.change(tap.game_id, leave)
        if table.closed:
            await reply.show(Screen(text.ENDED() if table.game else text.CLOSED()))
        else:
            await reply.show(left(table, reply.caller.discord_id))

    @handles
    async def _stay(self, reply: Reply, tap: taps.Stay) -> None:
        await reply.in_place()
        seat_of(await self.games.load(tap.game_id), reply)
        await reply.show(Screen(text.STAYED()))

    @handles
    async def _which_partner(self, reply: Reply, tap: taps.WhichPartner) -> None:
        table = await self.games.load(tap.game_id)
        teams.require_teams(table)
        me, _ = seat_of(table, reply)
        others = [(name, o) for name, o in named(table) if o.seat != me.seat]
        alone = seating.wanting_partners(table)
        free = [(name, o.player.discord_id) for name, o in others if o.player and o in alone]
        paired = [(name, o.player.discord_id) for name, o in others if o.player and o not in alone]
        await reply.show(which_partner(table.id, free, paired))

    @handles
    async def _choose_partner(self, reply: Reply, tap: taps.TeamUp | taps.SwapIntoTeam) -> None:
        await reply.in_place()
        caller = reply.caller.discord_id
        if isinstance(tap, taps.SwapIntoTeam):
            change = partial(teams.swap_into_team, discord_id=caller, partner=tap.partner_id)
        else:
            change = partial(teams.team_up, discord_id=caller, partner=tap.partner_id)
        await self.tables.change(tap.game_id, change)
        await reply.show(Screen(text.TEAM_CHANGED()))
