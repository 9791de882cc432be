"""Running tournaments: the director asks the agenda what is due, does it, and asks again.

Each step is safe to repeat. What it decides is stored under the tournament's lock, and nothing
talks to Discord under that lock.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom
from typing import Protocol

from msgspec.structs import replace

from bot.model.people import Player
from bot.model.table import Status, Table
from bot.model.timing import MINUTE
from bot.runtime.alarms import Alarms
from bot.runtime.lookout import Lookout
from bot.runtime.workers import Locks
from bot.store import Store
from bot.tables import hosting, seating
from bot.tables.deadlines import with_timing
from bot.tables.service import Tables, overtaken
from bot.tournaments import agenda, draw
from bot.tournaments.model import Entrant, Progress, Tournament, TournamentTable

_BETWEEN_TRIES_FOR_A_THREAD = MINUTE


class ThreadRefused(Exception):
    """Discord will not let the bot open a thread."""


class Venue(Protocol):
    """What a director needs of Discord."""

    def show(self, tournament: Tournament) -> None:
        """See to it that the tournament's message comes to show this."""

    async def remind(self, tournament: Tournament) -> None:
        """Tell the entrants that the start is near."""

    async def tell_of_change(self, tournament: Tournament) -> Sequence[Entrant]:
        """Tell some of the untold that it was moved or cut short, and return who they are."""

    async def tell_of_hold(self, tournament: Tournament) -> None:
        """Tell the organizer that the tournament is going on hold."""

    async def departed(self, tournament: Tournament) -> set[int]:
        """Return the Discord ids of the entrants who are known to have left the server."""

    async def find_threads(self, tournament: Tournament) -> dict[int, int]:
        """Return the threads that exist for unopened tables, by table. Raises ThreadRefused."""

    async def open_thread(self, tournament: Tournament, table: TournamentTable) -> int:
        """Open a table's thread, and return its id. Raises ThreadRefused."""

    async def call_to_table(self, tournament: Tournament, table: TournamentTable) -> str:
        """Call a table's players to its thread, and return the thread's name."""


