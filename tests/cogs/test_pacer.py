import asyncio

from cogs.delivery.pacer import Pacer


async def test_a_rush_stays_under_fifty_a_second_and_an_alert_overtakes_it():
    pacer, now, sent = Pacer(on=True), asyncio.get_running_loop().time, []

    async def request(alert):
        async with pacer.place(alert) as turn:
            await turn()
            sent.append((now(), alert))

    rush = asyncio.gather(*(request(alert) for alert in [False] * 80 + [True]))
    await asyncio.sleep(0)
    assert not pacer.has_room
    await rush
    assert pacer.has_room
    assert all(late - early > 1 for (early, _), (late, _) in zip(sent, sent[50:], strict=False))
    assert [alert for _, alert in sent].index(True) < 30
