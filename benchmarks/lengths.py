"""How many turns or laps each edition takes between normal computers, and what house rules change.

A full run rewrites bot/tables/lengths.json, from which the lobby says how long a game will take.
"""

import json
from collections.abc import Mapping
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import CLASSIC, MAX_SEATS, Rules
from bot.model.people import Level
from bot.model.setup import TURNS, Setup
from bot.simulation import play_game
from bot.tables import lengths

FILE = Path(lengths.__file__).with_suffix(".json")
SEATS_FOR_HOUSE_RULES = 4


class Size(NamedTuple):
    editions: tuple[str, ...]
    most_seats: int
    games_for_an_edition: int  # at each number of seats
    house_rules: tuple[str, ...]
    games_for_a_rule: int  # with each of its values
    rewrites_file: bool


SCALING_RULES = tuple(key for key in HOUSE_RULES if key != TURNS)
FULL = Size(tuple(EDITIONS), MAX_SEATS, 20, SCALING_RULES, 40, rewrites_file=True)
TINY = Size(("quick",), 2, 1, ("mercy",), 1, rewrites_file=False)


def mean_turns(rules: Rules, seats: int, games: int) -> float:
    levels = [Level.NORMAL] * seats
    return mean(play_game(rules, levels, f"length {n}", 0).turns for n in range(games))


def turns_by_seats(edition: str, at_once: bool, size: Size) -> dict[int, int]:
    rules = replace(EDITIONS[edition], at_once=at_once)
    return {
        seats: round(mean_turns(rules, seats, size.games_for_an_edition))
        for seats in range(rules.min_seats, size.most_seats + 1)
    }


def factor_by_value(key: str, size: Size) -> dict[str, float]:
    """Return how many times longer than Classic each value of a house rule makes a game."""
    rule = HOUSE_RULES[key]
    turns = {
        value: mean_turns(rule.choose(CLASSIC, value), SEATS_FOR_HOUSE_RULES, size.games_for_a_rule)
        for value in rule.values
    }
    classic = next(iter(turns.values()))
    return {value: round(count / classic, 2) for value, count in turns.items()}


def section(name: str, entries: Mapping[str, object]) -> str:
    """Return one member of the JSON object, with a line for each entry so that diffs are short."""
    lines = ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in entries.items())
    return f'  "{name}": {{\n{lines}\n  }}'


def main(size: Size) -> None:
    in_laps = [each for each in size.editions if Setup.of(each).can_be_at_once]
    with Pool() as pool:
        turns = pool.starmap(turns_by_seats, [(each, False, size) for each in size.editions], 1)
        laps = pool.starmap(turns_by_seats, [(each, True, size) for each in in_laps], 1)
        factors = pool.starmap(factor_by_value, [(each, size) for each in size.house_rules], 1)
    editions = section("editions", dict(zip(size.editions, turns, strict=True)))
    at_once = section("editions at once", dict(zip(in_laps, laps, strict=True)))
    house_rules = section("house rules", dict(zip(size.house_rules, factors, strict=True)))
    text = f"{{\n{editions},\n{at_once},\n{house_rules}\n}}\n"
    print(text, end="")
    if size.rewrites_file:
        FILE.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
