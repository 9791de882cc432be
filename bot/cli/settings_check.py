"""Checks for settings that load without an error, but may open another, empty database."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from bot.settings import SETTING_NAMES, read_env_file

_VARIABLE = re.compile(r"\$\{?(\w+)|%(\w+)%")


def settings_warnings() -> list[str]:
    """Return a line for each misspelt name and each unset variable in a path, with its fix."""
    in_file = read_env_file()
    # The environment is shared with other programs, so a name there has to be a closer match.
    warnings = [
        *_misspelt_names(in_file, ".env", min_similarity=0.8),
        *_misspelt_names(os.environ, "the environment", min_similarity=0.9),
    ]
    for setting in ("DATABASE_PATH", "BACKUP_DIR"):
        warnings += _unset_variables(setting, os.environ.get(setting) or in_file.get(setting, ""))
    return warnings


def print_settings_warnings() -> None:
    for warning in settings_warnings():
        print(f"Warning: {warning}", file=sys.stderr)


def _misspelt_names(names: Iterable[str], source: str, min_similarity: float) -> Iterator[str]:
    for name in names:
        if name.upper() not in SETTING_NAMES:
            for meant in get_close_matches(name.upper(), SETTING_NAMES, n=1, cutoff=min_similarity):
                yield f"{name} in {source} is not a setting. Rename it {meant}, or remove it."


def _unset_variables(setting: str, path: str) -> Iterator[str]:
    for match in _VARIABLE.finditer(path):
        variable = match[1] or match[2]
        if not os.environ.get(variable):
            yield (
                f"{setting} uses the variable {variable}, which has no value in the "
                "environment. Set it there, or write the path out in full."
            )
