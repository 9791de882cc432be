"""The one line that explains each failure to reach Discord."""

import os
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.cli.exits import Unreachable
from bot.settings import Misconfigured
from cogs.commands.sync import CommandsRefused
from cogs.library_insides import is_api_redirected


@contextmanager
def explaining_discord_errors() -> Iterator[None]:
    """Turn a failure to log in or stay connected into one line for the operator.

    Raises Misconfigured if a person has to act, and Unreachable if a restart may be enough.
    """
    try:
        yield
    except discord.LoginFailure:
        raise _token_error() from None
    except CommandsRefused as refusal:
        raise Misconfigured(f"Discord refused the slash commands: {_one_line(refusal)}") from None
    except discord.HTTPException as error:
        raise _explain_http_error(error) from None
    except discord.RateLimited as wait:
        raise Unreachable(
            f"Discord asks the bot to wait {wait.retry_after:.0f} seconds. Start it again then."
        ) from None
    except discord.ConnectionClosed as closed:
        raise Unreachable(f"Discord closed the connection with code {closed.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Unreachable(
            f"Cannot verify Discord's certificate: {_one_line(error.certificate_error)}. On macOS, "
            'run "Install Certificates.command" in Python\'s folder under Applications. Elsewhere, '
            "check the clock and the system's ca-certificates package."
        ) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound) as error:
        if isinstance(error.__cause__, discord.HTTPException):  # GatewayNotFound wraps the answer
            raise _explain_http_error(error.__cause__) from None
        reason = _one_line(error) or "no answer"
        raise Unreachable(f"Cannot reach Discord: {reason}. Check {_what_to_check()}.") from None


def _explain_http_error(error: discord.HTTPException) -> Exception:
    if error.status == HTTPStatus.UNAUTHORIZED:
        return _token_error()
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return Unreachable(
            "Discord is blocking this machine's address for now, after too many requests (429). "
            "Wait an hour before starting again. On a shared host, another bot may be the cause."
        )
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Unreachable(
            f"Discord is having trouble ({error.status}). "
            "Try again later; https://discordstatus.com reports outages."
        )
    return Unreachable(
        f"A request to Discord was refused: {_one_line(error)}. "
        f"Check {_what_to_check()} for a proxy or a filter that answers in its place."
    )


def _token_error() -> Misconfigured:
    source = "the environment, which outranks .env" if os.environ.get("DISCORD_TOKEN") else ".env"
    return Misconfigured(
        f"Discord rejected DISCORD_TOKEN, from {source}. Copy a fresh one from the developer "
        "portal's Bot page (Reset Token); the client secret and the public key are not it."
    )


def _what_to_check() -> str:
    if is_api_redirected():
        return "the network and DISCORD_API_URL"
    return "the network"


def _one_line(error: Exception) -> str:
    """Return the error's text on one line, cut short if it is a whole web page."""
    return textwrap.shorten(str(error), width=400, placeholder="...")
