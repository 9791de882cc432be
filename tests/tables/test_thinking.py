import asyncio
from threading import Event, current_thread

from msgspec.structs import replace

from bot.engine.phases import from_notation
from bot.engine.rules import Rules
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.tables import thinking
from tests.support.positions import position


async def ordinary_and_typed(club, ann, bob):
    await club.deal(position(), ann, bob)
    table = await club.env.bot.services.store.games.load(1)
    return table, replace(table, setup=Setup(rules=Rules(phases=from_notation("run 2 + run 2"))))


async def test_no_backlog_takes_the_thread_of_an_ordinary_tables_computer(club, ann, bob):
    ordinary, typed = await ordinary_and_typed(club, ann, bob)
    released = Event()
    try:
        stuck = [asyncio.create_task(thinking.for_person(n, released.wait)) for n in range(50)]
        await asyncio.sleep(0)
        async with asyncio.timeout(10):
            assert await thinking.for_computer(typed, lambda: "moved") == "moved"
            stuck.append(asyncio.create_task(thinking.for_computer(typed, released.wait)))
            await asyncio.sleep(0)
            assert await thinking.for_computer(ordinary, lambda: "moved") == "moved"
    finally:
        released.set()
    await asyncio.gather(*stuck)


async def test_someone_who_asks_a_lot_takes_turns_with_the_others():
    answered = []
    askers = ["Ann"] * 5 + ["Bob"]
    await asyncio.gather(*(thinking.for_person(a, lambda a=a: answered.append(a)) for a in askers))
    assert answered[:2] == ["Ann", "Bob"]


async def test_only_what_is_sure_to_be_quick_is_thought_on_the_loop(club, ann, bob):
    ordinary, typed = await ordinary_and_typed(club, ann, bob)
    large = replace(ordinary, game=SealedGame(position("R1 R2 R3 R4 R5 R6 R7 R8 R9 B1 B2 B3")))
    wild = replace(ordinary, game=SealedGame(position("R1 R2 W W W W")))
    assert await thinking.for_table(ordinary, current_thread) is current_thread()
    for table in (typed, large, wild):
        assert await thinking.for_table(table, current_thread) is not current_thread()
