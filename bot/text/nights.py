"""Nights: the question about a person's time zone, and the setting that moves their night."""

from datetime import time

from babel.dates import format_skeleton

from bot.model.night import NIGHT_HOURS
from bot.text.language import Message, _, locale

# Translators: a button, a heading and a menu: the hours in which the player is not notified.
MY_NIGHT = Message("My night")
# Translators: a choice in the menu "My night".
NO_NIGHT = Message("No night: notify me at any hour")

ANOTHER_TIME = Message("Another time", "a time of day")
WHAT_TIME = Message(
    "🌙 **What time is it for you?** This game takes days, and I won’t wake you for it. Nobody "
    "else sees your answer."
)


def hours(bedtime: int) -> str:
    """Return `22:00 to 08:00`."""
    begins, ends = (_hour(hour % 24) for hour in (bedtime, bedtime + NIGHT_HOURS))
    # Translators: a night's hours, such as "22:00 to 08:00".
    return _("{begins} to {ends}", begins=begins, ends=ends)


def setting(bedtime: int | None) -> str:
    if bedtime is None:
        return _("**Night:** off.")
    return _("**Night:** {hours}, in games over days.", hours=hours(bedtime))


def what_a_night_does() -> str:
    return _(
        "In your night, your turn comes silently and your clock stands still. You can play all "
        "the same, and you are notified in the morning if you haven’t."
    )


def _hour(hour: int) -> str:
    return format_skeleton("Hm", time(hour), locale=locale())
