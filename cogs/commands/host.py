"""Running a table: the handlers of the lobby's controls and of the options."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from bot.engine.refusal import Reason, Refusal
from bot.model.setup import TURNS
from bot.model.table import Table
from bot.model.timing import LENGTHS, TIMERS, is_slow_timer
from bot.tables import hosting, next_time, seating
from bot.tables.build_views import lobby_view, named, options_view
from bot.tables.hosting import Caller
from bot.text import lobby, options, timing
from bot.text.news import more_time
from bot.views.panel import Step
from cogs.commands.time_zones import ask_the_time
from cogs.commands.which_game import seat_of
from cogs.message import Screen
from cogs.reply import Reply
from cogs.screens import options as screens
from cogs.screens.current import as_of_now
from cogs.screens.lobby import how_far_ahead, lobby_menu, whose_head_start
from cogs.services import BaseCog, handles
from cogs.taps import host as taps
from cogs.taps.base import GameTap

P = ParamSpec("P")


class HostCommands(BaseCog):
    @handles
    async def _start(self, reply: Reply, tap: taps.Start) -> None:
        await reply.quietly()
        await self._change(reply, tap, hosting.start)
        await reply.confirm(lobby.STARTED())

    @handles
    async def _lobby_menu(self, reply: Reply, tap: taps.ShowLobbyMenu) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        seating.require_lobby(table)
        await _show_lobby_menu(reply, table)

    @handles
    async def _add_computer(self, reply: Reply, tap: taps.AddComputer) -> None:
        add = partial(hosting.add_computer, level=tap.level, seen=tap.computers_seen)
        if _is_from_the_lobby_menu(reply):
            await self._change_lobby(reply, tap, add)
            return
        await reply.quietly()
        table = await self._change(reply, tap, add)
        await reply.confirm(lobby.COMPUTER_ADDED())
        await ask_the_time(self.store, reply, table)

    @handles
    async def _remove_computer(self, reply: Reply, tap: taps.RemoveComputer) -> None:
        await self._change_lobby(reply, tap, hosting.remove_computer, tap.computers_seen)

    @handles
    async def _choose_level(self, reply: Reply, tap: taps.ChooseLevel) -> None:
        await self._change_lobby(reply, tap, hosting.choose_level, tap.level)

    @handles
    async def _choose_edition(self, reply: Reply, tap: taps.ChooseEdition) -> None:
        await self._change_lobby(
            reply, tap, hosting.change_setup, lambda old: old.switched_to(tap.edition)
        )

    @handles
    async def _choose_teams(self, reply: Reply, tap: taps.ChooseTeams) -> None:
        teams = "on" if tap.on else "off"
        await self._change_lobby(
            reply, tap, hosting.change_setup, lambda old: old.with_rule("teams", teams)
        )

    @handles
    async def _choose_turns(self, reply: Reply, tap: taps.ChooseTurns) -> None:
        await self._change_lobby(
            reply, tap, hosting.change_setup, lambda old: old.with_rule(TURNS, tap.turns)
        )

    @handles
    async def _choose_pace(self, reply: Reply, tap: taps.ChoosePace) -> None:
        timer = TIMERS[tap.timer]
        if (await self.games.load(tap.game_id)).game:
            await self._change_lobby(reply, tap, hosting.choose_timer, timer)
        else:
            over_days = is_slow_timer(timer)
            await self._change_lobby(reply, tap, hosting.choose_length, 0, over_days=over_days)

    @handles
    async def _choose_length(self, reply: Reply, tap: taps.ChooseLength) -> None:
        length, over_days = LENGTHS.get(tap.length, 0), tap.length == taps.OVER_DAYS
        await self._change_lobby(reply, tap, hosting.choose_length, length, over_days)

    @handles
    async def _choose_invite_only(self, reply: Reply, tap: taps.ChooseInviteOnly) -> None:
        await self._change_lobby(reply, tap, hosting.choose_invite_only, tap.on)

    @handles
    async def _same_as_last_time(self, reply: Reply, tap: taps.SameAsLastTime) -> None:
        await self._change_lobby(reply, tap, next_time.same_as_last_time)

    @handles
    async def _continue_here(self, reply: Reply, tap: taps.ContinueHere) -> None:
        table = await self.games.load(tap.game_id)
        last = await self.games.load(table.continues or table.last_time.unfinished)
        await self._change_lobby(reply, tap, next_time.continue_here, last)

    @handles
    async def _whose_head_start(self, reply: Reply, tap: taps.WhoseHeadStart) -> None:
        await reply.in_place()
        table = await self.games.load(tap.game_id)
        hosting.require_lobby_host(table, reply.caller)
        people = [(name, o.player.discord_id) for name, o in named(table) if o.player]
        if chosen := next((each for each in people if each[1] == tap.discord_id), None):
            await reply.show(how_far_ahead(table, *chosen))
        else:
            await reply.show(whose_head_start(table.id, people))

    @handles
    async def _give_head_start(self, reply: Reply, tap: taps.GiveHeadStart) -> None:
        await self._change_lobby(reply, tap, hosting.give_head_start, tap.discord_id, tap.phases)

    @handles
    async def _close(self, reply: Reply, tap: taps.CloseLobby) -> None:
        await self._change_lobby(reply, tap, hosting.close_lobby)

    @handles
    async def _options(self, reply: Reply, tap: taps.ShowOptions) -> None:
        await reply.privately()
        await _show_options(reply, await self.games.load(tap.game_id))

    @handles
    async def _back_to_options(self, reply: Reply, tap: taps.BackToOptions) -> None:
        await reply.in_place()
        await self._options(reply, taps.ShowOptions(tap.game_id))

    @handles
    async def _choose_timer(self, reply: Reply, tap: taps.ChooseTimer) -> None:
        await reply.in_place()
        table = await self._change(reply, tap, hosting.choose_timer, TIMERS[tap.timer])
        await _show_options(reply, table)

    @handles
    async def _allow_hints(self, reply: Reply, tap: taps.AllowHints) -> None:
        await reply.in_place()
        await _show_options(reply, await self._change(reply, tap, hosting.allow_hints, tap.allowed))

    @handles
    async def _set_invite_only(self, reply: Reply, tap: taps.SetInviteOnly) -> None:
        await reply.in_place()
        table = await self._change(reply, tap, hosting.choose_invite_only, tap.on)
        await _show_options(reply, table)

    @handles
    async def _pause(self, reply: Reply, tap: taps.Pause) -> None:
        await reply.in_place()
        await self._change(reply, tap, hosting.pause)
        await reply.show(Screen(timing.NOW_PAUSED()))

    @handles
    async def _resume(self, reply: Reply, tap: taps.Resume) -> None:
        await reply.in_place()
        table = await self._change(reply, tap, hosting.resume)
        if tap.seat is None:
            await reply.show(Screen(timing.NOW_RESUMED()))
        else:
            _, player = seat_of(table, reply, tap.seat)
            async with self.panels.lock(table.id, player.discord_id):
                await self.panels.show(reply, await self.games.load(table.id), player, Step())

    @handles
    async def _whom_to_kick(self, reply: Reply, tap: taps.WhomToKick) -> None:
        await reply.in_place()
        table = await self.games.load(tap.game_id)
        hosting.require_host(table, reply.caller)
        await reply.show(screens.whom_to_kick(options_view(table, reply.caller)))

    @handles
    async def _kick(self, reply: Reply, tap: taps.Kick) -> None:
        await reply.in_place()
        await self._change(reply, tap, hosting.kick, tap.discord_id)
        await reply.show(Screen(options.KICKED()))

    @handles
    async def _how_to_end(self, reply: Reply, tap: taps.HowToEnd) -> None:
        await reply.in_place()
        table = await self.games.load(tap.game_id)
        if table.game:
            hosting.require_host(table, reply.caller)
            await reply.show(screens.how_to_end(table.id))
        else:
            await self._change(reply, tap, hosting.close_lobby)
            await reply.show(Screen(lobby.CLOSED()))

    @handles
    async def _finish_round(self, reply: Reply, tap: taps.FinishRound) -> None:
        await reply.in_place()
        await self._change(reply, tap, hosting.finish_after_round)
        await reply.show(Screen(options.LAST_ROUND()))

    @handles
    async def _play_on(self, reply: Reply, tap: taps.PlayOn) -> None:
        await reply.in_place()
        table = await self._change(reply, tap, hosting.take_back_last_round)
        await _show_options(reply, table, options.PLAYING_ON())

    @handles
    async def _add_time(self, reply: Reply, tap: taps.AddTime) -> None:
        await reply.in_place()
        table = await self._change(reply, tap, hosting.add_time, tap.added_seen)
        await _show_options(reply, table, more_time(table.timing) if table.timing.added else "")

    @handles
    async def _end(self, reply: Reply, tap: taps.EndGame) -> None:
        await reply.in_place()
        await self._change(reply, tap, hosting.end)
        await reply.show(Screen(lobby.ENDED()))

    async def _change_lobby(
        self,
        reply: Reply,
        tap: GameTap,
        change: Callable[Concatenate[Table, Caller, P], Table],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> None:
        """Make a change that the lobby will show, and redraw its menu if that was tapped."""
        if _is_from_the_lobby_menu(reply):
            await reply.in_place()
            table = await self._change(reply, tap, change, *arguments, **keywords)
            await _show_lobby_menu(reply, table)
        else:
            await reply.quietly()
            table = await self._change(reply, tap, change, *arguments, **keywords)
        await ask_the_time(self.store, reply, table)

    async def _change(
        self,
        reply: Reply,
        tap: GameTap,
        change: Callable[Concatenate[Table, Caller, P], Table],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> Table:
        """Store `change(table, caller, ...)` for the tap's table, and return the new table."""
        return await self.tables.change(
            tap.game_id, lambda table: change(table, reply.caller, *arguments, **keywords)
        )


def _is_from_the_lobby_menu(reply: Reply) -> bool:
    tapped = reply.interaction.message
    return tapped is not None and tapped.flags.ephemeral and not reply.in_dm


async def _show_lobby_menu(reply: Reply, table: Table) -> None:
    if table.closed:
        await reply.show(Screen(lobby.CLOSED()))
    elif table.game:  # the pace can still be changed from a menu that was left open
        await _show_options(reply, table)
    else:
        seated = table.occupant(reply.caller.discord_id) is not None
        may_sit = seating.is_welcome(table, reply.caller.discord_id)
        may_host = hosting.may_host(table, reply.caller)
        view = lobby_view(table)
        await reply.show(lobby_menu(view, seated=seated, may_sit=may_sit, may_host=may_host))


async def _show_options(reply: Reply, table: Table, news: str = "") -> None:
    view = options_view(as_of_now(table), reply.caller)
    await reply.show(screens.options(view, news))
