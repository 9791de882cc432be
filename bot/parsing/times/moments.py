"""The moments that a reading can mean, once its days and hours are put in a time zone."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bot.engine.refusal import Refusal
from bot.parsing import time_zones
from bot.parsing.times.days import days, days_around
from bot.parsing.times.hours import times_of_day
from bot.parsing.times.reasons import TimeReason
from bot.parsing.times.senses import HOUR, Said
from bot.parsing.word_files import word_files


def moments(said: Said, now: datetime, language: str) -> set[int]:
    """Return each moment that this can mean to someone in `now`'s zone. Refuse if none."""
    if said.wait is not None and len(said.parts()) == 1:
        return {int(now.timestamp() + said.wait.total_seconds())}
    if said.timestamp is not None and len(said.parts()) == 1:
        return {said.timestamp}
    if said.wait is not None or said.timestamp is not None:
        raise Refusal(TimeReason.TIMES_DISAGREE)
    zones = _zones(said, now, language)
    first, *others = (set(_moments_in(zone, said, now, language)) for zone in zones)
    if any(other != first for other in others):
        raise Refusal(TimeReason.WHICH_ZONE)
    return first


def _zones(said: Said, now: datetime, language: str) -> Iterator[tzinfo]:
    home = now.tzinfo or UTC
    if not said.zones:
        yield home
    for zone in said.zones or ():
        if isinstance(zone, timedelta):
            yield timezone(zone)
        else:
            yield from time_zones.meant_from(home, zone, language, int(now.timestamp()))


def _moments_in(zone: tzinfo, said: Said, now: datetime, language: str) -> Iterator[int]:
    there = now.astimezone(zone)
    customs = word_files()[language].time_customs
    todays = {there.date()}
    if str(now.tzinfo) != "UTC":  # which may only mean that no zone was ever set
        todays.add(now.date())  # `tomorrow 8pm EST` may go by either calendar
    for today in todays:
        named = days(said, today)
        for minutes in times_of_day(said, customs, there.hour * HOUR + there.minute):
            if named:
                yield from (_only_instant(_local_time(day, minutes, zone)) for day in named)
            else:
                yield _next_coming(minutes, said.weekday, there)


def _next_coming(minutes: int, weekday: int | None, now: datetime) -> int:
    """Return the next moment at this time of day, on this weekday if one is given."""
    times = (_local_time(day, minutes, now.tzinfo) for day in days_around(now.date(), weekday))
    return _only_instant(next(each for each in times if max(_instants(each)) > now.timestamp()))


def _local_time(day: date, minutes: int, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone) + timedelta(minutes=minutes)


def _instants(local: datetime) -> tuple[int, int]:
    """Return a local time's timestamp by the offsets before and after any change of the clocks."""
    return int(local.timestamp()), int(local.replace(fold=1).timestamp())


def _only_instant(local: datetime) -> int:
    """Return a local time's timestamp, or refuse a time that the clocks skip or repeat."""
    before, after = _instants(local)
    if before > after:
        raise Refusal(TimeReason.CLOCKS_GO_FORWARD)
    if before < after:
        raise Refusal(TimeReason.CLOCKS_GO_BACK)
    return before
