"""The installed `phase10-bot` command, as a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

COMMAND = Path(sys.executable).with_name("phase10-bot")
_SLOW_TO_START = {("run",), ("doctor",), ("selftest",)}

forker = None  # if a test has one, the subcommands that import the whole bot are started from it


async def start(arguments, settings, command=COMMAND, output=None):
    """Start the command. `output` is a file for all that it prints, or None for two pipes."""
    env = {**os.environ, **settings}
    is_this_code = command == COMMAND and "PYTHONPATH" not in settings
    if forker and is_this_code and arguments[:1] in _SLOW_TO_START:
        return await forker.start(arguments, env, output)
    output = output or asyncio.subprocess.PIPE
    return await asyncio.create_subprocess_exec(
        command, *arguments, env=env, stdout=output, stderr=output
    )


@asynccontextmanager
async def started(*arguments, command=COMMAND, **settings):
    process = await start(arguments, settings, command)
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
