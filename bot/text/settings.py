"""`/settings`: a person's preferences."""

from collections.abc import Callable
from functools import partial
from zoneinfo import ZoneInfo

from bot.model.people import QUIET_SECONDS, HandDelivery, Order
from bot.text import nights
from bot.text.formats import zone_name
from bot.text.language import Message, _, description, languages, native_name
from bot.text.venues import link
from bot.views.menus import SettingsView

TIME_ZONE_CHOICE = description("Your own time zone: a large city or a country, such as New York")

# Translators: a heading.
SETTINGS = Message("Your settings")
# Translators: a button.
MY_SETTINGS = Message("My settings")
# Translators: the name of a menu.
LANGUAGE = Message("Language")
# Translators: buttons in a player's settings.
QUIET_TURNS = Message("Quiet turns", "button; its row of three must fit a phone")
CLEAR_TIME_ZONE = Message("Clear time zone")

FOLLOW_DISCORD = "auto"  # stands for a language's code; menus already sent carry it
AS_IN_DISCORD = Message("Same as Discord", "a language")
# The button for each value of a preference, by the name of the preference's field.
# Translators: buttons in a player's settings, also listed as what is chosen. A hand is of cards.
SETTING_LABELS: dict[str, dict[object, Message]] = {
    "reach": {
        HandDelivery.DM: Message("Hand by DM"),
        HandDelivery.CHANNEL: Message("Channel only"),
    },
    "reminders": {True: Message("Remind me"), False: Message("No reminders")},
    "quiet": {False: Message("Notify each turn"), True: QUIET_TURNS},
    "order": {
        Order.PHASE: Message("Sort for phase"),
        Order.NUMBER: Message("By number"),
        Order.COLOR: Message("By color"),
    },
    "pictures": {True: Message("Pictures"), False: Message("Text only")},
}

_IN_ONE_GAME = {
    HandDelivery.DM: Message("In {channel} your hand comes by DM."),
    HandDelivery.CHANNEL: Message("In {channel} your hand comes in the channel."),
    HandDelivery.DMS_CLOSED: Message(
        "In {channel} your hand comes in the channel, because I can’t DM you."
    ),
    HandDelivery.DM_PENDING: Message(
        "In {channel} your hand comes in the channel, until Discord lets me open your DM."
    ),
}
# Translators: follows "In {channel} your hand comes…", so "it" is the hand.
_IN_A_NEW_GAME = {
    HandDelivery.DM: Message("In a new game it comes by DM."),
    HandDelivery.CHANNEL: Message("In a new game it comes in the channel."),
}


def language_name(language: str) -> str:
    """Return the name of a chosen language. An empty code is the choice to follow Discord."""
    return native_name(language) if language else AS_IN_DISCORD()


def language_labels() -> dict[str, Callable[[], str]]:
    """Return each language that can be chosen, with a function that gives its name."""
    return {
        FOLLOW_DISCORD: AS_IN_DISCORD,
        **{code: partial(native_name, code) for code in languages()},
    }


def body(view: SettingsView) -> str:
    chosen = [
        labels[getattr(view.preferences, name)]()
        for name, labels in SETTING_LABELS.items()
        if name != "reach" or not view.exceptions
    ]
    lines = [_IN_ONE_GAME[how](channel=link(channel_id)) for channel_id, how in view.exceptions]
    if lines:
        lines.append(_IN_A_NEW_GAME[view.preferences.reach]())
    quiet = _(
        "**Quiet turns** are for one sofa or a call: your turn comes silently, and notifies you "
        "only after {seconds} seconds without a move.",
        seconds=QUIET_SECONDS,
    )
    tap = _("*A tap changes it for all your games.*")
    clock = [time_zone(view.preferences.time_zone), nights.setting(view.preferences.bedtime)]
    return "\n".join([*lines, " · ".join(chosen), *clock, quiet, tap])


def time_zone(key: str) -> str:
    if not key:
        return _("**Time zone:** your server’s. `/settings time-zone:` sets your own.")
    return _("**Time zone:** {zone}. Only you see it.", zone=zone_name(ZoneInfo(key)))
