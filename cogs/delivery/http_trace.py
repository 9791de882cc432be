"""Watching every HTTP response from Discord, since discord.py retries most 429s without a word."""

from collections.abc import Callable

import aiohttp


def trace_responses(*watchers: Callable[[aiohttp.ClientResponse], None]) -> aiohttp.TraceConfig:
    """Return what discord.py takes as `http_trace`, to call each watcher with every response."""

    async def show(_session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
        for watch in watchers:
            watch(end.response)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(show)
    return trace
