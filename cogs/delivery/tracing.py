"""Watching every request that discord.py makes. It retries a 429 without a word."""

from types import SimpleNamespace

import aiohttp

from cogs.delivery.budget import RefusalBudget
from cogs.delivery.pacer import Pacer
from cogs.surprises import Surprises


def trace_requests(
    pacer: Pacer, budget: RefusalBudget, surprises: Surprises
) -> aiohttp.TraceConfig:
    """Return what discord.py takes as `http_trace`, which tells these three what they need."""

    async def started(
        _: object, request: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        request.is_counted = "Authorization" in start.headers  # answers to interactions are not
        if request.is_counted:
            pacer.note_start()

    async def finished(_: object, request: SimpleNamespace, __: object) -> None:
        if request.is_counted:
            request.is_counted = False
            pacer.note_end()

    async def answered(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        budget.note_response(end.response)
        pacer.note_response(end.response)
        await surprises.note_response(end.response)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(started)
    trace.on_request_end.extend([finished, answered])
    trace.on_request_exception.append(finished)
    return trace
