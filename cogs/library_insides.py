"""The one place that reaches into discord.py and aiohttp, for what their public APIs cannot do.

Each function has a test in tests/cogs/test_library_insides.py that fails if the library changes.
"""

import time
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Ratelimit, Route
from msgspec import Struct

_LATE_HEARTBEAT_SECONDS = 5
_REDACTED = 1 << 17  # among a channel's flags


def reach_discord_at(api_url: str | None, gateway_url: str | None) -> None:
    """Point every client in this process at these addresses. None leaves one as it is."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def is_api_redirected() -> bool:
    """Return whether requests go somewhere other than Discord's own address."""
    return not Route.BASE.startswith("https://discord.com/")


def limit_request_time(seconds: float = 10) -> None:
    """Make every client that logs in from now on give up on a request after this long.

    discord.py has no setting for this, and would wait five minutes for a request that hangs.
    Cancelling one from outside can leave its global rate limit locked for good.
    """
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=seconds)  # type: ignore[misc]


def use_up_long_limits() -> None:
    """Let every client use the requests that are left of a rate limit, however late it resets.

    Given a `max_ratelimit_timeout`, discord.py 2.7 refuses those too, and so would open one thread
    in the time that Discord allows for many.
    """
    discord.http.Ratelimit = _UsableRatelimit  # type: ignore[misc]


class _UsableRatelimit(Ratelimit):
    async def acquire(self) -> None:
        if self.remaining <= 0:
            return await super().acquire()
        longest, self._max_ratelimit_timeout = self._max_ratelimit_timeout, None
        try:
            await super().acquire()  # which does not wait, since a request is left
        finally:
            self._max_ratelimit_timeout: float | None = longest


async def recommended_shard_count(client: discord.Client) -> int:
    """Ask Discord how many shards to use.

    Left to ask for itself, discord.py would also take the gateway's address from the answer,
    in place of the one given to `reach_discord_at`.
    """
    shards, *_ = await client.http.get_bot_gateway()
    return shards


def seconds_of_gateway_silence(client: discord.AutoShardedClient) -> int:
    """Return how long a shard has heard nothing, or 0 if no heartbeat is overdue.

    discord.py says nothing of a dead connection until it gives up on it, a minute or two later.
    """
    for shard in client.shards.values():
        if (heart := getattr(shard._parent.ws, "_keep_alive", None)) and heart.interval:
            silence = time.perf_counter() - heart._last_recv
            if silence > heart.interval + _LATE_HEARTBEAT_SECONDS:
                return int(silence)
    return 0


async def registered_commands(client: discord.Client) -> Sequence[Mapping[str, Any]]:
    """Return the global slash commands exactly as Discord sends them.

    The public `CommandTree.fetch_commands` asks for no translations and, in discord.py 2.7,
    reads the contexts [0, 1] as [0].
    """
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    registered: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return registered


def redacted_channels(client: discord.Client) -> Container[int]:
    """Return the ids, kept up to date, of the channels whose details Discord hides from the bot.

    Discord marks them with a flag, which discord.py 2.7 does not keep for a text channel.
    """
    redacted: set[int] = set()
    parsers = client._connection.parsers

    def noting_flags(parse: Callable[[Any], None], event: Mapping[str, Any]) -> None:
        for channel in event.get("channels", [event]):
            is_redacted = channel.get("flags", 0) & _REDACTED
            (redacted.add if is_redacted else redacted.discard)(int(channel["id"]))
        parse(event)

    for name in ("GUILD_CREATE", "CHANNEL_UPDATE", "THREAD_UPDATE"):
        parsers[name] = partial(noting_flags, parsers[name])
    return redacted


def lighten(interaction: discord.Interaction) -> None:
    """Make an interaction that has been answered cheap to keep and quick to free.

    The tapped message is most of its memory. Its `response`, which must not be used again, refers
    back to it, and so would leave it for a full garbage collection.
    """
    interaction.message = None
    with suppress(AttributeError):  # it has been lightened before
        del interaction._cs_response  # type: ignore[attr-defined]


class FileInMemory(discord.File):
    """A file that is freed as soon as it has been sent."""

    def close(self) -> None:
        """Do nothing: discord.py would tie the buffer to itself, until a garbage collection."""


class KeptAttachment(Struct, frozen=True):
    """What an edit takes in place of a `discord.Attachment`, which an embed's file never has."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


class PlainView(discord.ui.View):
    """Rows of components, given as Discord takes them.

    A view's own items are slow to make, and are there for callbacks, which the router does without.
    """

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py keeps every live view that it sends

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows
