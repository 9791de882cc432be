"""Acting on each table's deadline when it comes.

Nobody is timed out on a turn that they were not told of, or could not play. The clock of such a
turn is held, and when the trouble is over the time is given back.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec import Struct

from bot.model.log import Mover
from bot.model.table import Table
from bot.model.timing import HOUR, MINUTE
from bot.runtime.workers import Workers
from bot.tables import deadlines
from bot.tables.autoplay import play_for
from bot.tables.service import Tables, overtaken

# Discord has the bot reconnect every few hours, and then replays what it missed. An outage this
# short only holds back the alarms that fall in it, and rewrites no game.
_BRIEF_OUTAGE = 5
_ALERT_IS_LATE = 30  # seconds after the change that called for it
_AFTER_A_LOST_TAP = 5 * MINUTE  # for the player to try again
_SOONEST_REVIEW, _LATEST_REVIEW = 15, HOUR  # seconds between reviews of a held clock


class Contact(Protocol):
    """What the clocks need to know about reaching players."""

    async def has_alerted(self, table: Table) -> bool:
        """Whether the table's latest alert has reached someone whom it waits on."""

    async def is_up(self) -> bool:
        """Whether a move could be made just now."""


class _Hold(Struct, frozen=True):
    """A turn whose clock is not running."""

    turn: int
    since: int
    lost_tap_at: int = 0
    moves: int = 0  # how many the seat had made when its tap was lost


class Timekeeper:
    """Keeps one alarm for each table, and warns, times out or closes when it rings."""

    def __init__(self, tables: Tables, contact: Contact) -> None:
        self._tables = tables
        self._contact = contact
        self.workers = Workers("The clock of game")
        self._offline_since: int | None = None
        self._holds: dict[int, _Hold] = {}  # by game

    def notice(self, table: Table) -> None:
        """Set the table's alarm after a change or, if its clock is held, review the hold."""
        hold = self._holds.get(table.id)
        if hold and hold.turn == table.turn and _is_a_timed_turn(table):
            self.workers.schedule(table.id, partial(self._review_hold, table, hold))
            return
        self._holds.pop(table.id, None)
        due, late = deadlines.next_alarm(table), table.changed_at + _ALERT_IS_LATE
        if due is None:
            self.workers.cancel(table.id)
        elif _is_a_timed_turn(table) and late < due:
            self.workers.schedule(
                table.id, partial(self._check_alert, table, due), self._until(late)
            )
        else:
            self.workers.schedule(table.id, partial(self._ring, table, due), self._until(due))

    async def excuse(self, table: Table) -> None:
        """Hold the clock, because a tap by the player whose turn it is could not be answered."""
        if not _is_a_timed_turn(table):
            return
        now, earlier = self._tables.now(), self._holds.get(table.id)
        since = earlier.since if earlier else now
        self._holds[table.id] = _Hold(table.turn, since, now, _moves_of_player(table))
        await self._tables.announce(table.id)

    def go_offline(self) -> None:
        """Keep alarms from ringing, since nobody can move while Discord is out of reach."""
        self._offline_since = self._offline_since or self._tables.now()

    async def come_online(self) -> None:
        """Let alarms ring again and, unless the outage was brief, give tables their time back."""
        if since := self._offline_since:
            self._offline_since = None
            if self._tables.now() - since <= _BRIEF_OUTAGE:
                return
            # Alarms that were set before the outage must not ring before their table is resumed.
            self.workers.cancel_all()
            await self._tables.resume(since)

    @property
    def last_online(self) -> int:
        """The latest moment at which the bot was in touch with Discord."""
        return self._offline_since or self._tables.now()

    def _until(self, moment: int) -> float:
        return moment - self._tables.clock().timestamp()

    async def _check_alert(self, seen: Table, due: int) -> None:
        """Set the alarm if the turn's alert has arrived, and otherwise hold the clock."""
        if await self._contact.has_alerted(seen):
            self.workers.follow_with(seen.id, partial(self._ring, seen, due), self._until(due))
        else:
            self._hold(seen)

    async def _ring(self, seen: Table, due: int) -> None:
        again = partial(self._ring, seen, due)
        if self._offline_since:
            self.workers.follow_with(seen.id, again, 2 * _BRIEF_OUTAGE)
            return
        if self._tables.now() < due:  # rung early, or the system's clock was set back
            self.workers.follow_with(seen.id, again, self._until(due))
            return
        with overtaken():
            if not deadlines.turn_has_run_out(seen):
                await self._tables.change(seen.id, partial(self._ring_if_still_due, due))
            elif await self._could_play(seen):
                await play_for(self._tables, seen, Mover.TIMEOUT)
            else:
                self._hold(seen)

    def _ring_if_still_due(self, due: int, table: Table) -> Table:
        if deadlines.next_alarm(table) != due:
            return table
        return deadlines.ring(table, self._tables.now())

    async def _could_play(self, seen: Table) -> bool:
        """Whether the player was told of the turn and could have moved."""
        # A lost tap may hold the clock while Discord is being asked, so holds are checked last.
        return await self._is_in_touch(seen) and seen.id not in self._holds

    async def _is_in_touch(self, seen: Table) -> bool:
        return await self._contact.has_alerted(seen) and await self._contact.is_up()

    def _hold(self, seen: Table) -> None:
        """Stop the clock as of the table's last change, when all was last known to be well."""
        if not self.workers.has_next(seen.id):
            hold = self._holds[seen.id] = _Hold(seen.turn, seen.changed_at)
            self.workers.schedule(seen.id, partial(self._review_hold, seen, hold), _SOONEST_REVIEW)

    async def _review_hold(self, seen: Table, hold: _Hold) -> None:
        """Let the clock run if the trouble is over. After a week of it, pause the game."""
        now = self._tables.now()
        if not self._awaits_another_tap(seen, hold) and await self._is_in_touch(seen):
            await self._end_hold(seen, partial(deadlines.after_outage, since=hold.since, now=now))
        elif now >= seen.changed_at + deadlines.IDLE_TURN:
            await self._end_hold(seen, deadlines.pause_as_idle)
        else:
            wait = min(max(_SOONEST_REVIEW, (now - hold.since) // 10), _LATEST_REVIEW)
            self.workers.follow_with(seen.id, partial(self._review_hold, seen, hold), wait)

    async def _end_hold(self, seen: Table, change: Callable[[Table], Table]) -> None:
        def end(table: Table) -> Table:
            if table.version != seen.version:
                return table  # the newer table has a review of its own
            self._holds.pop(table.id, None)
            return change(table)

        with overtaken():
            await self._tables.change(seen.id, end)
            await self._tables.announce(seen.id)  # which sets the alarm, even if nothing changed

    def _awaits_another_tap(self, seen: Table, hold: _Hold) -> bool:
        """Whether the player's tap was lost a short while ago, and they have not moved since."""
        recent = self._tables.now() < hold.lost_tap_at + _AFTER_A_LOST_TAP
        return recent and _moves_of_player(seen) == hold.moves


def _is_a_timed_turn(table: Table) -> bool:
    return bool(table.to_play and table.timing.turn_ends)


def _moves_of_player(table: Table) -> int:
    assert table.to_play
    return table.moves_of(table.to_play.seat)
