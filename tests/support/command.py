"""The installed `phase10-bot` command, as a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

COMMAND = Path(sys.executable).with_name("phase10-bot")


@asynccontextmanager
async def started(*arguments, command=COMMAND, **settings):
    process = await asyncio.create_subprocess_exec(
        command,
        *arguments,
        env={**os.environ, **settings},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(120):
            yield process
    finally:
        if process.returncode is None:
            process.terminate()
            try:
                await asyncio.wait_for(process.communicate(), 30)
            except TimeoutError:
                process.kill()
                raise


async def finished(*arguments, **settings):
    """The exit status, and every line printed."""
    async with started(*arguments, **settings) as process:
        out, errors = await process.communicate()
    return process.returncode, (out + errors).decode().splitlines()


async def read_until(process, wanted):
    lines = []
    while not lines or wanted not in lines[-1]:
        line = await process.stdout.readline()
        assert line, (lines, await process.stderr.read())
        lines.append(line.decode().strip())
    return lines
