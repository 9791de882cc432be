"""How long each level takes over a move, in Classic at 2, 4 and 10 seats."""

import time
from statistics import mean, quantiles

from bot.computer.levels import PLAYERS
from bot.engine.rounds import new_game
from bot.engine.rules import CLASSIC
from bot.engine.sight import seat_view
from bot.engine.turn import play
from bot.views.people import Level

for level in (Level.NORMAL, Level.HARD):
    for seats, games in ((2, 20), (4, 10), (10, 5)):
        times = []
        for number in range(games):
            game = new_game(CLASSIC, seats, f"decisions:{number}")
            while not game.places:
                view = seat_view(game, game.to_play)
                began = time.perf_counter()
                move = PLAYERS[level](view)
                times.append((time.perf_counter() - began) * 1000)
                game = play(game, game.to_play, move)
        print(
            f"{level:<7}{seats:>3} seats {len(times):>6} moves: mean {mean(times):.2f} ms, "
            f"99th percentile {quantiles(times, n=100)[98]:.1f} ms, slowest {max(times):.0f} ms"
        )
