"""Which public messages are due and when, from the table and what has been posted. No I/O."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Self

from discord.utils import snowflake_time
from msgspec import Struct

from bot.model.people import HandDelivery
from bot.model.table import Occupant, Table
from bot.store.posts import MentionPost, TablePost, bits

MESSAGES_TO_BURY = 6  # messages, which is about a phone's screen of chat
# Discord rations edits to messages over an hour old, but a game over days makes only a few a day.
_OLDEST_TO_EDIT = timedelta(minutes=50)
# Seconds for which a move in mid-turn waits for the turn's next, so that one edit shows both. A
# draw from the deck shows the others nothing, and waits longest.
_MID_TURN, _MID_TURN_WHEN_BUSY, _UNSEEN_DRAW = 1.8, 10, 60
# Refused requests count toward a ban, so a lost channel is left alone for longer each time.
_LOCKOUT_MINUTES = (1, 4, 10)
_AUTOMATIC_RETRIES = 12  # after these, only a move, chat or `/table` has it tried


class TableDue(Enum):
    NOTHING = auto()
    EDIT = auto()
    REPOST = auto()


class MentionDue(Enum):
    NOTHING = auto()
    SEND = auto()
    EDIT = auto()  # some of those whom it names have finished their turn
    REMOVE = auto()


class Progress(Struct, frozen=True):
    """How far play has got."""

    turn: int = 0
    moves: int = 0
    deadline: int = 0
    seats_to_play: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table) -> Self:
        moves = table.game.moves_made if table.game else 0
        return cls(table.turn, moves, table.timing.deadline, table.seats_to_play)


class Lockout(Struct, frozen=True):
    """The wait before a channel that refused the bot is tried again."""

    refusals: int
    until: datetime

    @classmethod
    def after(cls, last: Self | None, now: datetime) -> Self:
        """Return the lockout that follows one more refusal."""
        earlier = last.refusals if last else 0
        minutes = _LOCKOUT_MINUTES[min(earlier, len(_LOCKOUT_MINUTES) - 1)]
        return cls(earlier + 1, now + timedelta(minutes=minutes))

    @property
    def retries_by_itself(self) -> bool:
        return self.refusals <= _AUTOMATIC_RETRIES

    def seconds_left(self, now: datetime) -> float:
        return max(0, (self.until - now).total_seconds())


def table_due(
    table: Table, post: TablePost, now: datetime, chatter: int, asked: bool, worth_showing: int
) -> TableDue:
    """Return what the lobby or table needs. One that is `asked` for may have been deleted.

    The versions after `worth_showing` are moves in an open lap, which call for nothing.
    """
    is_current = post.message_id != 0 and post.table_version >= min(table.version, worth_showing)
    if is_current and not asked and not table.channel_lost:
        return TableDue.NOTHING
    is_editable = (
        post.message_id != 0
        and post.deal_marker == table.deal_marker
        and chatter < MESSAGES_TO_BURY
        and (table.timing.is_slow or now - snowflake_time(post.message_id) < _OLDEST_TO_EDIT)
        and not table.channel_lost  # an edit could succeed where a new message is still barred
    )
    return TableDue.EDIT if is_editable else TableDue.REPOST


def mention_due(table: Table, post: MentionPost | None) -> MentionDue:
    seats = [each.seat for each in to_mention(table)]
    if not seats:
        return MentionDue.REMOVE if post else MentionDue.NOTHING
    if post is None or post.alert_number != table.timing.alert_number:
        return MentionDue.SEND
    if not all(map(post.names, seats)):  # someone's DMs have turned out to be closed
        return MentionDue.SEND
    names_too_many = post.message_id and post.named != bits(seats)
    return MentionDue.EDIT if names_too_many else MentionDue.NOTHING


def to_mention(table: Table) -> list[Occupant]:
    """Return those whom the table waits on and who play in the channel."""
    return [
        occupant
        for occupant in table.occupants
        if table.should_alert(occupant) and occupant.reach is not HandDelivery.DM
    ]


def has_text_only_readers(table: Table) -> bool:
    """Whether someone who chose Text only has no summary but the channel's."""
    in_channel = (each.player for each in table.occupants if each.reach is not HandDelivery.DM)
    return any(player and not player.preferences.pictures for player in in_channel)


def is_unseen(table: Table, before: Progress) -> bool:
    """Whether this change is a move in an open lap, and no reason to draw the table again.

    Over days a finished turn is always drawn, since people look to see whom they are waiting for.
    """
    now = Progress.of(table)
    if table.timing.is_slow and now.seats_to_play != before.seats_to_play:
        return False
    is_same_lap = (now.turn, now.deadline) == (before.turn, before.deadline)
    return table.at_once and is_same_lap and now.moves > before.moves


def edit_delay(table: Table, before: Progress, busy: bool) -> float:
    """Return the seconds for which this change may wait, to be shown together with the next."""
    now = Progress.of(table)
    is_mid_turn = now.turn == before.turn and now.moves != before.moves
    if table.game is None or table.at_once or not is_mid_turn:
        return 0
    if table.game.only_drew:
        return _UNSEEN_DRAW
    return _MID_TURN_WHEN_BUSY if busy else _MID_TURN
