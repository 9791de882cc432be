"""A table that follows from an earlier one: a rematch, another sitting, or just the same choices.

Each function returns the new or changed table, or refuses.
"""

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.defaults import Defaults, LastTime
from bot.model.reasons import TableReason
from bot.model.setup import TURNS
from bot.model.table import Occupant, Table
from bot.model.timing import MINUTE
from bot.tables import earlier_seats, hosting, seating, starts
from bot.tables.deadlines import with_timing
from bot.tables.hosting import Caller

# After this the players may have gone, so only the caller is seated. Outages count toward it.
REMATCH_WITHIN = 15 * MINUTE


def rematch(last: Table, caller: Caller) -> Table:
    """Return the same table dealt again or, if the game ended a while ago, a lobby like it."""
    head_starts = {o.player.key: o.head_start for o in last.occupants if o.player and o.head_start}
    table = replace(_lobby_like(last, caller), last_time=LastTime(head_starts=head_starts))
    enough = table.seats >= table.setup.rules.min_seats
    return hosting.deal(table) if (_is_prompt(last, caller) or last.solo) and enough else table


def next_sitting(last: Table, caller: Caller) -> Table:
    """Return a lobby that continues a game. A solo game needs none, and is dealt."""
    table = _with_returning_computers(_continuing(_lobby_like(last, caller), last))
    return hosting.deal(table) if last.solo else table


def continue_here(lobby: Table, caller: Caller, last: Table) -> Table:
    """Make a lobby the next sitting of a game. Its people stay, and the computers return."""
    hosting.require_lobby_host(lobby, caller)
    if lobby.continues:
        return lobby
    people = [replace(o, seat=0, head_start=0) for o in lobby.occupants if o.player]
    table = _with_choices(replace(lobby, occupants=tuple(people[:1])), _carried_on(lobby, last))
    if lobby.invite_only or last.invite_only:
        table = replace(table, invite_only=True, invited=lobby.invited | _invited_again(last))
    table = _continuing(table, last)
    for each in people[1:]:
        table = seating.seated_in_lobby(table, each)
    return _with_returning_computers(table)


def same_as_last_time(lobby: Table, caller: Caller) -> Table:
    if (choices := lobby.last_time.choices) is None:
        raise Refusal(TableReason.UNKNOWN_BUTTON)
    return _with_choices(hosting.change_setup(lobby, caller, lambda _: choices.setup), choices)


def last_time(latest: list[Table], cut_short: list[Table], usual: Defaults) -> LastTime:
    """Return what to offer a host, given their latest game and those that ended on a last round."""
    unusual = (each.choices for each in latest if not each.choices.plays_like(usual))
    unfinished = next(filter(starts.can_be_continued, cut_short), None)
    return LastTime(
        choices=next(unusual, None),
        unfinished=unfinished.id if unfinished else 0,
        unfinished_at=unfinished.changed_at if unfinished else 0,
    )


def _continuing(lobby: Table, last: Table) -> Table:
    if not starts.can_be_continued(last):
        raise Refusal(TableReason.NOTHING_TO_CONTINUE)
    return replace(lobby, continues=last.id, earlier=last, last_time=LastTime())


def _with_returning_computers(lobby: Table) -> Table:
    lobby = seating.seated_in_order(lobby, (each for each in lobby.occupants if each.player))
    for computer in earlier_seats.returning_computers(lobby):
        lobby = seating.add_computer(lobby, computer.level)
    return lobby


def _carried_on(lobby: Table, last: Table) -> Defaults:
    """Return the last game's choices, but for a clock or all-at-once play that the lobby chose."""
    setup, own = last.setup, lobby.choices
    if own.setup.rules.at_once and setup.can_be_at_once:
        setup = setup.with_rule(TURNS, "at-once")
    if own.length or lobby.timing.is_slow:
        return replace(own, setup=setup)
    timer = own.timer if own.timer_is_chosen and not last.timing.is_slow else None
    return replace(last.choices, setup=setup).with_options(length=None, timer=timer)


def _with_choices(lobby: Table, choices: Defaults) -> Table:
    return with_timing(
        replace(lobby, setup=choices.setup),
        timer=choices.timer,
        timer_is_chosen=choices.timer_is_chosen,
        length=choices.length,
    )


def _is_prompt(last: Table, caller: Caller) -> bool:
    return caller.at - last.changed_at <= REMATCH_WITHIN


def _lobby_like(last: Table, caller: Caller) -> Table:
    """Return a lobby with a game's choices and computers, and those of its people still there."""
    if last.policy.next_game_in:
        raise Refusal(TableReason.NO_REMATCH, channel=last.policy.next_game_in)
    if (me := last.occupant(caller.discord_id)) is None:
        raise Refusal(TableReason.NOT_ITS_PLAYER)
    assert me.player
    present = [o for o in last.occupants if o.player and o.player.discord_id and not o.away]
    present = present if _is_prompt(last, caller) else []
    staying = [o for o in last.occupants if o == me or not o.player or o in present]
    return seating.seated_in_order(
        replace(
            hosting.new_table(last.guild_id, last.channel_id, last.choices, me.player),
            channel_name=last.channel_name,
            time_zone=last.time_zone,
            parent_channel_id=last.parent_channel_id,
            invite_only=last.invite_only,
            invited=_invited_again(last) if last.invite_only else frozenset(),
        ),
        (
            Occupant(o.seat, o.player, o.reach, level=o.level, head_start=o.head_start)
            for o in staying
        ),
    )


def _invited_again(last: Table) -> frozenset[int]:
    """Return whom the next game invites: those invited before, and all who were not kicked."""
    players = (o.player for o in last.occupants + last.leavers if o.player and not o.kicked)
    return last.invited | {player.discord_id for player in players if player.discord_id}
