"""`phase10-bot restore`, between two runs of the real bot on SimCord."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import cli
from bot.store.backups import BackupFolder
from bot.store.claim import claimed
from bot.store.copies import copy
from bot.store.inspection import examine
from tests.support.club import answer, buttons, refusal, tapping, words_of
from tests.support.positions import position, win
from tests.support.tournament import Evening

pytestmark = pytest.mark.real_ids

FIXTURES = Path(__file__).parent.parent / "fixtures"
GARBLED = (FIXTURES / "format-3.db").read_bytes().replace(b"CREATE TABLE", b"CREATE T\xc1BLE")


@pytest.fixture
def restore(capsys):
    """Return a function that runs the command, and gives its exit status and what it printed."""
    return lambda path: (cli.main(["restore", str(path)]), "".join(capsys.readouterr()))


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "elsewhere" / "monday.db"


@pytest.fixture
def go_back(club, restore, backup):
    async def stop_restore_and_start(path=backup):
        await club.env.bot.close()
        status, said = restore(path)
        assert status == 0, said
        await club.restart()
        return said

    return stop_restore_and_start


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def usernames(path):
    return [name for (name,) in query(path, "SELECT username FROM players ORDER BY id")]


async def erase(person):
    await person.tap("Delete my data", answer(await person.run("privacy delete")).message)


async def test_a_game_goes_on_from_the_backup_and_its_player_is_told_afresh(
    club, ann, bob, backup, go_back
):
    await club.deal(position(), ann, bob)
    copy(club.database, backup)
    hand, untouched = ann.hand, backup.read_bytes()
    await ann.run("draw")
    await ann.run("discard", card="R1")
    await club.wait(minutes=3)

    assert "The database that it replaced is now" in await go_back()
    assert backup.read_bytes() == untouched
    assert (ann.panel.content.startswith("Your turn"), ann.hand) == (True, hand)
    assert f"<t:{club.now + 300}:R>" in words_of(ann.panel)
    assert "**Ann**’s turn" in club.public()[-1].content
    await ann.tap("Draw")
    [replaced] = club.database.parent.glob("test-replaced-*.db")
    assert query(replaced, "SELECT count(*) FROM moves") == [(2,)]


async def test_a_restore_can_be_undone_and_what_it_sets_aside_expires(
    club, ann, bob, backup, go_back
):
    copy(club.database, backup)
    await win(club, ann, bob)
    await go_back()
    await go_back(next(club.database.parent.glob("test-replaced-*.db")))
    assert club.query("SELECT count(*) FROM results") == [(2,)]
    await club.wait(days=6.9)
    assert len(list(club.database.parent.glob("test-replaced-*"))) == 2
    await club.wait(days=0.1)
    assert not list(club.database.parent.glob("test-replaced-*"))


def test_a_log_left_by_a_crash_goes_with_the_old_database(database, backup, restore, tmp_path):
    shutil.copy(FIXTURES / "format-3.db", live := tmp_path / "live.db")
    copy(live, backup)
    with closing(sqlite3.connect(live, isolation_level=None)) as crashing:
        crashing.executescript("PRAGMA journal_mode = WAL; UPDATE players SET username = 'later'")
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{ending}", f"{database}{ending}")
    assert restore(backup)[0] == 0
    assert usernames(database) == usernames(backup)
    assert set(usernames(next(tmp_path.glob("test-replaced-*.db")))) == {"later"}


@pytest.mark.parametrize(
    "present",
    [None, b"", b"Not a database. " * 99, GARBLED],
    ids=["none", "empty", "text", "garbled"],
)
def test_it_needs_no_sound_database_to_replace(database, restore, present):
    if present is not None:
        database.write_bytes(present)
    Path(f"{database}-wal").write_text("a stray log")
    shutil.copy(FIXTURES / "format-2.db", "old.db")
    status, said = restore("old.db")
    assert (status, "was missing or unreadable" in said) == (0, True)
    assert not Path(f"{database}-wal").exists()
    assert examine(database)[0] == 2, "it keeps its format, for going back a release"
    assert database.stat().st_mode & 0o777 == 0o600


def test_another_program_s_database_is_not_replaced(database, restore):
    query(database, "CREATE TABLE notes (a)")
    status, said = restore(shutil.copy(FIXTURES / "format-3.db", "old.db"))
    assert (status, "another program's database. Change DATABASE_PATH" in said) == (2, True)
    assert query(database, "SELECT * FROM notes") == []


async def test_a_database_that_is_removed_under_the_bot_is_saved_and_takes_no_more_moves(
    club, ann, bob, go_back, caplog
):
    await club.deal(position(), ann, bob)
    await ann.run("draw")
    for path in club.database.parent.glob("test.db*"):
        path.unlink()
    for _ in range(2):
        assert "nothing has changed" in refusal(await ann.run("discard", card="R1"))
    [rescued] = club.database.parent.glob("test-rescued-*.db")
    assert f"phase10-bot restore {rescued}" in caplog.text
    await go_back(rescued)
    assert len(ann.hand) == 11
    await club.wait(days=7)
    assert not rescued.exists()
    caplog.get_records("call").clear()


def test_what_it_sets_aside_is_not_offered_in_place_of_a_backup(database, restore, tmp_path):
    database.write_text("Not a database. " * 99)
    restore(good := shutil.copy(FIXTURES / "format-3.db", tmp_path / "test-20200101-000000.db"))
    assert BackupFolder(database, tmp_path).every_copy()[0] == good


def spoiled(path, how):
    data = (FIXTURES / "format-3.db").read_bytes()
    contents = {
        "cut short": data[:50_000],
        "empty": b"",
        "text": b"hi" * 99,
        "one bit": data.replace(b"Ann", b"Anm", 1),
        "garbled schema": GARBLED,
    }
    if how in contents:
        path.write_bytes(contents[how])
    elif how == "newer":
        path.write_bytes(data)
        query(path, "PRAGMA user_version = 999")
    elif how == "foreign":
        query(path, "CREATE TABLE notes (a)")
    return path


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("missing", "There is no file"),
        ("cut short", "malformed"),
        ("empty", "it is empty"),
        ("text", "not a database"),
        ("one bit", "missing from index"),
        ("garbled schema", "Nothing has been changed"),
        ("newer", "from a newer phase10-bot"),
        ("foreign", "another program's database. Choose another file"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(database, restore, tmp_path, how, cause):
    database.write_text("as it was")
    status, said = restore(spoiled(tmp_path / "bad.db", how))
    assert (status, len(said.splitlines())) == (2, 1)
    assert cause in said
    assert [path.read_text() for path in tmp_path.glob("test*")] == ["as it was"]


async def test_it_is_refused_while_the_bot_runs_and_for_the_database_itself(
    database, backup, restore
):
    shutil.copy(FIXTURES / "format-3.db", database)
    copy(database, backup)
    with claimed(database):
        status, said = await asyncio.to_thread(restore, backup)
    assert (status, "Stop it before you restore" in said) == (2, True)
    assert "is the database itself" in restore(database)[1]
    assert not list(database.parent.glob("*replaced*"))


@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="only root can give a file away")
def test_root_leaves_the_database_to_the_bot_s_user(database, restore):
    database.touch()
    os.chown(database, 10010, 10010)
    restore(shutil.copy(FIXTURES / "format-3.db", "old.db"))
    assert {path.stat().st_uid for path in database.parent.glob("test.db*")} == {10010}


async def test_someone_who_deleted_their_data_since_stays_deleted(
    club, ann, bob, cat, backup, go_back
):
    zed = club.person("Zebulon")
    await win(club, zed, bob)
    await club.deal(position(others=("R1", "R2")), zed, bob, ann)
    await zed.run_in_dm("game new")
    copy(club.database, backup)
    await erase(zed)

    assert "stay deleted: 1" in await go_back()
    data = b"".join(path.read_bytes() for path in club.database.parent.glob("test*"))
    assert b"zebulon" not in data.lower()
    assert zed.id.to_bytes(8) not in data
    assert club.query("SELECT count(*) FROM results") == [(2,)]
    assert bob.panel.content.startswith("Your turn"), "a computer has taken their seat"
    assert "seat in this game is gone" in refusal(await zed.run("game join"))


async def test_a_deletion_outlasts_a_restore_to_before_they_came_and_one_to_after(
    club, ann, bob, backup, go_back
):
    copy(club.database, earlier := backup.with_name("sunday.db"))
    await win(club, ann, bob)
    copy(club.database, backup)
    await erase(ann)
    await go_back(earlier)
    await go_back()
    assert usernames(club.database) == [None, "bob"]


async def test_nobody_is_erased_for_a_stranger_s_deletion_or_with_a_server(
    club, ann, bob, cat, backup, go_back
):
    copy(club.database, earlier := backup.with_name("sunday.db"))
    await win(club, ann, bob)
    copy(club.database, backup)
    privacy = club.env.bot.services.store.privacy
    await privacy.note_servers([], club.now)
    await privacy.erase_departed_servers(club.now + 31 * 86400)
    await go_back(earlier)
    await club.lobby(cat)
    await erase(cat)
    await go_back()
    assert usernames(club.database) == ["ann", "bob"]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize(
    "elsewhere",
    [
        (),
        ("UPDATE players SET discord_id = id WHERE discord_id",),
        ("DELETE FROM players WHERE discord_id", "UPDATE games SET opened_at = 1"),
    ],
    ids=["the same database", "one with other people", "one with nobody else"],
)
def test_an_old_backup_loses_only_its_own_people_who_were_deleted(
    database, restore, version, elsewhere
):
    old = shutil.copy(FIXTURES / f"format-{version}.db", "old.db")
    shutil.copy(old, database)
    query(database, "UPDATE players SET discord_id = NULL WHERE id = 1")
    for change in elsewhere:
        query(database, change)
    assert restore(old)[0] == 0
    first, *others = usernames(old)
    assert usernames(database) == [first if elsewhere else None, *others]
    assert examine(database)[0] == version


@pytest.mark.parametrize("loss", ["a restore", "a fresh database"])
async def test_no_old_button_reaches_a_game_or_tournament_that_came_after(
    club, ann, bob, cat, backup, go_back, loss
):
    copy(club.database, backup)
    evening, elsewhere = Evening(club), club.guild.create_text_channel("elsewhere")
    await win(club, ann, bob)
    voided = answer(await evening.moderator.run("server void", game="1")).message
    await club.deal(position(), ann, bob)
    await evening.open(1)
    old = [(ann, club.table), (ann, ann.panel), (evening.moderator, voided)]
    old += [(evening.moderator, evening.message)]

    if loss == "a restore":
        await go_back()
    else:
        await club.env.bot.close()
        club.database.unlink()
        await club.restart()
    await club.deal(
        position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, cat, where=elsewhere
    )
    await ann.run("discard", where=elsewhere, card="R1")
    await evening.moderator.run("server void", game="1")
    await club.deal(position(), ann, cat, where=elsewhere)
    await evening.moderator.run("tournament new", where=elsewhere)

    for person, message in old:
        for custom_id in set(buttons(message).values()) - {*tapping(message, "tournament-rules")}:
            said = refusal(await person.press(custom_id, message))
            assert "no longer works" in said or "tournament is over" in said, custom_id
