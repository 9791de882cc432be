"""Learning a time zone: from an option that names one, or by asking what time it is."""

from zoneinfo import ZoneInfo

from discord import app_commands

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.parsing import time_zones
from bot.store import Store
from bot.text import server as text
from bot.text.language import spoken, switch_to
from cogs.autocomplete import MOST_SUGGESTIONS, Choices
from cogs.reply import Reply
from cogs.screens.nights import what_time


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


async def ask_the_time(store: Store, reply: Reply, table: Table) -> None:
    """Ask a player of a game over days for their time zone, if they have none and were never asked.

    Call it after the interaction has had its answer, which would otherwise replace the question.
    """
    own, now = reply.preferences, reply.caller.at
    is_needed = table.timing.is_slow and table.occupant(reply.caller.discord_id)
    if not is_needed or own.time_zone or own.was_asked_the_time or own.bedtime is None:
        return
    switch_to(own.private_language)
    zones = time_zones.one_for_each_time_of_day(ZoneInfo(table.time_zone), spoken(), now)
    await reply.send_private(what_time(zones, now))
    await store.players.mark(reply.caller.discord_id, "was_asked_the_time", True)
