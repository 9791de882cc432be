"""What its players' nights do to a table's clock, in a game over days. No I/O.

A turn's deadline is set once, as the turn begins, and leaves out the nights of those who are to
play it. It can still fall in someone's night: a lap has one deadline for several time zones, an
outage moves it, and people move their nights. It is then put off, for a day at the most.
"""

from msgspec.structs import replace

from bot.model.night import Nights
from bot.model.table import Occupant, Table
from bot.model.timing import DAY, HOUR

_TIME_AFTER_WAKING = HOUR  # at the least, before a turn runs out
_MOST_PUT_OFF = DAY  # so that moving one's night again and again cannot hold a turn for ever


def end_of_turn(table: Table, now: int) -> int:
    """Return when everyone who is to play will have had the whole timer, outside their nights."""
    timer = table.timing.timer
    # A turn ends no sooner than this after a night. The reminder comes a fifth of the timer before
    # the end, and so still in the night: the morning then brings one ring, and not two.
    notice = max(_TIME_AFTER_WAKING, timer // 6)

    def end_for(nights: Nights) -> int:
        end = nights.after_waking(now, timer)
        return max(end, nights.morning_after(end - notice) + notice)

    return max(map(end_for, _awaited(table)), default=now + timer)


def overdue(table: Table, now: int) -> list[Occupant]:
    """Return those to play for, now that the deadline has come: all who are not resting."""
    if table.timing.overtime >= _MOST_PUT_OFF:
        return table.people_to_play
    return [each for each in table.people_to_play if not _morning_at(table, each.seat, now)]


def put_off(table: Table, now: int) -> Table:
    """Return the table with a turn that has run out on resting people put off until one is up."""
    mornings = [_morning_at(table, each.seat, now) for each in table.people_to_play]
    if not mornings or not all(mornings):
        return table
    timing, deadline = table.timing, min(mornings) + _TIME_AFTER_WAKING
    overtime, alert = timing.overtime + deadline - now, timing.alert_number + 1
    timing = replace(timing, deadline=deadline, overtime=overtime, alert_number=alert)
    return replace(table, timing=timing)


def with_resting(table: Table, now: int) -> Table:
    """Return the table with a note of the seats that it waits on and whose people are resting."""
    resting = tuple(
        each.seat
        for each in (table.people_to_play if table.timing.is_slow else ())
        if all(table.morning_for(o, now) for o in table.at(each.seat) if o.active_key)
    )
    if table.closed or resting == table.timing.resting:
        return table
    return replace(table, timing=replace(table.timing, resting=resting))


def next_change(table: Table, now: int) -> int | None:
    """Return when someone whom the table waits on next goes to bed or gets up, if anyone will."""
    return min((each.next_change(now) for each in _awaited(table)), default=None)


def _awaited(table: Table) -> list[Nights]:
    """Return the nights of the people whom the table waits on."""
    if not table.timing.is_slow:
        return []
    people = (o for o in table.occupants if o.active_key and o.seat in table.seats_to_play)
    return [nights for each in people if (nights := table.nights_of(each))]


def _morning_at(table: Table, seat: int, now: int) -> int:
    """Return when the night ends for the last of the seat's people to get up, or 0 if all are."""
    return max(table.morning_for(each, now) for each in table.at(seat) if each.active_key)