class Director:
    def __init__(self, store: Store, tables: Tables, venue: Venue, lookout: Lookout) -> None:
        self.workers = Alarms("Tournament", lookout)
        self.locks = Locks()
        self._tournaments = store.tournaments
        self._games = store.games
        self._tables = tables
        self._venue = venue

    def notice(self, table: Table) -> None:
        """Review a tournament when one of its games closes."""
        if table.closed and not table.solo:
            self.workers.schedule((table.id, "game"), partial(self._review_for, table.id))

    def review(self, tournament_id: int) -> None:
        """Do whatever the tournament is due, in the background."""
        self.workers.ring_at(tournament_id, partial(self._run, tournament_id), moment=0)

    def review_all(self) -> None:
        self.workers.schedule("reviews", self._review_all)

    async def call_the_roll(self, seen: Tournament) -> None:
        """Withdraw the entrants who have left the server, so that no seat is drawn for them."""
        if departed := await self._venue.departed(seen):
            async with self.locks[seen.id]:
                if tournament := await self._tournaments.load(seen.id):
                    for entrant in filter(None, map(tournament.entrant, departed)):
                        await self._tournaments.withdraw(tournament, entrant)
            self.review(seen.id)

    async def seat_next_stage(self, tournament: Tournament) -> None:
        """Draw and store the next stage's tables. The caller holds the tournament's lock."""
        tables = draw.next_tables(tournament, SystemRandom())
        await self._tournaments.seat(tournament, tables, self._tables.now())

    async def end_hold(self, tournament: Tournament) -> None:
        """Let the stage that is on hold go on. The caller holds the tournament's lock."""
        await self._tournaments.end_hold(tournament, self._tables.now())
        await self._change_games(tournament, agenda.taken_off_hold)

    async def _review_all(self) -> None:
        for tournament_id in await self._tournaments.unfinished_business():
            self.review(tournament_id)

    async def _review_for(self, game_id: int) -> None:
        if tournament_id := await self._tournaments.playing(game_id):
            self.review(tournament_id)

    async def _run(self, tournament_id: int) -> None:
        """Take the step that is due and, unless that is to wait, come back for the next."""
        async with self.locks[tournament_id]:
            if (tournament := await self._tournaments.load(tournament_id)) is None:
                return
            step = await self._due(tournament)
            await self._store(tournament, step)
        match step:
            case agenda.Remind():
                await self._venue.remind(tournament)
                await self._tournaments.mark_reminded(tournament)
            case agenda.Tell():
                told = await self._venue.tell_of_change(tournament)
                await self._tournaments.mark_told(tournament, told)
            case agenda.Hold():
                await self._venue.tell_of_hold(tournament)
                await self._store_if_still_due(tournament_id, step)
            case agenda.SeatNextStage():
                await self.call_the_roll(tournament)
                await self._store_if_still_due(tournament_id, step)
            case agenda.OpenTables():
                if not await self._open_tables(tournament):
                    await self._wait_for_threads(tournament)
                    return
            case agenda.Wait(until):
                self._rest(tournament, until)
                return
        self.review(tournament_id)

    async def _due(self, tournament: Tournament) -> agenda.Step:
        games = await self._games_in_play(tournament)
        return agenda.due(tournament, games, self._tables.uptime())

    async def _store(self, tournament: Tournament, step: agenda.Step) -> None:
        """Take as much of the step as needs nothing of Discord."""
        match step:
            case agenda.Hold():  # the rest of it follows once the organizer has been told
                await self._change_games(tournament, agenda.put_on_hold)
            case agenda.EndHold():
                await self.end_hold(tournament)
            case agenda.CallOffUnopened():
                unopened = tournament.unopened_tables
                await self._tournaments.call_off(tournament, unopened, self._tables.now())
            case agenda.MoveAlong(seen):
                with overtaken():
                    await self._tables.change(seen.id, partial(_move_along, seen))
            case agenda.Close():
                to_tell = agenda.let_down_by_closing(tournament)
                await self._tournaments.close(tournament, self._tables.now(), to_tell)
            case agenda.Crown(podium):
                await self._tournaments.crown(tournament, podium)

    async def _store_if_still_due(
        self, tournament_id: int, step: agenda.Hold | agenda.SeatNextStage
    ) -> None:
        """Finish a step that began with Discord, unless the tournament has moved on meanwhile."""
        async with self.locks[tournament_id]:
            tournament = await self._tournaments.load(tournament_id)
            if tournament is None or await self._due(tournament) != step:
                return
            if isinstance(step, agenda.Hold):
                await self._tournaments.hold(tournament, self._tables.now())
            else:
                await self.seat_next_stage(tournament)

    async def _games_in_play(self, tournament: Tournament) -> list[Table]:
        playing = (table for table in tournament.tables if table.progress is Progress.PLAYING)
        return [
            game
            for table in playing
            if table.thread_id
            for game in await self._games.open_in(table.thread_id)
            if game.id == table.game_id
        ]

    async def _change_games(self, tournament: Tournament, change: Callable[[Table], Table]) -> None:
        for game in await self._games_in_play(tournament):
            with overtaken():
                await self._tables.change(game.id, change)

    def _rest(self, tournament: Tournament, until: int | None) -> None:
        self._venue.show(tournament)
        if until is not None:
            self.workers.ring_next_at(tournament.id, partial(self._run, tournament.id), until)

    async def _wait_for_threads(self, seen: Tournament) -> None:
        if tournament := await self._tournaments.load(seen.id):
            now = self._tables.now()
            since = tournament.blocked_since or now
            await self._tournaments.mark_blocked(tournament, since)
            self._rest(replace(tournament, blocked_since=since), now + _BETWEEN_TRIES_FOR_A_THREAD)

    async def _open_tables(self, tournament: Tournament) -> bool:
        """Open the tables one after another, and say whether Discord allowed it."""
        try:
            found = await self._venue.find_threads(tournament)
            for table in tournament.unopened_tables:
                thread_id = table.thread_id or found.get(table.id)
                thread_id = thread_id or await self._venue.open_thread(tournament, table)
                await self._tournaments.set_thread(table, thread_id)
                table = replace(table, thread_id=thread_id)
                thread_name = await self._venue.call_to_table(tournament, table)
                async with self.locks[tournament.id]:
                    latest = await self._tournaments.load(tournament.id)
                    if latest is None or latest.closed_at is not None:
                        return True
                    await self._deal(latest, table, thread_name)
        except ThreadRefused:
            return False
        await self._tournaments.mark_blocked(tournament, None)
        return True

    async def _deal(self, tournament: Tournament, table: TournamentTable, thread_name: str) -> None:
        """Give the table its game: a new one, or the one that was dealt just before a crash."""
        assert table.thread_id
        players = tournament.players_at(table)
        for game in await self._games.open_in(table.thread_id):
            if game.game and all(table.seat_of(player.key) for player in game.players):
                await self._tournaments.set_game(table, game.id)
                await self._tables.announce(game.id)
                return
            with overtaken():  # someone has opened a game of their own in the new thread
                await self._tables.change(game.id, partial(replace, status=Status.ABANDONED))
        if len(players) < agenda.fewest_to_go_on(tournament):
            await self._tournaments.call_off(tournament, [table], self._tables.now())
            return
        lobby = _lobby(tournament, table.thread_id, players)
        game = await self._tables.open(hosting.deal(replace(lobby, channel_name=thread_name)))
        await self._tournaments.set_game(table, game.id)
        await self._tables.announce(game.id)


def _lobby(tournament: Tournament, thread_id: int, players: Sequence[Player]) -> Table:
    host, *guests = SystemRandom().sample(players, len(players))
    lobby = hosting.new_table(tournament.guild_id, thread_id, tournament.defaults, host)
    for guest in guests:
        lobby = seating.join(lobby, guest, guest.preferences.reach)
    return with_timing(replace(lobby, invite_only=True), waits_for_no_shows=False)


def _move_along(seen: Table, table: Table) -> Table:
    return agenda.moved_along(table) if table.version == seen.version else table
