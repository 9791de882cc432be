from hypothesis import given
from hypothesis import strategies as st

from bot.model.uptime import Outage, Uptime


@given(st.lists(st.tuples(st.integers(0, 500), st.integers(1, 500)), max_size=6), st.data())
def test_the_time_between_two_moments_is_the_seconds_that_were_in_no_outage(spells, data):
    seconds, outages = [], []
    for up, down in spells:
        outages.append(Outage(len(seconds) + up, len(seconds) + up + down))
        seconds += [True] * up + [False] * down
    seconds += [True] * data.draw(st.integers(0, 500))
    start, end = sorted(data.draw(st.integers(0, len(seconds))) for _ in range(2))
    assert Uptime(len(seconds), tuple(outages)).between(start, end) == sum(seconds[start:end])


def test_a_wait_leaves_out_an_outage_and_lasts_a_minute_after_it():
    uptime = Uptime(5000, (Outage(1000, 5000),))
    assert uptime.end_of_wait(900, 300) == 5200
    assert uptime.end_of_wait(710, 300) == 5060
    assert uptime.end_of_wait(5000, 10) == 5010


def test_a_clock_that_is_set_back_neither_lengthens_a_wait_nor_ends_it():
    uptime = Uptime(6410, (Outage(10_000, 6400),))
    assert [uptime.since(moment) for moment in (9900, 6000, 6405)] == [110, 4010, 5]


def test_a_clock_that_was_wrong_for_a_while_leaves_no_outage_behind():
    uptime = Uptime(9000, (Outage(1000, 1_000_000), Outage(1_000_500, 1500)))
    assert (uptime.since(500), uptime.between(2000, 3000)) == (8500, 1000)
