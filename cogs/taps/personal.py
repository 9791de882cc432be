"""Taps about a person's own settings and data."""

from bot.text.settings import SETTING_LABELS, language_labels
from cogs.taps.base import Tap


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


class DeleteData(Tap, frozen=True):
    """Erase all that is kept about the caller."""

    action = "delete-data"


class KeepData(Tap, frozen=True):
    """Keep the caller's data after all."""

    action = "keep-data"
