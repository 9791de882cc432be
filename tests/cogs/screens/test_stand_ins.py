"""Nobody is given a win, an award or a move that a computer or another person earned."""

import csv

import pytest
from msgspec.structs import replace

from bot.engine.phases import from_notation
from bot.engine.rules import CLASSIC
from bot.store import snapshots
from tests.support.club import answer, words_of
from tests.support.histories import history as rounds
from tests.support.positions import JUNK, last_card, position, rolled, win

# Seat 0 goes out with its next discard, and Bob has fewer points than Cat.
ABOUT_TO_WIN = position(
    "R1", others=[JUNK] * 2, phase=10, scores=(0, 10, 20), laid=["R5 B5 W"], drawn=True
)
# Whoever plays seat 0 lays at once, and is left with cards. Seat 1 can then go out.
ABOUT_TO_LAY = position(
    "R5 B5 G5 R8 B8 G8 Y1 Y2 Y3 Y4", others=["R9"], theirs=["B9 G9 Y9"], deck="G11 R9 Y7 Y8 Y9"
)


async def history(person):
    return words_of((await person.run("history")).response)


async def time_out(club):
    await club.wait(minutes=4.1)  # to the warning
    await club.wait(minutes=1.1)


def results(club):
    return club.query(
        """SELECT username, place, won, part FROM results JOIN players ON id = player_id
           ORDER BY place, username"""
    )


@pytest.mark.parametrize("moved", [False, True])
async def test_the_best_of_those_who_played_wins_if_a_stand_in_finishes_first(
    club, ann, bob, cat, moved
):
    await club.deal(ABOUT_TO_WIN, ann, bob, cat)
    club.query("UPDATE occupants SET has_moved = ? WHERE seat = 0", moved)
    await time_out(club)

    ending = words_of(club.public()[-1])
    assert ending.startswith("🏆 **Bob** wins")
    assert "A computer finished ahead for **Ann**, but a stand-in can’t win." in ending
    assert "3rd 🤖 Ann" in ending
    away = [("ann", 3, 0, "absent")] * moved
    assert results(club) == [("bob", 1, 1, "played"), ("cat", 2, 0, "played"), *away]
    assert "🏆 **Bob** · 2nd **Cat**" in await history(cat)
    sheet = words_of(answer(await cat.run("scores")))
    assert "1st **Bob**" in sheet
    assert "Those who played their own seat come first." in sheet


async def test_a_leavers_seat_cannot_win_but_kicking_the_leader_gains_nothing(club, ann, bob, cat):
    await club.deal(ABOUT_TO_WIN, ann, bob, cat)
    await ann.run("game leave")
    ending = words_of(club.public()[-1])
    assert ending.startswith("🏆 **Bob** wins")
    assert "**🤖 Abacus** finished ahead, but only stood in for someone who left." in ending

    await club.wait(minutes=1)
    await club.lobby(ann, bob, cat)
    cat_leads = replace(ABOUT_TO_WIN, seats=ABOUT_TO_WIN.seats[::-1], to_play=2, owners=(2,))
    await club.start(cat_leads, ann)
    await ann.run("game kick", player=cat.member)
    assert words_of(club.public()[-1]).startswith("🏆 **🤖 Cog** wins")
    assert "🏆 **🤖 Cog** · 2nd **Bob** · 3rd **Ann**" in await history(ann)


async def test_a_computers_moves_stay_its_own_when_someone_takes_its_seat(club, ann, bob, cat):
    await club.deal(position(others=[JUNK] * 2), ann, bob)
    await ann.take_a_turn()
    await bob.take_a_turn()
    await cat.tap("🤖 Cog · phase 1 · 0 pts", answer(await cat.run("game join")).message)
    for told in map(words_of, (club.table, ann.panel, cat.panel)):
        assert "**🤖 Cog** " in told
        assert not any(f"{who} drew" in told for who in ("**Cat**", "**You**", "For you"))


async def test_a_leavers_moves_stay_theirs(club, ann, bob, cat):
    await club.deal(position(others=[JUNK] * 2), ann, bob, cat)
    await ann.take_a_turn()
    await ann.run("game leave")
    assert "**Ann** drew and discarded" in words_of(club.table)
    assert "**🤖 Abacus** drew" not in words_of(club.table)


