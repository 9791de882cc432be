"""Alerts that are silent at first, and aloud later if they are still unanswered. No I/O.

| Silent for | Until |
|---|---|
| people who chose quiet turns, or who are at their panels as a live lap opens | 30 seconds on |
| anyone in their night, in a game over days | their morning |

The silent alert is recorded like any other, so the turn's clock runs. Its record also says when to
repeat it, which outlasts a restart and is cleared by the repeat.
"""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from bot.model.people import QUIET_SECONDS
from bot.model.table import Occupant, Table
from bot.store.posts import MentionPost, PanelPost


def opens_in_place(table: Table, called: Sequence[Occupant]) -> bool:
    """Whether these people need no new message for their turn, if they are at their panels."""
    return table.at_once and not table.timing.is_slow and _is_a_fresh_turn(table, called)


def aloud_at(table: Table, called: Sequence[Occupant], now: datetime, in_place: bool) -> int:
    """Return when a new alert is to be repeated aloud, or 0 if it is to be aloud at once.

    Only the start of a turn is quiet, and only if nobody who shares the alert wants to hear it.
    """
    if morning := first_morning(table, called, now):
        return morning
    chose_quiet = all(each.player and each.player.preferences.quiet for each in called)
    if in_place or (chose_quiet and _is_a_fresh_turn(table, called)):
        return ceil(now.timestamp()) + QUIET_SECONDS
    return 0


def first_morning(table: Table, people: Sequence[Occupant], now: datetime) -> int:
    """Return when the first of these people gets up, or 0 if any of them is up already."""
    return min((table.morning_for(each, int(now.timestamp())) for each in people), default=0)


def resting(table: Table, people: Sequence[Occupant], now: datetime) -> list[Occupant]:
    return [each for each in people if table.morning_for(each, int(now.timestamp()))]


def seconds_left(
    table: Table, called: Sequence[Occupant], post: MentionPost | PanelPost | None, now: datetime
) -> float | None:
    """Return how long until this alert is repeated aloud, or None if it is not to be."""
    if post is None or not post.aloud_at or post.alert_number != table.timing.alert_number:
        return None
    if not (people := to_repeat_for(table, called, post)):
        return None
    return max(0, max(post.aloud_at, first_morning(table, people, now)) - now.timestamp())


def to_repeat_for(
    table: Table, called: Sequence[Occupant], post: MentionPost | PanelPost
) -> list[Occupant]:
    """Return those who have not moved since a silent alert, or who left a turn unfinished."""
    slept_on_it = (o for o in called if table.morning_for(o, post.aloud_at - 1))
    unanswered = {*_yet_to_move(table, called), *filter(table.should_alert, slept_on_it)}
    return [each for each in called if each in unanswered]


def to_notify(table: Table, called: Sequence[Occupant]) -> list[Occupant]:
    """Return those of a new alert's readers whose phones should ring when it is aloud."""
    if table.timing.warned and not table.timing.pause:
        return [each for each in called if each.player and each.player.preferences.reminders]
    return list(called) if table.timing.pause else _yet_to_move(table, called) or list(called)


def is_for_others(table: Table, occupant: Occupant) -> bool:
    """Whether the latest alert is a reminder that others asked for, and this person did not."""
    return not to_notify(table, [occupant])


def _is_a_fresh_turn(table: Table, called: Sequence[Occupant]) -> bool:
    return not (table.timing.warned or table.timing.pause) and bool(_yet_to_move(table, called))


def _yet_to_move(table: Table, called: Sequence[Occupant]) -> list[Occupant]:
    return [o for o in called if table.should_alert(o) and not table.has_begun_turn(o.seat)]
