import asyncio

from cogs.delivery.pacer import Pacer


async def test_the_bot_is_busy_while_it_uses_a_fifth_of_the_limit(monkeypatch):
    pacer, clock = Pacer(on=True), [0]
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: clock[0])
        for per_second, busy in ((9, False), (11, True), (9, False)):
            for _ in range(30 * per_second):
                clock[0] += 1 / per_second
                await pacer.wait_for_slot(alert=True)
            assert pacer.is_busy is busy


async def test_a_rush_stays_under_fifty_a_second_and_an_alert_overtakes_it():
    pacer, now, sent = Pacer(on=True), asyncio.get_running_loop().time, []

    async def request(alert):
        async with pacer.queue(alert) as wait_for_slot:
            await wait_for_slot()
            sent.append((now(), alert))

    rush = asyncio.gather(*(request(alert) for alert in [False] * 80 + [True]))
    await asyncio.sleep(0)
    assert not pacer.has_room
    await rush
    assert pacer.has_room
    assert all(late - early > 1 for (early, _), (late, _) in zip(sent, sent[50:], strict=False))
    assert [alert for _, alert in sent].index(True) < 30
