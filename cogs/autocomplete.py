"""Answering an autocomplete within Discord's limits."""

from collections.abc import Mapping

from discord import app_commands

from bot.text.suggestions import narrowed, with_value

MOST_SUGGESTIONS = 25
Choices = list[app_commands.Choice[str]]


def suggested(labels: Mapping[str, str]) -> Choices:
    """Return a choice for each value, with a label that can be read if Discord sends it back."""
    choices = [
        app_commands.Choice(name=with_value(label, value), value=value)
        for value, label in labels.items()
    ]
    return choices[:MOST_SUGGESTIONS]


def suggested_matches(labels: dict[str, str], typed: str) -> Choices:
    """Return a choice for each value that matches what is typed so far."""
    return suggested(dict(narrowed(labels, typed)))
