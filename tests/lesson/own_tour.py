"""The lesson's part of `tests.support.tour`."""

from tests.support.club import answer


async def visit(tour, person):
    help_ = answer(await person.run("help")).message
    shown = answer(await person.press("lesson:0::0", help_))
    for details in (*(f"{stage}:" for stage in range(9)), "0:more", "0:1"):
        await person.press(f"lesson-stage:0::0:{details}", shown.message)
        tour.keep(shown.message)
