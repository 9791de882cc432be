"""Quiet turns: an alert comes silently, and again aloud only if no move follows it. No I/O.

The silent alert is recorded like any other, so the turn's clock runs. Its record also says when to
repeat it, which outlasts a restart and is cleared by the repeat.
"""

from collections.abc import Iterable
from datetime import datetime
from math import ceil

from bot.model.people import QUIET_SECONDS, Player
from bot.model.table import Table
from bot.store.posts import MentionPost, PanelPost


def aloud_at(table: Table, called: Iterable[Player], now: datetime) -> int:
    """Return when a new alert is to be repeated aloud, or 0 if it is to be aloud at once.

    Only the start of a turn is quiet, and only if nobody who shares the alert wants to hear it.
    """
    if table.timing.warned or table.timing.pause or _has_moved(table):
        return 0
    if not all(player.preferences.quiet for player in called):
        return 0
    return ceil(now.timestamp()) + QUIET_SECONDS


def seconds_left(table: Table, post: MentionPost | PanelPost | None, now: datetime) -> float | None:
    """Return how long until this alert is repeated aloud, or None if it is not to be."""
    if post is None or not post.aloud_at or post.alert_number != table.timing.alert_number:
        return None
    if _has_moved(table) or table.closed:
        return None
    return max(0, post.aloud_at - now.timestamp())


def is_due_aloud(table: Table, post: MentionPost | PanelPost | None, now: datetime) -> bool:
    """Say whether it is time to repeat this alert aloud."""
    return seconds_left(table, post, now) == 0


def _has_moved(table: Table) -> bool:
    """Say whether a move has been made in this turn."""
    return bool(table.recent.request_sizes)
