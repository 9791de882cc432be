"""`/leaderboard`, `/stats` and `/history` report on a server's finished games."""

import asyncio
from collections.abc import Mapping

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.people import ANONYMOUS, Name
from bot.model.results import Against
from bot.records.seasons.store import PODIUM
from bot.records.store.history import Histories
from bot.records.store.stats import StatsStore
from bot.records.text import history as history_text
from bot.records.text import leaderboard as text
from bot.records.text import spreadsheet
from bot.records.text import stats as stats_text
from bot.records.text.refusals import RecordsReason
from bot.records.views import ALL_EDITIONS, Measure, Period, Query
from bot.store.namesakes import naming_in
from cogs.message import Screen
from cogs.records import screens, taps
from cogs.records.boards import MemberBoards
from cogs.reply import Reply, name_of
from cogs.services import BaseCog, Services, handles
from cogs.taps.base import Tap
from cogs.taps.onlooker import ShowScores
from cogs.translation import choices
from cogs.uploads import Upload


class RecordCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._boards = MemberBoards(services)
        self._histories = Histories(self.store.database)
        self._stats_store = StatsStore(self.store.database)
        self.additions.ending_buttons.append(screens.ending_button)
        self.additions.commands_in_help.extend(("leaderboard", "stats"))

    @app_commands.command(description=text.ABOUT)
    @app_commands.describe(
        by=text.ABOUT_BY,
        period=text.WHICH_PERIOD,
        edition=text.ABOUT_EDITION,
        against=text.ABOUT_AGAINST,
    )
    @app_commands.choices(
        by=choices(text.MEASURES),
        period=choices(text.PERIODS),
        edition=choices(text.EDITIONS),
        against=choices(text.BOARDS),
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        by: str = Measure.WINS.value,
        period: str = Period.SEASON.value,
        edition: str = ALL_EDITIONS,
        against: str = Against.PEOPLE.value,
    ) -> None:
        async with self.answering(interaction) as reply:
            await reply.openly()
            if guild_id := await self._server(reply):
                query = Query(guild_id, Measure(by), Period(period), edition, Against(against))
                await self._leaderboard(reply, query)
                if not reply.in_dm:
                    await self.announcer.offer_channel(guild_id, PODIUM, reply.channel_id)
            else:
                await self._solo_stats_instead(reply)

    @app_commands.command(description=stats_text.ABOUT)
    @app_commands.describe(player=stats_text.ABOUT_PLAYER, versus=stats_text.ABOUT_VERSUS)
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        versus: discord.User | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            who = player or interaction.user
            if versus and versus.id == who.id:
                raise Refusal(RecordsReason.SAME_PLAYER)
            await reply.openly()
            guild_id = await self._server(reply)
            if not guild_id and (versus or who.id != interaction.user.id):
                raise Refusal(RecordsReason.NO_SERVER_YET)
            for member in (each for each in (who, versus) if isinstance(each, discord.Member)):
                await self.store.players.rename(member.id, guild_id, name_of(member))
            tap = taps.ShowStats(guild_id, who.id, versus.id if versus else 0)
            await self._stats(
                reply, tap, {each.id: name_of(each) for each in (who, versus) if each}
            )

    @app_commands.command(description=history_text.ABOUT)
    async def history(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            await self._history(reply, await self._server(reply), 0)

    async def _server(self, reply: Reply) -> int:
        """Return this server or, in a DM, that of the caller's latest game (0 for solo games)."""
        if here := reply.interaction.guild_id:
            return here
        latest = await self.games.latest_server(reply.caller.discord_id)
        return latest if latest and await self.membership.may_see(reply, latest) else 0

    async def _offering_solo(self, reply: Reply, guild_id: int, screen: Screen, tap: Tap) -> Screen:
        """Add a button for solo games in a DM, where a server's games would hide them."""
        if not reply.in_dm or not guild_id:
            return screen
        solo = await self._histories.page(0, reply.caller.discord_id, 0)
        return screens.with_solo_button(screen, tap) if solo.games else screen

    async def _solo_stats_instead(self, reply: Reply) -> None:
        """Show the stats of someone who has played only in their DM, and has no leaderboard."""
        stats = await self._stats_store.stats(0, reply.caller.discord_id, None, None)
        if stats is None:
            raise Refusal(RecordsReason.NO_SERVER_YET)
        screen = screens.stats(stats, None, _solo_stats(reply))
        await reply.show(replace(screen, content=stats_text.SOLO_INSTEAD()))

    @handles
    async def _leaderboard_of_game(self, reply: Reply, tap: taps.ShowLeaderboard) -> None:
        await reply.privately()
        table = await self.games.load(tap.game_id)
        await self.membership.require(reply, table.guild_id)
        edition = table.setup.edition if table.setup.rules.dice else ALL_EDITIONS
        await self._leaderboard(
            reply,
            Query(table.guild_id, period=Period.SEASON, edition=edition, against=table.against),
        )

    @handles
    async def _turn_leaderboard(self, reply: Reply, tap: taps.TurnLeaderboard) -> None:
        await reply.in_place()
        await self.membership.require(reply, tap.query.guild_id)
        await self._leaderboard(reply, tap.query)

    async def _leaderboard(self, reply: Reply, query: Query) -> None:
        caller = reply.caller
        board = await self._boards.board(query, caller.discord_id)
        screen = screens.leaderboard(board, reply.server_name(query.guild_id), caller.at)
        await reply.show(
            await self._offering_solo(reply, query.guild_id, screen, _solo_stats(reply))
        )

    @handles
    async def _switch_stats(self, reply: Reply, tap: taps.ShowStats) -> None:
        await reply.in_place()
        await self.membership.require(reply, tap.guild_id)
        await self._stats(reply, tap, {})

    async def _stats(self, reply: Reply, tap: taps.ShowStats, known: Mapping[int, Name]) -> None:
        """Show a player's stats. `known` has Discord's names, for those not in the records."""
        guild_id, who, versus = tap.guild_id, tap.discord_id, tap.rival_id
        server = reply.server_name(guild_id)

        def named(discord_id: int) -> Name:
            """Return the name in the server's records, since in a DM Discord gives no nickname."""
            recorded = self.store.players.name(discord_id, guild_id)
            return known.get(discord_id, recorded) if recorded == ANONYMOUS else recorded

        rival = (versus, named(versus)) if versus else None
        if stats := await self._stats_store.stats(guild_id, who, tap.category, rival):
            screen = screens.stats(stats, server, tap)
        else:
            shown = await naming_in(self.store.database, guild_id)
            titles = await self._stats_store.titles(guild_id, who)
            screen = screens.stats_without_games(shown(named(who)), titles, server)
        added = [await section(reply, guild_id, who) for section in self.additions.stats_sections]
        screen = replace(screen, sections=[*screen.sections, *filter(None, added)])
        await reply.show(await self._offering_solo(reply, guild_id, screen, _solo_stats(reply)))

    @handles
    async def _turn_history(self, reply: Reply, tap: taps.TurnHistory) -> None:
        await reply.in_place()
        await self.membership.require(reply, tap.guild_id)
        await self._history(reply, tap.guild_id, tap.page)

    async def _history(self, reply: Reply, guild_id: int, page: int) -> None:
        past = await self._histories.page(guild_id, reply.caller.discord_id, page)
        menus = filter(None, (added(past.games) for added in self.additions.history_menus))
        screen = screens.history(past, reply.server_name(guild_id), list(menus))
        solo = taps.TurnHistory(guild_id=0, page=0)
        await reply.show(await self._offering_solo(reply, guild_id, screen, solo))

    @handles
    async def _past_game(self, reply: Reply, tap: taps.ShowPastGame) -> None:
        await self.handle(reply, ShowScores(tap.picked_game_id))

    @handles
    async def _spreadsheet(self, reply: Reply, tap: taps.SendSpreadsheet) -> None:
        await reply.privately()
        self.admission.allow_download(reply.interaction)
        await self.membership.require(reply, tap.guild_id)
        rows = await self._histories.csv_rows(tap.guild_id, reply.caller.discord_id)
        shown = await naming_in(self.store.database, tap.guild_id)
        sheet = Upload.of("results.csv", await asyncio.to_thread(spreadsheet.write, rows, shown))
        await reply.show(Screen(spreadsheet.note(len(rows)), document=sheet))


def _solo_stats(reply: Reply) -> taps.ShowStats:
    return taps.ShowStats(guild_id=0, discord_id=reply.caller.discord_id)
