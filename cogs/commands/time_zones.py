"""An option that names a time zone, as `/settings` and `/server time-zone` both have."""

from zoneinfo import ZoneInfo

from discord import app_commands

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.parsing import time_zones
from bot.text import server as text
from bot.text.language import spoken
from cogs.autocomplete import MOST_SUGGESTIONS, Choices


def read_zone(typed: str, now: int) -> ZoneInfo:
    """Return the one zone that was typed or picked, or refuse."""
    match time_zones.named(text.key_in(typed), spoken(), now):
        case [zone]:
            return zone
        case []:
            raise Refusal(TableReason.UNKNOWN_ZONE, typed=typed)
        case _:
            raise Refusal(TableReason.SEVERAL_ZONES, typed=typed)


def suggested_zones(typed: str, now: int) -> Choices:
    return [
        app_commands.Choice(name=text.zone_label(zone, now), value=zone.key)
        for zone in time_zones.suggested(typed, spoken(), now, MOST_SUGGESTIONS)
    ]
