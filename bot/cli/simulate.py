"""`phase10-bot simulate` plays computers against each other and prints how often each wins."""

import signal
from argparse import ArgumentParser, Namespace
from functools import partial

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import MAX_SEATS
from bot.model.people import Level
from bot.model.setup import TURNS, Setup
from bot.simulation import simulate, win_table

_TURNS = HOUSE_RULES[TURNS]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        nargs="+",
        choices=[level.value for level in Level],
        default=["hard", "normal"],
        help="a level for each seat (default: hard normal)",
    )
    parser.add_argument("--games", type=int, default=100, help="how many to play (default: 100)")
    parser.add_argument("--edition", choices=EDITIONS, default="classic")
    parser.add_argument(
        "--turns",
        choices=_TURNS.values,
        default="in-turn",
        help="one by one, or everyone at the same time (default: in-turn)",
    )
    parser.add_argument("--seed", default="0", help="the same seed gives the same games")
    parser.set_defaults(main=partial(main, parser))


def main(parser: ArgumentParser, options: Namespace) -> int:
    levels = list(map(Level, options.players))
    rules = _TURNS.choose(EDITIONS[options.edition], options.turns)
    if rules.at_once and not Setup.of(options.edition).can_be_at_once:
        parser.error(f"--edition {options.edition} cannot be played with --turns {options.turns}")
    if not rules.min_seats <= len(levels) <= MAX_SEATS:
        parser.error(f"a game takes {rules.min_seats} to {MAX_SEATS} players")
    if options.games < 1:
        parser.error("--games must be at least 1")
    try:
        print(win_table(rules, levels, simulate(rules, levels, options.games, options.seed)))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0
