"""Showing the table a waiting player's reaction."""

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.views.panel import Step
from cogs.admission import RateLimit
from cogs.commands.which_game import seat_of
from cogs.reply import Reply
from cogs.services import BaseCog, Services, handles
from cogs.taps.panel import React

REACTIONS, REACTION_SECONDS = 3, 30


class ReactionCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._limit = RateLimit(REACTIONS, REACTION_SECONDS)

    @handles
    async def _react(self, reply: Reply, tap: React) -> None:
        await reply.in_place()
        async with self.panels.lock(tap.game_id, reply.caller.discord_id):
            table = await self.games.load(tap.game_id)
            occupant, player = seat_of(table, reply, tap.seat)
            if not self._limit.spend(reply.interaction):
                raise Refusal(
                    TableReason.TOO_MANY_REACTIONS, limit=REACTIONS, seconds=REACTION_SECONDS
                )
            self.panels.show_aside(table, occupant, tap.reaction)
            await self.panels.show(reply, table, player, Step())
