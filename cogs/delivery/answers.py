"""Seeing each of Discord's answers as it arrives, since discord.py retries most 429s unseen."""

from collections.abc import Callable

import aiohttp


def answers_shown_to(*watchers: Callable[[aiohttp.ClientResponse], None]) -> aiohttp.TraceConfig:
    """Return what discord.py takes as `http_trace`, to call each watcher with every answer."""

    async def show(_session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
        for watch in watchers:
            watch(end.response)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(show)
    return trace
