"""Play for me: handing one's seat to a computer. `cogs.attendance` gives it back."""

from bot.engine.refusal import Reason, Refusal
from bot.model import verdict
from bot.model.reasons import TableReason
from bot.model.table import Handover, Table
from bot.store.games import NO_TURNS_TO_SPARE
from bot.store.ledger import Entry
from bot.tables import seating
from bot.tables.build_views import handover_view
from bot.text import absences as text
from bot.text.language import switch_to
from bot.text.timing import IM_BACK
from cogs.buttons import Button
from cogs.commands.which_game import seat_of
from cogs.delivery.announcer import Announcement
from cogs.message import Screen
from cogs.reply import Reply
from cogs.screens.absences import for_how_long, handed_over
from cogs.services import BaseCog, Services, handles
from cogs.taps.panel import ShowHand
from cogs.taps.seats import AskPlayForMe, PlayForMe


class AbsenceCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.events.table_changed.listen(self._schedule_warning)
        self.announcer.compose_with(NO_TURNS_TO_SPARE, self._compose_warning)

    @handles
    async def _ask(self, reply: Reply, tap: AskPlayForMe) -> None:
        await reply.privately()
        table, spare = await self._table_and_spare_turns(reply, tap)
        await reply.show(for_how_long(handover_view(table, seat_of(table, reply)[0], spare)))

    @handles
    async def _hand_over(self, reply: Reply, tap: PlayForMe) -> None:
        await reply.in_place()
        _, spare = await self._table_and_spare_turns(reply, tap)
        if (handover := tap.handover) is None:  # the tap itself has taken any handover back
            await reply.show(Screen(text.NOT_HANDED_OVER()))
            return

        def hand_over(table: Table) -> Table:
            if handover is Handover.ROUND and tap.round != table.round:
                raise Refusal(TableReason.STALE)
            return seating.hand_over(table, reply.caller.discord_id, handover, spare)

        await self.tables.change(tap.game_id, hand_over)
        await reply.show(handed_over(tap.game_id))

    async def _table_and_spare_turns(
        self, reply: Reply, tap: AskPlayForMe | PlayForMe
    ) -> tuple[Table, int]:
        """Return the table and the caller's turns to spare there, or refuse."""
        table = await self.games.load(tap.game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        occupant, _ = seat_of(table, reply, tap.seat)
        counts = await self.games.move_counts(table.id)
        return table, verdict.turns_to_spare(table, occupant, counts)

    def _schedule_warning(self, table: Table) -> None:
        if table.out_of_turns_to_spare:
            self.announcer.schedule_new_entries(table.guild_id)

    async def _compose_warning(self, entry: Entry) -> Announcement | None:
        """Return the warning to those who lose their place if a computer plays one more turn."""
        for table in await self.games.load_many([entry.subject]):
            switch_to(await self.store.servers.language_at(table))
            spent = () if table.closed else table.out_of_turns_to_spare
            screen = Screen(text.NONE_TO_SPARE(), rows=[[Button(IM_BACK(), ShowHand(table.id))]])
            players = [each.player for each in spent if each.player]
            return Announcement(screen, [table.channel_id], addressees=players)
        return None
