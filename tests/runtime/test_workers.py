import asyncio

import pytest

from bot.runtime import workers as module
from bot.runtime.workers import Workers


@pytest.fixture
async def workers():
    workers = Workers("The job of game")
    yield workers
    await workers.stop()


@pytest.fixture
def done():
    return []


@pytest.fixture
def job(done):
    def make(name, until=None, fails=False):
        async def run():
            if until:
                await until.wait()
            done.append(name)
            if fails:
                raise OSError

        return run

    return make


async def finished(workers, key):
    async with asyncio.timeout(10):
        while key in workers:  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def test_only_the_latest_waiting_job_follows_the_one_under_way(workers, job, done):
    gate = asyncio.Event()
    workers.schedule(1, job("first", gate))
    await asyncio.sleep(0)
    workers.schedule(1, job("second"))
    workers.schedule(1, job("third"))
    workers.schedule(2, job("other"))
    await finished(workers, 2)
    gate.set()
    await workers.drain()
    assert done == ["other", "first", "third"]


async def test_holding_the_lock_holds_the_job(workers, job, done):
    async with workers.locks[1]:
        workers.schedule(1, job("held"))
        await asyncio.sleep(0.01)
        assert done == []
    await workers.drain()
    assert done == ["held"]


async def test_retries_end_and_name_no_person(workers, job, done, monkeypatch, caplog):
    monkeypatch.setattr(module, "RETRY_SECONDS", (0.001, 0.001))
    workers.schedule((1, 987654), job("try", fails=True))
    await finished(workers, (1, 987654))
    assert done == ["try"] * 3
    assert "given up" in caplog.text
    assert "987654" not in caplog.text


async def test_a_job_is_run_no_later_than_the_one_that_it_replaces(workers, job, done):
    workers.schedule(1, job("old"), 0.01)
    workers.schedule_within(1, job("new"), 3600)
    await finished(workers, 1)
    assert done == ["new"]


async def test_a_retry_gives_way_to_a_newer_job_and_brings_it_forward(workers, job, done):
    workers.schedule(1, job("newer"), 3600)
    workers.retry_later(1, job("older"), 0.01)
    await finished(workers, 1)
    assert done == ["newer"]


async def test_a_successor_gives_way_to_a_newer_job(workers, job, done):
    workers.schedule(1, job("newer"), 0.01)
    workers.follow_with(1, job("successor"), 0)
    await finished(workers, 1)
    assert done == ["newer"]


async def test_nothing_runs_once_cancelled_or_stopped(workers, job, done):
    workers.schedule(1, job("cancelled"))
    workers.cancel(1)
    await workers.drain()
    workers.schedule(2, job("stuck", asyncio.Event()))
    await asyncio.sleep(0)
    await workers.stop()
    workers.schedule(3, job("late"))
    await workers.drain()
    assert done == []


async def test_a_job_that_is_stopped_before_it_begins_leaves_nothing_to_wait_for(workers, job):
    workers.schedule(1, job("never begun"))
    await workers.stop()
    async with asyncio.timeout(1):
        await workers.drain()
