"""Reactions and hints taken: what a table is shown in passing, and which is no part of its game.

They are kept in memory alone. So they raise no version and touch no clock, and no message falls
due because of one: they appear on whatever is drawn next.
"""

from msgspec.structs import replace

from bot.model.recent import Aside, Reaction
from bot.model.table import Occupant, Table
from bot.runtime import Runtime

# The channel's table is edited as a turn ends, so a reaction has to outlast the turn it is made in.
_REACTION_TURNS = 2
_REACTION_SECONDS = 15  # at the least, since computers' turns are over in a moment


class Asides:
    def __init__(self, runtime: Runtime) -> None:
        self._clock = runtime.clock
        self._by_game: dict[int, tuple[Aside, ...]] = {}  # oldest first
        runtime.events.table_changed.listen(self._forget_if_closed)

    def add(self, table: Table, occupant: Occupant, reaction: Reaction | None) -> None:
        """Note a reaction or, with None, a hint taken, replacing the person's last of its kind."""
        assert occupant.player
        if table.closed or not table.has_company:
            return
        fresh = Aside(occupant.player.key, reaction, table.turn, self._clock().timestamp())
        kept = (
            each
            for each in self._by_game.get(table.id, ())
            if (each.player, each.is_hint) != (fresh.player, fresh.is_hint)
        )
        self._by_game[table.id] = (*kept, fresh)

    def on(self, table: Table) -> Table:
        """Return the table for drawing, with the asides that have not yet faded."""
        if table.id not in self._by_game:
            return table
        seated = {each.player.key for each in table.occupants if each.player}
        unfaded = (each for each in self._by_game[table.id] if not self._has_faded(each, table))
        asides = tuple(each for each in unfaded if each.player in seated)
        return replace(table, recent=replace(table.recent, asides=asides))

    def _forget_if_closed(self, table: Table) -> None:
        if table.closed:
            self._by_game.pop(table.id, None)

    def _has_faded(self, aside: Aside, table: Table) -> bool:
        turns = table.turn - aside.turn
        if aside.is_hint:
            # By then everyone else has had a panel that tells of it. A lap is told in the next.
            return turns >= (2 if table.at_once else table.circuit)
        seconds = self._clock().timestamp() - aside.made_at
        return turns >= _REACTION_TURNS and seconds >= _REACTION_SECONDS
