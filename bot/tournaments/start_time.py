"""Reading when a tournament is to start. It is slow, so call it off the event loop."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from bot.engine.refusal import Refusal
from bot.model.timing import DAY, MINUTE
from bot.parsing import time_zones
from bot.text.tournament_refusals import TournamentReason
from bot.tournaments.time_wordings import reworded

MOST_DAYS_AHEAD = 90
# What "now" is taken to mean. With no wait, the first four to sign up would start without the rest.
SHORTEST_SIGN_UP = 5 * MINUTE

_NOW = re.compile(
    "(right )?now|right away|immediately|asap"
    "|jetzt( gleich| sofort)?|sofort|gleich"
    "|(ahora|ya)( mismo)?|ahorita"
    "|maintenant|tout de suite|immédiatement"
    "|agora( mesmo)?|já"
)
_DISCORD_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
_YEAR_FIRST = re.compile(r"\b\d{4}[-/.]\d")
_DAY_AND_MONTH = re.compile(r"\b\d{1,2}[-/]\d{1,2}\b")
_ONLY_A_TIME = re.compile(r"(?:(?:at|um|a las|à|às) )?\d{1,2}(?:[:h]\d\d|(?:[:.]\d\d)? ?[ap]m)")
_MORNING_OR_EVENING = re.compile(r"(?<![\d:+-])(?:[1-9]|1[01]):\d\d(?![\d:]|\s*[ap]\.?m)")
_SHORT_ZONE_NAME = re.compile(r"(.+) ([a-z]{1,3}[tz])")
_TWELVE_HOUR_LANGUAGES = ("en", "es")


def means_now(typed: str) -> bool:
    """Whether this asks, in any of the bot's languages, for a start at once."""
    return bool(_NOW.fullmatch(" ".join(typed.lower().strip(" .!¡").split())))


def read_start(typed: str, now: datetime, language: str) -> int:
    """Return the moment that was typed, in `now`'s time zone and this language or English.

    Refuses what is unreadable, could mean two moments, is past, or is too far ahead.
    """
    words, language = " ".join(typed.lower().split()), language[:2]
    if stamp := _DISCORD_TIMESTAMP.fullmatch(words):
        moments = {int(stamp[1])}
    else:
        words, now = _in_the_zone_named(words, now)
        words = reworded(words, language)
        moments = set(_moments(typed, words, now, language))
    if not moments:
        raise Refusal(TournamentReason.UNREADABLE_TIME, typed=typed)
    ahead = sorted(moment for moment in moments if moment > now.timestamp())
    if not ahead:
        raise Refusal(TournamentReason.PAST_TIME, moment=max(moments))
    near = [moment for moment in ahead if moment <= now.timestamp() + MOST_DAYS_AHEAD * DAY]
    if not near:
        raise Refusal(TournamentReason.DISTANT_TIME, moment=ahead[0], days=MOST_DAYS_AHEAD)
    if len(near) > 1:
        raise Refusal(TournamentReason.TWO_DATES, one=near[0], other=near[1])
    if language in _TWELVE_HOUR_LANGUAGES and _MORNING_OR_EVENING.search(words):
        raise Refusal(TournamentReason.MORNING_OR_EVENING, typed=typed)
    return near[0]


def _in_the_zone_named(words: str, now: datetime) -> tuple[str, datetime]:
    """Take a name such as EST off the words, and move `now` to that zone.

    To dateparser it is a fixed offset, which is an hour out in summer.
    """
    found = _SHORT_ZONE_NAME.fullmatch(words)
    if found and (zones := time_zones.named(found[2], "en", int(now.timestamp()))):
        return found[1], now.astimezone(zones[0])
    return words, now


def _moments(typed: str, words: str, now: datetime, language: str) -> Iterator[int]:
    """Yield what the words mean, for each order in which their day and month could be read."""
    orders = ["DMY"]
    if _YEAR_FIRST.search(words):
        orders = ["YMD"]
    elif language == "en" and _DAY_AND_MONTH.search(words):
        orders = ["DMY", "MDY"]
    for order in orders:
        readings = list(_readings(words, now, language, order))
        if not all(has_a_time for _, has_a_time in readings):
            raise Refusal(TournamentReason.NO_TIME_OF_DAY, typed=typed)
        if moments := [moment for moment, _ in readings]:
            ahead = [moment for moment in moments if moment > now.timestamp()]
            yield min(ahead, default=max(moments))


def _readings(words: str, now: datetime, language: str, order: str) -> Iterator[tuple[int, bool]]:
    """Yield the nearest moment and the next, each with whether a time of day was given.

    Asked only for the future, dateparser takes "friday 8pm" on a Friday to be a week away. And
    late on a month's last day, it takes "20:00" to be on the first of that same month.
    """
    from dateparser.date import DateDataParser  # here, since most bots never need its memory

    next_time = ("future", now)
    if _ONLY_A_TIME.fullmatch(words):
        next_time = ("current_period", now + timedelta(days=1))
    for prefer, base in (("current_period", now), next_time):
        parser = DateDataParser(
            languages=list(dict.fromkeys((language, "en"))),
            use_given_order=True,
            settings={
                "DATE_ORDER": order,
                "PREFER_DATES_FROM": prefer,
                "RELATIVE_BASE": base,
                "RETURN_AS_TIMEZONE_AWARE": True,
                "RETURN_TIME_AS_PERIOD": True,
                "TIMEZONE": str(now.tzinfo),
            },
        )
        found = parser.get_date_data(words)
        if found.date_obj:
            yield int(found.date_obj.timestamp()), found.period == "time"
