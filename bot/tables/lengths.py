"""How long a game is likely to take, from the simulations in `benchmarks/lengths.py`."""

import json
import math
from functools import cache
from importlib.resources import files
from statistics import NormalDist, fmean
from typing import Any

from msgspec.structs import replace

from bot.engine.course import fixed_rounds
from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, differences
from bot.engine.opening import Opening
from bot.engine.planning import difficulty
from bot.engine.rules import CLASSIC, Advancing, PhaseOrder, Rules
from bot.model.table import Table
from bot.model.timing import HOUR
from bot.tables.finish_line import TURNS_IN_TWO_ROUNDS
from bot.views.lobby import Estimate

_PERSON_SECONDS, _COMPUTER_SECONDS = 20, 2  # the mean turn
_PERSON_SECONDS_OVER_DAYS = 5 * HOUR  # for people who look four times a day, nights included
_SPREAD = 0.6  # people's turns are taken to be log-normal, with this sigma
_QUANTILES = 200  # over which the slowest turn is averaged


def estimate(lobby: Table, opening: Opening) -> Estimate:
    """Return how long the lobby's game would take each way. People fill any seats that it lacks."""
    rules, over_days = lobby.setup.rules, lobby.timing.is_slow
    seats, computers = max(lobby.seats, rules.min_seats), len(lobby.computers)

    def seconds(at_once: bool) -> int:
        whole_game = likely_seconds(replace(rules, at_once=at_once), seats, computers, over_days)
        return round(whole_game * _share_left(rules, opening))

    two_rounds = (2 * seats if rules.dice else TURNS_IN_TWO_ROUNDS) / (
        seats if rules.at_once else 1
    )
    return Estimate(
        seats,
        seconds_in_turn=seconds(at_once=False),
        seconds_at_once=seconds(at_once=True) if lobby.setup.can_be_at_once else None,
        shortest=round(two_rounds * _turn_seconds(rules, seats, computers, over_days)),
    )


def likely_seconds(rules: Rules, seats: int, computers: int = 0, over_days: bool = False) -> int:
    """Estimate how long a full game takes, when so many of its seats are computers'."""
    return round(likely_turns(rules, seats) * _turn_seconds(rules, seats, computers, over_days))


def _share_left(rules: Rules, opening: Opening) -> float:
    """Return how much of a whole game lies ahead of the seat that starts furthest on."""
    if rounds := fixed_rounds(rules):
        return 1 - len(opening.rounds) / rounds
    done = max((each.completed for each in opening.starts), default=0)
    if rules.track or rules.dice or not done:
        return 1 - done / len(rules.track or rules.phases)
    return _length_of_phases(replace(rules, phases=rules.phases[done:])) / _length_of_phases(rules)


def _turn_seconds(rules: Rules, seats: int, computers: int, over_days: bool) -> float:
    """Return the mean length of a turn or, all at once, of a lap, in which computers take none."""
    person = _PERSON_SECONDS_OVER_DAYS if over_days else _PERSON_SECONDS
    if rules.at_once:
        return person * _slowest_of(seats - computers)
    return (person * (seats - computers) + _COMPUTER_SECONDS * computers) / seats


def likely_turns(rules: Rules, seats: int) -> int:
    """Estimate a game's turns from the nearest edition, scaled for each differing house rule.

    All at once, a lap counts as one turn.
    """
    editions = _simulated()["editions at once" if rules.at_once else "editions"]
    rules = rules.in_turn

    def distance(edition: str) -> tuple[bool, bool, int]:
        preset = EDITIONS[edition]
        fields = {each.field: getattr(rules, each.field) for each in HOUSE_RULES.values()}
        another_game = replace(preset, **fields) != rules
        return another_game, preset.advancing != rules.advancing, len(differences(rules, preset))

    edition = min(editions, key=distance)
    preset = EDITIONS[edition]
    turns: float = editions[edition][str(max(seats, rules.min_seats))]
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
def _slowest_of(people: int) -> float:
    """Return the mean of the longest of so many people's turns, where the mean turn is 1."""
    log_length = NormalDist(-(_SPREAD**2) / 2, _SPREAD)
    chances = ((n + 0.5) / _QUANTILES for n in range(_QUANTILES))
    # If each has finished with chance p, all have with chance p ** people.
    return fmean(math.exp(log_length.inv_cdf(chance ** (1 / people))) for chance in chances)


@cache
def _simulated() -> Any:
    return json.loads((files("bot.tables") / "lengths.json").read_text(encoding="utf-8"))
