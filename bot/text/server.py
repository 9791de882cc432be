"""What `/server` says of a server's defaults, time zone and language, and dates in that zone."""

from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.model import calendar
from bot.model.defaults import Defaults
from bot.model.setup import TURNS
from bot.model.timing import LENGTHS
from bot.text import commands, house, options, settings, timing
from bot.text.formats import clock, zone_name
from bot.text.language import _, description, locale

TIME_ZONE = description("See or set the time zone in which weeks, months and seasons turn")
TIME_ZONE_CHOICE = description("A large city or a country, such as New York or Germany")


def defaults(chosen: Defaults) -> str:
    key = next(key for key, seconds in LENGTHS.items() if seconds == chosen.length)
    edition, rules = chosen.setup.edition, chosen.setup.rules
    return "\n".join(
        [
            _("New games here start with:"),
            _("**Rules:** {rules}", rules=house.title(edition, rules.in_turn)),
            _("**Turns:** {turns}", turns=house.wording(TURNS, rules).name()),
            timing.timer_setting(chosen.timer),
            options.hints_setting(chosen.hints),
            _("**Length:** {length}", length=commands.length(key)),
        ]
    )


def day(moment: int, zone: ZoneInfo) -> str:
    """Return `25 Dec 2026`: the date in the server's zone, and so the same for every reader."""
    return format_date(calendar.day_of(moment, zone), locale=locale())


def zone_label(zone: ZoneInfo, now: int) -> str:
    """Return `New York · 15:04 (America/New_York)`, from which `key_in` reads the key."""
    return f"{zone_name(zone)} · {clock(zone, now)} ({zone.key})"


def key_in(sent: str) -> str:
    """Return the key in a label that Discord sent back, or else the text as it was typed."""
    return sent.rpartition("(")[2].rstrip(") ") if " · " in sent else sent


def time_zone(zone: ZoneInfo, now: int) -> str:
    return _(
        "**Time zone:** {zone}, where it is now {time}.\n"
        "This server’s daily deal, weeks, months and seasons turn at midnight there.",
        zone=zone_name(zone),
        time=clock(zone, now),
    )


def language(code: str) -> str:
    if not code:
        return _(
            "Public messages are in this server’s Discord language or, if it has set none, in that "
            "of whoever opened the game or tournament."
        )
    return _("**Language of public messages:** {language}", language=settings.language_name(code))
