"""What `scripts/run` starts: the bot if a token is set, and otherwise the demo."""

from argparse import ArgumentParser, Namespace

from bot.cli import demo, run
from bot.cli.settings_check import print_settings_warnings
from bot.settings import load_settings, missing_token_message

_GETTING_A_TOKEN = (
    "To get one, open https://discord.com/developers/applications, choose New Application, "
    "then Bot, then Reset Token."
)


def configure(parser: ArgumentParser) -> None:
    demo.configure(parser)
    parser.set_defaults(main=main, new_database=False, new_application=False)


def main(options: Namespace) -> int:
    if load_settings().discord_token:
        return run.main(options)
    print_settings_warnings()
    print(missing_token_message(), _GETTING_A_TOKEN, "Until then, here is the demo.\n", sep="\n")
    return demo.main(options)
