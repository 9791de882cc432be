"""How many turns a game is likely to take, from the simulations in `benchmarks/lengths.py`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, differences
from bot.engine.planning import difficulty
from bot.engine.rules import CLASSIC, Advancing, PhaseOrder, Rules


def likely_turns(rules: Rules, seats: int) -> int:
    """Estimate a game's turns from the nearest edition, scaled for each differing house rule."""

    def distance(edition: str) -> tuple[bool, bool, int]:
        preset = EDITIONS[edition]
        fields = {each.field: getattr(rules, each.field) for each in HOUSE_RULES.values()}
        another_game = replace(preset, **fields) != rules
        return another_game, preset.advancing != rules.advancing, len(differences(rules, preset))

    edition = min(EDITIONS, key=distance)
    preset = EDITIONS[edition]
    turns: float = _simulated()["editions"][edition][str(max(seats, rules.min_seats))]
    for key in differences(rules, preset):
        turns *= _factor(key, rules) / _factor(key, preset)
    return round(turns)


def _factor(key: str, rules: Rules) -> float:
    """Return how many times longer than Classic this one house rule makes a game."""
    if key == "phases" and rules.advancing is Advancing.ANTI_PHASE:
        return 1  # it lasts ten rounds whatever the list
    few_repeats = rules.advancing is Advancing.ALWAYS or rules.order is not PhaseOrder.FIXED
    if key == "phases" and few_repeats:  # so the number of phases matters most
        return len(rules.phases) / len(CLASSIC.phases)
    if chosen := HOUSE_RULES[key].chosen(rules):
        return float(_simulated()["house rules"][key][chosen])
    return _length_of_phases(rules) / _length_of_phases(CLASSIC)


def _length_of_phases(rules: Rules) -> float:
    """Return a measure of how long a typed list of phases takes.

    It grows exponentially, since each card that a hand lacks is harder to come by than the last.
    """
    return sum(1.4 ** difficulty(phase, CLASSIC.highest) for phase in rules.phases)


@cache
def _simulated() -> Any:
    return json.loads((files("bot.tables") / "lengths.json").read_text(encoding="utf-8"))