async def test_a_turn_that_ran_out_halfway_is_told_in_two_parts(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("draw")
    await time_out(club)
    await club.restart()
    assert "**Ann** drew. **🤖 Ann** discarded" in words_of(answer(await bob.run("table")))
    own = words_of(answer(await ann.run("hand")))
    assert "For you, **🤖 A computer** discarded" in own
    assert "A computer** drew" not in own


async def test_a_phase_that_was_laid_for_someone_is_not_said_to_be_their_doing(club, ann, bob):
    await club.deal(ABOUT_TO_LAY, ann, bob)
    await time_out(club)
    assert "straight off the deal" not in words_of(answer(await ann.run("hand")))
    await bob.run("draw")
    await bob.run("hit")
    told = words_of(answer(await ann.run("hand")))
    assert "**🤖 A computer** laid your phase, and you took" in told
    assert "You laid" not in told


async def test_a_stand_ins_roll_is_not_the_players(club, ann, bob):
    await club.deal(rolled("", rolls=0), ann, bob)
    await time_out(club)
    assert "**🤖 Ann** m" in words_of(club.table)
    assert "For you, **🤖 A computer** m" in words_of(answer(await ann.run("hand")))


async def test_a_game_of_typed_phases_is_not_listed_as_plain_classic(club, ann, bob):
    await win(club, ann, bob)
    await club.lobby(ann, bob)
    rules = replace(CLASSIC, phases=from_notation("set 3"))
    club.query("UPDATE games SET rules = ? WHERE id = 2", snapshots.encode(rules))
    await club.start(position("R1", laid=["R5 B5 W"], drawn=True, rules=rules), ann)
    await ann.run("discard", card="R1")
    assert "Classic, house rules · 1 round." in words_of(club.public()[-1])
    listed = (await bob.run("history")).response
    assert "**Game 2 · Classic, house rules**" in words_of(listed)
    assert "**Game 1 · Classic**" in words_of(listed)
    [sheet] = answer(await bob.tap("Download CSV", listed.message)).attachments
    rows = csv.DictReader((await sheet.read()).decode("utf-8-sig").splitlines())
    assert {(row["game"], row["house rules"]) for row in rows} == {("1", "0"), ("2", "1")}


async def test_each_person_numbers_their_own_solo_games(club, ann, bob, monkeypatch):
    game = position("R1", others=[JUNK] * 2, phase=10, laid=["R5 B5 W"], drawn=True)
    monkeypatch.setattr("bot.tables.hosting.new_game", lambda *_: game)
    for person in (ann, ann, bob):
        await person.run_in_dm("game new")
        await person.run_in_dm("discard", card="R1")
    listed = words_of((await bob.run_in_dm("history")).response)
    assert ("Game 1" in listed, "Game 2" in listed, "Ann" in listed) == (True, False, False)
    assert "Game 2" in words_of((await ann.run_in_dm("history")).response)


async def test_a_leaver_does_not_share_their_partners_win(club, ann, bob, cat):
    await club.lobby(ann)
    teams = replace(CLASSIC, per_seat=2)
    club.query("UPDATE games SET rules = ?", snapshots.encode(teams))
    for person in (bob, cat):
        await person.run("game join")
    await club.start(replace(last_card(), rules=teams), ann)
    await bob.run("game leave")
    await ann.run("discard", card="R1")
    assert club.public()[-1].content.startswith("🏆 **Ann** wins")
    assert ("bob", 2, 0, "left") in results(club)


async def test_a_friend_who_drops_in_on_the_leading_computer_hands_nobody_a_win(club, ann, cat):
    game = position(JUNK, others=["R1"], phase=10, theirs=["R5 B5 W"], deck="Y5 Y5")
    await club.deal(replace(game, round=2, results=rounds("9+ 9+")), ann)
    for number in range(100, 120):
        sql = """INSERT INTO moves VALUES (1, ?, 1, 1, 'computer', NULL, '{"type": "draw"}', 0)"""
        club.query(sql, number)
    await cat.press("take-seat:1::0:1", club.table)
    await club.play_out()
    ending = words_of(club.public()[-1])
    assert ending.startswith("🏆 **🤖 Bolt** wins")
    assert "**Cat** took over from **🤖 Bolt**" in ending
    assert "🏆 **🤖 Bolt** · 1st **Cat** (came late) · 2nd **Ann**" in await history(ann)


async def test_a_stand_ins_rounds_are_in_nobodys_stats_and_it_is_no_opponent(club, ann, bob, cat):
    await club.deal(ABOUT_TO_WIN, ann, bob, cat)
    await time_out(club)
    stats = words_of((await ann.run("stats")).response)
    assert not any(word in stats for word in ("Went out", "Points per round", "made 1 of 1"))
    assert "**Went out:** 0 of 1" in words_of((await bob.run("stats")).response)

    dan = club.person("Dan")
    await club.deal(last_card(), ann, dan)
    club.query("UPDATE occupants SET has_moved = 0 WHERE game_id = 2 AND seat = 0")
    await time_out(club)
    stats = words_of((await dan.run("stats")).response)
    assert ("**Wins:** 1 of 1" in stats, "normal computers" in stats) == (True, False)


async def test_someone_who_was_never_dealt_in_has_no_place(club, ann, bob, cat):
    await club.deal(last_card(), ann, bob)
    await cat.run("game join")
    await ann.run("discard", card="R1")
    assert "Cat" not in words_of(club.public()[-1]) + words_of(answer(await ann.run("scores")))
