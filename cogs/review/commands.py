"""`/review` looks back on a game that is over."""

import re
from functools import partial

from discord import Interaction, app_commands

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.review.service import Reviewer
from bot.review.store import Reviews
from bot.review.text import critique as text
from bot.review.text.refusals import ReviewReason
from bot.text import suggestions
from cogs.autocomplete import MOST_SUGGESTIONS, Choices, suggested
from cogs.reply import Reply
from cogs.review import screens, taps
from cogs.services import BaseCog, Services, handles

# A game's number, alone, after a word such as "Game", or in a suggestion's label.
_NUMBER = re.compile(r"\s*[^\W\d]*[\s#]*([0-9]{1,9})\s*(?:·.*)?")
# A suggestion's value. In a DM, a number may belong to several servers' games.
_PICKED = re.compile(r"id ([0-9]{1,18})")


class ReviewCommands(BaseCog):
    """Each answer is private, and only for someone who played in the game."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reviewer = Reviewer(services.store)
        self._reviews = Reviews(services.store.database)
        self.additions.ending_lower_buttons.append(screens.ending_button)
        self.additions.history_menus.append(screens.history_menu)
        self.additions.commands_in_help.append("review")

    @app_commands.command(description=text.COMMAND)
    @app_commands.describe(game=text.WHICH_GAME)
    async def review(self, interaction: Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            if game:
                await self._show_summary(reply, await self._chosen_game(reply, game))
            else:
                latest = await self._latest_game(reply)
                review = await self._reviewer.review(latest, reply.caller.discord_id)
                await reply.show(screens.summary(review))

    @review.autocomplete("game")
    async def _suggest_games(self, interaction: Interaction, typed: str) -> Choices:
        async with self.suggesting(interaction):
            number = _NUMBER.fullmatch(typed)
            games = await self._reviews.finished_games(
                interaction.user.id,
                MOST_SUGGESTIONS,
                interaction.guild_id,
                int(number[1]) if number else None,
            )
            zone = await self.store.servers.time_zone(interaction.guild_id or 0)
            labels = {
                f"id {g.game_id}": text.suggestion(g, zone) for g in games if not g.setup.rules.dice
            }
            if not number:
                wanted = typed.casefold()
                labels = {key: label for key, label in labels.items() if wanted in label.casefold()}
            return suggested(labels)
        return []

    @handles
    async def _open(self, reply: Reply, tap: taps.ShowReview) -> None:
        await reply.privately()
        await self._show_summary(reply, tap.game_id)

    @handles
    async def _past_game(self, reply: Reply, tap: taps.ReviewPastGame) -> None:
        await reply.privately()
        await self._show_summary(reply, tap.picked_game_id)

    @handles
    async def _summary(self, reply: Reply, tap: taps.ShowSummary) -> None:
        await reply.in_place()
        await self._show_summary(reply, tap.game_id)

    @handles
    async def _luck(self, reply: Reply, tap: taps.ShowLuck) -> None:
        await reply.in_place()
        review = await self._reviewer.review(tap.game_id, reply.caller.discord_id)
        await reply.show(screens.luck(review))

    @handles
    async def _decision(self, reply: Reply, tap: taps.ShowDecision) -> None:
        await reply.in_place()
        review = await self._reviewer.review(tap.game_id, reply.caller.discord_id)
        if not 1 <= tap.rank <= len(review.critique.findings):
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        await reply.show(screens.decision(review, tap.rank))

    @handles
    async def _replay(
        self, reply: Reply, tap: taps.ReplayTurn | taps.ReplayJump | taps.ReplayRound
    ) -> None:
        await reply.in_place()
        turn = 0 if isinstance(tap, taps.ReplayRound) else tap.turn
        view = await self._reviewer.replay(tap.game_id, reply.caller.discord_id, tap.round, turn)
        await reply.show(screens.replay(view))

    async def _show_summary(self, reply: Reply, game_id: int) -> None:
        review = await self._reviewer.review(game_id, reply.caller.discord_id)
        # The game may be another server's, and its players' names are for its members.
        await self.membership.require(reply, review.table.guild_id)
        await reply.show(screens.summary(review))

    async def _latest_game(self, reply: Reply) -> int:
        """Return the caller's latest game or, if they have left its server, their latest here."""
        latest_in = partial(self._reviews.finished_games, reply.caller.discord_id, 1)
        if not (games := await latest_in(guild_id=None)):
            raise Refusal(ReviewReason.NO_GAMES)
        if not await self.membership.may_see(reply, self.games.server_of(games[0].game_id)):
            games = await latest_in(guild_id=reply.interaction.guild_id or 0)
        if not games:
            raise Refusal(TableReason.NOT_A_MEMBER)
        return games[0].game_id

    async def _chosen_game(self, reply: Reply, typed: str) -> int:
        """Return the id of the game that was picked from the list, or whose number was typed."""
        value = suggestions.value_in(typed)
        if picked := _PICKED.fullmatch(value):
            return int(picked[1])
        if number := _NUMBER.fullmatch(value):
            games = await self._reviews.finished_games(
                reply.caller.discord_id, 2, reply.interaction.guild_id, int(number[1])
            )
            if len(games) > 1:
                raise Refusal(ReviewReason.SEVERAL_GAMES, number=int(number[1]))
            if games:
                return games[0].game_id
        raise Refusal(ReviewReason.NO_SUCH_GAME, typed=typed)
