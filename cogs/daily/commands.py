"""`/daily` plays today's deal, shares the result, and shows a server's boards for it."""

from functools import partial

from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.daily import text
from bot.daily.rules import MOST_TURNS
from bot.daily.service import Daily
from bot.daily.store.boards import DailyBoards
from bot.daily.store.calendars import DailyCalendars
from bot.daily.store.tries import DailyStore
from bot.daily.text import ending as ending_text
from bot.daily.text import panel as panel_text
from bot.daily.text.refusals import DailyReason
from bot.daily.views import AnyDailyView, DailyBoard, DailyEnding, DailyPanel, Ranking
from bot.engine.cards import WILD, Card
from bot.engine.moves import Discard, Draw
from bot.engine.refusal import Refusal
from bot.model.calendar import ONE_DAY
from bot.model.people import Player
from bot.text.language import speaking, spoken
from cogs.buttons import Button
from cogs.daily import screens, taps
from cogs.message import Screen, Section
from cogs.reply import NETWORK_ERRORS, Reply
from cogs.services import BaseCog, Services, handles


class DailyCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        database = self.store.database
        calendars = DailyCalendars(database)
        self._boards = DailyBoards(database, calendars)
        self._daily = Daily(services.runtime, DailyStore(database), calendars)
        self.additions.stats_sections.append(self._stats_section)
        self.additions.commands_in_help.append("daily")
        self.additions.ways_in.append(lambda: Button(text.TODAYS_DEAL(), taps.BeginDaily()))

    @app_commands.command(description=text.COMMAND)
    async def daily(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            if unfinished := await self._daily.interrupted_try(reply.caller.discord_id):
                await self._put_on_boards(reply)
                await reply.show(self._screen(reply, unfinished))
            else:
                await self._begin(reply, taps.BeginDaily())

    @handles
    async def _begin(self, reply: Reply, tap: taps.BeginDaily) -> None:
        await reply.privately()
        caller = reply.caller.discord_id
        server = await self._server(reply) or await self.games.latest_server(caller)
        if not await self._daily.has_finished(caller):
            # First, so that nothing is stored again about someone who has deleted their data.
            await self._daily.require_unspent(caller, server)
            await self._put_on_boards(reply)
        view = await self._daily.begin(caller, server)
        screen = self._screen(reply, view)
        if isinstance(view, DailyEnding):
            screen = replace(screen, content=f"{screen.content}\n{ending_text.ALREADY_PLAYED()}")
        await reply.show(screen)

    @handles
    async def _show(self, reply: Reply, tap: taps.ShowDaily) -> None:
        await reply.in_place()
        view = await self._daily.view(reply.caller.discord_id, tap.day)
        await reply.show(self._screen(reply, view))

    @handles
    async def _draw(self, reply: Reply, tap: taps.DrawDaily) -> None:
        await reply.in_place()
        view = await self._daily.play(reply.caller.discord_id, tap.day, tap.made, Draw(tap.source))
        await reply.show(self._screen(reply, view))

    @handles
    async def _discard(self, reply: Reply, tap: taps.DiscardDaily) -> None:
        await reply.in_place()
        caller, card = reply.caller.discord_id, Card(tap.card)
        if card != WILD or tap.sure:
            view = await self._daily.play(caller, tap.day, tap.made, Discard(card))
            await reply.show(self._screen(reply, view))
            return
        view = await self._daily.view(caller, tap.day)
        if isinstance(view, DailyPanel) and view.moves == tap.made:
            await reply.show(screens.really_discard_wild(view, reply.preferences))
        else:
            await reply.show(self._screen(reply, view))

    @handles
    async def _lay(self, reply: Reply, tap: taps.LayDaily) -> None:
        await reply.in_place()
        view = await self._daily.lay(reply.caller.discord_id, tap.day, tap.made)
        await reply.show(self._screen(reply, view))

    @handles
    async def _rules(self, reply: Reply, tap: taps.ShowDailyRules) -> None:
        today = self._daily.today(reply.caller.discord_id)
        rules = Section(text.TITLE(), panel_text.rules(MOST_TURNS, today))
        await reply.show(Screen(sections=[rules]))

    @handles
    async def _share(self, reply: Reply, tap: taps.ShareDaily) -> None:
        """Post the result once in a server. In a DM, give it as a line to pass on."""
        await reply.quietly()
        view = await self._daily.view(reply.caller.discord_id, tap.day)
        if not isinstance(view, DailyEnding):
            raise Refusal(DailyReason.NOT_FINISHED)
        guild_id = reply.interaction.guild_id
        if not guild_id:
            await reply.follow_up(Screen(ending_text.shared(view, reply.name)))
            await reply.send_private(Screen(ending_text.SHARE_FROM_A_DM()))
            return
        if view.day < view.today.day - ONE_DAY:
            raise Refusal(DailyReason.TOO_OLD_TO_SHARE)
        player = await self._put_on_boards(reply)
        before = await self._boards.claim_share(player, guild_id, view.day)
        if before == view.day:
            raise Refusal(DailyReason.ALREADY_SHARED)
        if before and before > view.day:
            raise Refusal(DailyReason.SHARED_A_LATER)
        try:
            with speaking(reply.public_language or spoken()):
                await reply.follow_up(screens.shared(view, reply.name))
        except NETWORK_ERRORS:
            await self._boards.release_share(player, guild_id, view.day, before)
            raise

    @handles
    async def _board(self, reply: Reply, tap: taps.ShowDailyBoard) -> None:
        await (reply.in_place() if tap.guild_id else reply.privately())
        guild_id = tap.guild_id or await self._server(reply)
        if not guild_id:
            raise Refusal(DailyReason.NO_SERVER)
        await self.membership.require(reply, guild_id)
        board = await self._without_leavers(reply, guild_id, tap.ranking)
        await reply.show(screens.board(board, reply.server_name(guild_id)))

    async def _without_leavers(self, reply: Reply, guild_id: int, ranking: Ranking) -> DailyBoard:
        """Return a board of those who are still in the server, as far as Discord will say."""
        caller, uptime = reply.caller, self.tables.uptime()
        rank = partial(self._boards.board, guild_id, ranking, uptime, caller.discord_id)
        board = await rank()
        while await self.membership.recheck_members(guild_id, _others(board)):
            board = await rank()
        return board

    async def _stats_section(self, reply: Reply, guild_id: int, who: int) -> Section | None:
        """Return a person's record, to them in the DM or to a server whose boards they are on.

        It covers wherever they play, so no other server is shown it, nor one that they have left.
        """
        is_caller = who == reply.caller.discord_id
        if not (is_caller and reply.in_dm):
            if not is_caller and await self._boards.has_member(guild_id, who):
                await self.membership.recheck_members(guild_id, [who])
            if not await self._boards.has_member(guild_id, who):
                return None
        record = await self._boards.record(who, self.tables.uptime())
        return screens.record(record) if record else None

    async def _server(self, reply: Reply) -> int | None:
        """Return this server or, in a DM, the one where the caller last played or shared."""
        here = reply.interaction.guild_id
        return here or await self._boards.latest_server(reply.caller.discord_id)

    async def _put_on_boards(self, reply: Reply) -> Player:
        """Record the caller's name and, in a server, put them on its boards."""
        caller, guild_id = reply.caller, reply.interaction.guild_id
        player = await self.remember_caller(reply, guild_id or 0)
        if guild_id:
            await self._boards.join(player, guild_id, caller.at)
        return player

    def _screen(self, reply: Reply, view: AnyDailyView) -> Screen:
        if isinstance(view, DailyEnding):
            return screens.ending(view, reply.preferences.order)
        return screens.panel(view, reply.preferences)


def _others(board: DailyBoard) -> list[int]:
    return [row.discord_id for row in board.standings if not row.own]
