"""`phase10-bot selftest` tries, on the real Discord, what the bot assumes and no test can show.

`checks` lists the assumptions, `probes` tries each, and `trial` gives them the bot and the person.
"""

import logging
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import aclosing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import create_bot
from bot.cli.discord_errors import explaining_discord_errors
from bot.cli.exits import run_until_stopped
from bot.cli.selftest.checks import CHECKS, Outcome, Verdict
from bot.cli.selftest.recorder import Recorder
from bot.cli.selftest.report import report
from bot.cli.selftest.trial import Trial, connected
from bot.cli.settings_check import print_settings_warnings
from bot.settings import Settings, load_settings, required_token
from bot.store.claim import claimed

_FAILED = 1
_LONGEST_PATIENCE = 240  # since a private message can be changed for only 15 minutes
# An id, a mention, or a link to the channel or to a message in it.
_CHANNEL = re.compile(r"(?:.*/channels/\d+/|<#)?(?P<id>[1-9]\d{0,18})(?:/\d*|>)?")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "channel",
        metavar="CHANNEL_ID",
        type=_channel_id,
        help="a text channel in which the bot may write: its id, or its link from Copy Link",
    )
    parser.add_argument(
        "--patience",
        metavar="SECONDS",
        type=_seconds,
        default=120,
        help="how long to wait for each tap (default: %(default)s)",
    )
    parser.set_defaults(main=main)


def main(options: Namespace) -> int:
    settings = load_settings()
    print_settings_warnings()
    token, recorder = required_token(settings), Recorder()
    logging.disable()  # discord.py's warnings have ids in them
    outcomes: list[Outcome] = []

    def note(outcome: Outcome) -> None:
        outcomes.append(outcome)
        print(outcome, flush=True)

    # Two bots with one token would both answer every tap.
    with (
        claimed(settings.database_path, "Stop it for the selftest, and start it again afterwards."),
        TemporaryDirectory() as folder,
    ):
        scratch = {"database_path": Path(folder, "selftest.db"), "backups_kept": 0}
        run_until_stopped(_run(settings.model_copy(update=scratch), token, options, recorder, note))
    print(f"\n{report(outcomes, recorder.exchanges)}")
    is_cut_short = len(outcomes) < len(CHECKS) or any(each.lacked_a_tap for each in outcomes)
    has_failed = any(each.verdict is Verdict.FAILED for each in outcomes)
    return _FAILED if has_failed or is_cut_short else 0


async def _run(
    settings: Settings,
    token: str,
    options: Namespace,
    recorder: Recorder,
    note: Callable[[Outcome], None],
) -> None:
    bot = create_bot(settings)
    recorder.listen_to(bot.trace)
    with explaining_discord_errors():
        async with connected(bot, token):
            trial = await Trial.begin(bot, recorder, settings, options.channel, options.patience)
            async with aclosing(trial):
                for check in CHECKS:
                    note(await check.run(trial))


def _channel_id(typed: str) -> int:
    if found := _CHANNEL.fullmatch(typed.strip()):
        return int(found["id"])
    raise ArgumentTypeError("give the channel's id or link; its menu in Discord has Copy Link")


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 < float(typed) <= _LONGEST_PATIENCE:
            return float(typed)
    raise ArgumentTypeError(f"give a number of seconds above 0, up to {_LONGEST_PATIENCE}")
