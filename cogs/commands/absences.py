"""Play for me: handing one's seat to a computer. `cogs.attendance` gives it back."""

from functools import partial

from bot.engine.refusal import Reason, Refusal
from bot.model import verdict
from bot.model.table import Handover
from bot.tables import seating
from bot.text import absences as text
from cogs.buttons import Button
from cogs.commands.which_game import seat_of
from cogs.message import Screen
from cogs.reply import Reply
from cogs.services import BaseCog, handles
from cogs.taps.seats import AskPlayForMe, PlayForMe


class AbsenceCommands(BaseCog):
    @handles
    async def _ask(self, reply: Reply, tap: AskPlayForMe) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        occupant, _ = seat_of(table, reply, tap.seat)
        spare = verdict.turns_to_spare(table, occupant, await self.games.move_counts(table.id))
        has_partner = any(each.active_key and each != occupant for each in table.at(occupant.seat))
        question = text.question(spare, has_partner, bool(table.policy.next_game_in))
        rows = [
            [Button(label(), PlayForMe(table.id, handover))]
            for handover, label in text.FOR_HOW_LONG.items()
            if handover is not Handover.ROUND or not table.setup.rules.dice  # where that is a turn
        ]
        never_mind = Button(text.NEVER_MIND(), PlayForMe(table.id))
        await reply.show(Screen(question, rows=[*rows, [never_mind]]))

    @handles
    async def _hand_over(self, reply: Reply, tap: PlayForMe) -> None:
        await reply.in_place()
        if tap.handover is None:  # if they had handed it over, the tap itself took it back
            await reply.show(Screen(text.NOT_HANDED_OVER()))
            return
        caller = reply.caller.discord_id
        change = partial(seating.hand_over, discord_id=caller, handover=tap.handover)
        await self.tables.change(tap.game_id, change)
        take_it_back = Button(text.TAKE_IT_BACK(), PlayForMe(tap.game_id))
        await reply.show(Screen(text.HANDED_OVER(), rows=[[take_it_back]]))
