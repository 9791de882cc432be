"""A database from each format, as that format's code left it. Never regenerate one."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.engine.replay import LogFallsShort, replay
from bot.store.formats import migrations
from bot.store.inspection import examine
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.old_formats import FIXTURES, moved_in


def test_every_format_has_a_fixture():
    kept = {path.name for path in FIXTURES.glob("*.db")}
    assert kept == {f"format-{n}.db" for n, _ in enumerate(migrations(), 1)}


async def test_a_migration_takes_a_backup_first(club, ann, bob, cat):
    await moved_in(club, 1, [ann, bob, cat])
    assert examine(club.database.with_name("test-format-1-backup.db")) == (1, 4, 0)


async def test_format_1_keeps_its_results(club, ann, bob, cat):
    channels = await moved_in(club, 1, [ann, bob, cat])
    assert "average place 1.0" in words_of((await ann.run("leaderboard")).response)
    board = words_of((await ann.run("leaderboard", by="games")).response)
    assert "**Ann** · 1 win · 1 game · 12.0 points per round" in board
    assert "**Bob** · 0 wins · 1 game · 14.0 points per round" in board
    assert "**Ann** · 1069" in words_of((await ann.run("leaderboard", by="rating")).response)
    stats = words_of((await bob.run("stats")).response)
    assert "**Wins:** 0 of 1 game" in stats
    assert "Run of 8: " in stats
    assert "🏆 **Ann** · 2nd **Bob**" in words_of((await cat.run("history")).response)
    assert "total 60" in words_of((await ann.run("scores", where=channels[1])).response)


@pytest.mark.parametrize(
    ("game_id", "first"),
    [(2, "table"), (3, "game resume"), (4, "game start"), (5, "hand")],
    ids=["in mid-turn", "paused, with a late joiner", "a lobby", "solo"],
)
async def test_format_1_games_play_to_their_end(club, ann, bob, cat, game_id, first):
    channels = await moved_in(club, 1, [ann, bob, cat])
    run = cat.run_in_dm if game_id == 5 else partial(ann.run, where=channels[game_id])
    await run(first)
    await club.play_out(game_id)
    assert club.query("SELECT status FROM games WHERE id = ?", game_id) == [("finished",)]
    assert "🏆" in channels[game_id].history()[-1].content


async def test_a_format_1_button_moves_nothing_and_leads_back_to_the_game(club, ann, bob, cat):
    await moved_in(club, 1, [ann, bob, cat])
    game = await club.game(5)
    tap = f"move:5:0:{game.seats[0].moves}:discard:{game.drawn}:"
    told = answer(await cat.press(tap, (await cat.run_in_dm("hand")).response.message))
    assert await club.game(5) == game
    assert "Your cards" in words_of(answer(await cat.press("hand:5::0", told.message)))
    assert "hand:5::0" in buttons(told.message).values()


@pytest.mark.parametrize("game_id", [2, 3, 4, 5], ids=["masters", "twist", "dice", "teams"])
async def test_format_2_games_play_to_their_end(club, ann, bob, cat, game_id):
    channels = await moved_in(club, 2, [ann, bob, cat])
    board = words_of((await ann.run("leaderboard", by="rating", edition="dice")).response)
    assert board.count("1 game") == 3
    await club.play_out(game_id)
    assert "🏆" in channels[game_id].history()[-1].content


async def test_format_2_games_that_dropped_a_leavers_seat_open_again(club, ann, bob, cat):
    """Cat left the first, left and rejoined the second, and was kicked from the third."""
    people = [ann, bob, cat, club.person("Dan")]
    channels = await moved_in(club, "damaged/format-2-dropped-seats.db", people)
    assert club.query("SELECT DISTINCT status FROM games") == [("playing",)]
    for channel in channels.values():
        assert "Your cards" in words_of((await ann.run("hand", where=channel)).response)
    assert "next round" in (await cat.run("game join", where=channels[1])).response.content
    assert "seat in this game is gone" in refusal(await cat.run("game join", where=channels[3]))
    await club.play_out(2)
    assert "🏆" in channels[2].history()[-1].content


async def test_format_3_keeps_its_titles_invitations_and_reviews(club, ann, bob, cat):
    dan = club.person("Dan")
    channels = await moved_in(club, 3, [ann, bob, cat, dan])
    assert "Champion of season 1" in words_of(answer(await bob.run("stats")))
    assert "invite-only" in refusal(await dan.run("game join", where=channels[2]))
    assert "seat" in answer(await cat.run("game join", where=channels[2])).content
    assert "Wilds" in words_of(answer(await ann.run("review")))


async def test_someone_who_played_before_the_upgrade_is_no_newcomer(club, ann, bob, cat):
    await moved_in(club, 3, [ann, bob, cat, club.person("Dan")])
    experience = club.env.bot.services.store.players.stored_preferences(ann.id).experience
    assert experience.skills >= {"draw", "discard", "lay", "hit"}
    assert experience.first_game == 1


async def test_format_3_keeps_what_undo_would_take_back(club, ann, bob, cat):
    await moved_in(club, 3, [ann, bob, cat, club.person("Dan")])
    table = await club.env.bot.services.store.games.load(2)
    assert table.recent.requests == ((table.seats_to_play[0], 1),)


@pytest.mark.parametrize(
    ("stored", "timer", "is_chosen"),
    [
        ('{"timer": 300}', 300, False),
        ('{"timer": 120, "length": 900}', 120, True),
        ('{"timer": 300, "length": 900}', 60, False),
    ],
)
async def test_format_3_keeps_a_timer_that_a_server_chose(
    club, ann, tmp_path, stored, timer, is_chosen
):
    old = shutil.copy(FIXTURES / "format-3.db", tmp_path / "old.db")
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("UPDATE servers SET defaults = ?", (stored,))
    await moved_in(club, old, [ann, *map(club.person, ("Bob", "Cat", "Dan"))])
    defaults = await club.env.bot.services.store.servers.defaults(club.guild.id)
    assert (defaults.timer, defaults.timer_is_chosen) == (timer, is_chosen)


@pytest.mark.parametrize("game_id", [2, 3], ids=["timed", "dice"])
async def test_format_3_games_play_to_their_end(club, ann, bob, cat, game_id):
    channels = await moved_in(club, 3, [ann, bob, cat, club.person("Dan")])
    await club.play_out(game_id)
    assert "🏆" in channels[game_id].history()[-1].content


async def test_format_3_tournaments_play_to_their_podium(club, ann, bob, cat):
    await moved_in(club, 3, [ann, bob, cat, club.person("Dan")])
    await club.play_out(4)
    # SimCord does not wait for work that no interaction started.
    async with asyncio.timeout(30):
        while not club.public():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert "wins the tournament" in club.public()[-1].content


async def test_format_4_keeps_its_outages_its_held_tournament_and_its_games(club, ann, bob, cat):
    await club.wait(days=4)  # to the day after the one on which it was last used
    channels = await moved_in(club, 4, [ann, bob, cat, club.person("Dan")])
    assert "On hold" in words_of(answer(await cat.run("tournament standings")))
    assert club.query("SELECT count(*) FROM outages WHERE ended - began > 2 * 86400") == [(1,)]
    *_, lap_id, first_sitting, second_sitting = sorted(channels)
    continued = await club.env.bot.services.store.games.load(second_sitting)
    assert (continued.continues, continued.game.first_round) == (first_sitting, 2)
    assert [each.handover for each in continued.occupants] == [None, None, "until-back"]
    del channels[first_sitting]
    in_mid_lap = channels[lap_id]
    assert "You have played this turn" in refusal(await ann.run("draw", where=in_mid_lap))
    assert "already drawn" in refusal(await bob.run("draw", where=in_mid_lap))
    for game_id, channel in channels.items():
        await club.play_out(game_id)
        assert "🏆" in channel.history()[-1].content


@pytest.mark.parametrize(
    ("version", "whole", "short"), [(1, [1, 2, 5], [3]), (2, [1, 2, 3, 4, 5], [])]
)
async def test_old_games_replay_unless_someone_joined_late(
    club, ann, bob, cat, version, whole, short
):
    await moved_in(club, version, [ann, bob, cat])
    games = club.env.bot.services.store.games
    for game_id in whole:
        game = await club.game(game_id)
        assert replay(game, await games.log(game_id))[-1].seats == game.seats
    for game_id in short:
        with pytest.raises(LogFallsShort):
            replay(await club.game(game_id), await games.log(game_id))
