"""Whole games of every edition with every allowed pair of house rules, checked at each move.

python -m benchmarks.sweep [edition ...]
"""

import sys
import traceback
from multiprocessing import Pool

from bot.engine.editions import EDITIONS
from tests.support.sweep import allowed_pairs, play_checked


def check(name, rules, seats):
    try:
        return play_checked(rules, seats, name).turn
    except Exception:
        print(name, seats, traceback.format_exc(), flush=True)
        return None


if __name__ == "__main__":
    failures = 0
    with Pool() as pool:
        for edition in sys.argv[1:] or EDITIONS:
            pairs = enumerate(allowed_pairs(EDITIONS[edition]).items())
            games = [(f"{edition} {name}", rules, 2 + n % 4) for n, (name, rules) in pairs]
            turns = pool.starmap(check, games, 1)
            failures += turns.count(None)
            longest = max(filter(None, turns), default=0)
            print(f"{edition}: {len(games)} games, {turns.count(None)} failed, longest {longest}")
    sys.exit(bool(failures))
