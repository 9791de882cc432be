"""Work is shed by how long screens wait for their turn, whatever the machine."""

import asyncio

import pytest

from bot.runtime.backlog import Backlog


@pytest.fixture
async def clock(monkeypatch):
    """The event loop's time, which passes only when the test adds to it."""
    now = [0.0]
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])
    return now


async def draw(backlog, clock, screens, seconds_each):
    async def one():
        await backlog.wait_for_turn()
        clock[0] += seconds_each

    await asyncio.gather(*(one() for _ in range(screens)))


@pytest.mark.parametrize(("seconds_each", "is_overloaded"), [(0.001, False), (0.02, True)])
async def test_the_same_work_overloads_only_a_slow_machine(clock, seconds_each, is_overloaded):
    backlog = Backlog(sheds=True)
    await draw(backlog, clock, 200, seconds_each)
    assert backlog.is_overloaded is is_overloaded


async def test_one_deal_on_a_slow_machine_is_no_overload(clock):
    backlog = Backlog(sheds=True)
    await draw(backlog, clock, 11, 0.05)
    assert not backlog.is_overloaded


async def test_optional_work_comes_back_a_minute_after_the_bot_has_caught_up(clock):
    backlog = Backlog(sheds=True)
    await draw(backlog, clock, 200, 0.02)
    clock[0] += 59
    assert (backlog.is_behind, backlog.is_overloaded) == (False, True)
    clock[0] += 2
    assert not backlog.is_overloaded


async def test_a_tap_is_read_before_the_screens_that_are_waiting(clock):
    backlog = Backlog(sheds=True)
    drawing = asyncio.create_task(draw(backlog, clock, 200, 0.02))
    for _ in range(10):  # passes of the event loop, in which a tap could be acknowledged
        await asyncio.sleep(0)
    assert clock[0] < 0.2
    await drawing


async def test_the_answer_to_a_tap_is_drawn_before_the_screens_that_are_waiting(clock):
    backlog = Backlog(sheds=True)
    drawing = asyncio.create_task(draw(backlog, clock, 200, 0.02))
    for _ in range(3):
        await asyncio.sleep(0)
    await backlog.wait_for_turn(answers_a_tap=True)
    assert clock[0] < 0.1
    await drawing
