"""Reading phases, and lists of them, as people type them."""

import re

from bot.engine.notation import BETWEEN_GROUPS, MAX_CARDS, plain_text
from bot.engine.phases import Kind, Phase, Shape
from bot.engine.refusal import Refusal, Unreadable
from bot.engine.rules import Rules

MAX_GROUPS = 5
MAX_PHASES = 20
MAX_LIST_CHARACTERS = 2000

_EVEN_OR_ODD = r"(?:all )?(?:evens?\s*(?:or|/)\s*(?:all )?odds?|odds?\s*(?:or|/)\s*evens?)"
_NUMBERING = r"(?:phase)?\s*#?[0-9]+\s*[:.)–—-]"
# A slash command's option is one line, even when a list is pasted into it.
_BETWEEN_PHASES = re.compile(rf"[/;|]|(?<!phase)(?<!#)\s(?={_NUMBERING}\s*\w)", re.IGNORECASE)


def read_phase_list(text: str, highest: int) -> tuple[Phase, ...]:
    """One phase a line, numbered or not. On a single line, a slash or a number divides them.

    A number alone is that Classic phase, so `1-3, 8` is a list too.
    """
    if len(text) > MAX_LIST_CHARACTERS:
        raise Refusal(Unreadable.TOO_LONG, limit=MAX_LIST_CHARACTERS)
    lines = {n: line for n, line in enumerate(_lines(text), 1) if any(map(str.isalnum, line))}
    if not 1 <= len(lines) <= MAX_PHASES:
        raise Refusal(Unreadable.LIST_LENGTH, limit=MAX_PHASES, listed=len(lines))
    phases = []
    for number, line in zip(lines, _unnumbered(list(lines.values())), strict=True):
        try:
            phases.append(read_phase(line, Rules(highest=highest)))
            if any(shape.size == 1 for shape in phases[-1]):
                raise Refusal(Unreadable.GROUP_OF_ONE)
        except Refusal as refusal:
            raise Refusal(Unreadable.LINE, line=number, refusal=refusal) from None
    return tuple(phases)


def _lines(text: str) -> list[str]:
    if re.fullmatch(r"[0-9,\s–-]+", text) and "\n" not in text.strip():
        spans = re.findall(r"([0-9]{1,2})(?:\s*[–-]\s*([0-9]{1,2}))?", text)
        return [str(n) for low, high in spans for n in range(int(low), int(high or low) + 1)]
    lines = re.sub(_EVEN_OR_ODD, "even or odd", text, flags=re.IGNORECASE).strip().splitlines()
    if len(lines) == 1:
        return _BETWEEN_PHASES.split(lines[0])
    return [part for line in lines for part in line.split("/")]


def _unnumbered(lines: list[str]) -> list[str]:
    """Without bullets. A number with no stop could be a count, unless every line has its own."""
    lines = [re.sub(r"(?i)^\W*(?:phase [0-9]+\s+(?=\w))?", "", line) for line in lines]
    group = r"[0-9]|(?:colou?r[ -])?(?:set|run|parity)\b|colou?r (?:of )?[0-9]"
    own = [re.match(rf"(?i){n}\s+(?={group})", line) for n, line in enumerate(lines, 1)]
    if not all(own):
        return lines
    return [line[found.end() :] for line, found in zip(lines, own, strict=True) if found]


def read_phase(text: str, rules: Rules) -> Phase:
    """A phase's number, `set 3 + run 4`, or as printed: `2 sets of 3`, `7 cards of one color`."""
    plain = plain_text(text).replace("colour", "color")
    if numbered := re.fullmatch(r"(?:phase)?[\s#]*([0-9]+)\.?", plain):
        if not 1 <= int(numbered[1]) <= len(rules.phases):
            raise Refusal(Unreadable.PHASE_NUMBER, last=len(rules.phases))
        return rules.phases[int(numbered[1]) - 1]

    plain = re.sub(f"^{_NUMBERING}", "", plain)
    plain = re.sub(_EVEN_OR_ODD, "parity", plain)
    plain = re.sub(r"\b([0-9]+) of a kind", r"set \1", re.sub(r"\bpairs?\b", "set 2", plain))
    phase: list[Shape] = []
    for part in filter(str.strip, BETWEEN_GROUPS.split(plain)):
        count, shape = _shape(part)
        if not 1 <= shape.size <= (rules.highest if shape.kind.is_run else MAX_CARDS):
            raise Refusal(Unreadable.GROUP_SIZE, typed=part.strip(), highest=rules.highest)
        phase += [shape] * min(count, MAX_GROUPS + 1)
    if not phase:
        raise Refusal(Unreadable.PHASE, typed=text)
    if len(phase) > MAX_GROUPS or sum(shape.size for shape in phase) > MAX_CARDS:
        raise Refusal(Unreadable.PHASE_TOO_BIG, groups=MAX_GROUPS, limit=MAX_CARDS)
    return tuple(phase)


_KINDS = r"(?P<kind>color[ -]?(?:run|parity)|set|run|color|parity)s?"
_ONE_COLOR = r"(?P<one_color>(?: of| in)? (?:1|a|the same|same) color)"
_COUNT = r"(?:(?P<count>[0-9]+) ?[x×]? ?|an? )?"
_TIMES = r"(?: ?[x×] ?(?P<times>[0-9]+))?"
_SHAPES = (
    re.compile(rf"{_COUNT}{_KINDS} ?(?:of )?(?P<size>[0-9]+)(?: cards)?{_ONE_COLOR}?{_TIMES}"),
    re.compile(rf"(?P<size>[0-9]+)(?: cards?)?(?: (?P<kind>parity))?(?: cards)?{_ONE_COLOR}?"),
)


def _shape(part: str) -> tuple[int, Shape]:
    """How many groups one part of a typed phase asks for, and of what shape."""
    text = " ".join(part.split()).rstrip(".")
    found = next((m.groupdict() for p in _SHAPES if (m := p.fullmatch(text))), {})
    words = re.findall("color|set|run|parity", f"{found.get('one_color')} {found.get('kind')}")
    name = "-".join(dict.fromkeys(words))
    count = int(found.get("count") or 1) * int(found.get("times") or 1)
    if name not in list(Kind) or not count:
        raise Refusal(Unreadable.PHASE, typed=text)
    return count, Shape(Kind(name), int(found["size"]))
