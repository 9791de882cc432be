"""Plays computers against each other, for `phase10-bot simulate` and the benchmarks."""

import math
import signal
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from tqdm import tqdm

from bot.computer.levels import advise
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import Rules
from bot.model.people import Level

_Z = 1.96  # standard deviations on each side of a 95% interval


class Outcome(NamedTuple):
    """How one game ended, and how long it took."""

    wins: list[float]  # by player; a shared win is split
    rounds: int
    turns: int  # or laps, if all play at once


def simulate(rules: Rules, levels: Sequence[Level], games: int, seed: str) -> list[Outcome]:
    """Play the games on every core, with a progress bar. Each level is one player."""
    # Ctrl+C is for this process, which then stops the workers.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        outcomes = pool.imap(partial(play_game, rules, levels, seed), range(games))
        return list(tqdm(outcomes, total=games, unit="game", leave=False))


def play_game(rules: Rules, levels: Sequence[Level], seed: str, number: int) -> Outcome:
    """Play one game. Each set of deals is played from every seat, so that luck cancels out."""
    seats = len(levels)
    deals, shift = divmod(number, seats)
    game = new_game(rules, seats, f"{seed}:{deals}")
    while not game.places:
        level = levels[(game.to_play + shift) % seats]
        game = play(game, game.to_play, advise(seat_view(game, game.to_play), level).move)
    won = [game.places[(player - shift) % seats] == 1 for player in range(seats)]
    return Outcome([each / sum(won) for each in won], game.round, game.turn)


def win_table(rules: Rules, levels: Sequence[Level], outcomes: Sequence[Outcome]) -> str:
    """Return each player's wins and win rate as text, with the games' average length."""
    games = len(outcomes)
    lines = ["Player      Wins   Rate   95% interval"]
    for player, level in enumerate(levels):
        wins = sum(outcome.wins[player] for outcome in outcomes)
        low, high = interval(wins, games)
        name = f"{player + 1} {level}"
        lines.append(f"{name:<9} {wins:>6.5g} {wins / games:>6.1%}   {low:.1%} to {high:.1%}")
    rounds = sum(outcome.rounds for outcome in outcomes) / games
    turns = sum(outcome.turns for outcome in outcomes) / games
    unit = "laps" if rules.at_once else "turns"
    return "\n".join(
        [*lines, f"Games: {games}, of {rounds:.1f} rounds and {turns:.0f} {unit} on average."]
    )


def interval(wins: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate, which stays sensible near 0% and 100%."""
    middle = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)
