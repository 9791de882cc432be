"""The leaderboard's menus, `/stats`, `/history` and `/server void`, and what counts."""

import csv
import io

import discord
import pytest
from msgspec.structs import replace

from bot.model.people import Name
from bot.records.text.spreadsheet import as_text
from tests.support.club import Person, buttons, menu_choices, pictures, refusal, words_of
from tests.support.league import finished
from tests.support.positions import JUNK, cards, last_card, position, rolled, win


async def test_the_final_screen_shows_a_rating_from_the_fifth_game(club, ann, bob):
    for _ in range(4):
        await win(club, ann, bob)
        assert "rating" not in words_of(club.public()[-1])
    await win(club, ann, bob)
    [(before,), (now,)] = club.query(
        "SELECT round(1000 + 20 * (mu - 3 * sigma)) FROM results"
        " WHERE number >= 4 AND won ORDER BY number"
    )
    for ending in (club.public()[-1], ann.dms[-1]):
        assert f"**Ann** · rating {now:.0f} ({now - before:+.0f})\n**Bob** · " in words_of(ending)


async def test_the_leaderboard_is_a_picture_with_menus(club, ann, bob, cat):
    await win(club, ann, bob)
    public = (await cat.run("leaderboard")).response.message
    assert pictures(public) == ["leaderboard"]
    assert "You aren’t on this board yet" in words_of(public)
    own = (await bob.pick("Rating", public)).response
    assert own.ephemeral
    assert "🥈 **Bob** · 963" in words_of(own)
    await club.restart()
    await bob.pick("Dice", own.message)
    assert "No such game has finished yet" in words_of(own)
    await bob.pick("Win rate", own.message)
    assert "Nobody has finished 5 such games yet" in words_of(own)


async def test_an_empty_server_and_a_new_player_get_a_friendly_answer(club, ann):
    assert "**Ann** hasn’t finished a game in **Game night** yet" in words_of(
        (await ann.run("stats")).response
    )
    assert "No game has finished yet" in words_of((await ann.run("history")).response)
    assert "hasn’t finished a game yet" in words_of((await ann.run_in_dm("stats")).response)


async def test_stats_head_to_head_and_the_other_kinds_of_game(club, ann, bob):
    await win(club, ann, bob)
    await win(club, ann)
    shown = (await bob.run("stats", player=ann.user, versus=bob.user)).response.message
    assert pictures(shown) == ["rating", "tries"]
    assert "**Ann** finished ahead once." in words_of(shown)
    other = (await bob.tap("Cards against computers", shown)).response.message
    assert pictures(other) == ["tries"]
    assert "**Game night**" in words_of((await ann.run_in_dm("stats")).response)
    assert "two different players" in refusal(await ann.run("stats", versus=ann.user))


async def solo_dice(person):
    await person.run_in_dm("game new", edition="dice", computers=0)
    for command in ("roll", "game end"):
        asked = (await person.run_in_dm(command)).response.message
    await person.tap("Finish after this round", asked)
    await person.run_in_dm("stop")


async def test_solo_games_are_their_player_s_alone(club, ann, bob):
    for person in (ann, bob):
        await solo_dice(person)
    history = (await ann.run_in_dm("history")).response.message
    sheet = await (await ann.tap("Download CSV", history)).response.attachments[0].read()
    for shown in (
        words_of(history),
        sheet.decode(),
        words_of((await ann.run_in_dm("stats")).response),
    ):
        assert ("Ann" in shown, "Bob" in shown) == (True, False)
    assert "belong to a server" in refusal(await ann.run_in_dm("stats", player=bob.user))


