"""The question about a person's time zone, and the setting that moves their night."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.model.people import Preferences
from bot.text import nights as text
from bot.text.formats import clock, zone_name
from bot.text.settings import time_zone
from cogs.buttons import Button, Menu, Option, in_rows
from cogs.message import Screen, Section
from cogs.taps.base import PENDING
from cogs.taps.personal import NO_NIGHT, ChooseNight, ChooseZone

_BUTTONS, _PER_ROW = 16, 4  # which leaves a row for the menu
_BEDTIMES = (*range(18, 24), *range(18))


def what_time(zones: Sequence[ZoneInfo], now: int) -> Screen:
    """Offer the time in each zone, given the likeliest first. The rarer ones are in a menu."""

    def by_clock(some: Sequence[ZoneInfo]) -> list[ZoneInfo]:
        return sorted(some, key=lambda zone: datetime.fromtimestamp(now, zone).time())

    buttons = [Button(clock(z, now), ChooseZone(z.key)) for z in by_clock(zones[:_BUTTONS])]
    rarer = [
        Option(zone.key, clock(zone, now), zone_name(zone)) for zone in by_clock(zones[_BUTTONS:])
    ]
    menu = Menu(text.ANOTHER_TIME(), ChooseZone(PENDING), rarer)
    return Screen(text.WHAT_TIME(), rows=[*in_rows(buttons, _PER_ROW), menu])


def night(preferences: Preferences) -> Screen:
    bedtime = preferences.bedtime
    choices = [Option(str(hour), text.hours(hour), chosen=hour == bedtime) for hour in _BEDTIMES]
    choices.append(Option(NO_NIGHT, text.NO_NIGHT(), chosen=bedtime is None))
    lines = [text.setting(bedtime), time_zone(preferences.time_zone), text.what_a_night_does()]
    return Screen(
        sections=[Section(text.MY_NIGHT(), "\n".join(lines))],
        rows=[Menu(text.MY_NIGHT(), ChooseNight(PENDING), choices)],
    )
