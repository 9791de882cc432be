import sqlite3
from contextlib import closing

import pytest

from tests.support.club import refusal, words_of
from tests.support.positions import position


@pytest.fixture
async def club(club, caplog):
    yield club
    assert caplog.get_records("call"), "the operator is to be told"
    caplog.get_records("call").clear()


async def test_a_locked_database_refuses_the_move_and_leaves_the_game(club, ann, bob):
    await club.deal(position(), ann, bob)
    with closing(sqlite3.connect(club.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in refusal(await ann.tap("Draw"))
    assert await club.game() == position()
    await ann.tap("Draw")
    assert len(ann.hand) == 11


async def test_a_full_disk_refuses_the_move_and_leaves_the_game(club, ann, bob):
    await club.deal(position(), ann, bob)
    database = club.env.bot.services.store.database
    # The file may grow no more, and a move needs it to, half way through its transaction.
    club.query("CREATE TABLE ballast (weight)")
    grow = "INSERT INTO ballast VALUES (zeroblob(1e6))"
    club.query(f"CREATE TRIGGER t AFTER INSERT ON moves BEGIN {grow}; END")
    await database.write("PRAGMA max_page_count = 1")
    assert "check its disk" in refusal(await ann.run("draw"))
    assert await club.game() == position()
    await database.write("PRAGMA max_page_count = 100000")
    await ann.run("draw")
    assert len(ann.hand) == 11


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = substr(snapshot, 1, 99)",
        "snapshot = replace(snapshot, 'R1', 'Q1')",
        "snapshot = json_set(snapshot, '$.to_play', 7)",
        "snapshot = json_remove(snapshot, '$.seats[1]')",
        "timing = 'oops'",
        "status = 'oops'",
    ],
)
async def test_one_unreadable_game_is_set_aside_and_the_rest_play_on(
    club, ann, bob, caplog, damage
):
    other = club.guild.create_text_channel("other")
    await club.deal(position(), ann, bob)
    await club.deal(position(), ann, bob, where=other)
    club.query(f"UPDATE games SET {damage} WHERE id = 1")
    await club.restart()
    assert "Game 1 is unreadable" in caplog.text
    assert "Just drawn" in words_of((await ann.run_in_dm("draw")).response)
    await ann.run("game new")
    kept = club.query("SELECT status, length(snapshot) > 0 FROM games")
    assert kept == [("unreadable", 1), ("playing", 1), ("lobby", None)]
