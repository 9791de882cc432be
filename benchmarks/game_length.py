"""How near a game with a length ends to the time that was asked for.

Normal computers play each game of Classic once. It is then put through the tables' clock at every
pace and length, with turns whose times vary as people's do. A game is on time if it ends within one
average round of the length. That is given two ways: by the rounds of the whole game, had it been
played out, and by the shorter early rounds that were played. A game that is won before its time is
left out. The baseline calls the last round at the first deal after the time is up.
"""

from itertools import pairwise, product
from random import Random
from statistics import mean, median
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.engine.play import AnyGame, new_game, play
from bot.engine.rules import CLASSIC
from bot.model.defaults import Defaults
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant
from bot.model.timing import LENGTHS, MINUTE
from bot.tables import deadlines, hosting
from bot.tables.autoplay import rest_of_turn

PACES = (10, 20, 30, 40)  # seconds a turn, on average
TIMED = [seconds for seconds in LENGTHS.values() if seconds]
SPREAD = 2  # the shape of the gamma distribution of a turn's time


class Size(NamedTuple):
    seats: range
    games: int  # with each number of seats


FULL, TINY = Size(seats=range(2, 7), games=20), Size(seats=range(2, 3), games=1)


class Ending(NamedTuple):
    late: float  # in seconds; negative if it was early
    round_of_whole_game: float  # on average, in seconds
    round_played: float


def deals_of_a_game(seats: int, seed: str) -> list[AnyGame]:
    """Return the game at each deal and at its end."""
    game = new_game(CLASSIC, seats, seed)
    deals = [game]
    while not game.places:
        for move in rest_of_turn(game, game.to_play, Level.NORMAL):
            game = play(game, game.to_play, move)
        if game.round != deals[-1].round or game.places:
            deals.append(game)
    return deals


def times_of(deals: list[AnyGame], pace: int, random: Random) -> list[int]:
    """Return the moment of each deal, and of the end."""
    times = [0]
    for first, second in pairwise(deals):
        turns = max(1, second.turn - first.turn)
        times.append(times[-1] + round(random.gammavariate(SPREAD * turns, pace / SPREAD)))
    return times


def last_round_by_pace(deals: list[AnyGame], times: list[int], length: int) -> int | None:
    """Return the round that the table calls its last, or None if the game ends first."""
    host = Player(1, 1, Name("Host", "host"), Preferences())
    table = hosting.new_table(1, 1, Defaults(Setup(), length=length), host)
    computers = (Occupant(seat) for seat in range(1, len(deals[0].seats)))
    table = replace(table, occupants=(*table.occupants, *computers))
    for game, now in zip(deals[:-1], times, strict=False):
        table = deadlines.settle(table, replace(table, game=SealedGame(game)), now)
        if table.game and table.game.last_round:
            return table.round
    return None


def last_round_by_alarm(deals: list[AnyGame], times: list[int], length: int) -> int | None:
    return next((number for number, now in enumerate(times[:-1], 1) if now >= length), None)


def ending(times: list[int], last_round: int | None, length: int) -> Ending | None:
    """Return how the game ended, or None if it was won before its time without being cut short."""
    if last_round is None and times[-1] < length:
        return None
    rounds = last_round or len(times) - 1
    return Ending(times[rounds] - length, times[-1] / (len(times) - 1), times[rounds] / rounds)


def row(name: str, endings: list[Ending]) -> str:
    whole = mean(abs(each.late) <= each.round_of_whole_game for each in endings)
    played = mean(abs(each.late) <= each.round_played for each in endings)
    miss = median(abs(each.late) for each in endings) / MINUTE
    return f"{name:<14}{len(endings):>6}{whole:>12.1%}{played:>15.1%}{miss:>9.1f} min"


def main(size: Size) -> None:
    random = Random("game length")
    played = [
        deals_of_a_game(seats, f"evening {number}")
        for seats, number in product(size.seats, range(size.games))
    ]
    evenings = [(deals, times_of(deals, pace, random)) for deals, pace in product(played, PACES)]
    print("               Games  Whole game  Rounds played  Median miss")
    for name, decide in (("By pace", last_round_by_pace), ("Baseline", last_round_by_alarm)):
        endings = (
            ending(times, decide(deals, times, length), length)
            for (deals, times), length in product(evenings, TIMED)
        )
        print(row(name, [each for each in endings if each]))


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
