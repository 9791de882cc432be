import os
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[2]
USE_IT = """
import bot.cli, bot.store.database, cogs, render.hand
from bot.engine.cards import WILD
assert all("installed" in package.__file__ for package in (bot, cogs, render))
assert render.hand.hand_picture((WILD,), None).png().startswith(b"\\x89PNG")
print(len(bot.store.database.migrations()))
"""


def test_the_wheel_works_from_an_empty_folder_with_its_font_and_migrations(tmp_path):
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
    ]
    subprocess.run([*pip, "--quiet", "--target", "installed", ROOT], check=True)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    printed = subprocess.check_output([sys.executable, "-c", USE_IT], env=environment, text=True)
    assert int(printed) == len(list(ROOT.glob("bot/store/migrations/*.sql")))


def test_no_way_of_installing_asks_for_av():
    """It has no wheel for some Pythons, and SimCord's `preview` extra would bring it back."""
    for pins in ROOT.glob("requirements*.txt"):
        assert "av" not in [line.split("==")[0] for line in pins.read_text().splitlines()]
    assert "simcord[" not in (ROOT / "pyproject.toml").read_text()


def test_no_modules_import_each_other_so_any_can_be_imported_first():
    graph = grimp.build_graph("bot", "cogs", "render", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
