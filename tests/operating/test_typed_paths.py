"""A mistyped path on the command line ends in one line, and no traceback."""

import pytest

from bot.cli import main


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_tilde_that_is_nobodys_home_is_refused(command, tmp_path, monkeypatch, capsys):
    (database := tmp_path / "a.db").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(database))
    assert main([command, "~no-such-user/b.db"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "nobody's home folder" in line
    assert list(tmp_path.iterdir()) == [database]
