"""How long a computer takes over a move: in each edition, and on the worst lists that can be typed.

python benchmarks/decisions.py
"""

import time
from statistics import mean, quantiles

from bot.computer.levels import advise
from bot.engine.editions import EDITIONS
from bot.engine.phases import from_notation
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import PhaseOrder, Rules
from bot.model.people import Level

MOVES = 3000
# Many small groups have the most ways to be filled. A free order weighs every phase at each move.
WORST = from_notation(
    """color 2 + color 2 + color 2 + color 2 + color 2 / run 2 + run 2 + run 2 + run 2 + run 2 /
    parity 2 + parity 2 + parity 2 + parity 2 + parity 2 / run 2 + run 2 + run 2 + run 2 /
    run 2 + run 2 + color 2 + parity 2 / run 2 + run 2 + run 2 /
    set 2 + run 2 + color 2 + parity 2 + color-run 2 / run 3 + run 2 + set 2 + color-run 2 + set 2 /
    color-run 2 + color-run 2 + color-run 2 + color-run 2 + color-run 3 /
    color-parity 2 + color-parity 2 + color-run 2 + color-run 2 + run 3"""
)
CASES = {
    **{f"classic, {seats} seats": (EDITIONS["classic"], seats) for seats in (2, 10)},
    **{name: (rules, 4) for name, rules in EDITIONS.items()},
    "worst list": (Rules(phases=WORST), 4),
    "worst, 10 seats": (Rules(phases=WORST, highest=20, draw_twos=4), 10),
    "worst, free order": (Rules(phases=WORST * 2, order=PhaseOrder.FREE, draw_twos=4), 4),
}


def times(rules, seats, level):
    game = None
    for number in range(MOVES):
        if game is None or game.places:
            game = new_game(rules, seats, f"decisions:{number}")
        began = time.perf_counter()
        move = advise(seat_view(game, game.to_play), level).move
        yield (time.perf_counter() - began) * 1000
        game = play(game, game.to_play, move)


print("Milliseconds: mean, 99th percentile and slowest, for normal and then for hard")
for name, case in CASES.items():
    taken = [list(times(*case, level)) for level in (Level.NORMAL, Level.HARD)]
    figures = (f"{mean(t):6.2f} {quantiles(t, n=100)[98]:6.1f} {max(t):5.0f}" for t in taken)
    print(f"{name:<18}", *figures, sep="   ", flush=True)
