"""The daily deal's part of `tests.support.tour`."""

from tests.daily.deals import daily, deal_every_day
from tests.support.club import tapping


async def visit(tour, person):
    deal_every_day(tour.monkeypatch)
    shown = await daily(person)
    tour.keep(shown.message)
    while taps := tapping(shown.message, "daily-lay") or tapping(shown.message, "daily-d"):
        await person.press(taps[0], shown.message)
        tour.keep(shown.message)
    await tour.tap_all(person, shown.message, depth=1)
