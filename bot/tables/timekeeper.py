"""Acting on each table's deadline when it comes.

An outage stops every clock. Trouble may also reach one table alone, and nobody is timed out on a
turn that they were not told of, or whose tap was lost. The clock of such a turn is held, and when
the trouble is over the time is given back.
"""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from bot.model.log import Mover
from bot.model.table import Table
from bot.model.timing import HOUR, MINUTE
from bot.runtime import Runtime
from bot.store import Store
from bot.store.posts import Address, MentionPost, PanelPost
from bot.tables import deadlines, nights, seating
from bot.tables.autoplay import play_for
from bot.tables.service import Tables, ignoring_stale

_ALERT_IS_LATE = 30  # seconds after the change that called for it
_AFTER_A_LOST_TAP = 5 * MINUTE  # for the player to try again
_SOONEST_REVIEW, _LATEST_REVIEW = 15, HOUR  # seconds between reviews of a held clock


class _Hold(Struct, frozen=True):
    """A turn whose clock is not running."""

    turn: int
    since: int
    lost_tap_at: int = 0
    lost_taps: tuple[tuple[int, int], ...] = ()  # each seat, and how many moves it had then made


class Timekeeper:
    """Keeps one alarm for each table, and warns, times out or closes when it rings."""

    def __init__(self, runtime: Runtime, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._games, self._posts = store.games, store.posts
        self._lookout = runtime.lookout
        self._alarms = runtime.alarms("The clock of game")
        self._holds: dict[int, _Hold] = {}  # by game
        self._alarms.schedule_on(runtime.events.play_resumed, "list", tables.resume)
        runtime.events.table_changed.listen(self._set_alarm)
        runtime.events.table_changed.listen(self._set_alarm_for_nights)
        runtime.events.time_zone_changed.listen(self._on_new_time_zone)
        runtime.events.answer_lost.listen(self._on_lost_answer)

    def _set_alarm(self, table: Table) -> None:
        """Set the table's alarm after a change or, if its clock is held, review the hold."""
        hold = self._holds.get(table.id)
        if hold and hold.turn == table.turn and _is_a_timed_turn(table):
            self._alarms.schedule(table.id, partial(self._review_hold, table, hold))
            return
        self._holds.pop(table.id, None)
        due, late = deadlines.next_alarm(table), table.changed_at + _ALERT_IS_LATE
        if due is None:
            self._alarms.cancel(table.id)
        elif _is_a_timed_turn(table) and late < due:
            check = partial(self._check_alert, table, due)
            self._alarms.schedule(table.id, check, self._lookout.seconds_until(late))
        else:
            self._alarms.ring_at(table.id, partial(self._ring, table, due), due)

    def _set_alarm_for_nights(self, table: Table) -> None:
        """Have the table announced when it next changes who is resting."""
        key, moment = ("by night", table.id), nights.next_change(table, self._tables.now())
        if moment is None:
            self._alarms.cancel(key)
        else:
            self._alarms.ring_at(key, partial(self._announce, table.id), moment)

    def _on_new_time_zone(self, guild_id: int) -> None:
        async def announce_its_games() -> None:
            for game_id in await self._games.open_channels(guild_id):
                await self._announce(game_id)

        self._alarms.schedule(("in server", guild_id), announce_its_games)

    async def _announce(self, game_id: int) -> None:
        with ignoring_stale():
            await self._tables.announce(game_id)

    def _on_lost_answer(self, interaction_id: int, discord_id: int) -> None:
        hold = partial(self._hold_turns_of, discord_id)
        self._alarms.schedule(("of a lost tap", interaction_id), hold)

    async def _hold_turns_of(self, discord_id: int) -> None:
        """Hold the clock of each turn that is this person's, since they were unable to play."""
        for table in await self._games.open_for(discord_id):
            if table.waits_on(discord_id) and _is_a_timed_turn(table):
                now, seat = self._tables.now(), seating.seated(table, discord_id).seat
                hold = self._holds.get(table.id) or _Hold(table.turn, now)
                lost_taps = (*hold.lost_taps, (seat, table.moves_of(seat)))
                self._holds[table.id] = _Hold(table.turn, hold.since, now, lost_taps)
                await self._tables.announce(table.id)

    async def _check_alert(self, seen: Table, due: int) -> None:
        """Set the alarm if the turn's alert has arrived, and otherwise hold the clock."""
        if self._has_alerted(seen):
            self._alarms.ring_next_at(seen.id, partial(self._ring, seen, due), due)
        else:
            self._hold(seen)

    async def _ring(self, seen: Table, due: int) -> None:
        with ignoring_stale():
            if not (late := deadlines.timed_out(seen, self._tables.now())):
                await self._tables.change(seen.id, partial(self._ring_if_still_due, due))
            elif self._has_alerted(seen) and seen.id not in self._holds:
                await play_for(self._tables, seen, late, Mover.TIMEOUT)
            else:
                self._hold(seen)
        if not self._alarms.has_next(seen.id):  # an outage may have moved the deadline
            await self._announce(seen.id)

    def _ring_if_still_due(self, due: int, table: Table) -> Table:
        if deadlines.next_alarm(table) != due:
            return table
        return deadlines.after_alarm(table, self._tables.now())

    def _has_alerted(self, table: Table) -> bool:
        """Whether the table's latest alert has reached someone at each seat that it waits on."""
        return all(self._has_alerted_seat(table, each.seat) for each in table.people_to_play)

    def _has_alerted_seat(self, table: Table, seat: int) -> bool:
        called = [each for each in table.at(seat) if table.should_alert(each)]
        posts: list[PanelPost | MentionPost | None] = [
            self._posts.get(Address(table.id, PanelPost, each.player.key))
            for each in called
            if each.player
        ]
        mention = self._posts.get(Address(table.id, MentionPost))
        if mention and mention.names(seat):
            posts.append(mention)
        return any(post and post.alert_number >= table.timing.alert_number for post in posts)

    def _hold(self, seen: Table) -> None:
        """Stop the clock as of the table's last change, when all was last known to be well."""
        if not self._alarms.has_next(seen.id):
            hold = self._holds[seen.id] = _Hold(seen.turn, seen.changed_at)
            self._alarms.schedule(seen.id, partial(self._review_hold, seen, hold), _SOONEST_REVIEW)

    async def _review_hold(self, seen: Table, hold: _Hold) -> None:
        """Let the clock run if the trouble is over. After a week of it, pause the game."""
        uptime = self._tables.uptime()
        held_for = uptime.since(hold.since)  # less any outage, which is given back separately
        if self._has_alerted(seen) and not self._awaits_another_tap(seen, hold):
            give_back = partial(deadlines.give_back, seconds=held_for, back_at=uptime.now)
            await self._end_hold(seen, give_back)
        elif held_for >= deadlines.IDLE_TURN:
            await self._end_hold(seen, deadlines.pause_as_idle)
        else:
            wait = min(max(_SOONEST_REVIEW, held_for // 10), _LATEST_REVIEW)
            review = partial(self._review_hold, seen, hold)
            self._alarms.ring_next_at(seen.id, review, uptime.now + wait)

    async def _end_hold(self, seen: Table, change: Callable[[Table], Table]) -> None:
        def end(table: Table) -> Table:
            if table.version != seen.version:
                return table  # the newer table has a review of its own
            self._holds.pop(table.id, None)
            return change(table)

        with ignoring_stale():
            await self._tables.change(seen.id, end)
            await self._tables.announce(seen.id)  # which sets the alarm, even if nothing changed

    def _awaits_another_tap(self, seen: Table, hold: _Hold) -> bool:
        """Whether a player's tap was lost a short while ago, and they have not moved since.

        If it was lost to an outage, the clock has already waited for that to end.
        """
        uptime = self._tables.uptime()
        is_recent = uptime.now < hold.lost_tap_at + _AFTER_A_LOST_TAP
        has_moved = all(seen.moves_of(seat) != moves for seat, moves in hold.lost_taps)
        return is_recent and not has_moved and not uptime.lost_since(hold.lost_tap_at)


def _is_a_timed_turn(table: Table) -> bool:
    return bool(table.occupants_to_play and table.timing.turn_ends)
