"""Which private messages a player is due, from the table and what they have been sent. No I/O."""

import zlib
from enum import Enum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.phases import CLASSIC_PHASES
from bot.model.people import HandDelivery
from bot.model.table import Occupant, Table
from bot.store.posts import PanelPost, WelcomePost
from bot.tables.build_views import rounds_to_sum_up


class DueMessage(Enum):
    """A new message for a player's DM."""

    PHASE_LIST = auto()
    SUMMARY = auto()
    PANEL = auto()  # silent with each deal, and aloud with each alert


class Correction(Enum):
    """What to do about an alert in a DM that is no longer true."""

    EDIT = auto()
    REMOVE = auto()
    NOTE = auto()  # the message is right already, and only its record is behind


class PanelState(Struct, frozen=True):
    """The facts whose change calls for a redraw. Another player's draw or hit is not one."""

    version: int
    moves: int
    essentials: tuple[object, ...]  # what decides their buttons, and the table's news
    minor: tuple[object, ...]  # whose turn it is, and the asides

    @classmethod
    def of(cls, table: Table, occupant: Occupant) -> Self:
        timing = table.timing
        called = (
            (timing.alert_number, timing.deadline, table.turn)
            if table.should_alert(occupant)
            else None
        )
        buttons = (called, table.deal_marker, timing.pause, table.hints, timing.timer, occupant)
        essentials = (*buttons, _table_news(table))
        waiting_for = None if called else table.seats_to_play
        minor = (table.turn, waiting_for, timing.alert_number, timing.resting, table.recent.asides)
        return cls(table.version, table.moves_of(occupant.seat), essentials, minor)

    def is_behind(self, now: Self, overloaded: bool) -> bool:
        """Whether to draw the panel again. An overloaded bot does not for a minor change."""
        if now.version < self.version:
            return False
        if (now.moves, now.essentials) != (self.moves, self.essentials):
            return True
        return now.minor != self.minor and not overloaded


def messages_due(
    table: Table, occupant: Occupant, post: PanelPost | None, welcomed: bool
) -> list[DueMessage]:
    """Return the messages to send to this player's DM, in order."""
    if table.game is None or not takes_dms(table, occupant):
        return []
    if occupant.away and not table.should_alert(occupant):
        return []
    due = []
    if post is None and not welcomed and _needs_phase_list(table):
        due.append(DueMessage.PHASE_LIST)
    post = post or first_post(table)
    if summary_is_due(table, post):
        due.append(DueMessage.SUMMARY)
    if post.deal_marker < table.deal_marker or post.alert_number < alert_number(table, occupant):
        due.append(DueMessage.PANEL)
    return due


def correction_due(
    table: Table, occupant: Occupant, post: PanelPost, editable_id: int, has_ephemeral: bool
) -> Correction | None:
    """Return what to do about an alert that is no longer true, or None if it still is.

    An alert must not say "Your turn" once that is played. `editable_id` is the message in the DM
    that is kept current through its last tap, or 0.
    """
    timing = table.timing
    if not 0 < post.alert_number <= timing.alert_number:
        return None
    now = (alert_number(table, occupant), timing.deadline, _mid_turn_checksum(table, occupant))
    if (post.alert_number, post.deadline, post.checksum) == now:
        return None
    if table.should_alert(occupant) and post.alert_number < timing.alert_number:
        return None  # it is to be replaced: an edit would alert nobody
    if has_ephemeral and not editable_id and not table.should_alert(occupant):
        return Correction.REMOVE  # they played in the channel, and have a panel there
    return Correction.NOTE if post.message_id in (0, editable_id) else Correction.EDIT


def summary_is_due(table: Table, post: PanelPost) -> bool:
    return post.summaries < rounds_to_sum_up(table)


def welcome_is_stale(table: Table, welcome: WelcomePost) -> bool:
    """Whether the host has changed the phases since the welcome listed them."""
    return welcome.checksum != phases_checksum(table)


def takes_dms(table: Table, occupant: Occupant) -> bool:
    """Whether to send this player DMs. Even a solo game sends none after one has been refused."""
    is_refused = occupant.reach in (HandDelivery.DMS_CLOSED, HandDelivery.DM_PENDING)
    return table.reaches_by_dm(occupant) and not is_refused


def alert_number(table: Table, occupant: Occupant) -> int:
    """Return the table's latest alert if it is for this player, and otherwise 0."""
    return table.timing.alert_number if table.should_alert(occupant) else 0


def is_waiting(table: Table, occupant: Occupant) -> bool:
    """Whether this player's panel says that it waits for someone else's turn."""
    return bool(table.seats_to_play) and not (occupant.seat in table.seats_to_play or occupant.away)


def first_post(table: Table) -> PanelPost:
    """Return the record of a player who has been sent nothing, and is owed no earlier summary."""
    return PanelPost(summaries=rounds_to_sum_up(table))


def post_showing(table: Table, occupant: Occupant, post: PanelPost, message_id: int) -> PanelPost:
    """Return the record as it is once this message shows the current table."""
    alert = alert_number(table, occupant)
    return replace(
        post,
        message_id=message_id,
        alert_number=alert,
        aloud_at=post.aloud_at if alert == post.alert_number else 0,
        deadline=table.timing.deadline,
        checksum=_mid_turn_checksum(table, occupant),
    )


def phases_checksum(table: Table) -> int:
    rules = table.setup.rules
    return _checksum(rules.phases, rules.highest)


def _mid_turn_checksum(table: Table, occupant: Occupant) -> int:
    """Return a checksum of what other people can change on a panel during its player's turn."""
    has_partner = len(table.at(occupant.seat)) > 1
    reactions = [each for each in table.recent.asides if each.reaction and each.turn == table.turn]
    moves = table.moves_of(occupant.seat) if has_partner else 0  # their own redraw the panel anyway
    return _checksum(moves, _table_news(table), *reactions)


def _table_news(table: Table) -> tuple[object, ...]:
    """Return what every panel reports besides moves: who is there, notices and the game's end."""
    seats = tuple((each.seat, each.active_key, each.away) for each in table.occupants)
    return seats, table.notices, bool(table.game and table.game.last_round), table.timing.added


def _needs_phase_list(table: Table) -> bool:
    phases = table.setup.rules.phases
    return not table.solo and phases != CLASSIC_PHASES[: len(phases)]


def _checksum(*facts: object) -> int:
    return zlib.crc32(repr(facts).encode())
