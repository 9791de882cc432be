from datetime import date

from bot.daily.model import Score
from bot.daily.store.tries import DailyStore
from bot.store.database import Database
from tests.daily.deals import daily
from tests.support.club import words_of
from tests.support.old_formats import moved_in

STORED = """{"deal": {"phase_list": "classic", "goal": {"number": 4, "phase": [["run", 7]]},
                      "hand": ["R1", "W"], "offers": [{"face_up": "B2", "hidden": "G3"}]},
             "model_try": {"turns": [{"took_face_up": true, "discard": null}],
                           "score": {"turns": 1, "points": 5}}}"""


async def test_a_puzzle_stored_by_an_earlier_version_is_read(tmp_path):
    database = Database(tmp_path / "test.db")
    await database.open()
    try:
        await database.write("INSERT INTO daily_puzzles VALUES ('2027-01-04', ?)", STORED)
        puzzle = await DailyStore(database).puzzle(date(2027, 1, 4))
    finally:
        await database.close()
    assert (puzzle.par, puzzle.model_try.score) == (1, Score(1, 5))
    assert (puzzle.deal.offers[0].hidden.number, puzzle.deal.goal.phase[0].size) == (3, 7)


async def test_format_3_keeps_its_tries(club, ann, bob, cat):
    await moved_in(club, 3, [ann, bob, cat, club.person("Dan")])
    assert "Laid in 4 turns · right on target" in words_of(await daily(ann))
    assert "Turn 2" in words_of(await daily(bob))
