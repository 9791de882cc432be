"""A tournament's messages and threads. This is the director's `Venue`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2s
from math import ceil

import discord

from bot.text.language import speaking
from bot.tournaments.build_view import tournament_view
from bot.tournaments.director import ThreadHeldBack, ThreadRefused
from bot.tournaments.model import Tournament, TournamentPost, TournamentTable
from bot.tournaments.store.tournaments import Tournaments
from bot.tournaments.text import notices as text
from bot.tournaments.views import State
from cogs.delivery import threads
from cogs.delivery.courier import Barred, Gone
from cogs.message import Screen
from cogs.services import Services
from cogs.tournaments.screens import tournament_screen

_REST_SECONDS = 2  # a rush of sign-ups, or of tables that end together, merges into few edits


class TournamentWriter:
    def __init__(self, services: Services) -> None:
        rest = _REST_SECONDS if services.courier.pacer.on else 0
        self._workers = services.runtime.workers(
            "The message of tournament", delivers=True, rest=rest
        )
        self._tournaments = Tournaments(services.store.database)
        self._servers = services.store.servers
        self._courier = services.courier
        self._announcer = services.announcer
        self._membership = services.membership
        self._uptime = services.tables.uptime

    def show(self, tournament: Tournament) -> None:
        self._workers.schedule(tournament.id, partial(self._deliver, tournament))
        self._announcer.schedule_new_entries(tournament.guild_id)

    async def force_redraw(self, tournament: Tournament) -> None:
        """Have the next `show` redraw the message, which may have been deleted."""
        async with self._workers.locks[tournament.id]:
            post = await self._tournaments.post(tournament)
            without_digest = TournamentPost(post.message_id, post.chapter)
            await self._tournaments.set_post(tournament, without_digest)

    async def departed(self, tournament: Tournament) -> set[int]:
        """Look up each entrant who is in. If Discord stops answering, the rest count as here."""
        departed = set()
        for discord_id in (entrant.player.discord_id for entrant in tournament.remaining):
            await threads.wait_for_short_queue(self._courier)
            is_member = await self._membership.is_member(tournament.guild_id, discord_id)
            if is_member is None:
                break
            if not is_member:
                departed.add(discord_id)
        return departed

    async def find_threads(self, tournament: Tournament) -> dict[int, int]:
        used = {table.thread_id for table in tournament.tables}  # and so taken, or unusable
        with _as_thread_refused():
            by_name = await threads.own_threads(self._courier, tournament.channel_id, but=used)
        return {
            table.id: thread_id
            for table in tournament.unopened_tables
            if (thread_id := by_name.get(await self.thread_name(tournament, table)))
        }

    async def open_thread(self, tournament: Tournament, table: TournamentTable) -> int:
        name = await self.thread_name(tournament, table)
        with _as_thread_refused():
            return await threads.open_thread(self._courier, tournament.channel_id, name)

    async def call_to_table(self, tournament: Tournament, table: TournamentTable) -> bool:
        """Mention the players, which adds them to the thread."""
        players = [player.discord_id for player in tournament.players_at(table)]

        def call() -> Screen:
            stages, channel_id = tournament.stages, tournament.channel_id
            return Screen(
                text.call_to_table(table.stage, stages, channel_id, players), alerts=players
            )

        assert table.thread_id
        key = ("call", table.stage)
        return await self._announcer.post_now(tournament, table.thread_id, key, call)

    async def thread_name(self, tournament: Tournament, table: TournamentTable) -> str:
        with speaking(await self._servers.language_at(tournament)):
            return text.thread_name(tournament.number, table.number)

    async def _deliver(self, tournament: Tournament) -> None:
        with suppress(Barred), speaking(await self._servers.language_at(tournament)):
            await self._edit_or_repost(tournament)
        if tournament.corrections:
            await self._tournaments.mark_shown(tournament)

    async def _edit_or_repost(self, tournament: Tournament) -> None:
        """Edit the message. At each new stage and at the end, repost it, since it is buried."""
        view = tournament_view(tournament, self._uptime())
        post = await self._tournaments.post(tournament)
        screen, channel_id = tournament_screen(view), tournament.channel_id
        chapter = tournament.stage if tournament.closed_at is None else tournament.stages + 1
        digest = _digest(screen)
        if post.message_id and post.chapter == chapter:
            if post.digest == digest:
                return
            with suppress(Gone):
                await self._courier.edit(channel_id, post.message_id, screen)
                edited = TournamentPost(post.message_id, chapter, digest)
                await self._tournaments.set_post(tournament, edited)
                return
        is_news = post.chapter != chapter and view.state is State.FINISHED
        once = ("tournament", tournament.id, chapter, post.message_id)
        sent = await self._courier.send(channel_id, screen, silent=not is_news, once=once)
        await self._tournaments.set_post(tournament, TournamentPost(sent, chapter, digest))
        self._courier.delete(channel_id, post.message_id)


def _digest(screen: Screen) -> str:
    """Return a hash of the screen's text, which says all that its picture does."""
    texts = [screen.content, *(section.text for section in screen.sections)]
    return blake2s("\n".join(texts).encode(), digest_size=8).hexdigest()


@contextmanager
def _as_thread_refused() -> Iterator[None]:
    try:
        yield
    except Barred as error:
        raise ThreadRefused from error
    except discord.RateLimited as wait:
        raise ThreadHeldBack(ceil(wait.retry_after)) from wait
