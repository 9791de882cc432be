"""What migrations correct or fill in, in the results and records of earlier formats."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.editions import EDITIONS
from bot.model.table import Policy
from bot.records.seasons.store import PODIUM
from bot.records.store.history import Histories
from bot.records.store.leaderboards import Leaderboards
from bot.records.views import Period, Query
from bot.store import Store, snapshots
from bot.store.games import SIDE_TABLE_RESULT
from bot.tournaments.model import REMINDER
from bot.tournaments.scoring import points_at
from bot.tournaments.store.tournaments import Notice, Tournaments
from tests.support.positions import house

FORMAT_2 = Path(__file__).parent.parent / "fixtures" / "format-2.db"


async def upgraded(path, *changes):
    """Return the results of the fixture's one finished game, which is Dice, after these changes."""
    shutil.copy(FORMAT_2, path)
    with closing(sqlite3.connect(path)) as old, old:
        for sql, *parameters in changes:
            old.execute(sql, parameters)
    store = Store(path)
    await store.database.open()
    try:
        return await store.database.read("SELECT * FROM results WHERE game_id = 1")
    finally:
        await store.database.close()


async def test_solitaire_is_no_longer_a_loss_and_a_loss_to_a_computer_still_is(tmp_path):
    lost = [
        ["DELETE FROM results WHERE seat > 0"],
        ["UPDATE results SET against = 'computers', won = 0"],
    ]
    [beaten] = await upgraded(tmp_path / "a.db", *lost)
    [alone] = await upgraded(tmp_path / "b.db", *lost, ["DELETE FROM rounds WHERE seat > 0"])
    assert (beaten["against"], alone["against"]) == ("computers", "nobody")


async def test_a_result_keeps_its_edition_only_if_some_of_it_was_played(tmp_path):
    async def recorded(edition, rules):
        [result, *_] = await upgraded(
            tmp_path / f"{edition}{hash(rules)}.db",
            [
                "UPDATE games SET edition = ?, rules = ? WHERE id = 1",
                edition,
                snapshots.encode(rules),
            ],
            ["UPDATE results SET edition = ?", edition],
        )
        return result["edition"]

    for edition in ("quick", "speed", "cocoa-canyon", "disco-fever", "anti-phase"):
        assert await recorded(edition, house(EDITIONS[edition], wild_swap="on")) == edition
        assert await recorded(edition, house(phases="even")) == "classic"
    assert await recorded("quick", house(phases="first-5")) == "quick"


async def from_format_3(path, *changes):
    shutil.copy(FORMAT_2.with_name("format-3.db"), path)
    with closing(sqlite3.connect(path)) as old, old:
        for sql in changes:
            old.execute(sql)
    store = Store(path)
    await store.database.open()
    return store


@pytest.mark.parametrize("name", ["format-1.db", "format-2.db", "format-3.db"])
async def test_an_old_games_verdict_is_what_its_results_recorded(tmp_path, name):
    store = Store(shutil.copy(FORMAT_2.with_name(name), tmp_path / name))
    await store.database.open()
    rows = await store.database.read("SELECT * FROM results WHERE part != 'left'")
    games = [(await store.games.load(row["game_id"])).outcome for row in rows]
    await store.database.close()
    assert rows
    for row, game in zip(rows, games, strict=True):
        assert (row["seat"], row["place"]) in [(each.seat, each.place) for each in game.placings]
        assert (row["seat"] in game.winners) == (row["won"] and not row["void"])


async def test_an_old_seasons_board_agrees_with_its_podium(tmp_path):
    # Bob won its one game, but was gone when it ended. He is back, and Cat has left since.
    store = await from_format_3(
        tmp_path / "a.db",
        "UPDATE results SET won = player_id IN (2, 3)",
        "DELETE FROM titles WHERE player_id != 3",
        "UPDATE titles SET place = 1",
        "UPDATE nicknames SET missed_at = 1 WHERE player_id = 3",
    )
    [(guild_id,)] = await store.database.read("SELECT guild_id FROM titles")
    board = await Leaderboards(store.database, store.servers).rank(
        Query(guild_id, period=Period.SEASON, season=1), 0, 0
    )
    for void in (True, False):
        await Histories(store.database).set_void(guild_id, 1, void)
    titles = await store.database.read("SELECT player_id, place FROM titles")
    await store.database.close()
    assert [row.name.display for row in board.standings] == ["Cat", "Dan", "Ann"]
    assert list(map(tuple, titles)) == [(3, 1)]


async def test_old_solo_games_are_numbered_for_each_person(tmp_path):
    # The fixture's four results become those of four solo games, by two people in turn.
    store = await from_format_3(
        tmp_path / "a.db",
        """INSERT INTO games (id, guild_id, channel_id, edition, host_id, status, timing, opened_at,
                              changed_at, closed_at)
           SELECT 100 + player_id, 0, 1, 'classic', 1, 'finished', '{}', 0, 0, 0 FROM results""",
        """UPDATE results SET guild_id = 0, number = player_id, game_id = 100 + player_id,
                              player_id = 1 + player_id % 2""",
    )
    rows = await store.database.read("SELECT player_id, number FROM results ORDER BY game_id")
    await store.database.close()
    assert list(map(tuple, rows)) == [(2, 1), (1, 1), (2, 2), (1, 2)]


async def test_an_old_tournament_keeps_the_draws_that_it_scored(tmp_path):
    # Its game was ended early, when one entrant had missed a turn and another was away.
    store = await from_format_3(
        tmp_path / "a.db",
        "UPDATE games SET status = 'abandoned', closed_at = 1 WHERE id = 4",
        "UPDATE occupants SET has_moved = 0, timeouts = player_id % 3 WHERE game_id = 4",
    )
    [table] = (await Tournaments(store.database).load(1)).tables
    await store.database.close()
    assert points_at(table) == {1: 70, 2: 0, 3: 70, 4: 70}


@pytest.mark.parametrize("was_posted", [False, True])
async def test_what_format_3_had_yet_to_post_is_in_the_ledger(tmp_path, was_posted):
    store = await from_format_3(
        tmp_path / "a.db",
        f"UPDATE games SET parent_channel_id = 5, result_posted = {was_posted}",
        f"UPDATE seasons SET announced = {was_posted}",
        f"UPDATE tournaments SET starts_at = 10000, reminded = {was_posted}",
    )
    entries = await store.ledger.entries()
    await store.database.close()
    owed = [(PODIUM, 1, 0), (SIDE_TABLE_RESULT, 1, 0), (Notice.REMINDER, 1, 10000 - REMINDER)]
    assert [(e.topic, e.subject, e.due_at) for e in entries] == ([] if was_posted else owed)


@pytest.mark.parametrize("change", ["stages = 1", "stages = 2", "closed_at = 1"])
async def test_an_old_tournament_s_table_is_given_its_policy(tmp_path, change):
    store = await from_format_3(tmp_path / "a.db", f"UPDATE tournaments SET {change}")
    tournament = await Tournaments(store.database).load(1)
    ordinary, its_own = await store.games.load_many([3, 4])
    await store.database.close()
    assert (ordinary.policy, its_own.policy) == (Policy(), tournament.policy_in(stage=1))
