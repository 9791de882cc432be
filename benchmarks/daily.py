"""A year of daily deals: their pars, how the computers do on them, and what choosing one costs.

A deal is chosen because `easy` misses its par, so `easy` also plays each one again with its lapses
falling elsewhere. That figure owes nothing to the one try that the deal was chosen by.
"""

import sys
from calendar import day_abbr
from collections import Counter
from datetime import date, timedelta
from statistics import mean, median
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.daily import choosing, computers
from bot.daily.model import Deal, Try
from bot.daily.rules import MOST_TURNS
from bot.engine.view import SeatView
from bot.model.people import Level

FIRST_DAY = date(2027, 1, 4)
SECRET = b"benchmark"


class Day(NamedTuple):
    weekday: int
    deal: Deal
    seconds: float  # of CPU, to choose the deal
    par: int
    turns: dict[str, int]  # by the player that is compared with par


def turns(deal: Deal, level: Level) -> int:
    tried = computers.play(deal, level)
    return len(tried.turns) if tried else MOST_TURNS + 1


def turns_with_other_lapses(deal: Deal) -> int:
    """Play as `easy`, whose lapses are seeded by its count of moves, with that count shifted."""
    seat_view = computers.seat_view

    def shifted(deal: Deal, tried: Try) -> SeatView:
        return replace(seat_view(deal, tried), moves=tried.moves + 1000)

    with patch.object(computers, "seat_view", shifted):
        return turns(deal, Level.EASY)


def measure(day: date) -> Day:
    began = process_time()
    for deal in choosing.candidates(SECRET, day):
        if puzzle := choosing.as_puzzle(deal, day):
            seconds = process_time() - began
            others = {
                "normal": turns(deal, Level.NORMAL),
                "easy": turns(deal, Level.EASY),
                "easy again": turns_with_other_lapses(deal),
            }
            return Day(day.weekday(), deal, seconds, puzzle.par, others)
    sys.exit(f"No deal suits {day}")


def main(days: int) -> None:
    year = [measure(FIRST_DAY + timedelta(number)) for number in range(days)]
    print(f"{days} days, over {len({day.deal.goal.phase for day in year})} phases")
    print("Days by par:", dict(sorted(Counter(day.par for day in year).items())))
    for weekday in sorted({day.weekday for day in year}):
        par = mean(day.par for day in year if day.weekday == weekday)
        print(f"Mean par on {day_abbr[weekday]}: {par:.1f}")
    for player in year[0].turns:
        print(f"Hard beats {player}: {mean(day.par < day.turns[player] for day in year):.1%}")
    seconds = [day.seconds for day in year]
    print(f"CPU to choose a deal: median {median(seconds):.2f} s, most {max(seconds):.2f} s")


if __name__ == "__main__":
    main(days=size_asked_for(full=365, tiny=1))
