"""What becomes of background work when the bot is told to stop."""

import asyncio


async def test_deliveries_finish_with_all_that_they_lead_to_and_decisions_are_cancelled(club):
    runtime, done = club.env.bot.services.runtime, []
    second, first = (runtime.workers(name, delivers=True) for name in ("Second", "First"))

    def job(name, then=None):
        async def work():
            await asyncio.sleep(0.02)
            done.append(name)
            if then:
                second.schedule(1, then)

        return work

    runtime.workers("Deciding").schedule(1, job("decision"))
    first.schedule(1, job("delivery", then=job("what follows")))
    await club.env.bot.wind_down()
    assert done == ["delivery", "what follows"]
