"""Who may run a table, and what each of the host's choices does."""

import pytest
from msgspec.structs import replace

from bot.model.reasons import TableReason
from bot.model.table import Status
from bot.model.timing import MINUTE, Pause, Timing
from bot.tables import hosting, next_time
from bot.tables.hosting import PATIENCE, Caller
from tests.support.positions import refused
from tests.support.tables import ANN, BOB, CAT, caller, table_of

MODERATOR = Caller(999, at=0, moderator=True)
UNTIMED = table_of(ANN, BOB, CAT, timing=Timing(timer=0), host=CAT.player.key)


def test_a_kept_waiting_guest_may_give_an_untimed_game_five_minute_turns():
    timed = hosting.choose_timer(UNTIMED, caller(BOB, at=PATIENCE), 5 * MINUTE)
    assert timed.timing.timer == 5 * MINUTE


def test_a_guest_waits_for_the_host_before_setting_a_timer():
    with refused(TableReason.HOST_FOR_NOW):
        hosting.choose_timer(UNTIMED, caller(BOB, at=PATIENCE - 1), 5 * MINUTE)


@pytest.mark.parametrize(("guest", "timer"), [(BOB, 2 * MINUTE), (ANN, 5 * MINUTE)])
def test_a_guest_sets_no_short_timer_and_none_on_their_own_turn(guest, timer):
    with refused(TableReason.HOST_SETS_TIMER):
        hosting.choose_timer(UNTIMED, caller(guest, at=PATIENCE), timer)


def test_only_the_host_changes_a_running_timer():
    table = table_of(ANN, BOB)
    with refused(TableReason.HOST_ONLY):
        hosting.choose_timer(table, caller(BOB, at=PATIENCE), 60 * MINUTE)
    assert hosting.choose_timer(table, caller(ANN), MINUTE).timing.timer == MINUTE


@pytest.mark.parametrize(
    ("seconds", "status", "seats"),
    [(15 * MINUTE, Status.PLAYING, 2), (15 * MINUTE + 1, Status.LOBBY, 1)],
)
def test_a_rematch_of_two_is_dealt_only_if_it_is_prompt(seconds, status, seats):
    again = next_time.rematch(table_of(ANN, BOB, status=Status.FINISHED), caller(BOB, at=seconds))
    assert (again.status, again.seats, again.host) == (status, seats, BOB.player.key)


def test_a_rematch_leaves_out_whoever_is_away():
    last = table_of(ANN, replace(BOB, timeouts=2), status=Status.FINISHED)
    again = next_time.rematch(last, caller(ANN))
    assert (again.status, again.seats) == (Status.LOBBY, 1)


def test_only_a_moderator_pauses_a_timed_turn_twice():
    resumed = hosting.resume(hosting.pause(table_of(ANN, BOB), caller(ANN)), caller(BOB))
    with refused(TableReason.PAUSED_ONCE):
        hosting.pause(resumed, caller(ANN))
    assert hosting.pause(resumed, MODERATOR).timing.pause is Pause.ASKED
