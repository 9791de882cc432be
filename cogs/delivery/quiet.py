"""Quiet turns: an alert is silent at first, and aloud only if no move follows it. No I/O.

That is for people who chose it and, in a live game that is played all at once, for anyone who is at
their panel. The silent alert is recorded like any other, so the turn's clock runs. Its record also
says when to repeat it, which outlasts a restart and is cleared by the repeat.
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
    chose_quiet = all(each.player and each.player.preferences.quiet for each in called)
    if in_place or (chose_quiet and _is_a_fresh_turn(table, called)):
        return ceil(now.timestamp()) + QUIET_SECONDS
    return 0


def seconds_left(
    table: Table, called: Sequence[Occupant], post: MentionPost | PanelPost | None, now: datetime
) -> float | None:
    """Return how long until this alert is repeated aloud, or None if it is not to be."""
    if post is None or not post.aloud_at or post.alert_number != table.timing.alert_number:
        return None
    return max(0, post.aloud_at - now.timestamp()) if _yet_to_move(table, called) else None


def to_notify(table: Table, called: Sequence[Occupant]) -> list[Occupant]:
    """Return those of an alert's readers whose phones should ring when it is aloud."""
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
