"""`phase10-bot demo` lets you try the bot on a simulated Discord, in a browser."""

import asyncio
import logging
import sys
import webbrowser
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from bot.cli.exits import run_until_stopped
from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.model.setup import TURNS, Setup
from bot.settings import Misconfigured
from bot.text.language import ENGLISH, languages


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dm", action="store_true", help="play a solo game in a DM, not in a channel"
    )
    parser.add_argument("--port", type=int, help="serve on this port instead of any free one")
    parser.add_argument(
        "--edition", choices=EDITIONS, help="deal this edition against two computers"
    )
    parser.add_argument(
        "--turns",
        choices=HOUSE_RULES[TURNS].values,
        help="deal a game against two computers, played in turn or all at once",
    )
    parser.add_argument(
        "--language",
        type=lambda code: code.replace("-", "_"),
        choices=languages(),
        default=ENGLISH,
        help="the language of the player and the server (default: en)",
    )
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    if not all(map(find_spec, ("simcord", "linkify_it", "markdown_it", "regex"))):
        raise Misconfigured(
            f'The demo needs more packages: {sys.executable} -m pip install "phase10-bot[demo]"'
        )
    if options.turns == "at-once" and not Setup.of(options.edition or "classic").can_be_at_once:
        raise Misconfigured(f"--edition {options.edition} cannot be played with --turns at-once.")
    # SimCord makes a spare client with no intents as it is imported, and discord.py would warn.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    # SimCord is an optional extra, so it is imported only once the demo is asked for.
    from simcord import SetupError

    try:
        run_until_stopped(_serve(options))
    except (OSError, SetupError) as error:
        raise Misconfigured(f"Cannot serve the demo: {error}. Try another --port.") from None
    return 0


async def _serve(options: Namespace) -> None:
    from bot.cli.demo.game import served

    async with served(
        dm=options.dm,
        edition=options.edition,
        turns=options.turns,
        language=options.language,
        port=options.port,
    ) as preview:
        print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
