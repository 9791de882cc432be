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
from bot.runtime import Runtime
from bot.runtime.workers import Locks
from bot.store import Store
from bot.tables import hosting, seating
from bot.tables.service import Tables, ignoring_stale
from bot.tournaments import agenda, draw
from bot.tournaments.model import Progress, Tournament, TournamentTable
from bot.tournaments.store.tournaments import Tournaments

_THREAD_RETRY_WAIT = MINUTE


class ThreadRefused(Exception):
    """Discord will not let the bot open a thread."""


class ThreadHeldBack(Exception):
    """Discord will let the bot open a thread, but only after so many seconds."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


class Venue(Protocol):
    """What a director needs of Discord."""

    def show(self, tournament: Tournament) -> None:
        """Have the tournament's message brought up to date, and its notices posted."""

    async def departed(self, tournament: Tournament) -> set[int]:
        """Return the Discord ids of the entrants who are known to have left the server."""

    async def find_threads(self, tournament: Tournament) -> dict[int, int]:
        """Return the threads that exist for unopened tables, by table. Raises ThreadRefused."""

    async def open_thread(self, tournament: Tournament, table: TournamentTable) -> int:
        """Open a table's thread, and return its id. Raises ThreadRefused or ThreadHeldBack."""

    async def call_to_table(self, tournament: Tournament, table: TournamentTable) -> bool:
        """Call a table's players to its thread, and say whether the thread took the message."""

    async def thread_name(self, tournament: Tournament, table: TournamentTable) -> str:
        """Return what a table's thread is called."""


