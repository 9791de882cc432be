"""The scripts behind the figures in `docs/benchmarks.md`. Each one's docstring gives its method.

    python -m benchmarks.NAME          # at the size that the figures were measured at
    python -m benchmarks.NAME --tiny   # in seconds, only to show that it works

Every module here is such a script, and `tests/benchmarks` runs each one tiny. A tiny run takes the
same path as a full one, but changes no file of the project's.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from typing import TypeVar

T = TypeVar("T")


def size_asked_for(full: T, tiny: T) -> T:
    """Read the command line, and return one of the running script's two sizes."""
    method = sys.modules["__main__"].__doc__
    parser = ArgumentParser(description=method, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--tiny", action="store_true", help="only show that the script works")
    return tiny if parser.parse_args().tiny else full
