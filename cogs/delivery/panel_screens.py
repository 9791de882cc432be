"""The screens that a player's panel shows."""

from bot.model.table import Occupant, Table
from bot.runtime.backlog import Backlog
from bot.store.games import Games
from bot.tables import seating
from bot.text.panel import GAME_OVER, MAY_BE_STALE
from bot.text.score_sheet import SCORE_SHEET
from bot.views.panel import Step
from cogs.additions import Additions
from cogs.buttons import Button
from cogs.delivery.panels_due import is_waiting
from cogs.message import Screen
from cogs.reply import Reply
from cogs.screens.current import private_screen, public_screen
from cogs.screens.panel import next_game_row
from cogs.taps.onlooker import ShowScores


class PanelScreens:
    def __init__(self, games: Games, additions: Additions, backlog: Backlog) -> None:
        self._games = games
        self._additions = additions
        self._backlog = backlog

    async def answering(
        self, reply: Reply, table: Table, occupant: Occupant, step: Step, warns: bool
    ) -> Screen:
        """Return the panel for a tap's own answer, which is drawn ahead of all others."""
        if table.closed and reply.in_dm:
            return _game_over(table)
        await self._backlog.wait_for_turn(answers_a_tap=True)
        return await self._panel(table, occupant, step, warns, reply)

    async def kept_current(
        self, reply: Reply, table: Table, occupant: Occupant, step: Step, warns: bool
    ) -> Screen:
        """Return the panel for a message that is sent or edited through an earlier tap."""
        await self._backlog.wait_for_turn()
        return await self._panel(table, occupant, step, warns, reply)

    async def untapped(self, table: Table, occupant: Occupant) -> Screen:
        """Return the panel for a message that nobody has tapped.

        That is not kept current: an edit at every turn would use up Discord's allowance.
        """
        await self._backlog.wait_for_turn()
        return await self._panel(table, occupant, Step(), is_waiting(table, occupant), reply=None)

    async def ending(self, table: Table) -> Screen:
        return await public_screen(table, self._additions)

    async def _panel(
        self, table: Table, occupant: Occupant, step: Step, warns: bool, reply: Reply | None
    ) -> Screen:
        """Return the panel, which `warns` that it may go stale if it will not be redrawn."""
        if table.closed:
            return await self.ending(table)
        offers_next_game = step == Step() and not table.should_alert(occupant)
        waiting = await self._next_game(reply, table) if reply and offers_next_game else None
        return await private_screen(
            table,
            occupant,
            step,
            note=MAY_BE_STALE() if warns else "",
            more_rows=[next_game_row(waiting)] if waiting else [],
            is_ephemeral=reply is not None and not reply.in_dm,
        )

    async def _next_game(self, reply: Reply, played: Table) -> Table | None:
        """Return the most urgent other game that waits on the player, if this one is over days."""
        if not played.timing.is_slow:
            return None
        discord_id = reply.caller.discord_id
        waiting = (
            table
            for table in await self._games.open_for(discord_id)
            if table.id != played.id
            and table.waits_on(discord_id)
            and not seating.seated(table, discord_id).away
            # A server's channel shows no hand from a game elsewhere.
            and (reply.in_dm or table.guild_id == played.guild_id)
        )
        return min(waiting, key=lambda table: table.timing.deadline, default=None)


def _game_over(table: Table) -> Screen:
    """Return a DM's panel for a closed game, whose ending is a separate message there."""
    sheet = Button(SCORE_SHEET(), ShowScores(table.id))
    return Screen(GAME_OVER(), rows=[[sheet]] if table.game and table.game.results else [])
