"""Days and months in a time zone. Moments are Unix seconds."""

from datetime import date, datetime, time, timedelta, tzinfo

ONE_DAY = timedelta(days=1)
DATES_AT_ONCE = 3  # at the most, since the world's time zones span 26 hours


def day_of(moment: int, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def start_of(day: date, zone: tzinfo) -> int:
    """Return the day's first moment, even if the clocks skip or repeat its midnight."""
    return int(datetime.combine(day, time(), zone).timestamp())


def end_of(day: date, zone: tzinfo) -> int:
    """Return the first moment that is no longer in the day."""
    return start_of(day + ONE_DAY, zone)


def next_month(day: date) -> date:
    """Return the first day of the month after this day's."""
    return (day.replace(day=1) + timedelta(days=31)).replace(day=1)
