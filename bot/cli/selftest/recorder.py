"""A record of every request that the selftest makes, and of what Discord answered."""

import time
from http import HTTPStatus
from itertools import dropwhile
from types import SimpleNamespace
from typing import Any

import aiohttp
from msgspec import Struct

from cogs.surprises import body_of, rate_limit_headers

# Any other part of an address is an id or a token.
_PLAIN_WORDS = {
    *("applications", "commands", "oauth2", "gateway", "bot", "users", "@me"),
    *("guilds", "members", "channels", "messages", "threads", "thread-members", "active"),
    *("interactions", "callback", "webhooks", "@original"),
}


class Exchange(Struct, frozen=True):
    route: str  # such as `POST channels/*/messages`
    status: int
    seconds: float
    limits: str
    body: dict[str, Any]  # which has ids and names, and so is never printed

    @property
    def is_refused(self) -> bool:
        is_waited_out = self.status == HTTPStatus.TOO_MANY_REQUESTS
        return self.status >= HTTPStatus.BAD_REQUEST and not is_waited_out

    @property
    def result(self) -> str:
        """The status, with Discord's error code if it gave one."""
        code = self.body.get("code") if self.is_refused else None
        return f"{self.status} ({code})" if code else str(self.status)

    @property
    def refusal(self) -> str:
        return f"{self.route} was answered with {self.result}"


class Recorder:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self._taken = 0

    def listen_to(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._started)
        trace.on_request_end.append(self._answered)

    def take(self) -> list[Exchange]:
        """Return the exchanges since this was last called."""
        new, self._taken = self.exchanges[self._taken :], len(self.exchanges)
        return new

    async def _started(self, _: object, request: SimpleNamespace, __: object) -> None:
        request.began = time.monotonic()

    async def _answered(
        self, _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        seconds, response = time.monotonic() - request.began, end.response
        if response.status == HTTPStatus.SWITCHING_PROTOCOLS:
            return  # to the gateway's socket, which is not for this to read
        parts = dropwhile(lambda part: part not in _PLAIN_WORDS, end.url.parts)
        route = f"{end.method} " + "/".join(part if part in _PLAIN_WORDS else "*" for part in parts)
        limits = rate_limit_headers(response.headers)
        body = await body_of(response)
        self.exchanges.append(Exchange(route, response.status, seconds, limits, body))
