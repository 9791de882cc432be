"""The `phase10-bot` command.

Each subcommand is a module. Its `configure` adds its options, and its `main` returns its status.
"""

import argparse
import logging
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from bot.cli.exits import MISCONFIGURED, UNREACHABLE, Unreachable
from bot.settings import Misconfigured
from bot.store.files import UnusableDatabase

_SUBCOMMANDS = {
    "run": "connect to Discord; needs DISCORD_TOKEN",
    "demo": "try the bot in your browser; needs no token",
    "doctor": "check the settings, the font, the database and the token",
    "selftest": "try the real Discord in a channel, in three minutes; the bot must be stopped",
    "status": "say how the running bot is; exits 0 only if it is connected",
    "backup": "copy the database; the bot may be running",
    "restore": "put a backup in the database's place; the bot must be stopped",
    "simulate": "play computers against each other",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the subcommand that the arguments name, and return the exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
    options = _parser(arguments).parse_args(arguments)
    _log_to_stderr()
    try:
        status: int = options.main(options)
    except (Misconfigured, UnusableDatabase) as error:
        print(error, file=sys.stderr)
        return MISCONFIGURED
    except Unreachable as error:
        print(error, file=sys.stderr)
        return UNREACHABLE
    return status


def _log_to_stderr() -> None:
    """Send warnings and errors to standard error. A subcommand may then set another level."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Their notes on logging in and on voice support would bury a one-line error.
    for library in ("discord.client", "discord.ext.commands.bot"):
        logging.getLogger(library).setLevel(logging.ERROR)


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("phase10-bot", description="Phase 10 for Discord.")
    parser.add_argument("--version", action="version", version=version("phase10-bot"))
    commands = parser.add_subparsers(required=True, metavar="{" + ",".join(_SUBCOMMANDS) + "}")
    for name, summary in _SUBCOMMANDS.items():
        commands.add_parser(name, help=summary)
    commands.add_parser("run-or-demo")  # unlisted: it is how scripts/run chooses between the two

    # Only the chosen one is imported, so that a health check does not wait for discord.py.
    if chosen := next((word for word in arguments if word in commands.choices), None):
        module = import_module(f"bot.cli.{chosen.replace('-', '_')}")
        module.configure(commands.choices[chosen])
    return parser
