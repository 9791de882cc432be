"""Every way to account for all the words of a typed time."""

from collections.abc import Iterator, Sequence

from bot.engine.refusal import Refusal
from bot.parsing.times.phrases import LONGEST_PHRASE, from_now, phrases
from bot.parsing.times.reasons import TimeReason
from bot.parsing.times.senses import DAY, Length, Said, Sense, Word
from bot.parsing.times.tokens import Token

# For each token, all that can be said from there on, each with the token that it stops before.
_Chart = list[set[tuple[Sense, int]]]


def readings(tokens: Sequence[Token]) -> set[Said]:
    """Return all that the tokens can say, each used once. Refuse if one is always left over."""
    chart = _chart(tokens)
    said_before: list[set[Said]] = [{Said()}, *(set() for _ in tokens)]
    for at, onward in enumerate(chart):
        for sense, end in onward:
            if sense is Word.FILLER:
                said_before[end] |= said_before[at]
            elif isinstance(sense, Said):
                said_before[end].update(filter(None, map(sense.merged_with, said_before[at])))
    if whole := said_before[-1] | _bare_waits(tokens, chart, is_a_time=bool(said_before[-1])):
        return whole
    stuck = max(at for at, said in enumerate(said_before) if said)
    raise Refusal(TimeReason.SPARE_WORD, word=tokens[stuck].typed)


def _bare_waits(tokens: Sequence[Token], chart: _Chart, is_a_time: bool) -> set[Said]:
    """Return the wait in a text that is only a length, such as `2 hours`."""
    lengths = [each for each, end in chart[0] if end == len(tokens) and isinstance(each, Length)]
    if is_a_time or any(Word.O_CLOCK in token.senses for token in tokens):
        # `20h` is a time of day and `25h` a slip, but `24h` may well be a wait.
        lengths = [length for length in lengths if length.minutes == DAY]
    return set(map(from_now, lengths))


def _chart(tokens: Sequence[Token]) -> _Chart:
    """Find every phrase, working backward so that whatever may follow a sense is known by then."""
    chart: _Chart = [set() for _ in range(len(tokens) + 1)]
    for at in reversed(range(len(tokens))):
        waiting = {(sense, at + 1) for sense in tokens[at].senses}
        while waiting:
            first, end = found = waiting.pop()
            chart[at].add(found)
            for senses, stop in _sequences(chart, [first], end):
                waiting |= {(phrase, stop) for phrase in phrases(senses)} - chart[at]
    return chart


def _sequences(chart: _Chart, senses: list[Sense], end: int) -> Iterator[tuple[list[Sense], int]]:
    """Yield these senses, and each way to go on from them that is short enough to be a phrase."""
    if senses[-1] is Word.FILLER:
        return
    yield senses, end
    if len(senses) < LONGEST_PHRASE:
        for sense, stop in _following(chart, end):
            yield from _sequences(chart, [*senses, sense], stop)


def _following(chart: _Chart, at: int) -> set[tuple[Sense, int]]:
    """Return what can be said at this token or, if it may be filler, after it."""
    if (Word.FILLER, at + 1) in chart[at]:
        return chart[at] | _following(chart, at + 1)
    return chart[at]
