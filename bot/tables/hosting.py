"""Running a table, and who may. Each function returns the changed table or refuses."""

import secrets
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.amendments import SetLastRound
from bot.engine.play import new_game
from bot.engine.refusal import Refusal
from bot.model.defaults import Defaults, LastTime, with_length
from bot.model.people import HandDelivery, Level, Player
from bot.model.reasons import TableReason
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from bot.model.timing import MINUTE, Pause, Timing
from bot.tables import earlier_seats, seating, starts, teams
from bot.tables.deadlines import with_timing

# Once a table has not changed for this long, any player may start it, or give it a turn timer.
PATIENCE = 5 * MINUTE
MOST_INVITATIONS = 30  # not yet taken up; limited because each one mentions somebody


class Caller(Struct, frozen=True):
    """Who is asking for a change, and when."""

    discord_id: int
    at: int
    moderator: bool = False


def new_table(guild_id: int, channel_id: int, defaults: Defaults, host: Player) -> Table:
    """Return a lobby that is not stored yet. A solo game has guild 0, and its DM as its channel."""
    reach = host.preferences.reach if guild_id else HandDelivery.DM
    return Table(
        id=0,
        guild_id=guild_id,
        channel_id=channel_id,
        setup=defaults.setup,
        host=host.key,
        occupants=(Occupant(0, host, reach),),
        timing=Timing(
            defaults.timer, length=defaults.length, timer_is_chosen=defaults.timer_is_chosen
        ),
        hints=defaults.hints,
        language=host.preferences.private_language,
    )


def deal(table: Table) -> Table:
    # A continued game cannot become Solitaire, whose score is that of one sitting.
    if table.seats < (2 if table.earlier else table.setup.rules.min_seats):
        raise Refusal(TableReason.TOO_FEW_SEATS)
    table = starts.in_earlier_order(table)
    game = new_game(table.setup.rules, table.seats, new_seed(), starts.opening_of(table))
    return replace(
        table,
        status=Status.PLAYING,
        game=SealedGame(game),
        computer_numbers=earlier_seats.computer_numbers(table),
        earlier=None,
        last_time=LastTime(),
    )


def new_seed() -> str:
    return secrets.token_hex(16)


def start(table: Table, caller: Caller) -> Table:
    _require_moderator_if_moderated(table, caller)
    seating.require_lobby(table)
    _require_host_or_patience(table, caller)
    return deal(table)


def add_computer(table: Table, caller: Caller, level: Level, seen: int | None) -> Table:
    """Seat a computer, unless their number has changed from what the caller has `seen`."""
    require_host(table, caller)
    if seen not in (None, len(table.computers)):
        return table
    return seating.add_computer(table, level)


def remove_computer(table: Table, caller: Caller, seen: int) -> Table:
    require_lobby_host(table, caller)
    return seating.leave(table, table.computers[-1]) if 0 < seen == len(table.computers) else table


def choose_level(table: Table, caller: Caller, level: Level) -> Table:
    require_lobby_host(table, caller)
    for computer in table.computers:
        table = table.changing(computer, level=level)
    return table


def change_setup(table: Table, caller: Caller, change: Callable[[Setup], Setup]) -> Table:
    require_lobby_host(table, caller)
    changed = replace(table, setup=change(table.setup))
    if table.earlier and changed.setup.rules.in_turn != table.setup.rules.in_turn:
        raise Refusal(TableReason.RULES_ARE_CARRIED_ON)
    same_teams = changed.setup.rules.per_seat == table.setup.rules.per_seat
    return changed if same_teams else teams.regroup(changed)


def give_head_start(table: Table, caller: Caller, discord_id: int, phases: int) -> Table:
    """Start a person's seat so many phases ahead, or with 0 level with the rest."""
    require_lobby_host(table, caller)
    if not starts.takes_head_starts(table):
        raise Refusal(TableReason.NO_HEAD_STARTS)
    if (chosen := table.occupant(discord_id)) is None:
        raise Refusal(TableReason.NOT_AT_THE_TABLE)
    for each in table.at(chosen.seat):
        table = table.changing(each, head_start=phases if each == chosen else 0)
    return table


def choose_timer(table: Table, caller: Caller, timer: int) -> Table:
    """Set the turn timer. With none, a player kept waiting may set one of `PATIENCE` or more."""
    untimed = table.game and not table.timing.timer
    if untimed and timer >= PATIENCE and not table.waits_on(caller.discord_id):
        _require_host_or_patience(table, caller)
    else:
        require_host(
            table, caller, TableReason.HOST_SETS_TIMER if untimed else TableReason.HOST_ONLY
        )
    return with_timing(table, timer=timer, timer_is_chosen=True)


def choose_length(table: Table, caller: Caller, length: int, over_days: bool = False) -> Table:
    """Set about how many seconds the game is to take or, with 0, the full game at that pace."""
    require_lobby_host(table, caller)
    return replace(table, timing=with_length(table.timing, length, over_days))


def add_time(table: Table, caller: Caller, seen: int) -> Table:
    """Lengthen the game, counting from now if it has overrun, and take back any last round.

    It does nothing if more has been added than the caller has `seen`.
    """
    require_host(table, caller)
    if seen != table.timing.added:
        return table
    table = take_back_last_round(table, caller)
    timing = table.timing
    if not timing.time_allowed:
        return table
    overrun = max(0, timing.stopwatch.reading(caller.at) - timing.time_allowed)
    return with_timing(table, added=timing.added + overrun + timing.more_time)


