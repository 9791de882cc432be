"""Whole games of every edition with every allowed pair of house rules, checked at each move.

Each pair is played in turn and, where it may be, all at once.
"""

import sys
import traceback
from collections.abc import Callable
from itertools import product
from multiprocessing import Pool
from typing import NamedTuple

from benchmarks import size_asked_for
from bot.engine.editions import EDITIONS
from bot.engine.rules import Rules
from tests.support.sweep import allowed_pairs, allowed_pairs_at_once, play_checked


class Size(NamedTuple):
    editions: tuple[str, ...]
    pairs: int | None  # of house rules in each edition; None for all
    last_phases: int | None  # None for whole games


PAIRS: dict[str, Callable[[Rules], dict[str, Rules]]] = {
    "in turn": allowed_pairs,
    "at once": allowed_pairs_at_once,
}
FULL = Size(editions=tuple(EDITIONS), pairs=None, last_phases=None)
TINY = Size(editions=("classic",), pairs=1, last_phases=1)


def turns(name: str, rules: Rules, seats: int, last_phases: int | None) -> int | None:
    """Return how many turns the game took, or None if a check failed."""
    try:
        return int(play_checked(rules, seats, name, last_phases).turn)
    except Exception:
        print(name, seats, traceback.format_exc(), flush=True)
        return None


def main(size: Size) -> None:
    failures = 0
    with Pool() as pool:
        for way, edition in product(PAIRS, size.editions):
            pairs = list(PAIRS[way](EDITIONS[edition]).items())[: size.pairs]
            games = [
                (f"{edition} {name}", rules, 2 + number % 4, size.last_phases)
                for number, (name, rules) in enumerate(pairs)
            ]
            taken = pool.starmap(turns, games, 1)
            failures += taken.count(None)
            longest = max(filter(None, taken), default=0)
            counts = f"{len(games)} games, {taken.count(None)} failed, longest {longest}"
            print(f"{edition}, {way}: {counts}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
