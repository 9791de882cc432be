"""`/draw`, `/lay`, `/hit`, `/discard`, `/undo`, `/hint` and `/hand`, and the panel's buttons."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine import notation
from bot.engine.moves import Source
from bot.engine.refusal import Reason, Refusal
from bot.store.records import Table
from bot.tables import seating
from bot.tables.requests import Meaning, interpret
from bot.tables.service import rehearse
from bot.tables.viewing import panel_view
from bot.text import choices, suggestions
from bot.text import commands as described
from bot.views.panel import PanelView, Request, Step, Verb
from bot.views.reasons import TableReason
from cogs.buttons import Action, Tap
from cogs.commands.finding import games_to_look_at, games_to_move_in, one_of, seat_of, which_game
from cogs.reply import Reply
from cogs.screens.panel import move_tap, read_request, read_step
from cogs.services import Commands, Handler

Choices = list[app_commands.Choice[str]]
_MOST_CHOICES = 25
_CHOICE_LENGTH = 100


class MoveCommands(Commands):
    def handlers(self) -> Mapping[Action, Handler]:
        return {Action.HAND: self._hand, Action.STEP: self._tap, Action.MOVE: self._tap}

    @app_commands.command(description=described.DRAW)
    @app_commands.describe(source=described.DRAW_SOURCE)
    @app_commands.choices(source=[app_commands.Choice(name=s.value, value=s.value) for s in Source])
    async def draw(self, interaction: Interaction, source: str = Source.DECK.value) -> None:
        await self._command(interaction, Request(Verb.DRAW, choice=source))

    @app_commands.command(description=described.LAY)
    @app_commands.describe(cards=described.LAY_CARDS)
    async def lay(self, interaction: Interaction, cards: str = "") -> None:
        await self._command(interaction, Request(Verb.LAY, cards.strip()))

    @app_commands.command(description=described.HIT)
    @app_commands.describe(card=described.HIT_CARD, onto=described.HIT_ONTO)
    async def hit(self, interaction: Interaction, card: str = "", onto: str = "") -> None:
        await self._command(interaction, Request(Verb.HIT, card.strip(), onto.strip()))

    @app_commands.command(description=described.DISCARD)
    @app_commands.describe(card=described.DISCARD_CARD, target=described.DISCARD_TARGET)
    async def discard(self, interaction: Interaction, card: str, target: str = "") -> None:
        await self._command(interaction, Request(Verb.DISCARD, card, target.strip()))

    @app_commands.command(description=described.UNDO)
    async def undo(self, interaction: Interaction) -> None:
        await self._command(interaction, Request(Verb.UNDO))

    @app_commands.command(description=described.HINT)
    async def hint(self, interaction: Interaction) -> None:
        await self._command(interaction, Request(Verb.HINT))

    @app_commands.command(description=described.HAND)
    async def hand(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self._hand(reply, one_of(tables, reply, Action.HAND))

    @lay.autocomplete("cards")
    async def _lays(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, suggestions.lays)

    @hit.autocomplete("card")
    async def _hits(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, suggestions.hits)

    @hit.autocomplete("onto")
    async def _places(self, interaction: Interaction, typed: str) -> Choices:
        card = interaction.namespace.card or ""
        return await self._suggest(interaction, typed, lambda view: suggestions.places(view, card))

    @discard.autocomplete("card")
    async def _discards(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, suggestions.discards)

    @discard.autocomplete("target")
    async def _targets(self, interaction: Interaction, typed: str) -> Choices:
        return await self._suggest(interaction, typed, suggestions.targets)

    async def _suggest(
        self, interaction: Interaction, typed: str, suggest: Callable[[PanelView], dict[str, str]]
    ) -> Choices:
        reply = Reply(interaction)
        with suppress(Refusal):
            tables = await games_to_move_in(self.games, reply)
            if len(tables) == 1:
                fitting = suggestions.narrowed(suggest(_view(tables[0], reply)), typed)
                return [
                    app_commands.Choice(name=label[:_CHOICE_LENGTH], value=value)
                    for value, label in fitting[:_MOST_CHOICES]
                ]
        return []

    async def _command(self, interaction: Interaction, request: Request) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_move_in(self.games, reply)
            if len(tables) > 1:
                raise which_game(tables, reply, lambda table: _as_tap(table, reply, request))
            [table] = tables
            view = _view(table, reply)
            # Before the reply is begun, because in a DM only a refusal is to be ephemeral.
            meaning = interpret(view, _with_seat_for_mention(table, request))
            if not isinstance(meaning, Step):
                rehearse(table, view.own.seat, meaning)
            await _begin_panel(reply)
            _, player = seat_of(table, reply)
            async with self.panels.hold(table, player):
                table, step = await self._carry_out(table, view.own.seat, meaning)
                await self.panels.show(reply, table, player, step)

    async def _hand(self, reply: Reply, tap: Tap) -> None:
        table = await self.games.load(tap.game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        _, player = seat_of(table, reply)
        if table.game is None:
            raise Refusal(TableReason.NOT_STARTED)
        await _begin_panel(reply)
        async with self.panels.hold(table, player):
            await self.panels.show(reply, await self.games.load(table.id), player, Step())

    async def _tap(self, reply: Reply, tap: Tap) -> None:
        await reply.in_place()
        table = await self.games.load(tap.game_id)
        occupant, player = seat_of(table, reply, tap.seat)
        async with self.panels.hold(table, player):
            table = await self.games.load(table.id)
            halted = table.closed or (table.timing.pause and tap.action is Action.MOVE)
            if halted or tap.moves != table.moves_of(occupant.seat):
                step = Step()
            elif tap.action is Action.STEP:
                step = read_step(tap)
            else:
                meaning = interpret(_view(table, reply), read_request(tap))
                table, step = await self._carry_out(table, occupant.seat, meaning)
            await self.panels.show(reply, table, player, step)

    async def _carry_out(self, table: Table, seat: int, meaning: Meaning) -> tuple[Table, Step]:
        """Make the moves, or else come back with the question that they wait on."""
        if isinstance(meaning, Step):
            return table, meaning
        try:
            return await self.tables.play(table, seat, meaning), Step()
        except Refusal as refusal:
            if refusal.reason is not TableReason.STALE:
                raise
        # The clock, or a twin of this request, got there first. The panel shows what happened.
        return await self.games.load(table.id), Step()


async def _begin_panel(reply: Reply) -> None:
    """In a DM a panel is an ordinary message, which is still there after the app restarts."""
    await (reply.openly() if reply.in_dm else reply.privately())


def _view(table: Table, reply: Reply) -> PanelView:
    return panel_view(table, seating.seated(table, reply.caller.discord_id))


def _as_tap(table: Table, reply: Reply, request: Request) -> Tap:
    """The typed move as a button, its cards written tightly enough to fit in an id."""
    view = _view(table, reply)
    if request.cards and not request.cards.isdigit():
        parts = notation.read_parts(request.cards, view.own.highest, view.own.hand)
        request = replace(request, cards=notation.write_parts(parts, gap=""))
    return move_tap(view, _with_seat_for_mention(table, request))


def _with_seat_for_mention(table: Table, request: Request) -> Request:
    mention = re.fullmatch(r"<@!?([0-9]{1,20})>", request.choice)
    if request.verb is Verb.DISCARD and mention and (named := table.occupant(int(mention[1]))):
        return replace(request, choice=choices.target_code(named.seat))
    return request
