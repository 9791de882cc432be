"""`/tournament`, and the buttons on a tournament's message."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from functools import partial

import discord
from discord import ButtonStyle, Interaction, app_commands
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.results import PastGame
from bot.model.timing import LIVE_LENGTHS
from bot.parsing.times.reader import means_now
from bot.text import commands as described
from bot.text.language import spoken
from bot.tournaments import scoring
from bot.tournaments.build_view import correction, tournament_view
from bot.tournaments.desk import Desk
from bot.tournaments.director import Director
from bot.tournaments.editing import SHORTEST_SIGN_UP, Edit, read_start
from bot.tournaments.model import MOST_STAGES, USUAL_STAGES, Tournament
from bot.tournaments.store.tournaments import Tournaments
from bot.tournaments.text import commands as text
from bot.tournaments.text import corrections
from bot.tournaments.text.refusals import TournamentReason
from bot.tournaments.views import TournamentView
from cogs import permissions
from cogs.buttons import Button
from cogs.commands.game import EDITION_CHOICES, TURNS_CHOICES
from cogs.message import Screen
from cogs.reply import Reply
from cogs.services import BaseCog, Services, handles
from cogs.taps.base import Tap
from cogs.tournaments import taps
from cogs.tournaments import which_tournament as which
from cogs.tournaments.greetings import Greetings
from cogs.tournaments.notices import Notices
from cogs.tournaments.screens import how_it_works, joined, tournament_screen
from cogs.tournaments.writer import TournamentWriter
from cogs.translation import choices

_USUAL_LENGTH = "30m"
_LENGTH_CHOICES = choices({key: partial(described.length, key) for key in LIVE_LENGTHS})


class TournamentCommands(BaseCog):
    tournament = app_commands.Group(
        name="tournament",
        description=text.ABOUT,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tournaments = Tournaments(self.store.database)
        self._writer = TournamentWriter(services)
        self._director = Director(services.runtime, self.store, self.tables, self._writer)
        self._desk = Desk(self._tournaments, self.tables, self._director)
        self._greetings = Greetings(services)
        Notices(services)  # which the announcer keeps hold of
        self.additions.correction_questions.append(self._correction_question)

    @tournament.command(description=text.ABOUT_NEW)
    @app_commands.describe(
        starts=text.ABOUT_STARTS,
        games=text.ABOUT_GAMES,
        edition=described.NEW_EDITION,
        length=text.ABOUT_LENGTH,
        turns=described.NEW_TURNS,
    )
    @app_commands.choices(edition=EDITION_CHOICES, length=_LENGTH_CHOICES, turns=TURNS_CHOICES)
    async def new(
        self,
        interaction: Interaction,
        starts: app_commands.Range[str, 1, 100] | None = None,
        games: app_commands.Range[int, 1, MOST_STAGES] = USUAL_STAGES,
        edition: str | None = None,
        length: str = _USUAL_LENGTH,
        turns: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            guild_id = reply.moderated_server
            _require_threads_allowed(interaction)
            starts_at, opened = await self._start_time(guild_id, starts, text.OPENING)
            defaults = await self.store.servers.defaults(guild_id)
            setup = defaults.setup.with_options(edition, turns)
            defaults = replace(defaults, setup=setup, length=LIVE_LENGTHS[length])
            organizer = await self.remember_caller(reply, guild_id)
            await self._desk.open(organizer, guild_id, reply.channel_id, defaults, games, starts_at)
            await reply.show(Screen(opened))

    @tournament.command(description=text.ABOUT_EDIT)
    @app_commands.describe(
        starts=text.ABOUT_NEW_START,
        games=text.ABOUT_NEW_GAMES,
        edition=text.ABOUT_NEW_EDITION,
        length=text.ABOUT_NEW_LENGTH,
        turns=described.NEW_TURNS,
        by_hand=text.ABOUT_BY_HAND,
    )
    @app_commands.rename(by_hand="by-hand")
    @app_commands.choices(edition=EDITION_CHOICES, length=_LENGTH_CHOICES, turns=TURNS_CHOICES)
    async def edit(
        self,
        interaction: Interaction,
        starts: app_commands.Range[str, 1, 100] | None = None,
        games: app_commands.Range[int, 1, MOST_STAGES] | None = None,
        edition: str | None = None,
        length: str | None = None,
        turns: str | None = None,
        by_hand: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            before = await which.moderated_here(self._tournaments, reply)
            edit = Edit(
                stages=games, edition=edition, turns=turns, length=LIVE_LENGTHS.get(length or "")
            )
            lines = []
            if starts and by_hand:
                raise Refusal(TournamentReason.TWO_STARTS)
            if starts or by_hand:
                starts_at, moved = await self._start_time(before.guild_id, starts, text.MOVING)
                edit, lines = replace(edit, starts_at=starts_at), [moved]
            after = await self._desk.edit(before.id, edit, reply.caller.discord_id)
            await reply.show(Screen("\n".join([*lines, *text.edited(before, after)])))

    @tournament.command(description=text.ABOUT_JOIN)
    async def join(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.JoinTournament)

    @tournament.command(description=text.ABOUT_LEAVE)
    @app_commands.describe(player=text.ABOUT_PLAYER)
    async def leave(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None or player.id == interaction.user.id:
            await self._as_button(interaction, taps.LeaveTournament)
            return
        async with self.answering(interaction) as reply:
            await reply.privately()
            tournament = await which.moderated_here(self._tournaments, reply)
            await self._desk.remove(tournament.id, player.id)
            await reply.show(Screen(text.removed(player.id)))

    @tournament.command(description=text.ABOUT_START)
    async def start(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.StartTournament)

    @tournament.command(description=text.ABOUT_STANDINGS)
    async def standings(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            tournament = await which.latest_here(self._tournaments, reply)
            view = tournament_view(tournament, self.tables.uptime())
            screen = tournament_screen(view)
            content = "\n".join([screen.content, *_own_lines(tournament, view, reply)]).strip()
            await reply.show(replace(screen, content=content, rows=()))
            if tournament.closed_at is None:
                await self._writer.force_redraw(tournament)
            self._director.attend_to(tournament.id)

    @tournament.command(description=text.ABOUT_END)
    async def end(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.privately()
            tournament = await which.moderated_here(self._tournaments, reply)
            question = text.REALLY_END() if tournament.stage else text.REALLY_CALL_OFF()
            really = Button(text.END(), taps.EndTournament(tournament.id), ButtonStyle.danger)
            await reply.show(Screen(question, rows=[[really]]))

    @handles
    async def _join(self, reply: Reply, tap: taps.JoinTournament) -> None:
        await reply.privately()
        tournament = await which.of_this_server(self._tournaments, reply, tap.tournament_id)
        player = await self.remember_caller(reply, tournament.guild_id)
        screen = joined(tournament, await self._desk.join(tournament.id, player))
        if self._greetings.greet(tournament, player):
            screen = replace(screen, content=f"{screen.content} {text.HANDS_BY_DM()}")
        await reply.show(screen)

    @handles
    async def _leave(self, reply: Reply, tap: taps.LeaveTournament) -> None:
        await reply.privately()
        tournament = await which.of_this_server(self._tournaments, reply, tap.tournament_id)
        await self._desk.leave(tournament.id, reply.caller.discord_id)
        await reply.show(Screen(text.LEFT()))

    @handles
    async def _start(self, reply: Reply, tap: taps.StartTournament) -> None:
        await reply.privately()
        tournament = await which.of_this_server(self._tournaments, reply, tap.tournament_id)
        if reply.caller.moderator:
            await self._desk.start(tournament.id)
            await reply.show(Screen(text.GOES_ON() if tournament.is_mid_stage else text.STARTED()))
        else:
            await self._desk.vote_to_start(tournament.id, reply.caller.discord_id)
            await reply.show(Screen(text.VOTED()))

    @handles
    async def _end(self, reply: Reply, tap: taps.EndTournament) -> None:
        await reply.in_place()
        tournament = await which.moderated(self._tournaments, reply, tap.tournament_id)
        await self._desk.end(tournament.id, reply.caller.discord_id)
        await reply.show(Screen(text.ENDED()))

    @handles
    async def _find_table(self, reply: Reply, tap: taps.FindMyTable) -> None:
        await reply.privately()
        tournament = await which.of_this_server(self._tournaments, reply, tap.tournament_id)
        lines = _own_lines(tournament, tournament_view(tournament, self.tables.uptime()), reply)
        if not lines and tournament.stage == tournament.stages:
            raise Refusal(TournamentReason.LAST_GAME)
        await reply.show(Screen("\n".join(lines) or text.NO_TABLE()))

    @handles
    async def _explain(self, reply: Reply, tap: taps.ExplainTournaments) -> None:
        await reply.show(how_it_works())

    async def _correction_question(self, game: PastGame, void: bool) -> str | None:
        """Return what voiding or restoring a game would do to its tournament, if it has one."""
        tournament = await self._tournaments.of_game(game.game_id)
        due = correction(tournament, game.game_id, void) if tournament else None
        return corrections.question(due, game.number, scoring.AVERAGE_POINTS) if due else None

    async def _start_time(
        self, guild_id: int, typed: str | None, words: text.StartWords
    ) -> tuple[int | None, str]:
        """Return when a tournament is to start, if at a set time, and words that say so."""
        if not typed:
            return None, words.by_hand()
        if means_now(typed):
            return self.tables.now() + SHORTEST_SIGN_UP, words.shortly(SHORTEST_SIGN_UP)
        zone = await self.store.servers.time_zone(guild_id)
        now = datetime.fromtimestamp(self.tables.now(), zone)
        starts_at = await asyncio.to_thread(read_start, typed, now, spoken())
        return starts_at, words.at(starts_at, zone)

    async def _as_button(self, interaction: Interaction, tap_for: Callable[[int], Tap]) -> None:
        """Answer a command as a tap on the message of this channel's open tournament."""
        async with self.answering(interaction) as reply:
            await reply.privately()
            await self.handle(reply, tap_for((await which.open_here(self._tournaments, reply)).id))


def _require_threads_allowed(interaction: Interaction) -> None:
    """Refuse unless the bot can post in this channel, and open threads in it."""
    channel, may = interaction.channel, interaction.app_permissions
    permissions.require_installed(interaction)
    if channel is None or channel.type is not discord.ChannelType.text:
        raise Refusal(TournamentReason.TEXT_CHANNELS_ONLY)
    permissions.require_permissions(interaction)
    if not (may.create_public_threads and may.send_messages_in_threads):
        raise Refusal(TournamentReason.NO_THREADS)


def _own_lines(tournament: Tournament, view: TournamentView, reply: Reply) -> list[str]:
    """Return where the caller is playing and how they stand, as far as either is known."""
    entrant = tournament.entrant(reply.caller.discord_id)
    if entrant is None:
        return []
    lines, table = [], tournament.table_of(entrant)
    if table and table.thread_id and table.closed_at is None:
        lines.append(text.your_table(table.thread_id))
    if view.has_points:
        own = (row for row in view.standings if row.player == entrant.player.key)
        lines += [text.your_place(row, view.standings) for row in own]
    return lines