class Director:
    def __init__(self, runtime: Runtime, store: Store, tables: Tables, venue: Venue) -> None:
        self.locks = Locks()
        self._workers = runtime.alarms("Tournament")
        self._tournaments = Tournaments(store.database)
        self._games = store.games
        self._tables = tables
        self._venue = venue
        self._workers.schedule_on(runtime.events.play_resumed, "list", self._attend_to_all)
        # An erased name has to leave the standings.
        self._workers.schedule_on(runtime.events.person_erased, "list", self._attend_to_all)
        runtime.events.table_changed.listen(self._on_table_changed)
        runtime.events.game_corrected.listen(self._attend_to_game)

    def attend_to(self, tournament_id: int) -> None:
        """Do whatever the tournament is due, in the background."""
        self._workers.ring_at(tournament_id, partial(self._run, tournament_id), moment=0)

    async def withdraw_departed(self, seen: Tournament) -> None:
        """Withdraw the entrants who have left the server, so that no seat is drawn for them."""
        if departed := await self._venue.departed(seen):
            async with self.locks[seen.id]:
                if tournament := await self._tournaments.load(seen.id):
                    for entrant in filter(None, map(tournament.entrant, departed)):
                        await self._tournaments.withdraw(tournament, entrant)
            self.attend_to(seen.id)

    async def seat_next_stage(self, tournament: Tournament) -> None:
        """Draw and store the next stage's tables. The caller holds the tournament's lock."""
        tables = draw.next_tables(tournament, SystemRandom())
        await self._tournaments.seat(tournament, tables, self._tables.now())

    async def end_hold(self, tournament: Tournament) -> None:
        """Let the stage that is on hold go on. The caller holds the tournament's lock."""
        await self._tournaments.end_hold(tournament, self._tables.now())
        await self._change_games(tournament, agenda.taken_off_hold)

    async def _attend_to_all(self) -> None:
        for tournament_id in await self._tournaments.open_or_unshown():
            self.attend_to(tournament_id)

    def _on_table_changed(self, table: Table) -> None:
        if table.closed and not table.solo:
            self._attend_to_game(table.id)

    def _attend_to_game(self, game_id: int) -> None:
        """Attend to the tournament, if any, of a game that has closed or been corrected."""

        async def find_it() -> None:
            if tournament_id := await self._tournaments.id_for_game(game_id):
                self.attend_to(tournament_id)

        self._workers.schedule((game_id, "game"), find_it)

    async def _run(self, tournament_id: int) -> None:
        """Take the step that is due and, unless that is to wait, come back for the next."""
        async with self.locks[tournament_id]:
            if (tournament := await self._tournaments.load(tournament_id)) is None:
                return
            step = await self._due(tournament)
            await self._store_step(tournament, step)
        match step:
            case agenda.SeatNextStage():
                await self.withdraw_departed(tournament)
                await self._seat_if_still_due(tournament_id)
            case agenda.OpenTables():
                if not await self._open_tables(tournament):
                    await self._wait_for_threads(tournament)
                    return
            case agenda.Wait(until):
                self._show_and_wait(tournament, until)
                return
        self.attend_to(tournament_id)

    async def _due(self, tournament: Tournament) -> agenda.Step:
        games = await self._games_in_play(tournament)
        return agenda.due(tournament, games, self._tables.uptime())

    async def _store_step(self, tournament: Tournament, step: agenda.Step) -> None:
        """Take the step, if it is one that needs nothing of Discord."""
        match step:
            case agenda.Hold():
                await self._change_games(tournament, agenda.put_on_hold)
                await self._tournaments.hold(tournament, self._tables.now())
            case agenda.EndHold():
                await self.end_hold(tournament)
            case agenda.CallOffUnopened():
                unopened = tournament.unopened_tables
                await self._tournaments.call_off(tournament, unopened, self._tables.now())
            case agenda.MoveAlong(seen):
                with ignoring_stale():
                    await self._tables.change(seen.id, partial(_move_along, seen))
            case agenda.Close():
                to_tell = agenda.expecting_a_game(tournament)
                await self._tournaments.close(tournament, self._tables.now(), to_tell)
            case agenda.Crown(podium):
                await self._tournaments.crown(tournament, podium)

    async def _seat_if_still_due(self, tournament_id: int) -> None:
        """Seat the next stage, unless the tournament has moved on while entrants were looked up."""
        async with self.locks[tournament_id]:
            tournament = await self._tournaments.load(tournament_id)
            if tournament and await self._due(tournament) == agenda.SeatNextStage():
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
            with ignoring_stale():
                await self._tables.change(game.id, change)

    def _show_and_wait(self, tournament: Tournament, until: int | None) -> None:
        self._venue.show(tournament)
        if until is not None:
            self._workers.ring_next_at(tournament.id, partial(self._run, tournament.id), until)

    async def _wait_for_threads(self, seen: Tournament) -> None:
        if tournament := await self._tournaments.load(seen.id):
            now = self._tables.now()
            since = tournament.blocked_since or now
            tournament = replace(tournament, blocked_since=since, threads_at=None)
            await self._tournaments.note_threads(tournament)
            self._show_and_wait(tournament, now + _THREAD_RETRY_WAIT)

    async def _open_tables(self, tournament: Tournament) -> bool:
        """Open the tables that can be opened now. Return False if Discord refuses a thread.

        Those that have a thread go first, since Discord may hold back a new one for minutes.
        """
        threads_at, without_threads = None, []
        for table in tournament.unopened_tables:
            if not await self._reload_if_open(tournament):
                return True
            if not await self._open_in_its_own_thread(tournament, table):
                without_threads.append(table)
        try:
            found = await self._venue.find_threads(tournament) if without_threads else {}
            for table in without_threads:
                if not await self._reload_if_open(tournament):
                    break
                thread_id = found.get(table.id) or await self._venue.open_thread(tournament, table)
                await self._tournaments.set_thread(table, thread_id)
                await self._open_in_its_own_thread(tournament, replace(table, thread_id=thread_id))
        except ThreadRefused:
            return False
        except ThreadHeldBack as wait:
            threads_at = self._tables.now() + wait.seconds
        unblocked = replace(tournament, blocked_since=None, threads_at=threads_at)
        await self._tournaments.note_threads(unblocked)
        return True

    async def _open_in_its_own_thread(self, tournament: Tournament, table: TournamentTable) -> bool:
        """Call and deal a table in its thread, or else in its last stage's. Say if it has one."""
        if table.thread_id:
            await self._venue.call_to_table(tournament, table)  # if that is lost, they play by DM
        else:
            thread_id = tournament.earlier_thread(table)
            if thread_id is None or await self._games.open_in(thread_id):
                return False
            table = replace(table, thread_id=thread_id)
            if not await self._venue.call_to_table(tournament, table):  # it is deleted or locked
                return False
            await self._tournaments.set_thread(table, thread_id)
        thread_name = await self._venue.thread_name(tournament, table)
        async with self.locks[tournament.id]:
            if latest := await self._reload_if_open(tournament):
                await self._deal(latest, table, thread_name)
        return True

    async def _reload_if_open(self, seen: Tournament) -> Tournament | None:
        latest = await self._tournaments.load(seen.id)
        return latest if latest and latest.closed_at is None else None

    async def _deal(self, tournament: Tournament, table: TournamentTable, thread_name: str) -> None:
        """Give the table its game: a new one, or the one that was dealt just before a crash."""
        assert table.thread_id
        players = tournament.players_at(table)
        for game in await self._games.open_in(table.thread_id):
            if game.game and all(table.seat_of(player.key) for player in game.players):
                await self._tournaments.set_game(tournament, table, game.id)
                await self._tables.announce(game.id)
                return
            with ignoring_stale():  # someone has opened a game of their own in the new thread
                await self._tables.change(game.id, partial(replace, status=Status.ABANDONED))
        if len(players) < agenda.fewest_to_go_on(tournament):
            await self._tournaments.call_off(tournament, [table], self._tables.now())
            return
        lobby = _lobby(tournament, table.thread_id, players)
        game = await self._tables.open(hosting.deal(replace(lobby, channel_name=thread_name)))
        await self._tournaments.set_game(tournament, table, game.id)
        await self._tables.announce(game.id)


def _lobby(tournament: Tournament, thread_id: int, players: Sequence[Player]) -> Table:
    host, *guests = SystemRandom().sample(players, len(players))
    lobby = hosting.new_table(tournament.guild_id, thread_id, tournament.defaults, host)
    for guest in guests:
        lobby = seating.join(lobby, guest, guest.preferences.reach)
    return replace(lobby, invite_only=True, language=tournament.language)


def _move_along(seen: Table, table: Table) -> Table:
    """Return the table moved along, unless it has changed since it was seen standing still."""
    return agenda.moved_along(table) if table.version == seen.version else table
