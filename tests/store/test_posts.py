import pytest

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from bot.store import Store
from bot.store.posts import Address, MentionPost, Posts, TablePost
from tests.support.crowd import seat_tables

TABLE, MENTION = Address(1, TablePost), Address(1, MentionPost)


@pytest.fixture
async def store(database):
    await seat_tables(database, [new_game(CLASSIC, 2, "posts")])
    store = Store(database)
    await store.database.open()
    await store.posts.put(TABLE, TablePost(7, table_version=1))
    store.posts.note_edit(TABLE, TablePost(7, table_version=2))
    yield store
    await store.database.close()


def after_a_crash(store):
    return Posts(store.database).get(TABLE)


async def test_an_edit_is_known_at_once_and_stored_with_the_next_message(store):
    assert store.posts.get(TABLE).table_version == 2
    assert after_a_crash(store).table_version == 1
    await store.posts.put(MENTION, MentionPost(8, 1))
    assert after_a_crash(store).table_version == 2


async def test_an_edit_does_not_undo_what_came_after_it(store):
    await store.posts.put(TABLE, TablePost(9, table_version=3))
    await store.posts.store_edits()
    assert after_a_crash(store) == TablePost(9, table_version=3)


async def test_an_edit_brings_back_no_deleted_record(store):
    await store.database.write("DELETE FROM posts")
    await store.posts.store_edits()
    assert after_a_crash(store) is None


async def test_a_message_for_a_game_that_was_erased_meanwhile_is_not_recorded(store):
    await store.database.write("DELETE FROM games")
    await store.posts.put(MENTION, MentionPost(8, 1))
    assert await store.database.read("SELECT * FROM posts") == []
