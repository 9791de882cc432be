"""Every benchmark still runs, and prints its figures. None of them is held to a time."""

import os
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

import benchmarks

PROJECT = Path(benchmarks.__file__).parent.parent
SCRIPTS = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
# What each one prints, in this order. A `#` stands for any number, and a space for any spacing.
PRINTS = {
    "crashes": [
        "1 kills",
        "No move or result was lost or repeated.",
        "One request in three failed",
        "No move or result was lost or repeated.",
    ],
    "daily": ["Mean par on Mon: #", "Hard beats easy: 100.0%", "CPU to choose a deal: median # s"],
    "days": [
        "the lobby said 3; # of 1 on time",
        "at night in all: 0 rings, 0 timeouts",
        "in-turn, before drawing: # s",
    ],
    "decisions": ["classic, 10 seats # #", "dice # #"],
    "fairness": ["Seat 4: #%", "From the dealer's left 4: #%"],
    "game_length": ["By pace # #% #% # min", "Baseline # #% #% # min"],
    "heights": ["en: # steps; at most # words before the hand"],
    "hot_paths": [
        "Hand: # ms, # KiB",
        "Six-seat table: # ms, # KiB",
        "Pillow, fastest: # ms, # KiB",
        "Finder: # µs",
        "Screens in de: # ms",
    ],
    "laying": ["normal" + " #" * 11, "hard" + " #" * 11],
    "lengths": ['"quick": {"2": #}', '"mercy": {"off": 1.0, "on": #}'],
    "load": [
        "Start with 2 paused games: first answer after # s; 0 messages",
        "new panel: median # ms",
        "CPU: # ms a move",
    ],
    "queries": ["leaderboard by rating # #", "history # #", "Moves, under a rebuild: #, median #"],
    "review": ["classic # rounds, # moves # #", "all # of # #%", "turns added # # #", "all # of #"],
    "sweep": [
        "classic, in turn: 1 games, 0 failed, longest #",
        "classic, at once: 1 games, 0 failed, longest #",
    ],
    "traffic": ["channel, at-once # # ms", "slash, quiet #"],
    "waiting": ["2 at-once 1 # # # #, and # ± # in 1 games"],
    "worst_cases": [
        "an ordinary /lay # # #",
        "20 /checks at once # # #",
        "typed list # # #",
        "timeout # # #",
    ],
}


def pattern(lines):
    escaped = ".*".join(map(re.escape, lines))
    return re.compile(escaped.replace(r"\#", r"-?[\d.]+").replace(r"\ ", " +"), re.DOTALL)


def last_written():
    """When each file of the source, the benchmarks and the docs was last written."""
    folders = (PROJECT / name for name in ("benchmarks", "bot", "cogs", "docs", "render"))
    files = (each for folder in folders for each in folder.rglob("*") if each.is_file())
    return {each: each.stat().st_mtime_ns for each in files if "__pycache__" not in each.parts}


@pytest.mark.benchmark
@pytest.mark.parametrize("script", SCRIPTS)
def test_a_tiny_run_prints_its_figures_and_changes_no_file(script):
    if script in ("load", "traffic") and sys.platform != "linux":
        pytest.skip("It reads /proc.")
    before = last_written()
    run = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{script}", "--tiny"],
        # With no PATH, a script cannot come to need git.
        env=os.environ | {"PYTHONPATH": str(PROJECT), "PYTHONUTF8": "1", "PATH": ""},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in run.stderr, run.stderr  # the bot logs a fault, and carries on
    assert pattern(PRINTS[script]).search(run.stdout), run.stdout
    assert last_written() == before


def test_the_manual_gives_the_command_of_every_benchmark_and_of_no_other():
    manual = "".join(page.read_text(encoding="utf-8") for page in PROJECT.glob("docs/*.md"))
    assert set(re.findall(r"python -m benchmarks\.([a-z_]+)", manual)) == {*SCRIPTS} == {*PRINTS}
