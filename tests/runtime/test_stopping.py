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


async def test_a_member_lookup_that_hangs_holds_up_neither_the_stop_nor_its_caller(
    club, monkeypatch
):
    services, is_asking = club.env.bot.services, asyncio.Event()

    async def hang(*_):
        is_asking.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(services.courier, "member", hang)
    asking = asyncio.create_task(services.membership.is_member(club.guild.id, 5))
    await is_asking.wait()
    await club.env.bot.wind_down()
    async with asyncio.timeout(5):
        assert (await asking, await services.membership.is_member(club.guild.id, 5)) == (None, None)
