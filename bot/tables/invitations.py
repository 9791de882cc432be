"""Whom a host lets in. Each function returns the changed table or refuses."""

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.tables import seating
from bot.tables.hosting import Caller, require_host

MOST_INVITATIONS = 30  # not yet taken up; limited because each one mentions somebody


def choose_invite_only(table: Table, caller: Caller, invite_only: bool) -> Table:
    require_host(table, caller)
    return replace(table, invite_only=invite_only)


def invite(table: Table, caller: Caller, discord_id: int) -> Table:
    if table.policy.seats_are_drawn:
        raise Refusal(TableReason.SEATS_ARE_DRAWN)
    require_host(table, caller)
    if table.occupant(discord_id):
        raise Refusal(TableReason.GUEST_IS_SEATED)
    if seating.has_no_way_back(table, discord_id):
        raise Refusal(TableReason.GUEST_CANNOT_RETURN)
    if discord_id in table.invited:
        raise Refusal(TableReason.ALREADY_INVITED)
    if len(table.expected) >= MOST_INVITATIONS:
        raise Refusal(TableReason.TOO_MANY_INVITATIONS, limit=MOST_INVITATIONS)
    return replace(table, invited=table.invited | {discord_id})
