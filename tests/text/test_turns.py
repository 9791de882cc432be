"""What a panel tells a player of their own last turn."""

from tests.support.club import words_of
from tests.support.positions import JUNK, lap


async def test_going_out_by_a_hit_in_a_lap_is_not_told_as_the_discard_of_the_lap_before(
    club, ann, bob
):
    await club.deal(lap("Y5 R1", JUNK, laid={0: ["R5 B5 W"]}, deck="G5 Y2 W W Y3 Y4"), ann, bob)
    for person in (ann, bob):
        await person.run("draw")
        await person.run("discard", card="R1")
    await ann.run("draw")
    await ann.run("hit")
    assert "**You went out!**" in words_of(ann.panel)
    assert "discarded" not in words_of(ann.panel)
