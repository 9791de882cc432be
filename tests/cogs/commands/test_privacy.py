import json
import logging
import re
import sqlite3
from contextlib import closing

import pytest

from bot import cli
from bot.store import privacy
from bot.tables.service import Tables
from tests.support.club import answer, words_of
from tests.support.positions import position, win
from tests.support.privacy import erase, meanwhile, traces
from tests.support.tournament import Evening


@pytest.fixture
def zed(club):
    return club.person("Zebulon", nick="Quixotic Z")


async def test_an_export_has_the_person_s_own_data_and_nobody_else_s(club, zed, bob):
    assert "nothing about you" in (await zed.run("privacy export")).response.content
    await win(club, zed, bob)
    await club.deal(position(others=("Y11 Y11",)), zed, bob)
    sent = (await zed.run("privacy export")).response
    text = (await sent.attachments[0].read()).decode()
    kept = json.loads(text)
    assert sent.ephemeral
    assert (kept["account"][0]["discord_id"], kept["nicknames"][0]["name"]) == (
        str(zed.id),
        "Quixotic Z",
    )
    assert [len(kept[part]) for part in ("seats", "results", "rounds", "moves")] == [2, 1, 1, 1]
    assert not any(secret in text for secret in ("Bob", str(bob.id), "Y11", "seed"))


async def test_deleting_asks_first(club, zed, bob):
    await win(club, zed, bob)
    await zed.tap("Keep it", (await zed.run("privacy delete")).response.message)
    assert "Quixotic Z" in words_of((await bob.run("leaderboard")).response)


async def test_after_deletion_no_file_has_their_id_or_names(club, zed, bob):
    lobby = club.guild.create_text_channel("lobby")
    await win(club, zed, bob)
    await club.deal(position(), zed, bob)
    await club.lobby(zed, bob, where=lobby)
    await zed.run_in_dm("game new")
    await zed.tap("By color", (await zed.run("settings")).response.message)
    theirs = (zed.id, zed.user.dm_channel.id, "zebulon", "Quixotic Z")
    assert traces(club, *theirs) == list(theirs)

    await erase(zed)
    assert traces(club, *theirs) == []
    await bob.take_a_turn()
    await club.restart()
    assert traces(club, *theirs, bob.id) == [bob.id]
    assert "**Bob** · host" in words_of(club.public(lobby)[-1])
    assert "Quixotic" not in words_of(club.table)


async def test_other_people_s_results_stay_whole(club, zed, bob):
    await win(club, zed, bob)
    ending = club.public()[-1]
    await erase(zed)
    board = words_of((await bob.run("leaderboard", by="rating")).response)
    assert "🥇 **Bob** · 963 (provisional) · 0 wins · 1 game" in board
    assert "🏆 **Former player** · 2nd **Bob**" in words_of((await bob.run("history")).response)
    assert "Former player: P10✓ 0" in words_of((await bob.run("scores")).response)
    await bob.tap("Rematch", ending)
    assert "Seats: 1 of" in words_of(club.table)
    await zed.run("game join")
    assert "hasn’t finished a game" in words_of((await zed.run("stats")).response)


def open_seats(club):
    """The names of those who sit in open games, with None for someone who has been erased."""
    sql = """SELECT username FROM occupants JOIN games g ON g.id = game_id
             JOIN players p ON p.id = player_id WHERE closed_at IS NULL AND left_round IS NULL"""
    return [name for (name,) in club.query(sql)]


@pytest.mark.parametrize("command", ["game join", "game new", "tournament join"])
@pytest.mark.parametrize("deleting_first", [False, True])
async def test_deleting_is_whole_whatever_else_they_have_under_way(
    club, zed, bob, command, deleting_first
):
    await win(club, zed, bob)
    await Evening(club).open(0)
    await club.lobby(bob)
    asked = answer(await zed.run("privacy delete")).message
    sent = [{"command": command, "where": club.channel}, {"tap": ("Delete my data", asked)}]
    for each in reversed(sent) if deleting_first else sent:
        meanwhile(club, zed, **each)
    await club.env.settle()

    assert open_seats(club) == ["bob"]
    assert club.query("SELECT * FROM entrants") == []
    assert traces(club, zed.id, "zebulon") == []
    assert "Quixotic" not in words_of(club.table)


async def test_a_rematch_that_deals_them_in_as_they_are_erased_takes_them_out_again(
    club, zed, bob, monkeypatch
):
    await win(club, zed, bob)
    open_table, erasure = Tables.open, club.env.bot.services.store.privacy.erase_person

    async def a_moment_too_late(tables, table):
        await erasure(zed.id)
        return await open_table(tables, table)

    monkeypatch.setattr(Tables, "open", a_moment_too_late)
    await bob.tap("Rematch", club.public()[-1])
    assert open_seats(club) == ["bob"]
    assert "Quixotic" not in words_of(club.table)


async def test_an_erased_server_s_language_is_not_remembered(club):
    servers = club.env.bot.services.store.servers
    await servers.set_language(club.guild.id, "de")
    assert await servers.language(club.guild.id) == "de"
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(days=31)
    assert await servers.language(club.guild.id) == ""


async def test_an_erasure_is_logged_and_shown_while_it_is_pending(club, zed, bob, caplog, capsys):
    await win(club, zed, bob)
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(days=2)
    [warning] = [each for each in caplog.records if each.levelno == logging.WARNING]
    assert f"server {club.guild.id}, whose data will be erased after 2026-01-31" in warning.message
    cli.main(["status"])
    assert f"2026-01-31 00:00 UTC  server {club.guild.id}" in capsys.readouterr().out

    await club.wait(days=29)
    assert f"Erased the data of server {club.guild.id}" in caplog.text
    cli.main(["status"])
    assert "will be erased" not in capsys.readouterr().out


async def test_a_server_s_data_goes_thirty_days_after_the_bot_does(club, zed, bob):
    await win(club, zed, bob)
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("c")
    await elsewhere.add_member(bob.user).slash(channel, "game new")
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await club.wait(days=29)
    assert club.query("SELECT count(*) FROM results") == [(2,)]
    await club.wait(days=2)
    gone = (club.guild.id, club.channel.id, zed.id, "Quixotic Z")
    assert traces(club, *gone, bob.id, elsewhere.id) == [bob.id, elsewhere.id]


async def test_a_removal_is_noticed_after_a_restart(club, zed, bob):
    await win(club, zed, bob)
    await club.env.bot.close()
    del club.env.backend.guilds[club.guild.id]
    await club.restart()
    assert club.query("SELECT removed_at FROM servers") == [(club.now,)]


async def test_an_outage_is_not_a_removal(club, zed, bob):
    await win(club, zed, bob)
    await club.outage(days=40)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    await club.wait(days=40)
    assert club.env.bot.get_guild(club.guild.id).unavailable
    assert club.query("SELECT count(*) FROM results") == [(2,)]


async def test_damaged_settings_lock_nobody_out(club, ann):
    await club.lobby(ann)
    for command in ("privacy export", "settings"):
        club.query("UPDATE players SET preferences = '{oops'")
        assert "went wrong" not in (await ann.run(command)).response.content


def test_the_export_reads_every_table_that_names_a_player(empty_database):
    with closing(sqlite3.connect(empty_database)) as schema:
        tables = schema.execute(
            """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'player_id'"""
        ).fetchall()
    read = set(re.findall(r"(?:FROM|JOIN) (\w+)", " ".join(privacy._EXPORT.values())))
    assert {name for (name,) in tables} - read == {"posts"}  # which holds only messages' ids
