"""A tournament sets its tables' policy, keeps that true, and lifts it."""

import pytest

from bot.model.table import Policy
from tests.support.club import answer, refusal
from tests.support.tournament import Evening


@pytest.fixture
def evening(club):
    return Evening(club)


async def test_a_table_that_outlives_its_tournament_is_an_ordinary_one(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    host, thread = evening.host_of(table), evening.thread(table)
    assert "only a moderator" in refusal(await host.run("game pause", where=thread))
    await evening.end()
    await club.restart()
    assert "paused" in answer(await host.run("game pause", where=thread)).content
    assert (await evening.tables())[0].policy == Policy()


async def test_a_rematch_is_allowed_once_the_tournament_has_no_game_to_follow(club, evening):
    await evening.start(4, games=2)
    [table] = await evening.tables()
    await evening.finish_in_order()
    ending, someone = club.public(evening.thread(table))[-2], evening.people[0]
    assert f"<#{club.channel.id}>" in refusal(await someone.tap("Rematch", ending))
    await evening.end()
    await someone.tap("Rematch", ending)
    [rematch] = await evening.tables()
    assert (rematch.channel_id, rematch.policy) == (table.channel_id, Policy())


@pytest.mark.parametrize(("games", "edited"), [(1, 2), (2, 1)])
async def test_changing_the_number_of_games_changes_what_follows(club, evening, games, edited):
    await evening.start(4, games=games)
    await evening.moderator.run("tournament edit", games=edited)
    [table] = await evening.tables()
    assert table.policy.next_game_in == (club.channel.id if edited == 2 else 0)


async def test_waiting_gives_nobody_a_host_s_powers(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    thread = evening.thread(table)
    await evening.moderator.run("game timer", where=thread, timer="off")
    club.query("UPDATE games SET changed_at = changed_at - 3600")
    kept_waiting = next(each for each in evening.people if not table.waits_on(each.id))
    refused = await kept_waiting.run("game timer", where=thread, timer="5m")
    assert "only a moderator" in refusal(refused)


async def test_a_moderator_cannot_open_a_drawn_table_to_outsiders(club, evening, ann):
    await evening.start(4)
    [table] = await evening.tables()
    thread = evening.thread(table)
    await evening.moderator.press(
        f"options-invite-only:{table.id}::0:False", club.public(thread)[-1]
    )
    assert not (await evening.tables())[0].invite_only
    assert "seats are drawn" in refusal(await ann.run("game join", where=thread))
