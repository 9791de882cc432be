import asyncio
import sqlite3
from threading import Timer

import pytest
from msgspec.structs import replace

from bot.engine.moves import Draw
from bot.engine.refusal import Reason
from bot.model.reasons import TableReason
from tests.support.positions import discard, position, refused


async def test_two_moves_at_once_from_one_view_count_once(club, ann, bob):
    await club.deal(position("R1 R1 R2", laid=["B1 B1 W"]), ann, bob)
    services = club.env.bot.services
    services.runtime.events.table_changed.listeners.clear()
    seen = await services.store.games.load(1)
    twice = (services.tables.play(seen, seen.occupants_to_play[0], [Draw()]) for _ in range(2))
    _, second = await asyncio.gather(*twice, return_exceptions=True)
    assert second.reason is TableReason.STALE
    assert club.query("SELECT count(*) FROM moves") == [(1,)]


async def test_several_moves_are_made_together_or_not_at_all(club, ann, bob):
    await club.deal(position(), ann, bob)
    services = club.env.bot.services
    seen = await services.store.games.load(1)
    with refused(Reason.NOT_IN_HAND):
        await services.tables.play(seen, seen.occupants_to_play[0], [Draw(), discard("W")])
    assert await club.game() == position()


async def test_moves_and_scores_are_stored_before_anyone_is_told(club, ann, bob):
    await club.deal(position("R1", scores=(5, 10), laid=["R5 B5 W"], drawn=True), ann, bob)
    stored = []
    sql = "SELECT seat, laid, went_out, points, score, (SELECT count(*) FROM moves) FROM rounds"
    club.env.bot.events.table_changed.listeners.insert(0, lambda _: stored.append(club.query(sql)))
    await ann.run("discard", card="R1")
    assert stored == [[(0, 1, 1, 0, 5, 1), (1, 0, 0, 65, 75, 1)]]


async def test_the_log_says_who_made_each_move(club, ann):
    await club.deal(position(drawn=True), ann)
    await ann.run("discard", card="R1")
    logged = club.query("SELECT seat, made_by, player_id FROM moves ORDER BY number")
    assert logged == [(0, "person", 1), (1, "computer", None), (1, "computer", None)]


async def test_a_table_that_would_not_load_is_not_stored(club, ann, bob):
    await club.deal(position(), ann, bob)
    tables = club.env.bot.services.tables
    with pytest.raises(ValueError, match="does not fit"):
        await tables.change(1, lambda table: replace(table, occupants=table.occupants[:1]))
    assert club.query("SELECT count(*) FROM occupants") == [(2,)]


async def test_one_players_damaged_settings_stop_nobodys_game(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.query("""UPDATE players SET preferences = '{"order": "suit"}' WHERE id = 2""")
    await ann.take_a_turn()
    assert bob.panel.content.startswith("Your turn")


async def test_a_move_waits_for_a_lock_that_another_program_holds_briefly(club, ann, bob):
    await club.deal(position(), ann, bob)
    other = sqlite3.connect(club.database, isolation_level=None, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    Timer(0.3, other.close).start()
    await ann.tap("Draw")
    assert len(ann.hand) == 11
