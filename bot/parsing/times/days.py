"""The dates that a reading can mean."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.parsing.times.reasons import TimeReason
from bot.parsing.times.senses import Date, Said, Week

_WEEK = timedelta(weeks=1)
_LOOKING_BACK = timedelta(days=120)  # a date with no year that is this recent is meant as past


def days(said: Said, today: date) -> list[date]:
    """Return the dates that were named, or none if any day or any such weekday will do.

    Refuse a date that does not exist, and days that disagree, as in `friday the 17th`.
    """
    if said.week and not said.weekday:
        raise Refusal(TimeReason.NO_WEEKDAY)
    named = set()
    if said.date:
        named.add(_full_date(said.date, today))
    if said.days_ahead is not None:
        named.add(today + timedelta(days=said.days_ahead))
    in_week = _dates_in_week(said.weekday, said.week, today) if said.weekday and said.week else []
    if not named:
        return in_week
    day = named.pop()
    # With a date, `next saturday` is any that is still to come.
    wrong_week = day <= today if said.week is Week.COMING else said.week and day not in in_week
    if named or wrong_week or said.weekday not in (None, day.isoweekday()):
        raise Refusal(TimeReason.DAYS_DISAGREE)
    return [day]


def date_orders(said: Said, today: date, month_first: bool) -> list[Said]:
    """Return a reading of `4/5` in each order that makes sense, beginning with the usual one."""
    named = said.date
    if not (named and named.swappable):
        return [said]
    orders = [said, replace(said, date=replace(named, day=named.month, month=named.day))]
    if month_first:
        orders.reverse()
    return [order for order in orders if _makes_sense(order, today)] or orders


def _makes_sense(said: Said, today: date) -> bool:
    try:
        return bool(days(said, today))
    except Refusal:
        return False


def days_around(today: date, weekday: int | None) -> list[date]:
    """Return the dates from yesterday to eight days ahead, or those of them on one weekday.

    Yesterday is included because its night may not be over.
    """
    around = (today + timedelta(days=count) for count in range(-1, 9))
    return [day for day in around if weekday in (None, day.isoweekday())]


def _dates_in_week(weekday: int, week: Week, today: date) -> list[date]:
    day = today + timedelta(days=weekday - today.isoweekday())
    match week:
        case Week.COMING:
            return [day if day > today else day + _WEEK]
        case Week.THIS_WEEK:
            return [day]
        case Week.NEXT_WEEK if day + _WEEK == today + timedelta(days=1):
            return [day + _WEEK, day + 2 * _WEEK]  # for many, the week began on Sunday
        case Week.NEXT_WEEK:
            return [day + _WEEK]


def _full_date(named: Date, today: date) -> date:
    """Return the first real date that fits, supplying any month or year that was left out."""
    earliest = date.min if named.year else today - _LOOKING_BACK if named.month else today
    for day in _dates_like(named, today):
        if day >= earliest:
            return day
    raise Refusal(TimeReason.NO_SUCH_DATE)


def _dates_like(named: Date, today: date) -> Iterator[date]:
    for year in [named.year] if named.year else range(today.year - 1, today.year + 2):
        for month in range(1, 13) if named.month is None else [named.month]:
            with suppress(ValueError):
                yield date(year, month, named.day)
