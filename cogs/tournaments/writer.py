"""A tournament's messages and threads. This is the director's `Venue`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2s

from bot.model.uptime import Uptime
from bot.runtime.workers import Workers
from bot.store import Store
from bot.text.language import speaking
from bot.tournaments.build_view import tournament_view
from bot.tournaments.director import ThreadRefused
from bot.tournaments.model import Entrant, Tournament, TournamentPost, TournamentTable
from bot.tournaments.text import notices as text
from bot.tournaments.views import Chapter
from cogs.delivery import threads
from cogs.delivery.courier import Barred, Courier, Gone
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS
from cogs.tournaments.screens import tournament_screen

_REST_SECONDS = 2  # a rush of sign-ups, or of tables that end together, merges into few edits
_MENTIONS_IN_A_MESSAGE = 50  # a hundred would pass its 2,000 characters


class TournamentWriter:
    def __init__(self, store: Store, courier: Courier, uptime: Callable[[], Uptime]) -> None:
        self.workers = Workers(
            "The message of tournament", _REST_SECONDS if courier.pacer.on else 0
        )
        self._tournaments = store.tournaments
        self._servers = store.servers
        self._courier = courier
        self._uptime = uptime

    def show(self, tournament: Tournament) -> None:
        self.workers.schedule(tournament.id, partial(self._deliver, tournament))

    async def bring_back(self, tournament: Tournament) -> None:
        """Have the next `show` redraw the message, which may have been deleted."""
        async with self.workers.locks[tournament.id]:
            post = await self._tournaments.post(tournament)
            forgetful = TournamentPost(post.message_id, post.chapter)
            await self._tournaments.set_post(tournament, forgetful)

    async def remind(self, tournament: Tournament) -> None:
        assert tournament.starts_at
        everyone = [entrant.player.discord_id for entrant in tournament.remaining]
        with suppress(Barred), speaking(await self._servers.language(tournament.guild_id)):
            for first in range(0, len(everyone), _MENTIONS_IN_A_MESSAGE):
                some = everyone[first : first + _MENTIONS_IN_A_MESSAGE]
                screen = Screen(text.reminder(tournament.starts_at, some), alerts=some)
                once = ("reminder", tournament.id, tournament.starts_at, first)
                await self._courier.send(tournament.channel_id, screen, silent=False, once=once)

    async def tell_of_change(self, tournament: Tournament) -> list[Entrant]:
        told = tournament.untold[:_MENTIONS_IN_A_MESSAGE]
        some = [entrant.player.discord_id for entrant in told]
        view = tournament_view(tournament, self._uptime())
        with suppress(Barred), speaking(await self._servers.language(tournament.guild_id)):
            had_begun = tournament.running_since is not None
            screen = Screen(text.changed(view, had_begun, some), alerts=some)
            news = (tournament.moved_at, tournament.starts_at, tournament.closed_at)
            once = ("change", tournament.id, news, some[0])
            await self._courier.send(tournament.channel_id, screen, silent=False, once=once)
        return told

    async def tell_of_hold(self, tournament: Tournament) -> None:
        """Mention the organizer alone, since the players may be asleep."""
        organizer = tournament.organizer
        with suppress(Barred), speaking(await self._servers.language(tournament.guild_id)):
            missed_start = None if tournament.stage else tournament.starts_at
            notice = text.put_on_hold(organizer, missed_start)
            screen = Screen(notice, alerts=[organizer] if organizer else [])
            once = ("hold", tournament.id, tournament.starts_at, tournament.running_since)
            await self._courier.send(tournament.channel_id, screen, silent=False, once=once)

    async def departed(self, tournament: Tournament) -> set[int]:
        """Look up each entrant who is in. If Discord stops answering, the rest count as here."""
        departed = set()
        if guild := self._courier.client.get_guild(tournament.guild_id):
            with suppress(*NETWORK_ERRORS):
                for entrant in tournament.remaining:
                    await threads.give_way(self._courier)
                    if await self._courier.member(guild, entrant.player.discord_id) is None:
                        departed.add(entrant.player.discord_id)
        return departed

    async def find_threads(self, tournament: Tournament) -> dict[int, int]:
        with _as_thread_refused():
            by_name = await threads.own_threads(self._courier, tournament.channel_id)
        return {
            table.id: thread_id
            for table in tournament.unopened_tables
            if (thread_id := by_name.get(await self._thread_name(tournament, table)))
        }

    async def open_thread(self, tournament: Tournament, table: TournamentTable) -> int:
        name = await self._thread_name(tournament, table)
        with _as_thread_refused():
            return await threads.open_thread(self._courier, tournament.channel_id, name)

    async def call_to_table(self, tournament: Tournament, table: TournamentTable) -> str:
        """Mention the players, which adds them to the thread. If it is lost, they play by DM."""
        assert table.thread_id
        players = [player.discord_id for player in tournament.players_at(table)]
        with suppress(Barred), speaking(await self._servers.language(tournament.guild_id)):
            call = text.call_to_table(
                table.stage, tournament.stages, tournament.channel_id, players
            )
            screen = Screen(call, alerts=players)
            await self._courier.send(table.thread_id, screen, silent=False, once="call to table")
        return await self._thread_name(tournament, table)

    async def _thread_name(self, tournament: Tournament, table: TournamentTable) -> str:
        with speaking(await self._servers.language(tournament.guild_id)):
            return text.thread_name(tournament.number, table.stage, table.number)

    async def _deliver(self, tournament: Tournament) -> None:
        with suppress(Barred), speaking(await self._servers.language(tournament.guild_id)):
            await self._keep_message(tournament)
        if tournament.corrections:
            await self._tournaments.mark_shown(tournament)

    async def _keep_message(self, tournament: Tournament) -> None:
        """Edit the message or, once a stage's threads or the wait for the end bury it, repost."""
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
        is_news = post.chapter != chapter and view.chapter is Chapter.FINISHED
        once = ("tournament", tournament.id, chapter, post.message_id)
        sent = await self._courier.send(channel_id, screen, silent=not is_news, once=once)
        await self._tournaments.set_post(tournament, TournamentPost(sent, chapter, digest))
        self._courier.delete(channel_id, post.message_id)


def _digest(screen: Screen) -> str:
    """Return a mark that changes with the screen's text, which says all that its picture does."""
    texts = [screen.content, *(section.text for section in screen.sections)]
    return blake2s("\n".join(texts).encode(), digest_size=8).hexdigest()


@contextmanager
def _as_thread_refused() -> Iterator[None]:
    try:
        yield
    except Barred as error:
        raise ThreadRefused from error
