"""Which neighboring senses make a larger one: `8` and `pm` a time, `in` and `2 hours` a wait.

Each rule is given up to three senses, and returns what they say together, or None.
"""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from bot.parsing.times.senses import (
    DAY,
    HOUR,
    Amount,
    Clock,
    Date,
    HourMinute,
    Lead,
    Length,
    Month,
    Number,
    PartOfDay,
    Place,
    Said,
    Sense,
    Style,
    Tail,
    Unit,
    Weekday,
    Word,
)

LONGEST_PHRASE = 3

_HALF_A_DAY = DAY // 2
# Two times that are further apart than this cannot be a start and an end.
_LONGEST_SPAN = 14 * HOUR
_LONGEST_INDEFINITE_SPAN = 6 * HOUR


def phrases(senses: Sequence[Sense]) -> list[Sense]:
    """Return all that these senses can say together."""
    rules = (_hour, _minutes, _half_of_day, _span, _day, _length, _wait, _zone)
    return [phrase for rule in rules if (phrase := rule(senses)) is not None]


def _hour(senses: Sequence[Sense]) -> Sense | None:
    """`8`, `at 8`, `20 Uhr`, `20:30h`."""
    match senses:
        case [Number(hour, digits) as number] if hour <= 24 and digits <= 2:
            return Clock(hour, None, Style.BARE, number.padded)
        case [Number(hour, digits) as number, Word.O_CLOCK] if hour <= 24 and digits <= 2:
            return Clock(hour, None, Style.WRITTEN if digits else Style.SPOKEN, number.padded)
        case [Number(hour), Word.H] if 12 < hour < 24:
            return Clock(hour, None, Style.WRITTEN)
        case [HourMinute() as time] | [HourMinute() as time, Word.O_CLOCK | Unit(minutes=60)]:
            return Clock(time.hour, time.minute, Style.WRITTEN, time.padded)
        case [Word.AT, Clock() as clock] | [Word.ROUGHLY, Word.AT, Clock() as clock]:
            return replace(clock, style=max(clock.style, Style.SPOKEN))
        case [Word.FROM, Clock() as clock] if (clock.minute or 0) >= 0:  # not `from 5 to 7`
            return replace(clock, style=max(clock.style, Style.SPOKEN))
        case [Clock() as clock]:
            return Said(clock=clock)
    return None


def _minutes(senses: Sequence[Sense]) -> Sense | None:
    """`19 Uhr 45`, `eight thirty`, `ten to eight`, `8 y media`."""
    match senses:
        case [Clock(_, None, Style.WRITTEN) as clock, Number(minute, 0 | 2)] if minute < HOUR:
            return replace(clock, minute=minute)
        case [Clock(_, None, Style.WRITTEN) as clock, Length() as length] if _minute_count(length):
            return replace(clock, minute=_minute_count(length))
        case [Clock(_, None, Style.BARE | Style.SPOKEN) as clock, Number(minute, 0 | 2)]:
            if minute in range(15, HOUR, 5):  # `8 10` may be two hours, and `17 18` a day and one
                return replace(clock, minute=minute)
        case [count, Word.PAST | Word.BEFORE as way] if minutes := _minute_count(count):
            return Lead(minutes if way is Word.PAST else -minutes)
        case [Word.PLUS | Word.MINUS as way, count] if minutes := _minute_count(count):
            return Tail(minutes if way is Word.PLUS else -minutes)
        case [Lead(minute), Clock(_, None) as clock] | [Clock(_, None) as clock, Tail(minute)]:
            style = Style.SETTLED if clock.style is Style.SETTLED else Style.SPOKEN
            return replace(clock, minute=minute, style=style)
    return None


def _minute_count(count: Sense) -> int | None:
    """Return the minutes that this could count to or past an hour, as in `ten to eight`."""
    match count:
        case Number(minutes) if minutes < HOUR and minutes % 5 == 0:
            return minutes
        case Length(minutes, 1) if minutes < HOUR and minutes % 1 == 0:
            return int(minutes)
    return None


def _half_of_day(senses: Sequence[Sense]) -> Sense | None:
    """`8pm`, `20:00 pm`, `12 noon`."""
    match senses:
        case [Clock(style=Style.SETTLED), *_]:
            return None
        case [Clock(hour, minute), Word.AM | Word.PM as half] if 1 <= hour <= 12:
            return Clock(hour % 12 + (12 if half is Word.PM else 0), minute or 0, Style.SETTLED)
        case [Clock(hour, _, Style.WRITTEN) as clock, Word.PM] if 12 < hour < 24:
            return Said(clock=clock)
        case [Clock(12, None | 0), Clock(12 | 24, None, Style.SETTLED) as noon_or_midnight]:
            return noon_or_midnight
    return None


