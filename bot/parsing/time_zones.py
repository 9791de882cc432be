"""Time zones as people name them: by a city, a country, a short name or an offset from UTC."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from babel import Locale
from babel.core import get_global
from msgspec import Struct

from bot.parsing.spelling import spelling, visible
from bot.parsing.word_files import Table, languages_read, word_files

_REGIONS = (
    *("Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/"),
    *("Australia/", "Europe/", "Indian/", "Pacific/"),
)
_OFFSET = re.compile(
    r"(?:utc|gmt)?\s*([+\N{MINUS SIGN}–-])\s*([0-9]{1,2})(?:[:.h]?([03]0|45)|[.,](5|75))?",
    re.IGNORECASE,
)
_WIDEST_OFFSET = timedelta(hours=14)


class _ZoneFile(Struct, frozen=True, forbid_unknown_fields=True):
    """What the tz database and CLDR lack. The comments in `zones.toml` explain each table."""

    names: Table
    rivals: Table
    offsets: dict[str, str]
    likeliest: dict[str, list[str]]


def named(typed: str, language: str, now: int) -> list[ZoneInfo]:
    """Return the zones that have exactly this name, keeping one of any whose clocks agree."""
    if typed.startswith("Etc/") and typed in _zone_keys():  # as suggested for an offset
        return [ZoneInfo(typed)]
    if (offset := offset_in(typed)) is not None:
        key = _key_for(offset)
        return [ZoneInfo(key)] if key in _zone_keys() else []
    return _one_per_clock(_keys_by_name(language).get(_name_spelling(typed), []), now)


def suggested(typed: str, language: str, now: int, most: int) -> list[ZoneInfo]:
    """Return the zones with this name, and then those with a word that starts with it."""
    wanted = _name_spelling(typed)
    keys = [zone.key for zone in named(typed, language, now)]
    if offset_in(typed) is None:
        for name, its_keys in _keys_by_name(language).items():
            if f" {wanted}" in f" {name}":
                keys += its_keys
    return [ZoneInfo(key) for key in list(dict.fromkeys(keys))[:most]]


def one_for_each_time_of_day(home: ZoneInfo, language: str, now: int) -> list[ZoneInfo]:
    """Return a zone for each time that it commonly is now, the likeliest first.

    Of zones whose clocks agree at present, it is `home` or else the likeliest for the language.
    """
    listed = _zone_file().likeliest
    keys = [*filter(_is_a_place, [home.key]), *listed.get(language, ()), *listed["anyone"]]
    by_time: dict[time, ZoneInfo] = {}
    for zone in map(ZoneInfo, keys):
        by_time.setdefault(datetime.fromtimestamp(now, zone).time(), zone)
    return list(by_time.values())


def is_a_key(key: str) -> bool:
    """Whether this is a zone's exact key in the tz database, such as `Europe/Lisbon`."""
    return key in _zone_keys()


def meant_from(home: tzinfo, typed: str, language: str, now: int) -> list[tzinfo]:
    """Return the zones that a name can mean to people who live in `home`: IST is India's there."""
    name = _name_spelling(typed)
    if name.upper() in {moment.tzname() for moment in _coming_year(home, now)}:
        # All summer, some in Britain say GMT for their own clock, and some for UTC.
        return [home, UTC] if name == "gmt" else [home]
    region = str(home).partition("/")[0]
    rivals = (key for key in _zone_file().rivals.get(name, ()) if key.startswith(f"{region}/"))
    keys = [*_keys_by_name(language)[name], *rivals]
    return [home] if str(home) in keys else list(_one_per_clock(keys, now))


def offset_in(typed: str) -> timedelta | None:
    """Return the offset in a text such as `UTC+5:30`, `GMT-3` or `+0200`, if that is what it is."""
    if not (found := _OFFSET.fullmatch(typed.strip())):
        return None
    sign, hours, minutes, fraction = found.groups(default="0")
    offset = timedelta(hours=float(f"{hours}.{fraction}"), minutes=int(minutes))
    if offset > _WIDEST_OFFSET:
        return None
    return offset if sign == "+" else -offset


