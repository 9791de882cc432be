"""What is written in digits, and so is the same in every language."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from bot.parsing import time_zones
from bot.parsing.spelling import LETTER
from bot.parsing.times.senses import Amount, Date, HourMinute, Number, Said, Sense

_DISCORD_TIMESTAMP = r"<t:(\d{1,11})(?::[a-z])?>"
_ISO_WITH_OFFSET = r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)?(?:z|[+-]\d\d(?::?\d\d)?)"
# A minus sign that touches the time before it joins two times, as in `20:00-23:00`.
_OFFSET = rf"(?:utc|gmt) ?[+-] ?\d[\d:.]*(?<=\d)|(?:\+|(?<= )-)\d\d:?\d\d|(?<=\d)z(?!{LETTER})"
_YEAR_FIRST = r"(20\d\d)[-/.](\d\d?)[-/.](\d\d?)(?:t(?=\d)|(?!\d))"
_DOTTED_DATE = r"(\d\d?)\. ?(0?[1-9]|1[0-2])\.(?!\d)"
_DASHED_DATE = r"\d\d?-\d\d?-\d{4}"
_FRACTION = r"\d+[.,](?:5|25|75)(?![.:/]?\d)"
_DIGITS = r"\d+(?:[.:/]\d+)*"

_SHAPES = (_DISCORD_TIMESTAMP, _ISO_WITH_OFFSET, _OFFSET, _YEAR_FIRST, _DOTTED_DATE, _DASHED_DATE)
FIGURE = "|".join((*_SHAPES, _FRACTION, _DIGITS))


def senses_of(figure: str) -> list[Sense]:
    """Return all that a figure can be: `8.10` is a time or a date, and `25:00` is nothing."""
    if stamp := re.fullmatch(_DISCORD_TIMESTAMP, figure) or re.fullmatch(r"(\d{10})", figure):
        return [Said(timestamp=int(stamp[1]))]
    if re.fullmatch(_ISO_WITH_OFFSET, figure):
        return list(_iso_moment(figure))
    if (offset := time_zones.offset_in("+0" if figure == "z" else figure)) is not None:
        return [Said.zone(offset)]
    return [*_numbers(figure), *_hour_minutes(figure), *_dates(figure)]


def _iso_moment(figure: str) -> Iterator[Said]:
    if not re.search(r" \d\d:\d\d-", figure):  # `10:00-12:00` may be from ten until twelve
        with suppress(ValueError):
            yield Said(timestamp=int(datetime.fromisoformat(figure.upper()).timestamp()))


def _numbers(figure: str) -> Iterator[Number | Amount]:
    if figure.isdecimal() and len(figure) <= 4:
        yield Number(int(figure), len(figure))
    elif re.fullmatch(_FRACTION, figure) and len(figure) <= 6:
        yield Amount(float(figure.replace(",", ".")))


def _hour_minutes(figure: str) -> Iterator[HourMinute]:
    divided = re.fullmatch(r"(\d\d?)[:.]([0-5]\d)(?::00(?:\.0+)?)?", figure)
    # `1830` is a time, and `2027` is not.
    if found := divided or re.fullmatch(r"(\d\d?)([0-5][05])", figure):
        hour, minute = map(int, found.groups())
        if (hour, minute) <= (24, 0):
            yield HourMinute(hour, minute, padded=figure.startswith("0"), colon=":" in figure)


def _dates(figure: str) -> Iterator[Date]:
    if found := re.fullmatch(_YEAR_FIRST, figure.removesuffix("t")):
        year, month, day = map(int, found.groups())
        yield Date(day, month, year, year_first=True)
    elif found := re.fullmatch(_DOTTED_DATE, figure):
        yield Date(int(found[1]), int(found[2]))
    elif found := re.fullmatch(r"(\d\d?)([-/.])(\d\d?)(?:\2(?:20)?(\d\d))?", figure):
        in_year = 2000 + int(found[4]) if found[4] else None
        yield Date(int(found[1]), int(found[3]), in_year, swappable=True)
