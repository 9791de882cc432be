"""Earlier versions of the project, taken from git to be measured beside this one."""

import subprocess
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parent.parent


def unpack_commit(commit, folder, only="."):
    """Write the commit's files, or those under `only`, into the folder, over any that are there."""
    with TemporaryDirectory() as temporary:
        archive = Path(temporary, "commit.tar")
        subprocess.run(["git", "archive", "-o", archive, commit, only], cwd=PROJECT, check=True)
        unpack_archive(archive, folder)
