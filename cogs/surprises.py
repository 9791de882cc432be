"""Logging, once each, the things that Discord does and its documents do not tell of."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp

log = logging.getLogger(__name__)

# Their thresholds are unpublished, and cannot be probed safely.
_LIMITS = {
    20026: "quarantined the bot",
    30046: "held back an edit of an old message",
    40003: "said that DMs are being opened too fast",
}
_MAY_BE_A_LIMIT = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
_HEADERS = ("Limit", "Remaining", "Reset-After", "Scope")


class Surprises:
    def __init__(self) -> None:
        self._logged: set[str] = set()

    def note(self, what: str, details: str = "") -> None:
        """Log what has happened, the first time that it does."""
        if what not in self._logged:
            self._logged.add(what)
            log.warning("%s This is logged only once. %s", what, details)

    async def note_response(self, response: aiohttp.ClientResponse) -> None:
        """Log the first time that each unpublished limit is met, with Discord's headers."""
        if response.status not in _MAY_BE_A_LIMIT:
            return
        did = _LIMITS.get((await body_of(response)).get("code", 0))
        if response.status == HTTPStatus.TOO_MANY_REQUESTS and response.url.name == "threads":
            did = "held back a new thread"
        if did:
            self.note(
                f"Discord {did}.", f"{response.status} {rate_limit_headers(response.headers)}"
            )


async def body_of(response: aiohttp.ClientResponse) -> dict[str, Any]:
    """Return a response's JSON object, or an empty one. discord.py can still read it afterwards."""
    with suppress(ValueError, aiohttp.ClientError):
        if isinstance(body := await response.json(), dict):
            return body
    return {}


def rate_limit_headers(headers: Mapping[str, str]) -> str:
    """Return those that identify nobody, as `Limit=5 Remaining=4`."""
    names = [*(f"X-RateLimit-{name}" for name in _HEADERS), "Retry-After"]
    given = (name for name in names if name in headers)
    return " ".join(f"{name.removeprefix('X-RateLimit-')}={headers[name]}" for name in given)
