"""Logging and stopping, which the subcommands share."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any


def log_to_stderr() -> None:
    """Send warnings and errors to standard error. A subcommand may then set another level."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Their notes on logging in and on voice support would bury a one-line error.
    for library in ("discord.client", "discord.ext.commands.bot"):
        logging.getLogger(library).setLevel(logging.ERROR)


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run until Ctrl+C or SIGTERM, either of which lets the work clean up after itself."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(work)
        with suppress(NotImplementedError):  # Windows has no SIGTERM to handle
            asyncio.get_running_loop().add_signal_handler(
                signal.SIGTERM, partial(_cancel_once, task)
            )
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(stoppable())


def _cancel_once(task: asyncio.Task[None]) -> None:
    """Cancel the task unless it is already cleaning up, which a second signal must not cut off."""
    if not task.cancelling():
        task.cancel()
