"""What each writer finds due, with no Discord and no database."""

from datetime import UTC, datetime, timedelta

import pytest
from discord.utils import time_snowflake
from msgspec.structs import replace

from bot.model.people import HandDelivery, Name, Player, Preferences
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from bot.model.timing import Timing
from bot.store.posts import MentionPost, PanelPost, TablePost
from cogs.delivery import channel_due, panels_due
from cogs.delivery.channel_due import Lockout, MentionDue, TableDue
from cogs.delivery.panels_due import Correction, DueMessage, PanelState
from tests.support.positions import position

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ANN, BOB = (
    Occupant(seat, Player(seat + 1, seat + 101, Name(name, name), Preferences()))
    for seat, name in enumerate(("Ann", "Bob"))
)
TABLE = Table(
    id=1,
    guild_id=2,
    channel_id=3,
    setup=Setup.of("classic"),
    host=1,
    occupants=(ANN, BOB),
    status=Status.PLAYING,
    game=SealedGame(position()),
    timing=Timing(deadline=500, alert_number=4),
    version=9,
)
DEALT = PanelPost(7, deal_marker=TABLE.deal_marker)
POSTED = TablePost(time_snowflake(NOW), TABLE.version, TABLE.deal_marker)


@pytest.mark.parametrize(
    ("occupant", "post", "due"),
    [
        (BOB, None, [DueMessage.PANEL]),
        (BOB, DEALT, []),
        (ANN, DEALT, [DueMessage.PANEL]),
        (ANN, replace(DEALT, alert_number=4), []),
        (replace(ANN, reach=HandDelivery.CHANNEL), None, []),
        (replace(BOB, timeouts=2), None, []),
    ],
)
def test_a_panel_is_due_with_each_deal_and_each_alert(occupant, post, due):
    assert panels_due.messages_due(TABLE, occupant, post, welcomed=True) == due


def test_a_solo_game_sends_nothing_to_a_closed_dm():
    closed = replace(ANN, reach=HandDelivery.DMS_CLOSED)
    solo = replace(TABLE, guild_id=0, occupants=(closed, Occupant(1)))
    assert panels_due.messages_due(solo, closed, DEALT, welcomed=False) == []


@pytest.mark.parametrize(
    ("editable_id", "has_ephemeral", "due"),
    [(0, False, Correction.EDIT), (7, False, Correction.NOTE), (0, True, Correction.REMOVE)],
)
def test_an_alert_that_has_been_played_is_corrected(editable_id, has_ephemeral, due):
    played = replace(DEALT, alert_number=3)
    assert panels_due.correction_due(TABLE, BOB, played, editable_id, has_ephemeral) is due


def test_an_alert_that_was_never_sent_is_not_corrected_into_one():
    assert panels_due.correction_due(TABLE, ANN, replace(DEALT, alert_number=3), 0, False) is None


def test_a_current_alert_is_corrected_only_when_its_deadline_moves():
    post = panels_due.post_showing(TABLE, ANN, DEALT, 7)
    assert panels_due.correction_due(TABLE, ANN, post, 0, False) is None
    later = replace(TABLE, timing=replace(TABLE.timing, deadline=600))
    assert panels_due.correction_due(later, ANN, post, 0, False) is Correction.EDIT


def test_a_newcomer_is_worth_a_redraw_even_when_overloaded_but_an_older_table_is_not():
    joined = replace(TABLE, occupants=(ANN, BOB, Occupant(2)), version=10)
    before, after = PanelState.of(TABLE, BOB), PanelState.of(joined, BOB)
    assert before.is_behind(after, overloaded=True)
    assert not after.is_behind(before, overloaded=False)


@pytest.mark.parametrize(
    ("post", "minutes", "chatter", "asked", "due"),
    [
        (POSTED, 0, 99, False, TableDue.NOTHING),
        (POSTED, 0, 0, True, TableDue.EDIT),
        (replace(POSTED, table_version=8), 49, 5, False, TableDue.EDIT),
        (replace(POSTED, table_version=8), 50, 0, False, TableDue.REPOST),
        (replace(POSTED, table_version=8), 0, 6, False, TableDue.REPOST),
        (replace(POSTED, table_version=8, deal_marker=-1), 0, 0, False, TableDue.REPOST),
        (TablePost(), 0, 0, False, TableDue.REPOST),
    ],
)
def test_the_table_is_edited_unless_it_is_old_buried_or_redealt(post, minutes, chatter, asked, due):
    now = NOW + timedelta(minutes=minutes)
    assert channel_due.table_due(TABLE, post, now, chatter, asked, TABLE.version) is due


def test_a_mention_is_sent_once_for_each_alert_and_then_removed():
    in_channel = TABLE.changing(ANN, reach=HandDelivery.CHANNEL)
    assert channel_due.mention_due(in_channel, MentionPost(7, 3)) is MentionDue.SEND
    assert channel_due.mention_due(in_channel, MentionPost(7, 4, named=1)) is MentionDue.NOTHING
    assert channel_due.mention_due(TABLE, MentionPost(7, 4)) is MentionDue.REMOVE


def test_a_lockout_lengthens_to_ten_minutes():
    lockout, waits = None, []
    for _ in range(4):
        lockout = Lockout.after(lockout, NOW)
        waits.append(lockout.seconds_left(NOW))
    assert waits == [60, 240, 600, 600]
