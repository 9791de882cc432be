"""Finds slips in the settings that load without an error but are unlikely to be meant."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from bot.settings import SETTING_NAMES, read_env_file

_VARIABLE = re.compile(r"\$\{?(\w+)|%(\w+)%")


def likely_slips() -> list[str]:
    """Return one line for each slip, with its fix. Most would open another, empty database."""
    saved = read_env_file()
    # The environment is shared with other programs, so a name there has to be a closer match.
    slips = [
        *_misspelt(saved, ".env", likeness=0.8),
        *_misspelt(os.environ, "the environment", likeness=0.9),
    ]
    for setting in ("DATABASE_PATH", "BACKUP_DIR"):
        slips += _unset_variables(setting, os.environ.get(setting) or saved.get(setting, ""))
    return slips


def warn_of_slips() -> None:
    for slip in likely_slips():
        print(f"Warning: {slip}", file=sys.stderr)


def _misspelt(names: Iterable[str], source: str, likeness: float) -> Iterator[str]:
    for name in names:
        if name.upper() not in SETTING_NAMES:
            for meant in get_close_matches(name.upper(), SETTING_NAMES, n=1, cutoff=likeness):
                yield f"{name} in {source} is not a setting. Rename it {meant}, or remove it."


def _unset_variables(setting: str, path: str) -> Iterator[str]:
    for match in _VARIABLE.finditer(path):
        variable = match[1] or match[2]
        if not os.environ.get(variable):
            yield (
                f"{setting} uses the variable {variable}, which has no value in the "
                "environment. Set it there, or write the path out in full."
            )
