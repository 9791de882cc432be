"""The one path: under the table's lock a change is checked, committed, and only then announced."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from bot.engine.moves import Move, Undo
from bot.engine.play import own_copy, play
from bot.engine.refusal import Reason, Refusal
from bot.model.log import LoggedMove, Mover
from bot.model.reasons import TableReason
from bot.model.sealed import SealedGame, unseal
from bot.model.stints import stint_of
from bot.model.table import TIMEOUTS_TO_BE_AWAY, Occupant, Status, Table
from bot.model.uptime import Uptime
from bot.runtime.events import Events
from bot.runtime.workers import Locks
from bot.store.games import Games
from bot.tables import deadlines, nights, seating
from bot.tables.notices import with_notices

log = logging.getLogger(__name__)

SeatMoves = tuple[Occupant, Sequence[Move]]


class Tables:
    """Makes every change to a table, first putting off its deadline by any outage meanwhile."""

    def __init__(self, games: Games, uptime: Callable[[], Uptime], events: Events) -> None:
        self.uptime = uptime
        self._announce = events.table_changed.emit
        self._games = games
        self._locks = Locks()

    def now(self) -> int:
        return self.uptime().now

    async def open(self, table: Table) -> Table:
        """Store a new table, which gives it its id. The caller announces it."""
        now = self.now()
        settled = deadlines.settle(replace(table, game=None), table, now)
        return await self._games.create(replace(settled, changed_at=now))

    async def change(self, game_id: int, change: Callable[[Table], Table]) -> Table:
        """Apply anything that is not a move, such as a `seating` or `hosting` function."""
        async with self._locks[game_id]:
            before = await self._load_open(game_id)
            return await self._commit(before, change(before))

    async def play(
        self, seen: Table, occupant: Occupant, moves: Sequence[Move], mover: Mover = Mover.PERSON
    ) -> Table:
        """Make all the moves or none. Stale if the seat has moved or changed hands since `seen`."""
        return await self.play_together(seen, [(occupant, moves)], mover)

    async def play_together(self, seen: Table, turns: Sequence[SeatMoves], mover: Mover) -> Table:
        """Like `play`, for several seats of one lap, in a single change."""
        async with self._locks[seen.id]:
            table = before = await self._load_open(seen.id)
            if mover is Mover.TIMEOUT and before.timing != seen.timing:
                raise Refusal(TableReason.STALE)
            logged: list[LoggedMove] = []
            for occupant, moves in turns:
                if _state_of_seat(before, occupant.seat) != _state_of_seat(seen, occupant.seat):
                    raise Refusal(TableReason.STALE)
                table, entries = rehearse(table, occupant, moves, mover)
                logged += entries
            return await self._commit(before, table, logged)

    async def announce(self, game_id: int) -> None:
        """Tell the listeners of a table that nobody has changed, so that they catch up with it."""
        async with self._locks[game_id]:
            stored = await self._games.load(game_id)
            table = nights.with_resting(deadlines.after_outages(stored, self.uptime()), self.now())
            if table != stored:
                with suppress(Refusal):  # a full disk must not leave it without its clock
                    table = await self._save(stored, table)
            if (unseated := seating.without_the_erased(table)) != table:
                await self._commit(table, unseated)
            else:
                self._announce(table)

    async def resume(self) -> None:
        """Pick up whatever was under way when the bot stopped or lost touch with Discord."""
        for game_id in await self._games.ids_to_resume(self.now()):
            try:
                with ignoring_stale():
                    await self.announce(game_id)
            except Exception:
                log.exception("Game %s cannot be resumed; the others go on", game_id)

    async def _load_open(self, game_id: int) -> Table:
        table = await self._games.load(game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        return deadlines.after_outages(table, self.uptime())

    async def _commit(
        self, before: Table, table: Table, logged: Sequence[LoggedMove] = ()
    ) -> Table:
        unexplained = before.game not in (None, table.game) and not (logged or table.unlogged)
        assert not unexplained, "a game changes only by a move or by Table.amended"
        assert table.policy == before.policy, "a policy changes only by rows.write_policy"
        if table != before:
            table = with_notices(before, deadlines.settle(before, table, self.now()))
            table = await self._save(before, table, logged)
            self._announce(table)
        return table

    async def _save(self, before: Table, table: Table, logged: Sequence[LoggedMove] = ()) -> Table:
        table = replace(table, version=before.version + 1, changed_at=self.now())
        return await self._games.save(before, table, logged)


def rehearse(
    table: Table, occupant: Occupant, moves: Sequence[Move], mover: Mover = Mover.PERSON
) -> tuple[Table, list[LoggedMove]]:
    """Return the table after the moves, and their log entries, storing nothing. Raises Refusal."""
    if table.game is None:
        raise Refusal(TableReason.NOT_STARTED)
    if table.timing.pause:
        raise Refusal(TableReason.PAUSED)
    game, seat, logged = unseal(table.game), occupant.seat, []
    for move in moves:
        logged.append(LoggedMove(game.moves_made + 1, game.round, occupant, mover, move))
        game = play(game, seat, move)
    before, after = own_copy(unseal(table.game), seat), own_copy(game, seat)
    stint = stint_of(before, moves, after, occupant.player_key, mover is Mover.PERSON)
    for each in table.at(seat):
        if mover is Mover.PERSON and each.player_key == occupant.player_key:
            player = each.player and each.player.having_made(moves, table.id)
            table = table.changing(each, player=player, timeouts=0, has_moved=True, missed_from=0)
        elif each.active_key:
            timeouts = _timeouts_after_a_missed_turn(table, each) if mover is Mover.TIMEOUT else 0
            table = table.changing(each, timeouts=timeouts)
        elif each.handover and each.turns_to_spare and mover is Mover.COMPUTER:
            table = table.changing(each, turns_to_spare=each.turns_to_spare - 1)
    if len(game.results) > len(before.results):
        table = seating.end_handovers_for_the_round(table)
    sizes = table.recent.request_sizes(seat)
    is_same_turn = game.turn == table.turn and not game.places
    if not is_same_turn or seat in game.seats_done:
        sizes = []
    else:
        sizes = sizes[:-1] if isinstance(moves[0], Undo) else [*sizes, len(moves)]
    recent = table.recent.with_stint(stint, is_unseen=table.at_once and is_same_turn)
    recent = recent.with_request_sizes(seat, sizes)
    status = Status.FINISHED if game.places else Status.PLAYING
    return replace(table, game=SealedGame(game), status=status, recent=recent), logged


def _state_of_seat(table: Table, seat: int) -> object:
    """Return a value that changes when the seat moves or changes hands."""
    return table.moves_of(seat), [each.active_key for each in table.at(seat)]


def _timeouts_after_a_missed_turn(table: Table, occupant: Occupant) -> int:
    """Return their new count: one more or, if the table gives up on them, enough to be away."""
    return TIMEOUTS_TO_BE_AWAY if table.gives_up_on(occupant) else occupant.timeouts + 1


@contextmanager
def ignoring_stale() -> Iterator[None]:
    """Pass over the refusals that only mean that the table moved on while background work ran."""
    try:
        yield
    except Refusal as refusal:
        gone = (Reason.GAME_OVER, TableReason.UNKNOWN_BUTTON)
        if refusal.reason not in (TableReason.STALE, TableReason.PAUSED, *gone):
            raise
