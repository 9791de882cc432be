from pathlib import Path

import pytest

from bot.cli.settings_check import settings_warnings
from bot.settings import Misconfigured, load_settings, read_env_file

TOKEN = "abc.DEF-123_x"
LINE = f"DISCORD_TOKEN={TOKEN}"


def loaded(saved):
    Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return load_settings()


@pytest.mark.parametrize(
    "saved",
    [
        LINE,
        *(f"{LINE}\r\n".encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        f"\ufeffOTHER=1\r\n\ufeff{LINE}",
        f"# café\r{LINE}\r".encode("cp1252"),
        f'OTHER="one\nDISCORD_TOKEN=two"\n{LINE}',
        f'  # NOTE="unclosed\n{LINE}\nOTHER="x"',
        f'  DISCORD_TOKEN = "{TOKEN}"  # mine',
        f"export DISCORD_TOKEN='{TOKEN}'",
        f"discord_token=“{TOKEN}”",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f'DISCORD_TOKEN="Bot {TOKEN} "',
        f'DISCORD_TOKEN=Bot "{TOKEN}"',
        f"DISCORD_TOKEN=<{TOKEN}>",
        f"OTHER=1\nOTHER=2\nDISCORD_TOKEN=\nPACE_SECONDS=\n{LINE}\n{LINE}",
    ],
)
def test_an_env_file_as_people_save_it(saved):
    assert loaded(saved).discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (f"# mine\n\n{TOKEN}", "Line 3 of .env is not NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env is not NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 of .env is not NAME=value"),
        (f'{LINE}\r\n\r\n \r\nDATABASE_PATH="games.db', "Line 4 of .env is not NAME=value"),
        (f"{LINE}\r\rDATABASE_PATH", "Line 3 of .env is not NAME=value"),
        (f"{LINE}\n{LINE}2", "Line 2 of .env sets DISCORD_TOKEN a second time"),
        (f"{LINE} more", "DISCORD_TOKEN has a space"),
        ("{\\rtf1\\ansi\n" + LINE + "}", "Line 1 of .env is not NAME=value.*as plain text"),
        ("PACE_SECONDS=fast", "PACE_SECONDS should be a valid number"),
        ("PACE_SECONDS=-1", "PACE_SECONDS should be greater than or equal to 0"),
        ("DATABASE_PATH=~no-such-user/a.db", "nobody's home folder"),
        ("BACKUP_DIR=~no-such-user/backups", "BACKUP_DIR begins with a ~"),
        ("BACKUPS_KEPT=-1", "BACKUPS_KEPT should be greater than or equal to 0"),
        ("DISCORD_API_URL=localhost", "DISCORD_API_URL must be an address"),
    ],
)
def test_a_bad_one_names_the_cause_and_never_the_token(saved, cause):
    with pytest.raises(Misconfigured, match=cause) as caught:
        loaded(saved)
    assert TOKEN not in str(caught.value)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("first", "added"), [("utf-8", "utf-16-le"), ("utf-8", "utf-16"), ("utf-16", "utf-8")]
)
def test_a_file_in_two_encodings_is_refused_with_the_fix(first, added, end):
    with pytest.raises(Misconfigured, match="as plain text in UTF-8"):
        loaded(f"PACE_SECONDS=1{end}".encode(first) + f"{LINE}{end}".encode(added))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_path_keeps_its_accents(encoding):
    saved = f"{LINE}\r\nDATABASE_PATH=/home/Jörg/p.db\r\n".encode(encoding)
    assert loaded(saved).database_path == Path("/home/Jörg/p.db")


def test_an_empty_file_sets_nothing():
    assert loaded("").discord_token is None


def test_the_example_file_is_valid_and_has_no_token():
    example = Path(__file__).parents[2] / ".env.example"
    assert loaded(example.read_bytes()).discord_token is None


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("PACE_SECONDS", "5")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = loaded(f"PACE_SECONDS=1\n{LINE}")
    assert (settings.pace_seconds, settings.discord_token.get_secret_value()) == (5, TOKEN)


@pytest.mark.parametrize("quotes", ["{}", '"{}"', "'{}'", "“{}”", '"{}"  # mine'])
@pytest.mark.parametrize("path", [r"C:\new\table.db", r"\\server\share\a b.db", "D:\\backups\\"])
def test_a_windows_path_keeps_its_backslashes(path, quotes):
    Path(".env").write_bytes(f'BACKUP_DIR={quotes.format(path)}\r\nOTHER="x"\r\n'.encode())
    assert read_env_file() == {"BACKUP_DIR": path, "OTHER": "x"}


@pytest.mark.parametrize(
    ("written", "path"),
    [('"/a #2/p.db"', "/a #2/p.db"), ("/a/#2/p.db", "/a/#2/p.db"), ("/p.db  # mine", "/p.db")],
)
def test_a_comment_begins_after_a_space_and_outside_quotes(written, path):
    assert loaded(f"DATABASE_PATH={written}").database_path == Path(path)


def test_the_default_database_is_the_same_from_any_folder(tmp_path, monkeypatch):
    here = load_settings().database_path
    monkeypatch.chdir(tmp_path.parent)
    assert load_settings().database_path == here


@pytest.mark.parametrize(
    ("saved", "warning"),
    [
        ("DATABASE_PTH=p.db", "DATABASE_PTH in .env is not a setting. Rename it DATABASE_PATH"),
        ("DATABASE_PATH=$NOWHERE/p.db", "the variable NOWHERE"),
        ("DATABASE_PATH=${NOWHERE}/p.db", "the variable NOWHERE"),
        (r"DATABASE_PATH=%NOWHERE%\p.db", "the variable NOWHERE"),
        ("DATABASE_PATH=$BLANK/p.db", "the variable BLANK"),
    ],
)
def test_a_mistake_that_would_open_another_database_is_warned_of(saved, warning, monkeypatch):
    monkeypatch.setenv("BLANK", "")
    loaded(saved)
    [line] = settings_warnings()
    assert warning in line


def test_sound_settings_are_not_warned_of(monkeypatch):
    monkeypatch.setenv("DATABASE_PORT", "5432")  # another program's
    loaded("DATABASE_PATH=$XDG_DATA_HOME/p.db")
    assert settings_warnings() == []
