"""A person's settings."""

from bot.text import settings as text
from bot.text import words
from bot.text.nights import MY_NIGHT
from bot.views.menus import SettingsView
from cogs.buttons import Button, Menu, Option, style_for
from cogs.message import Screen, Section
from cogs.taps.base import PENDING
from cogs.taps.personal import ChangeSetting, ChooseLanguage, ClearTimeZone, ShowNight


def settings(view: SettingsView) -> Screen:
    def holds_everywhere(name: str, value: object) -> bool:
        """Whether the preference has this value, in each of the person's games as well."""
        excepted = name == "reach" and view.exceptions
        return value == getattr(view.preferences, name) and not excepted

    def choices(name: str) -> list[Button]:
        return [
            Button(
                label(), ChangeSetting(name, str(value)), style_for(holds_everywhere(name, value))
            )
            for value, label in text.SETTING_LABELS[name].items()
        ]

    language = view.preferences.language or text.FOLLOW_DISCORD
    languages = [
        Option(code, words.labeled(text.LANGUAGE(), name()), chosen=code == language)
        for code, name in text.language_labels().items()
    ]
    # A message has five rows, so quiet turns is one button, which is lit while they are on.
    quiet = view.preferences.quiet
    switch = Button(text.QUIET_TURNS(), ChangeSetting("quiet", str(not quiet)), style_for(quiet))
    rows = [
        choices("reach"),
        [*choices("reminders"), switch],
        choices("order"),
        [*choices("pictures"), Button(MY_NIGHT(), ShowNight())],
    ]
    if view.preferences.time_zone:
        rows[-1].append(Button(text.CLEAR_TIME_ZONE(), ClearTimeZone()))
    return Screen(
        sections=[Section(text.SETTINGS(), text.body(view))],
        rows=[*rows, Menu(text.LANGUAGE(), ChooseLanguage(PENDING), languages)],
    )
