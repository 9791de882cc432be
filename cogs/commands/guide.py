"""`/help`, `/rules` and `/check` explain the game, and work when none is being played."""

from contextlib import suppress
from functools import partial
from typing import TypeVar

from discord import Interaction, app_commands

from bot.engine.finder import closest
from bot.engine.refusal import Refusal
from bot.engine.rules import CLASSIC, MAX_SEATS, Rules
from bot.model.setup import Setup
from bot.parsing.cards import read_cards
from bot.parsing.phases import read_phase
from bot.tables import thinking
from bot.text import commands as described
from bot.text import guide as text
from bot.text import suggestions
from bot.text.language import spoken
from cogs.autocomplete import Choices, suggested_matches
from cogs.commands.which_game import open_games, pick_game
from cogs.message import Screen
from cogs.reply import Reply
from cogs.screens import guide as screens
from cogs.services import BaseCog, handles
from cogs.taps.onlooker import ShowHelp, ShowRules

T = TypeVar("T", ShowHelp, ShowRules)


class GuideCommands(BaseCog):
    @app_commands.command(description=described.HELP)
    async def help(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._help(reply, await self._tap_about_game(reply, ShowHelp))

    @app_commands.command(description=described.RULES)
    async def rules(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._rules(reply, await self._tap_about_game(reply, ShowRules))

    @app_commands.command(description=described.CHECK)
    @app_commands.describe(phase=described.CHECK_PHASE, cards=described.CHECK_CARDS)
    async def check(self, interaction: Interaction, phase: str, cards: str) -> None:
        async with self.answering(interaction) as reply:
            # The cards may be those of a larger deck than Classic's.
            highest = max(CLASSIC.highest, (await self._setup_or_default(reply)).rules.highest)
            rules = Rules(phases=(await self._rules_in_play(reply)).phases, highest=highest)
            # A suggestion may come back as its label, which may have been cut short.
            offered = suggestions.phases(rules).items()
            numbers = {suggestions.with_value(label, number): number for number, label in offered}
            wanted = read_phase(numbers.get(phase, phase), rules, language=spoken())
            # Where no group asks for a color, numbers alone will do.
            pool = () if any(shape.kind.is_one_color for shape in wanted) else rules.deck(MAX_SEATS)
            hand = read_cards(cards, rules.highest, pool, language=spoken())
            await reply.privately()
            search = partial(closest, hand, wanted, rules.highest)
            attempt = await thinking.for_person(reply.caller.discord_id, search)
            await reply.show(Screen(text.check_answer(wanted, attempt)))

    @check.autocomplete("phase")
    async def _phases(self, interaction: Interaction, typed: str) -> Choices:
        async with self.suggesting(interaction) as reply:
            return suggested_matches(suggestions.phases(await self._rules_in_play(reply)), typed)
        return []

    @handles
    async def _help(self, reply: Reply, tap: ShowHelp) -> None:
        setup = await self._setup_or_default(reply, tap.game_id)
        screen = screens.how_to_play(setup.rules, tap.game_id, self.additions, self.privacy_url)
        await reply.show(screen)

    @handles
    async def _rules(self, reply: Reply, tap: ShowRules) -> None:
        """Show the rules of the game here, or else those that a new game here would have."""
        await reply.privately()
        await reply.show(screens.rules(await self._setup_or_default(reply, tap.game_id)))

    async def _tap_about_game(self, reply: Reply, kind: type[T]) -> T:
        """Return a tap about the game here, if any. Ask which game if several differ in rules."""
        with suppress(Refusal):
            by_rules = {table.setup.rules: table for table in await open_games(self.games, reply)}
            return pick_game(list(by_rules.values()), lambda game_id: kind(game_id=game_id))
        return kind()

    async def _setup_or_default(self, reply: Reply, game_id: int = 0) -> Setup:
        if game_id:
            return (await self.games.load(game_id)).setup
        if setup := await self._setup_in_play(reply):
            return setup
        if server := reply.interaction.guild_id:
            return (await self.store.servers.defaults(server)).setup
        return reply.preferences.solo

    async def _rules_in_play(self, reply: Reply) -> Rules:
        """Return the rules whose list a phase's number refers to: with no game here, Classic."""
        setup = await self._setup_in_play(reply)
        return setup.rules if setup else CLASSIC

    async def _setup_in_play(self, reply: Reply) -> Setup | None:
        with suppress(Refusal):
            return (await open_games(self.games, reply))[-1].setup
        return None
