"""Playing an ordinary turn: the commands from `/draw` to `/hand`, and the panel's buttons."""

from discord import Interaction, app_commands

from bot.engine.moves import Source
from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.parsing.phase_lists import MAX_PHASES
from bot.text import commands as described
from bot.text import suggestions
from bot.views.panel import SAVED, CardPanel, Request, Step, Verb
from cogs.admission import RateLimit
from cogs.autocomplete import Choices
from cogs.commands.move_flow import MoveFlow
from cogs.commands.which_game import games_to_look_at, pick_game, seat_of
from cogs.reply import Reply
from cogs.services import Services, handles
from cogs.taps.panel import GoToStep, MakeMove, React, ShowHand
from cogs.translation import choices

REACTIONS, REACTION_SECONDS = 3, 30
_SOURCES = choices(
    {
        Source.DECK: described.SOURCE_DECK,
        Source.DISCARD: described.SOURCE_DISCARD,
        SAVED: described.SOURCE_SAVED,
    }
)


class MoveCommands(MoveFlow):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reactions = RateLimit(REACTIONS, REACTION_SECONDS)

    @app_commands.command(description=described.DRAW)
    @app_commands.describe(source=described.DRAW_SOURCE, card=described.DRAW_CARD)
    @app_commands.choices(source=_SOURCES)
    async def draw(
        self, interaction: Interaction, source: str = Source.DECK.value, card: str = ""
    ) -> None:
        await self.play_command(interaction, Request(Verb.DRAW, card.strip(), source))

    @app_commands.command(description=described.LAY)
    @app_commands.describe(cards=described.LAY_CARDS, phase=described.LAY_PHASE)
    async def lay(
        self,
        interaction: Interaction,
        cards: str = "",
        phase: app_commands.Range[int, 1, MAX_PHASES] | None = None,
    ) -> None:
        await self.play_command(interaction, Request(Verb.LAY, cards.strip(), number=phase or 0))

    @app_commands.command(description=described.HIT)
    @app_commands.describe(card=described.HIT_CARD, onto=described.HIT_ONTO)
    async def hit(self, interaction: Interaction, card: str = "", onto: str = "") -> None:
        await self.play_command(interaction, Request(Verb.HIT, card.strip(), onto.strip()))

    @app_commands.command(description=described.DISCARD)
    @app_commands.describe(
        card=described.DISCARD_CARD, target=described.DISCARD_TARGET, pile=described.DISCARD_PILE
    )
    async def discard(
        self,
        interaction: Interaction,
        card: str,
        target: str = "",
        pile: app_commands.Range[int, 1, 9] | None = None,
    ) -> None:
        await self.play_command(interaction, Request(Verb.DISCARD, card, target.strip(), pile or 0))

    @app_commands.command(description=described.UNDO)
    async def undo(self, interaction: Interaction) -> None:
        await self.play_command(interaction, Request(Verb.UNDO))

    @app_commands.command(description=described.HINT)
    async def hint(self, interaction: Interaction) -> None:
        await self.play_command(interaction, Request(Verb.HINT))

    @app_commands.command(description=described.HAND)
    async def hand(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_look_at(self.games, reply)
            await self.show_hand(reply, pick_game(tables, ShowHand).game_id)

    @handles
    async def _hand(self, reply: Reply, tap: ShowHand) -> None:
        await self.show_hand(reply, tap.game_id)

    @handles
    async def _panel(self, reply: Reply, tap: GoToStep | MakeMove) -> None:
        await self.play_tap(reply, tap)

    @handles
    async def _react(self, reply: Reply, tap: React) -> None:
        await reply.in_place()
        async with self.panels.lock(tap.game_id, reply.caller.discord_id):
            table = await self.games.load(tap.game_id)
            occupant, player = seat_of(table, reply, tap.seat)
            if not self._reactions.spend(reply.interaction):
                raise Refusal(
                    TableReason.TOO_MANY_REACTIONS, limit=REACTIONS, seconds=REACTION_SECONDS
                )
            self.panels.show_aside(table, occupant, tap.reaction)
            await self.panels.show(reply, table, player, Step())

    @draw.autocomplete("card")
    async def _takes(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.takes, CardPanel)

    @lay.autocomplete("cards")
    async def _lays(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.lays, CardPanel)

    @hit.autocomplete("card")
    async def _hits(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.hits, CardPanel)

    @hit.autocomplete("onto")
    async def _places(self, interaction: Interaction, typed: str) -> Choices:
        card = interaction.namespace.card or ""
        return await self.suggest(
            interaction, typed, lambda view: suggestions.places(view, card), CardPanel
        )

    @discard.autocomplete("card")
    async def _discards(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.discards, CardPanel)

    @discard.autocomplete("target")
    async def _targets(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, suggestions.targets, CardPanel)
