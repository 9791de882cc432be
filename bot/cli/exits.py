"""How a subcommand ends: when it is told to stop, or with the status of its failure."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

UNREACHABLE = 1  # a restart may help
MISCONFIGURED = 2  # a person has to act


class Unreachable(Exception):
    """Discord cannot be used for now. The message is one line that names the cause."""


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run until Ctrl+C or SIGTERM, either of which lets the work clean up after itself."""

    async def cancel_on_sigterm() -> None:
        task = asyncio.ensure_future(work)
        with suppress(NotImplementedError):  # Windows has no SIGTERM to handle
            asyncio.get_running_loop().add_signal_handler(
                signal.SIGTERM, partial(_cancel_once, task)
            )
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(cancel_on_sigterm())


def _cancel_once(task: asyncio.Task[None]) -> None:
    """Cancel the task unless it is already cleaning up, which a second signal must not cut off."""
    if not task.cancelling():
        task.cancel()
