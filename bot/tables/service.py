"""The one path: under the table's lock a change is checked, committed, and only then announced."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from bot.computer import greedy
from bot.engine.moves import Move
from bot.engine.refusal import Reason, Refusal
from bot.engine.sight import seat_view
from bot.engine.turn import play
from bot.store.games import Games
from bot.store.records import LoggedMove, Player, Status, Table
from bot.tables.workers import Locks, Workers
from bot.views.reasons import TableReason

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]
Listener = Callable[[Table], None]


def rehearse(table: Table, seat: int, moves: Sequence[Move]) -> tuple[Table, list[LoggedMove]]:
    """The table after the moves, and their log entries, with nothing stored. Raises Refusal."""
    game, logged = table.game, []
    if game is None:
        raise Refusal(TableReason.NOT_STARTED)
    for move in moves:
        number = 1 + sum(each.moves for each in game.seats)
        logged.append(LoggedMove(number, game.round, table.occupants[seat], move))
        game = play(game, seat, move)
    status = Status.FINISHED if game.places else Status.PLAYING
    return replace(table, game=game, status=status), logged


class Tables:
    def __init__(self, games: Games, clock: Clock, pace: float) -> None:
        # Called under the lock, so a listener only takes note; it talks to Discord later.
        self.listeners: list[Listener] = [self._wake_computer]
        self._games = games
        self._clock = clock
        self._pace = pace
        self._locks = Locks()
        self._computers = Workers("The computer's move in game")

    async def open(self, guild_id: int, channel_id: int, edition: str, host: Player) -> Table:
        return await self._games.create(guild_id, channel_id, edition, host, self._now())

    async def change(self, game_id: int, change: Callable[[Table], Table]) -> Table:
        """Apply anything that is not a move, such as one of the `seating` functions."""
        async with self._locks[game_id]:
            before = await self._load_open(game_id)
            return await self._commit(before, change(before))

    async def play(self, seen: Table, seat: int, moves: Sequence[Move]) -> Table:
        """Make all the moves or none. Stale if the seat has moved or changed hands since `seen`."""
        async with self._locks[seen.id]:
            before = await self._load_open(seen.id)
            same_hands = before.occupants[seat].player == seen.occupants[seat].player
            if not same_hands or before.moves_of(seat) != seen.moves_of(seat):
                raise Refusal(TableReason.STALE)
            return await self._commit(before, *rehearse(before, seat, moves))

    async def announce(self, game_id: int) -> None:
        """Tell the listeners of a table that has not changed, so that they catch up with it."""
        async with self._locks[game_id]:
            self._announce(await self._games.load(game_id))

    async def resume(self) -> None:
        """Pick up whatever was under way when the bot last stopped."""
        for game_id in await self._games.unfinished_business():
            try:
                await self.announce(game_id)
            except Exception:
                log.exception("Game %s cannot be resumed; the others go on", game_id)

    async def stop(self) -> None:
        await self._computers.stop()

    async def _load_open(self, game_id: int) -> Table:
        table = await self._games.load(game_id)
        if table.closed:
            raise Refusal(Reason.GAME_OVER)
        return table

    async def _commit(
        self, before: Table, table: Table, logged: Sequence[LoggedMove] = ()
    ) -> Table:
        if table != before:
            table = replace(table, version=before.version + 1)
            await self._games.save(before, table, logged, self._now())
            self._announce(table)
        return table

    def _announce(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)

    def _wake_computer(self, table: Table) -> None:
        if table.to_play and table.to_play.player is None:
            self._computers.schedule(table.id, partial(self._move_computer, table))

    async def _move_computer(self, table: Table) -> None:
        assert table.game
        view = seat_view(table.game, table.game.to_play)
        if view.drawn is None:
            await asyncio.sleep(self._pace)
        try:
            await self.play(table, view.seat, [greedy.choose(view)])
        except Refusal as refusal:
            if refusal.reason not in (TableReason.STALE, Reason.GAME_OVER):
                raise

    def _now(self) -> int:
        return int(self._clock().timestamp())
