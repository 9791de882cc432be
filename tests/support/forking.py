"""Starting `phase10-bot` from a process that has already imported it.

Imports and catalogs are four fifths of what a start costs, and are the same each time. A fork has
them already. From there it is the real command in a process of its own, with its own environment,
signals, exit and status.
"""

import asyncio
import gc
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

_LONGEST_REQUEST = 1 << 17


class Forker:
    """The process that is forked. It runs from its first use until it is closed or orphaned."""

    def __init__(self):
        self._requests = self._process = None

    def close(self):
        if self._process:
            self._requests.close()
            self._process.wait()

    def _launch(self):
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            command = sys.executable, "-P", __file__  # -P: this folder's modules hide no others
            self._process = subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL)

    async def start(self, arguments, env, output):
        """Start the command. `output` is a file for all that it prints, or None for two pipes."""
        if not self._process:
            self._launch()
        with ExitStack() as theirs:
            reports, its_reports = await _pipe(theirs)
            stdout, its_stdout = (None, output.fileno()) if output else await _pipe(theirs)
            stderr, its_stderr = (None, output.fileno()) if output else await _pipe(theirs)
            request = json.dumps([arguments, env, os.getcwd()]).encode()  # noqa: PTH109
            socket.send_fds(self._requests, [request], [its_reports, its_stdout, its_stderr])
        return Fork(int(await reports.readline()), reports, stdout, stderr)


class Fork:
    """As much of `asyncio.subprocess.Process` as the tests use."""

    def __init__(self, pid, reports, stdout, stderr):
        self.pid, self.stdout, self.stderr = pid, stdout, stderr
        self._ending = asyncio.create_task(reports.readline())

    @property
    def returncode(self):
        return int(self._ending.result()) if self._ending.done() else None

    async def wait(self):
        return int(await asyncio.shield(self._ending))

    async def communicate(self):
        out, errors, _ = await asyncio.gather(self.stdout.read(), self.stderr.read(), self.wait())
        return out, errors

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


async def _pipe(theirs):
    """Return a stream to read, and the descriptor that writes to it until `theirs` is closed."""
    reader, (reading, writing) = asyncio.StreamReader(), os.pipe()
    theirs.callback(os.close, writing)
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(reading)
    )
    return reader, writing


def _fork_for_each_request():
    """Return only in a fork, with the arguments that it is to run."""
    requests = socket.socket(fileno=os.dup(0))
    while True:
        request, descriptors, *_ = socket.recv_fds(requests, _LONGEST_REQUEST, 3)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:  # collect those that have ended
                pass
        if not request:
            os._exit(0)
        if not os.fork():
            requests.close()
            return _become_the_command(*json.loads(request), *descriptors)
        for each in descriptors:
            os.close(each)


def _become_the_command(arguments, env, folder, reports, stdout, stderr):
    """Fork once more, since only a parent can learn a status. It reports the id, and then that."""
    if pid := os.fork():
        os.write(reports, b"%d\n" % pid)
        os.write(reports, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    for standard, given in enumerate((os.open(os.devnull, os.O_RDONLY), stdout, stderr)):
        os.dup2(given, standard)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    return arguments


if __name__ == "__main__":
    import bot.cli.doctor
    import bot.cli.run
    from bot.text.language import catalog, languages

    for language in languages():
        catalog(language)
    gc.freeze()  # or each fork's collector would touch, and so copy, all of that
    sys.exit(bot.cli.main(_fork_for_each_request()))