def allow_hints(table: Table, caller: Caller, hints: bool) -> Table:
    require_host(table, caller)
    return replace(table, hints=hints)


def kick(table: Table, caller: Caller, discord_id: int) -> Table:
    """Remove a player or, if they have yet to sit down, take back their invitation."""
    require_host(table, caller)
    if discord_id in table.pending_invitees:
        return seating.uninvite(table, discord_id)
    if table.occupant(discord_id) is None:
        raise Refusal(TableReason.NOT_AT_THE_TABLE)
    if discord_id == caller.discord_id:
        raise Refusal(TableReason.KICKING_YOURSELF)
    return seating.kick(table, discord_id)


def pause(table: Table, caller: Caller) -> Table:
    _require_moderator_if_moderated(table, caller)
    _require_playing(table, caller)
    if table.timing.pause:
        return table
    # Resuming gives a full turn, so pausing again and again would stall the table for ever.
    if table.timing.paused_turn == table.turn and table.timing.timer and not caller.moderator:
        raise Refusal(TableReason.PAUSED_ONCE)
    return with_timing(table, pause=Pause.ASKED, paused_turn=table.turn)


def resume(table: Table, caller: Caller) -> Table:
    _require_playing(table, caller)
    if not table.present:
        raise Refusal(TableReason.EVERYONE_AWAY)
    return with_timing(table, pause=None)


def finish_after_round(table: Table, caller: Caller) -> Table:
    return _set_last_round(table, caller, True)


def take_back_last_round(table: Table, caller: Caller) -> Table:
    """Play on after this round. If time is short, the next deal is called the last instead."""
    return _set_last_round(table, caller, False)


def _set_last_round(table: Table, caller: Caller, last: bool) -> Table:
    require_host(table, caller)
    if table.game is None:
        raise Refusal(TableReason.NOT_STARTED)
    if table.game.last_round == last:
        return table
    taken_back_in = table.timing.taken_back_in if last else table.round
    return with_timing(
        table.amended(SetLastRound(last)), time_is_up=False, taken_back_in=taken_back_in
    )


def end(table: Table, caller: Caller) -> Table:
    require_host(table, caller)
    return replace(table, status=Status.ABANDONED)


def close_lobby(table: Table, caller: Caller) -> Table:
    """Close a lobby. Unlike `end`, a late tap on this cannot end a game that has been dealt."""
    seating.require_lobby(table)
    return end(table, caller)


def may_host(table: Table, caller: Caller) -> bool:
    """Whether the caller is the host, a moderator or, in play, the host's partner."""
    if table.policy.moderated:
        return caller.moderator
    host = _host(table)
    # Partners share one clock, so a silent host never goes away. Their partner stands in.
    theirs, own = table.occupant(host.discord_id), table.occupant(caller.discord_id)
    partner = bool(table.game and own and theirs and own.seat == theirs.seat)
    return caller.discord_id == host.discord_id or caller.moderator or partner


def require_host(
    table: Table, caller: Caller, otherwise: TableReason = TableReason.HOST_ONLY
) -> None:
    _require_moderator_if_moderated(table, caller)
    if not may_host(table, caller):
        raise Refusal(otherwise, host=_host(table).name, minutes=PATIENCE // MINUTE)


def _require_moderator_if_moderated(table: Table, caller: Caller) -> None:
    if table.policy.moderated and not caller.moderator:
        raise Refusal(TableReason.MODERATED_TABLE)


def _host(table: Table) -> Player:
    return next(player for player in table.players if player.key == table.host)


def require_lobby_host(table: Table, caller: Caller) -> None:
    require_host(table, caller)
    seating.require_lobby(table)


def _require_host_or_patience(table: Table, caller: Caller) -> None:
    """Let the host through, and any player once the table has been still for `PATIENCE`."""
    _require_moderator_if_moderated(table, caller)
    if not table.occupant(caller.discord_id) or caller.at - table.changed_at < PATIENCE:
        require_host(table, caller, TableReason.HOST_FOR_NOW)


def _require_playing(table: Table, caller: Caller) -> None:
    if table.game is None:
        raise Refusal(TableReason.NOT_STARTED)
    if not caller.moderator:
        seating.seated(table, caller.discord_id)


def choose_invite_only(table: Table, caller: Caller, invite_only: bool) -> Table:
    require_host(table, caller)
    return replace(table, invite_only=invite_only)


def invite(table: Table, caller: Caller, discord_id: int) -> Table:
    if table.policy.seats_are_drawn:
        raise Refusal(TableReason.SEATS_ARE_DRAWN)
    require_host(table, caller)
    if table.occupant(discord_id):
        raise Refusal(TableReason.INVITEE_IS_SEATED)
    if seating.has_no_way_back(table, discord_id):
        raise Refusal(TableReason.INVITEE_CANNOT_RETURN)
    if discord_id in table.invited:
        raise Refusal(TableReason.ALREADY_INVITED)
    if len(table.pending_invitees) >= MOST_INVITATIONS:
        raise Refusal(TableReason.TOO_MANY_INVITATIONS, limit=MOST_INVITATIONS)
    return replace(table, invited=table.invited | {discord_id})
