"""SimCord with a clock that only the test moves, for running the bot at the pace that it ships.

Left alone, SimCord waits out any short sleep in real time. The names replaced here are
private to it, so its version is pinned.
"""

import asyncio

import simcord.env

from tests.support.club import Person

_QUEUEING = {asyncio.Lock.acquire.__code__, asyncio.Semaphore.acquire.__code__}


def stop_the_clock(monkeypatch):
    """Make `advance_time` the only thing that fires the bot's timers."""
    is_parked = simcord.env._is_parked

    def is_parked_or_queueing(state, task, deadline):
        return is_parked(state, task, deadline) or _is_queueing(task)

    monkeypatch.setattr(simcord.env.Env, "_schedule_timer", lambda *_: None)
    monkeypatch.setattr(simcord.env, "_is_parked", is_parked_or_queueing)
    # It waits this long to look again at a task that has gone back to sleep, after every timer.
    monkeypatch.setitem(simcord.env.Env._settle_internal.__kwdefaults__, "idle", 0.005)


def pause_after_each_action(monkeypatch, seconds):
    """Have time pass after every command and tap, as it does when people play."""

    def unhurried(act):
        async def act_and_pause(person, *arguments, **options):
            result = await act(person, *arguments, **options)
            await person.club.env.advance_time(seconds)
            return result

        return act_and_pause

    for name in ("run", "run_in_dm", "press", "pick"):
        monkeypatch.setattr(Person, name, unhurried(getattr(Person, name)))


def _is_queueing(task):
    """Whether the task waits for a lock, whose holder may be asleep until the clock moves."""
    if task._fut_waiter is None or task._fut_waiter.done():
        return False
    awaited = task.get_coro()
    while awaited is not None:
        if getattr(awaited, "cr_code", None) in _QUEUEING:
            return True
        awaited = getattr(awaited, "cr_await", None)
    return False
