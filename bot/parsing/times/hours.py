"""The times of day that a reading can mean, in minutes from the start of its day."""

from bot.engine.refusal import Refusal
from bot.parsing.times.reasons import TimeReason
from bot.parsing.times.senses import DAY, HOUR, Clock, PartOfDay, Said, Style
from bot.parsing.word_files import TimeCustoms

_NOON = 12 * HOUR


def times_of_day(said: Said, customs: TimeCustoms, minutes_now: int) -> list[int]:
    """Return the time that was said, or both that it could be. Refuse if none was said."""
    clock = said.clock
    if clock is None:
        raise Refusal(TimeReason.DATE_ALONE if said.date else TimeReason.NO_TIME_OF_DAY)
    if said.part_of_day:
        return _times_within(said.part_of_day, clock)
    if clock.style is Style.BARE:
        reason = TimeReason.NO_TIME_OF_DAY if clock.definite else TimeReason.MORNING_OR_EVENING
        raise Refusal(reason)
    if clock.style is Style.SETTLED and clock.minutes <= 0:
        return [clock.minutes, clock.minutes + DAY]  # `saturday 12am` is said of both its ends
    if clock.definite or (said.date and said.date.year_first):
        return [clock.minutes]
    if clock.style is Style.WRITTEN and clock.hour >= customs.as_written_from:
        # Typed in the afternoon with no day, `9h` may well mean this evening.
        evening_is_next = clock.hour < 12 and 0 <= minutes_now - clock.minutes < _NOON
        if said.names_a_day or not evening_is_next:
            return [clock.minutes]
    return [clock.minutes, clock.minutes + _NOON]


def _times_within(part: PartOfDay, clock: Clock) -> list[int]:
    """Return what the clock's time means in this part of the day, or refuse if it is not in it."""
    shifts = (0, DAY) if clock.definite else (-_NOON, 0, _NOON, DAY)
    for minutes in (clock.minutes + shift for shift in shifts):
        if minutes // HOUR in part.value:
            # Midnight ends the day, but `saturday at 1 at night` is said of both its nights.
            return [minutes - DAY, minutes] if minutes > DAY else [minutes]
    raise Refusal(TimeReason.TIMES_DISAGREE)