def is_a_name(typed: str, language: str) -> bool:
    """Whether the text names at least one zone, in English or in this language."""
    return _name_spelling(typed) in _keys_by_name(language)


def is_well_known(typed: str, language: str) -> bool:
    """Whether a name can hardly be anything but a zone's, unlike Christmas, Jordan or Reunion."""
    return "/" in typed or _name_spelling(typed) in _keys_by_listed_name(language)


def writes_month_first(zone: tzinfo) -> bool | None:
    """Whether people in a zone write 4/5 for April 5, or None if the zone does not tell."""
    country = get_global("zone_territories").get(str(zone), "001")
    return None if country in ("001", "CA", "PH") else country == "US"


def _key_for(offset: timedelta) -> str | None:
    """Return the key of the zone that stands for an offset from UTC, if there is one."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        return f"Etc/GMT{-hours:+d}"  # the tz database writes its offsets with the opposite sign
    listed = _zone_file().offsets.items()
    return next((key for each, key in listed if offset_in(each) == offset), None)


@cache
def _zone_file() -> _ZoneFile:
    return msgspec.toml.decode((files("bot.parsing") / "zones.toml").read_bytes(), type=_ZoneFile)


@cache
def _zone_keys() -> frozenset[str]:
    return frozenset(available_timezones())


@cache
def _keys_by_listed_name(language: str) -> dict[str, list[str]]:
    """Return the keys for each name in `zones.toml`, or in this language's word file."""
    names: dict[str, list[str]] = defaultdict(list)
    translated = (word_files()[each].zones for each in languages_read(language))
    for table in (_zone_file().names, *translated):
        for key, listed in table.items():
            for name in listed:
                names[_name_spelling(name)].append(key)
    return dict(names)


@cache
def _keys_by_name(language: str) -> dict[str, list[str]]:
    """Return the keys of the zones that each name stands for, in English or in this language."""
    names: dict[str, list[str]] = defaultdict(list)
    for key in sorted(filter(_is_a_place, _zone_keys())):
        names[_name_spelling(key)].append(key)
        names[_name_spelling(key.rpartition("/")[2])].append(key)
    for locale in map(Locale.parse, ("en", language)):
        for key, wording in locale.time_zones.items():
            if "city" in wording and _is_a_place(key):
                names[_name_spelling(wording["city"])].append(key)
        for country, keys in get_global("territory_zones").items():
            if name := locale.territories.get(country):
                names[_name_spelling(name)] += filter(_is_a_place, keys)
    names["usa"] = names["us"] = names["united states"]
    listed = _keys_by_listed_name(language)
    return listed | {name: keys for name, keys in names.items() if keys and name not in listed}


def _is_a_place(key: str) -> bool:
    return key in _zone_keys() and key.startswith(_REGIONS)


def _one_per_clock(keys: Iterable[str], now: int) -> list[ZoneInfo]:
    """Return these zones, without any whose clock agrees with an earlier one's all year."""
    zones = list(map(ZoneInfo, dict.fromkeys(keys)))
    if len(zones) == 1:
        return zones
    clocks: dict[tuple[timedelta | None, ...], ZoneInfo] = {}
    for zone in zones:
        clocks.setdefault(tuple(each.utcoffset() for each in _coming_year(zone, now)), zone)
    return list(clocks.values())


def _coming_year(zone: tzinfo, now: int) -> list[datetime]:
    """Return one moment a week for a year, on the zone's clock."""
    today = datetime.fromtimestamp(now, UTC)
    return [(today + timedelta(weeks=week)).astimezone(zone) for week in range(53)]


def _name_spelling(name: str) -> str:
    """Return a name with no capitals, accents or punctuation, nor an ending such as "time"."""
    words = " ".join(re.findall(r"[^\W_]+", spelling(visible(name))))
    return re.sub(r"^us (?=\w)|( standard| daylight| summer)? time( zone)?$", "", words)
