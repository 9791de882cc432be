"""The selftest's closing report. It is pasted into bug reports, so it identifies nobody."""

import platform
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib.metadata import version

from bot.cli.selftest.checks import CHECKS, Outcome, Verdict
from bot.cli.selftest.recorder import Exchange


def report(outcomes: Sequence[Outcome], exchanges: Sequence[Exchange]) -> str:
    packages = (f"{name} {version(name)}" for name in ("phase10-bot", "discord.py", "aiohttp"))
    lines = [
        "Report. It has no token, id or name, and nor have the lines above.",
        ", ".join(packages),
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}",
        *_tally(outcomes),
        f"{len(exchanges)} requests: how many, the slowest, and the last rate-limit headers",
        *_by_route(exchanges),
    ]
    return "\n".join(lines)


def _tally(outcomes: Sequence[Outcome]) -> Iterator[str]:
    counts = Counter(each.verdict for each in outcomes)
    yield ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)
    if len(outcomes) < len(CHECKS):
        yield f"Stopped before the last {len(CHECKS) - len(outcomes)} checks"
    for each in outcomes:
        if each.detail and each.verdict is not Verdict.SKIPPED:
            yield f"  {each.verdict} {each.check.name}: {each.detail}"


def _by_route(exchanges: Sequence[Exchange]) -> Iterator[str]:
    alike = defaultdict(list)
    for each in exchanges:
        alike[each.route, each.result].append(each)
    for (route, result), group in alike.items():
        slowest = max(each.seconds for each in group)
        facts = f"{len(group):>2} {slowest * 1000:>5.0f} ms  {route}: {result} {group[-1].limits}"
        yield f"  {facts}".rstrip()
