"""Delivery is safe to repeat once a game is over."""

from tests.support.positions import position


async def test_an_ending_is_posted_once_however_often_it_is_announced(club, ann, bob):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.run("discard", card="R1")
    posted = [message.id for message in club.public()]
    await club.env.bot.services.tables.announce(1)
    await club.env.settle()
    assert [message.id for message in club.public()] == posted
