"""The path from a slash command or a tap to a move, and to the panel that shows its result."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from discord import Interaction
from msgspec.structs import replace

from bot.engine.refusal import Reason, Refusal
from bot.model.reasons import TableReason
from bot.model.table import Occupant, Table
from bot.tables import seating, thinking
from bot.tables.build_views import panel_view
from bot.tables.requests import interpret
from bot.tables.service import rehearse
from bot.text import choices, suggestions
from bot.views.panel import Ask, CardPanel, DicePanel, Meaning, Request, Step, Verb
from cogs.autocomplete import Choices, suggested_matches
from cogs.commands.time_zones import ask_the_time
from cogs.commands.typed_moves import as_tap
from cogs.commands.which_game import games_to_move_in, seat_of, which_game
from cogs.reply import Question, Reply
from cogs.services import BaseCog
from cogs.taps.panel import GoToStep, MakeMove

P = TypeVar("P", CardPanel, DicePanel)

_ACKNOWLEDGE_AFTER_SECONDS = 1.5  # half of what Discord allows for a first answer


class MoveFlow(BaseCog):
    """The base of the cogs whose commands make moves."""

    async def suggest(
        self,
        interaction: Interaction,
        typed: str,
        offers: Callable[[P], dict[str, str]],
        kind: type[P],
    ) -> Choices:
        """Return the `offers` that match what is typed, if the one game meant is of this kind."""
        async with self.suggesting(interaction) as reply:
            tables = await games_to_move_in(self.games, reply)
            if len(tables) == 1 and isinstance(view := _view(tables[0], reply), kind):
                offered = await thinking.for_table(tables[0], partial(offers, view))
                return suggested_matches(offered, typed)
        return []

    async def play_command(self, interaction: Interaction, request: Request) -> None:
        """Make a typed move, or ask what it leaves open, and answer with a new panel."""
        async with self.answering(interaction) as reply:
            cards, choice = map(suggestions.value_in, (request.cards, request.choice))
            request = replace(request, cards=cards, choice=choice)
            tables = await games_to_move_in(self.games, reply)
            if len(tables) > 1:
                raise _ask_which_game(tables, reply, request)
            [table] = tables
            occupant, player = seat_of(table, reply)
            # Before the reply is begun, because in a DM only a refusal is to be ephemeral.
            meaning = await _interpret_in_time(table, reply, _with_seat_for_mention(table, request))
            if not isinstance(meaning, Step):
                rehearse(table, occupant, meaning)
            await _begin_panel(reply)
            async with self.panels.lock(table.id, player.discord_id):
                table, step = await self._carry_out(table, occupant, meaning)
                self._tell_of_hint(table, occupant, step)
                await self.panels.show(reply, table, player, step)
            await ask_the_time(self.store, reply, table)

    async def show_hand(self, reply: Reply, game_id: int) -> None:
        table = await self.games.load(game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        _, player = seat_of(table, reply)
        if table.game is None:
            raise Refusal(TableReason.NOT_STARTED)
        await _begin_panel(reply)
        async with self.panels.lock(table.id, player.discord_id):
            await self.panels.show(reply, await self.games.load(table.id), player, Step())

    async def play_tap(self, reply: Reply, tap: GoToStep | MakeMove) -> None:
        """Do what a panel's button asks, and redraw the panel. An old tap only redraws it."""
        await reply.in_place()
        async with self.panels.lock(tap.game_id, reply.caller.discord_id):
            table = await self.games.load(tap.game_id)
            occupant, player = seat_of(table, reply, tap.seat)
            halted = table.closed or (table.timing.pause and isinstance(tap, MakeMove))
            if halted or tap.moves != table.moves_of(occupant.seat):
                step = Step()
            elif isinstance(tap, GoToStep):
                step = tap.step
            else:
                meaning = await _interpret(table, reply, tap.request)
                table, step = await self._carry_out(table, occupant, meaning)
            self._tell_of_hint(table, occupant, step)
            await self.panels.show(reply, table, player, step)
        await ask_the_time(self.store, reply, table)

    def _tell_of_hint(self, table: Table, occupant: Occupant, step: Step) -> None:
        """Let the table know if the panel is about to give a hint."""
        if step.ask is Ask.HINT and table.hints and panel_view(table, occupant).own.my_turn:
            self.panels.show_aside(table, occupant, reaction=None)

    async def _carry_out(
        self, table: Table, occupant: Occupant, meaning: Meaning
    ) -> tuple[Table, Step]:
        """Make the moves, if no question comes first. Return the table and the step to show."""
        if isinstance(meaning, Step):
            return table, meaning
        try:
            return await self.tables.play(table, occupant, meaning), Step()
        except Refusal as refusal:
            if refusal.reason is not TableReason.STALE:
                raise
        # The clock, or a repeat of this request, got there first. The panel shows what happened.
        return await self.games.load(table.id), Step()


async def _interpret(table: Table, reply: Reply, request: Request) -> Meaning:
    return await thinking.for_table(table, partial(interpret, _view(table, reply), request))


async def _interpret_in_time(table: Table, reply: Reply, request: Request) -> Meaning:
    """Interpret the request, and acknowledge the interaction meanwhile if that is slow."""
    meaning = asyncio.create_task(_interpret(table, reply, request))
    await asyncio.wait([meaning], timeout=_ACKNOWLEDGE_AFTER_SECONDS)
    if not meaning.done():
        await _begin_panel(reply)
    return await meaning


async def _begin_panel(reply: Reply) -> None:
    """Begin a private reply. In a DM it is an ordinary message, which outlasts an app restart."""
    await (reply.openly() if reply.in_dm else reply.privately())


def _view(table: Table, reply: Reply) -> CardPanel | DicePanel:
    return panel_view(table, seating.seated(table, reply.caller.discord_id))


def _ask_which_game(tables: list[Table], reply: Reply, request: Request) -> Question | Refusal:
    """Return a question that offers each game in which the request can be read, or a refusal."""
    taps, refusals = {}, []
    for table in tables:
        try:
            taps[table.id] = as_tap(_view(table, reply), _with_seat_for_mention(table, request))
        except Refusal as refusal:
            refusals.append(refusal)
    if not taps:  # a game that has such a move gives the more useful refusal
        return min(refusals, key=lambda refusal: refusal.reason is Reason.NOT_IN_THIS_GAME)
    return which_game([t for t in tables if t.id in taps], lambda table: taps[table.id])


def _with_seat_for_mention(table: Table, request: Request) -> Request:
    """Return the request with a seat's code in place of a target that was typed as a mention."""
    mention = re.fullmatch(r"<@!?([0-9]{1,20})>", request.choice)
    if request.verb is Verb.DISCARD and mention and (named := table.occupant(int(mention[1]))):
        return replace(request, choice=choices.target_code(named.seat))
    return request
