"""How long a computer takes over a move: in Classic at 2 and 10 seats, and in each edition at 4.

Classic all at once is timed at 4 seats too.
"""

import time
from collections.abc import Iterator
from statistics import quantiles

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.engine.editions import EDITIONS
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import CLASSIC, Rules
from bot.model.people import Level

CASES = {
    **{f"classic, {seats} seats": (CLASSIC, seats) for seats in (2, 10)},
    **{name: (rules, 4) for name, rules in EDITIONS.items()},
    "all at once": (Rules(at_once=True), 4),
}


def milliseconds(rules: Rules, seats: int, level: Level, moves: int) -> Iterator[float]:
    game = None
    for number in range(moves):
        if game is None or game.places:
            game = new_game(rules, seats, f"decisions:{number}")
        began = time.perf_counter()
        move = advise(seat_view(game, game.to_play), level).move
        yield (time.perf_counter() - began) * 1000
        game = play(game, game.to_play, move)


def main(moves: int) -> None:
    print("Milliseconds at the 99th percentile, for normal and for hard")
    for name, (rules, seats) in CASES.items():
        taken = (milliseconds(rules, seats, level, moves) for level in (Level.NORMAL, Level.HARD))
        print(f"{name:<18}", *(f"{quantiles(each, n=100)[98]:6.1f}" for each in taken), flush=True)


if __name__ == "__main__":
    main(moves=size_asked_for(full=3000, tiny=4))
