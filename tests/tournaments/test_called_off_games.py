"""A game with no result is a draw among those who were there, and voiding one asks first."""

import re

import pytest

from tests.support.club import answer, buttons, refusal, words_of
from tests.support.tournament import Evening


@pytest.fixture
def evening(club):
    return Evening(club)


async def points(evening):
    """Everyone's total, in the order in which they signed up."""
    shown = words_of(answer(await evening.moderator.run("tournament standings")))
    totals = dict(re.findall(r"\*\*([\w ]+)\*\* · (\d+)", shown))
    return [int(totals.get(each.name) or totals["Former player"]) for each in evening.people]


async def test_a_refused_thread_earns_points_only_for_those_who_waited_for_it(club, evening):
    await evening.start(5)
    await evening.finish_in_order()
    evening.lose_the_threads()
    await evening.moderator.run("tournament start")
    withdrew, erased, came_back, *_ = evening.people
    await withdrew.run("tournament leave")
    await erased.tap("Delete my data", answer(await erased.run("privacy delete")).message)
    await came_back.run("tournament leave")
    await came_back.run("tournament join")
    await club.wait(minutes=6)
    assert await points(evening) == [100, 85, 70 + 70, 55 + 70, 40 + 70]


async def test_leaving_or_joining_after_a_table_is_called_off_changes_no_points(club, evening):
    await evening.start(7)
    await evening.finish_in_order()
    evening.lose_the_threads()
    await evening.moderator.run("tournament start")
    sql = """SELECT discord_id FROM tournament_seats JOIN players p ON p.id = player_id
             WHERE table_id = 4"""
    stayed, *withdrew = (each for each in evening.people if (each.id,) in club.query(sql))
    before = dict(zip(evening.people, await points(evening), strict=True))
    for person in withdrew:
        await person.run("tournament leave")
    club.recover()
    await club.wait(minutes=1)
    assert len(await evening.tables()) == 1

    await stayed.run("tournament leave")
    await withdrew[0].run("tournament join")
    assert await points(evening) == [before[p] + 70 * (p is stayed) for p in evening.people]


async def test_the_last_person_to_withdraw_from_a_table_gets_nothing_either(evening):
    await evening.start(4)
    await evening.finish_in_order()
    await evening.moderator.run("tournament start")
    for person in evening.people:
        await person.run("tournament leave")
    assert await points(evening) == [100, 80, 60, 40]


async def test_a_game_that_is_ended_early_gives_nothing_to_someone_who_never_came(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    await club.wait(minutes=2)
    await evening.moderator.press(f"end:{table.id}::0", evening.message)
    assert await points(evening) == [0 if table.waits_on(p.id) else 70 for p in evening.people]


async def correct(evening, command, game):
    """Void or restore a game, and return the question that was asked first."""
    asked = answer(await evening.moderator.run(f"server {command}", game=str(game))).message
    question = asked.content
    await evening.moderator.tap(*buttons(asked), asked)
    return question


async def two_games(evening):
    """P00 wins the first, and P01 the second and the tournament."""
    await evening.start(4, games=2)
    first, second, third, fourth = evening.people
    await evening.finish_in_order()
    await evening.moderator.run("tournament start")
    [table] = await evening.tables()
    await evening.finish(table, {second: 10, third: 20, first: 30, fourth: 40})


async def test_voiding_and_restoring_say_first_what_they_will_do_and_cancel_out(club, evening):
    await two_games(evening)
    before = evening.message.id, evening.text, club.query("SELECT * FROM titles")
    await club.wait(days=3)

    asked = answer(await evening.moderator.run("server void", game="2")).message
    assert asked.flags.ephemeral
    assert "counts for nothing" not in asked.content
    assert re.findall(r"\*\*(P\d\d)\*\* · (\d+) → (\d+) \(total (\d+)\)", asked.content) == [
        ("P01", "100", "70", "150"),
        ("P02", "80", "70", "130"),
        ("P00", "60", "70", "170"),
        ("P03", "40", "70", "110"),
    ]
    assert "**P00** would be champion instead of **P01**." in asked.content
    assert club.query("SELECT * FROM results WHERE void") == []

    await club.restart()
    await evening.moderator.tap("Void the game", asked)
    assert await points(evening) == [170, 150, 130, 110]
    assert "**P00** wins" in evening.text
    assert "Champion" in words_of(answer(await evening.people[0].run("stats")))
    assert "Champion" not in words_of(answer(await evening.people[1].run("stats")))

    club.guild.remove_member(evening.people[1].member)
    assert "**P01** would be champion instead of **P00**." in await correct(evening, "restore", 2)
    assert (evening.message.id, evening.text, club.query("SELECT * FROM titles")) == before


async def test_voiding_the_only_game_leaves_no_champion_until_it_is_undone(club, evening):
    await evening.start(4, games=1)
    await evening.finish_in_order()
    before = [words_of(each) for each in club.public()], club.query("SELECT * FROM titles")
    assert "no champion" in await correct(evening, "void", 1)
    assert club.query("SELECT * FROM titles") == []

    voided = evening.moderator.ephemerals[-1]
    await evening.moderator.tap("Undo", voided)
    asked = evening.moderator.ephemerals[-1]
    assert "**P00** would be champion." in asked.content
    await evening.moderator.tap("Restore the game", asked)
    assert ([words_of(m) for m in club.public()], club.query("SELECT * FROM titles")) == before


async def test_an_answer_to_a_question_that_is_out_of_date_asks_again(club, evening, ann):
    await two_games(evening)
    stale = answer(await evening.moderator.run("server void", game="1")).message
    assert "**P01** would still be champion." in stale.content
    assert "moderator" in refusal(await ann.run("server void", game="1")).lower()
    await correct(evening, "void", 2)
    await evening.moderator.tap("Void the game", stale)
    assert club.query("SELECT DISTINCT number FROM results WHERE void") == [(2,)]
    assert any("no champion" in each.content for each in evening.moderator.ephemerals)


async def test_a_void_earns_nothing_for_a_seat_that_a_computer_mostly_played(club, evening):
    await two_games(evening)
    club.query("UPDATE results SET part = 'absent' WHERE number = 1 AND place = 4")
    assert "**P03** · 0 → 0 (total 40)" in await correct(evening, "void", 1)
    assert await points(evening) == [130, 170, 150, 40]


async def test_in_a_tournament_that_is_under_way_the_question_is_about_the_lead(evening):
    await evening.start(4)
    await evening.finish_in_order()
    question = await correct(evening, "void", 1)
    assert "**P02** and **P03** would share the lead." in question
    assert "champion" not in question
    assert await points(evening) == [70] * 4


async def test_a_table_that_is_ended_early_is_not_told_to_start_a_game_of_its_own(club, evening):
    await evening.start(4, games=2)
    [table] = await evening.tables()
    await evening.moderator.press(f"end:{table.id}::0", club.public(evening.thread(table))[-1])
    ending, send_off = club.public(evening.thread(table))[-2:]
    assert ending.content.endswith("was ended early, with no result.")
    assert "Game 2 follows" in send_off.content
