"""Lists, numbers, places and lengths of time, as the language being spoken writes them."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton, get_timezone_gmt, get_timezone_location
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

from bot.model.timing import DAY, HOUR, MINUTE, WEEK
from bot.text.caching import cached_per_language
from bot.text.language import Message, locale

# Keyed by the ordinal class in Unicode's locale data. Most languages have only "other".
_ORDINALS = {
    "one": Message("{number}st", "place, ordinal class one"),
    "two": Message("{number}nd", "place, ordinal class two"),
    "few": Message("{number}rd", "place, ordinal class few"),
    "other": Message("{number}th", "place, ordinal class other"),
}


def listed(items: Iterable[str]) -> str:
    """Return `a, b and c`."""
    return _list_pattern(len(items := list(items))).format(*items)


def either(items: Iterable[str]) -> str:
    """Return `a, b or c`."""
    return format_list(list(items), "or", locale=locale())


def capital(text: str) -> str:
    """Return the text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def ordinal(place: int) -> str:
    """Return `2nd`."""
    return _ORDINALS.get(locale().ordinal_form(place), _ORDINALS["other"])(number=place)


def tenths(number: float) -> str:
    """Return `12.5`."""
    return format_decimal(number, "0.0", locale=locale())


def thousands(number: int) -> str:
    """Return `50,000`."""
    return format_decimal(number, locale=locale())


def percent(share: float) -> str:
    return format_percent(share, locale=locale())


def duration(seconds: int) -> str:
    """Return `1 hour 15 minutes`, `24 hours`, `3 days 2 hours` or `2 weeks`."""
    if seconds % WEEK == 0:
        parts = {"week": seconds // WEEK}
    elif seconds >= 2 * DAY:
        parts = {"day": seconds // DAY, "hour": seconds % DAY // HOUR}
    else:
        parts = {"hour": seconds // HOUR, "minute": seconds % HOUR // MINUTE}
    said = (format_unit(n, f"duration-{unit}", locale=locale()) for unit, n in parts.items() if n)
    return " ".join(said)


def brief_duration(seconds: int) -> str:
    """Return `5m` or `12h`, for a whole number of minutes or of hours."""
    count, unit = (seconds // HOUR, "hour") if seconds >= HOUR else (seconds // MINUTE, "minute")
    return format_unit(count, f"duration-{unit}", "narrow", locale=locale())


def zone_name(zone: ZoneInfo) -> str:
    """Return `New York`, `UTC` or `GMT+02:00`."""
    if zone.key == "UTC":
        return zone.key
    if zone.key.startswith("Etc/"):
        return get_timezone_gmt(datetime.fromtimestamp(0, zone), locale=locale())
    return get_timezone_location(zone, locale(), return_city=True)


def clock(zone: ZoneInfo, now: int) -> str:
    """Return `15:04`, the time that it is now in the zone."""
    return format_skeleton("Hm", datetime.fromtimestamp(now, zone), zone, locale=locale())


def utf16_length(text: str) -> int:
    """Return the length with an emoji counted as two, which is the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def relative(moment: int) -> str:
    """Return markup that Discord keeps up to date in each reader's language: `in 4 minutes`."""
    return f"<t:{moment}:R>"


@cached_per_language(64)
def _list_pattern(count: int) -> str:
    return format_list(["{}"] * count, locale=locale())
