"""Translating the command picker. The names of commands and options stay English."""

from collections.abc import Callable, Mapping
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.text.language import ENGLISH, nearest, speaking, translate_description

_DESCRIPTIONS = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
)


def choices(labels: Mapping[Any, Callable[[], str]]) -> list[app_commands.Choice[str]]:
    """Return an option's choices, from each value and a function that returns its label."""
    return [
        app_commands.Choice(name=app_commands.locale_str(say(), say=say), value=str(value))
        for value, say in labels.items()
    ]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if nearest(locale.value) == ENGLISH:
            return None
        translation = string.message
        with speaking(locale.value):
            if say := string.extras.get("say"):
                translation = say()
            elif context.location in _DESCRIPTIONS:
                translation = translate_description(string.message)
        # Discord ignores one that equals the default, and may not give it back.
        return None if translation == string.message else translation