def _span(senses: Sequence[Sense]) -> Sense | None:
    """`6-8pm`, `de 18h à 20h`: only the start is kept."""
    match senses:
        case [Clock(style=Style.BARE), Word.UP_TO, _]:  # `samedi 17 à 20h` gives a date
            return None
        case [Clock() as start, Word.DASH | Word.UNTIL | Word.UP_TO, Clock() as end]:
            if clock := _start_of_span(start, end):
                return Said(clock=clock)
    return None


def _start_of_span(start: Clock, end: Clock) -> Clock | None:
    """Return the start with what its end tells about it, or None if they make no span."""
    if not start.definite and (end.hour, end.minute, end.style) == (12, 0, Style.SETTLED):
        return replace(start, style=Style.SPOKEN)  # by the `12pm` of `9-12pm`, many mean midnight
    if not start.definite and end.style is Style.SETTLED:
        length = (end.minutes - start.minutes) % _HALF_A_DAY
        hour, minute = divmod((end.minutes - length) % DAY, HOUR)
        return Clock(hour, minute, Style.SETTLED) if length else None
    start = replace(start, style=max(start.style, min(end.style, Style.WRITTEN)))
    length = end.minutes - start.minutes
    if end.definite and (start.definite or end.hour > 12):
        # `9-17 Uhr` starts in the morning, but `9-23 Uhr` may not.
        padded = start.padded or length < _HALF_A_DAY
        return replace(start, padded=padded) if 0 < length % DAY <= _LONGEST_SPAN else None
    if start.definite:
        length %= _HALF_A_DAY
    return start if 0 < length <= _LONGEST_INDEFINITE_SPAN else None


def _day(senses: Sequence[Sense]) -> Sense | None:
    """`the 17th`, `17 July 2027`, `samedi 17`. A number alone is never a day."""
    match senses:
        case [Number(day), Word.ORDINAL] | [Word.ON, Number(day)] if 1 <= day <= 31:
            return Date(day)
        case [Number(day, 0 | 1 | 2) | Date(day, None), Month(month)]:
            return Date(day, month)
        case [Month(month), Number(day, 0 | 1 | 2) | Date(day, None)]:
            return Date(day, month)
        case [Number(day, 1 | 2), Word.DASH, Number(month, 1 | 2)]:
            return Date(day, month, swappable=True)
        case [Date(_, int(), None) as date, Number(year, 4)] if 2000 <= year < 2100:
            return replace(date, year=year)
        case [Weekday(weekday), Number(day, 1 | 2)] if 1 <= day <= 31:
            return Said(weekday=weekday, date=Date(day))
        case [Weekday(weekday), Word.MORNING_OF]:
            return Said(weekday=weekday, part_of_day=PartOfDay.MORNING)
        case [Word.ON, Date() | Said(clock=None, wait=None) as named]:
            return named
        case [Weekday(weekday)]:
            return Said(weekday=weekday)
        case [Date() as date]:
            return Said(date=date)
    return None


def _length(senses: Sequence[Sense]) -> Sense | None:
    """`2 hours`, `1h30`, `an hour and a half`, `1 day and 2 hours`."""
    match senses:
        case [Number(count) | Amount(count), Unit(unit)]:
            return Length(count * unit, unit)
        case [Number(hours), Tail(minutes), Unit(minutes=60)] if minutes > 0:
            return Length(hours * HOUR + minutes)
        case [Length(whole, 60), Number(minutes, 2) | Tail(minutes)]:
            if whole and 0 <= minutes < HOUR:
                return Length(whole + minutes)
        case [Length() as most, Length() as rest] | [Length() as most, Word.AND, Length() as rest]:
            if rest.minutes < most.unit:
                return Length(most.minutes + rest.minutes, rest.unit)
    return None


def _wait(senses: Sequence[Sense]) -> Sense | None:
    """`in 2 hours`, `20 minutes from now`, `in 3 days`."""
    match senses:
        case [Word.IN, Length() as length] | [Length() as length, Word.LATER]:
            return from_now(length)
        case [Word.IN, Length() as length, Word.LATER]:
            return from_now(length)
        case [Word.IN, Unit(minutes=60), Tail(minutes)] if minutes > 0:  # `en hora y media`
            return from_now(Length(HOUR + minutes))
        case [Word.IN, HourMinute(hours, minutes, colon=True)]:
            return from_now(Length(hours * HOUR + minutes))
    return None


def from_now(length: Length) -> Said:
    """Return what a length of time from now says. Whole days give a date, and no time of day."""
    if length.unit >= DAY and length.minutes % DAY == 0:
        return Said(days_ahead=int(length.minutes // DAY))
    return Said(wait=timedelta(minutes=length.minutes))


def _zone(senses: Sequence[Sense]) -> Sense | None:
    """`Lisbon time`, `hora de Lima`, `in UTC`."""
    match senses:
        case [Place(name), Word.TIME] | [Word.TIME, Place(name)]:
            return Said.zone(name)
        case [Said() as said, Word.TIME] | [Word.TIME | Word.IN, Said() as said] if said.zones:
            return said
    return None