async def test_a_leaver_is_rated_last_whatever_their_seat_does(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    await ann.run("game leave")
    rated = club.query("SELECT round(1000 + 20 * (mu - 3 * sigma)) FROM results ORDER BY seat")
    assert rated == [(963,), (1069,)]
    history = words_of((await bob.run("history")).response)
    assert "🏆 **Bob** · **Ann** left" in history


async def test_a_seat_mostly_played_by_a_computer_earns_no_win(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    await club.wait(minutes=5.1)
    assert "A computer finished ahead for **Ann**" in words_of(club.public()[-1])
    assert club.query("SELECT round(1000 + 20 * (mu - 3 * sigma)) FROM results")[0] == (963,)
    assert club.query("SELECT place, won FROM results") == [(2, 0), (1, 1)]
    assert "**Bob** wins" in club.public()[-1].content
    assert "🏆 **Bob** · 2nd **Ann** (away)" in words_of((await bob.run("history")).response)


async def test_kicking_a_rival_wins_no_rating_and_costs_them_none(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    await ann.run("game kick", player=bob.user)
    await ann.run("discard", card="R1")
    assert club.query("SELECT player_id, against, mu FROM results") == [(1, "computers", None)]


async def test_kicking_one_of_two_rivals_rates_nobody(club, ann, bob, cat):
    await club.deal(position(others=("", "")), ann, bob, cat)
    await ann.run("game kick", player=bob.user)
    await ann.tap("Finish after this round", (await ann.run("game end")).response.message)
    await club.play_out()
    assert club.query("SELECT against, mu FROM results") == [("people", None)] * 2
    assert "This game isn’t rated" in words_of(club.public()[-1])


async def take_the_computer_s_seat(person):
    asked = (await person.run("game join")).response.message
    await person.tap(list(buttons(asked))[1], asked)


async def test_a_seat_that_somebody_else_had_played_earns_no_win(club, ann, bob, cat):
    game = position(JUNK, others=("R1",), phase=10, theirs=["R5 B5 W"])
    await club.deal(replace(game, round=9, deck=cards("Y5 Y5"), piles=(cards("G12"),)), ann, bob)
    for number in range(100, 120):  # Bob's first eight rounds
        sql = """INSERT INTO moves VALUES (1, ?, 1, 1, 'person', 2, '{"type": "draw"}', 0)"""
        club.query(sql, number)
    await bob.run("game leave")
    await take_the_computer_s_seat(cat)
    await club.play_out()
    sql = "SELECT place, part, won, mu FROM results WHERE player_id = 3"
    assert club.query(sql) == [(2, "guest", 0, None)]
    assert "**Cat** finished ahead, but took over the seat too late" in words_of(club.public()[-1])


async def test_a_friend_who_drops_in_late_does_not_make_a_game_rated(club, ann, bob):
    game = position("R1", phase=10, laid=["R5 B5 W"], deck="Y1 Y2 Y5")
    await club.deal(replace(game, round=9), ann)
    await take_the_computer_s_seat(bob)
    for person in (ann, bob):
        await person.take_a_turn()
    await bob.run("game leave")
    await ann.run("draw")
    await ann.run("hit", card="Y5")
    await ann.run("discard", card="R1")
    assert club.query("SELECT against, mu FROM results") == [("computers", None)] * 2


async def test_a_server_s_games_do_not_hide_solo_ones(club, ann, bob):
    await win(club, ann, bob)
    assert "Your solo games" not in buttons((await ann.run_in_dm("history")).response.message)
    await solo_dice(ann)
    for command, solo in (("history", "Game 1 · Dice"), ("stats", "Solitaire Dice")):
        shown = (await ann.run_in_dm(command)).response
        await ann.tap("Your solo games", shown.message)
        assert solo in words_of(shown)


async def test_someone_who_has_left_a_server_sees_no_more_of_its_results(club, ann, bob):
    await win(club, ann, bob)
    ending, history = ann.dms[-1], (await ann.run_in_dm("history")).response.message
    club.guild.remove_member(ann.member)
    assert "Only that server’s members" in refusal(await ann.tap("Download CSV", history))
    assert "no longer in that game’s server" in refusal(await ann.tap("Leaderboard", ending))
    assert "Bob" not in words_of((await ann.run_in_dm("history")).response)


async def test_an_abandoned_game_rates_nobody(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    await ann.tap("End now, no result", (await ann.run("game end")).response.message)
    assert club.query("SELECT * FROM results") == []
    assert "abandoned or voided counts for nobody" in words_of((await ann.run("rules")).response)


async def test_the_history_pages_and_opens_a_score_sheet(club, ann, bob):
    for _ in range(9):
        await win(club, ann, bob)
    history = (await bob.run("history")).response
    assert next(iter(menu_choices(history.message))) == "Game 9 · Classic"
    await bob.tap("Older", history.message)
    assert list(buttons(history.message)) == ["Newer", "Download CSV"]
    sheet = (await bob.pick("Game 1 · Classic", history.message)).response
    assert "Bob: P10 65; total 65." in words_of(sheet)


@pytest.mark.parametrize(
    ("nickname", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("007", "'007"),
        ("May 5", "'May 5"),
        ("marcus99", "marcus99"),
        ("2Fast", "2Fast"),
        ("x;=1+1", "x;'=1+1"),
        ('Zoë, "さくら"', 'Zoë, "さくら"'),
    ],
)
async def test_a_nickname_stays_text_in_the_spreadsheet(club, bob, nickname, cell):
    await win(club, club.person("Ann", nick=nickname), bob)
    [file] = (
        await bob.tap("Download CSV", (await bob.run("history")).response.message)
    ).response.attachments
    data = await file.read()
    assert data.startswith(b"\xef\xbb\xbf")
    winner, loser = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (winner["player"], winner["won"], winner["rating"]) == (cell, "1", "1069")
    assert (loser["card points"], loser["dice points"]) == ("65", "")


@pytest.mark.parametrize("typed", ["Spiel 1", "spiel #1", "Game 1", "1"])
async def test_a_game_to_void_is_named_as_the_moderators_history_names_it(club, ann, bob, typed):
    await win(club, ann, bob)
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    mod = club.person("Mod", roles=[role])
    club.locales[mod.id] = "de"
    assert list(await mod.suggestions("server void", "game", typed)) == ["1"]
    await mod.run("server void", game=typed)
    assert [void for (void,) in club.query("SELECT void FROM results")] == [1, 1]


async def test_a_button_restores_no_other_game_that_has_come_to_have_its_number(club, ann, bob):
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    mod = club.person("Mod", roles=[role])
    for _ in range(2):
        await win(club, ann, bob)
    voided = (await mod.run("server void", game="1")).response.message
    assert "no longer works" in refusal(await mod.press("restore:2::0:1", voided))
    assert club.query("SELECT DISTINCT void FROM results WHERE number = 1") == [(1,)]


async def test_a_moderator_voids_a_game_and_can_take_that_back(club, ann, bob):
    await win(club, ann, bob)
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    mod = club.person("Mod", roles=[role])
    for command, options in (("server void", {"game": "1"}), ("server rerate", {})):
        assert "Ask a moderator" in refusal(await ann.run(command, **options))
    assert "no game “2”" in refusal(await mod.run("server void", game="2"))

    done = (
        await mod.run("server void", game=(await mod.suggestions("server void", "game"))["1"])
    ).response
    assert "Ann" not in words_of((await ann.run("leaderboard")).response)
    assert "Game 1 · Classic · void" in words_of((await ann.run("history")).response)
    sheet = words_of((await ann.run("scores")).response)
    assert "voided this game" in sheet
    assert "🏆" not in sheet
    await mod.tap("Undo", done.message)
    await mod.run("server rerate")
    assert "**Ann** · 1069" in words_of((await ann.run("leaderboard", by="rating")).response)


def test_only_what_a_spreadsheet_would_misread_gets_an_apostrophe():
    misread = """=A1|+x|-x|@x|'x|\uff1dA1|TRUE|#N/A|#DIV/0!|007|1e5|1.5E-3|.5|(5)|$5|5€|50%|
        1,000|1/2|2026-12-25|
        2026-12-25T10:00Z|12:30|3pm|5 a|MARCH1|sept2|1st May|5-Dec|Fri, 25 Dec 2026"""
    plain = """marcus99|2Fast|4ever|May|junior7|decker2|Augusto1|3D|E3|T1|7eleven|#1fan|$am|(Ann)|
        .ann|truest|99 problems|Sun5|🔥99|50 Cent"""
    for name in map(str.strip, misread.split("|")):
        assert as_text(name) == f"'{name}"
    for name in map(str.strip, plain.split("|")):
        assert as_text(name) == name


async def downloaded(person, history):
    [file] = (await person.tap("Download CSV", history)).response.attachments
    return list(csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig"))))


async def test_solitaire_has_a_score_and_is_neither_won_nor_lost(club, ann):
    await club.lobby(ann, edition="dice")
    await club.start(rolled("R10 B10 G10 Y10 R10 B9 G1 Y1 R1 B2", phase=10, seats=1), ann)
    await ann.run("stop")
    assert (await club.game()).seats[0].score == 50 + 3 + 40
    ending = club.public()[-1]
    assert "**Ann** scored 93!" in ending.content
    assert "1st" not in words_of(ending)
    history = (await ann.run("history")).response.message
    assert words_of(history).endswith("**Ann** scored 93 alone")
    [row] = await downloaded(ann, history)
    assert (row["place"], row["won"], row["dice points"]) == ("", "", "93")
    stats = words_of((await ann.run("stats")).response)
    assert "**Best score:** 93 in 1 game" in stats
    assert "Wins" not in stats
    assert "Ann" not in words_of((await ann.run("leaderboard", against="computers")).response)


async def test_a_solo_player_who_asks_for_the_leaderboard_gets_their_own_results(club, ann, bob):
    await solo_dice(ann)
    assert "**Best score:**" in words_of((await ann.run_in_dm("leaderboard")).response)
    await win(club, ann, bob)
    board = (await ann.run_in_dm("leaderboard")).response
    await ann.tap("Your solo games", board.message)
    assert "**Best score:**" in words_of(board)


async def test_namesakes_are_told_apart_even_where_only_one_is_shown(club, cat):
    ann, bob = club.person("Ann", nick="Sam"), club.person("Bob", nick="SAM")
    store, guild = club.env.bot.services.store, club.guild.id
    await store.players.remember(ann.id, guild, Name("Sam", "ann"))
    rivals = [club.person(f"Rival{n}").id for n in range(10)]
    for rival in rivals:
        await finished(store, guild, {ann.id: 1, rival: 2}, at=club.now)
    await store.players.remember(bob.id, guild, Name("SAM", "bob"))
    await finished(store, guild, {rivals[0]: 1, bob.id: 2}, at=club.now)

    first = (await cat.run("leaderboard")).response.message
    second = (await cat.tap("Next", first)).response.message
    history = (await cat.run("history")).response.message
    stats = (await cat.run("stats", player=bob.user)).response.message
    for message, name in ((first, "ann"), (second, "bob"), (history, "bob"), (stats, "bob")):
        assert f"**{name}**" in words_of(message)
        assert "sam" not in words_of(message).lower()
    assert {"ann", "bob"} <= {row["player"] for row in await downloaded(cat, history)}


async def test_head_to_head_tells_namesakes_apart(club):
    ann, bob = (club.person(name, nick="Sam") for name in ("Ann", "Bob"))
    cat = club.env.create_user("cat", global_name="Sam")  # who has never played
    await win(club, ann, bob)
    assert "**ann** finished ahead once." in words_of(
        (await ann.run("stats", versus=bob.user)).response
    )
    assert "**ann** and **cat**" in words_of((await ann.run("stats", versus=cat)).response)


async def test_solo_players_who_share_a_name_keep_it(club):
    sams = [club.env.create_user(name, global_name="Sam") for name in ("one", "two")]
    for sam in (Person(club, user, None) for user in sams):
        await solo_dice(sam)
    assert "**Sam** scored" in words_of((await sam.run_in_dm("history")).response)


async def test_the_ending_has_one_name_for_someone_whose_namesake_got_no_result(club, cat):
    ann, bob = (club.person(name, nick="Sam") for name in ("Ann", "Bob"))
    for _ in range(4):  # so that the ending shows a rating beside the name
        await win(club, ann, cat)
    game = position("R1", others=(JUNK, JUNK), phase=10, laid=["R5 B5 W"])
    await club.deal(game, ann, cat, bob)
    await bob.run("game leave")
    for person in (ann, cat):
        await person.take_a_turn()
    await club.play_out(game_id=5)
    ending = words_of(club.public()[-1])
    assert "**ann** · rating" in ending
    assert "Sam" not in ending
