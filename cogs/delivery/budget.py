"""One budget for every request that Discord refuses.

Discord bans an address that draws 10,000 answers of 401, 403 or 429 in ten minutes.
"""

import asyncio
import logging
import time
from collections import deque
from http import HTTPStatus

import aiohttp

log = logging.getLogger(__name__)

WINDOW_SECONDS = 600
RISKY_LIMIT = 500  # past this many, channels that are known to refuse are left alone
LIMIT = 1500  # past this many, nothing is sent but answers to interactions

_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)


class RefusalBudget:
    def __init__(self) -> None:
        self.token_revoked = asyncio.Event()
        self._refused_at: deque[float] = deque(maxlen=LIMIT)

    @property
    def allows_requests(self) -> bool:
        return not self.token_revoked.is_set() and not self._has_reached(LIMIT)

    @property
    def allows_risks(self) -> bool:
        """Whether there is room for a request that will probably be refused."""
        return not self._has_reached(RISKY_LIMIT)

    def spend(self) -> None:
        """Count one refusal."""
        had_room = not self._has_reached(LIMIT)
        self._refused_at.append(time.monotonic())
        if had_room and self._has_reached(LIMIT):
            log.warning("Discord refused %s requests in ten minutes, so messages wait", LIMIT)

    def note_response(self, response: aiohttp.ClientResponse) -> None:
        """Count this response if it is a refusal, and notice if it says the token is revoked."""
        # A limit that all bots share is not held against this one.
        if response.status in _REFUSALS and response.headers.get("X-RateLimit-Scope") != "shared":
            self.spend()
        # An expired interaction is answered with 401 too, but its requests carry no bot token.
        had_token = "Authorization" in response.request_info.headers
        if response.status == HTTPStatus.UNAUTHORIZED and had_token:
            self.token_revoked.set()

    def _has_reached(self, count: int) -> bool:
        times = self._refused_at
        return len(times) >= count and times[-count] > time.monotonic() - WINDOW_SECONDS
