"""Taps about a person's own settings and data."""

from bot.parsing.time_zones import is_a_key
from bot.text.settings import SETTING_LABELS, language_labels
from cogs.taps.base import Tap

NO_NIGHT = "off"


class ShowSettings(Tap, frozen=True):
    """Show the caller's settings."""

    action = "settings"
    routine = True


class ChangeSetting(Tap, frozen=True):
    """Give one preference another value."""

    action = "setting"
    name: str
    written: str  # the value, as `str` writes it

    @property
    def value(self) -> object:
        """The value that is written in the id, or None if the preference has no such value."""
        values = SETTING_LABELS.get(self.name, {})
        return next((value for value in values if str(value) == self.written), None)

    def is_valid(self) -> bool:
        return self.value is not None


class ChooseLanguage(Tap, frozen=True):
    """Choose the language that the caller reads."""

    action = "language"
    code: str

    def is_valid(self) -> bool:
        return self.code in language_labels()


class ClearTimeZone(Tap, frozen=True):
    """Forget the caller's own time zone."""

    action = "clear-time-zone"


class ChooseZone(Tap, frozen=True):
    """Answer what time it is, with a zone in which it is that time."""

    action = "zone"
    key: str

    def is_valid(self) -> bool:
        return is_a_key(self.key)


class ShowNight(Tap, frozen=True):
    """Show the caller's night."""

    action = "my-night"


class ChooseNight(Tap, frozen=True):
    """Move the caller's night, or switch it off."""

    action = "night"
    bedtime: str  # an hour, or NO_NIGHT

    def is_valid(self) -> bool:
        return self.bedtime in (NO_NIGHT, *map(str, range(24)))


class DeleteData(Tap, frozen=True):
    """Erase all that is kept about the caller."""

    action = "delete-data"


class KeepData(Tap, frozen=True):
    """Keep the caller's data after all."""

    action = "keep-data"
