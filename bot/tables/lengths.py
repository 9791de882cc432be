"""How many turns a game is likely to take, from the simulations in `benchmarks/lengths.py`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, differences
from bot.engine.options import difficulty
from bot.engine.rules import CLASSIC, Rules
from bot.views.setup import Setup


def likely_turns(setup: Setup, seats: int) -> int:
    """The edition's count, scaled by what each changed house rule does to Classic's."""
    preset = EDITIONS[setup.edition]
    turns: float = _simulated()["editions"][setup.edition][str(max(seats, preset.min_seats))]
    for key in differences(setup.rules, preset):
        turns *= _factor(key, setup.rules) / _factor(key, preset)
    return round(turns)


def _factor(key: str, rules: Rules) -> float:
    if chosen := HOUSE_RULES[key].chosen(rules):
        return float(_simulated()["house rules"][key][chosen])
    return _effort(rules) / _effort(CLASSIC)


def _effort(rules: Rules) -> float:
    """For a typed list. Each card that a deal leaves lacking is harder to come by than the last."""
    return sum(1.4 ** difficulty(phase, CLASSIC.highest) for phase in rules.phases)


@cache
def _simulated() -> Any:
    return json.loads((files("bot.tables") / "lengths.json").read_text(encoding="utf-8"))
