"""Who sits where, from the lobby on. Each function returns the changed table or refuses."""

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.engine.rounds import add_seat
from bot.engine.rules import MAX_SEATS
from bot.store.records import Occupant, Player, Status, Table
from bot.views.people import Level, Reach
from bot.views.reasons import TableReason


def join(table: Table, player: Player, reach: Reach, seat: int | None = None) -> Table:
    """In play, take the computer's seat that is named, or else a new one from the next deal."""
    require_welcome(table, player.discord_id)
    if old := own_old_seat(table, player.discord_id):
        table = replace(table, leavers=tuple(each for each in table.leavers if each != old))
        return table.seating(Occupant(old.seat, player, reach, old.first_round))
    if seat is not None:
        if table.occupants[seat].player:
            raise Refusal(TableReason.SEAT_TAKEN)
        return table.seating(Occupant(seat, player, reach, first_round=table.round))
    table = _add(table, Occupant(len(table.occupants), player, reach, first_round=table.round + 1))
    return replace(table, game=add_seat(table.game)) if table.game else table


def require_welcome(table: Table, discord_id: int) -> None:
    if table.occupant(discord_id):
        raise Refusal(TableReason.ALREADY_SEATED)
    played = any(player.discord_id == discord_id for player in table.players)
    if played and not own_old_seat(table, discord_id):
        raise Refusal(TableReason.NO_WAY_BACK)


def own_old_seat(table: Table, discord_id: int) -> Occupant | None:
    """Whoever left by choice may return, while a computer still has their seat."""
    for leaver in table.leavers:
        if leaver.player and leaver.player.discord_id == discord_id and not leaver.kicked:
            return None if table.occupants[leaver.seat].player else leaver
    return None


def add_computer(table: Table, level: Level) -> Table:
    require_lobby(table)
    return _add(table, Occupant(len(table.occupants), level=level))


def choose_reach(table: Table, discord_id: int, reach: Reach) -> Table:
    return table.seating(replace(seated(table, discord_id), reach=reach))


def come_back(table: Table, discord_id: int) -> Table:
    return table.seating(replace(seated(table, discord_id), timeouts=0))


def leave(table: Table, leaver: Occupant, kicked: bool = False) -> Table:
    """In play a computer takes the seat. The last person to leave ends the game."""
    staying = [o.player.key for o in table.occupants if o.player and o != leaver]
    if leaver.player and not staying:
        return replace(table, status=Status.ABANDONED)
    if table.host not in staying:
        table = replace(table, host=staying[0])
    if table.game is None:
        others = (occupant for occupant in table.occupants if occupant != leaver)
        return replace(table, occupants=tuple(replace(o, seat=n) for n, o in enumerate(others)))
    gone = replace(leaver, left_round=table.round, kicked=kicked)
    table = replace(table, leavers=(*table.leavers, gone))
    return table.seating(Occupant(leaver.seat, first_round=table.round))


def seated(table: Table, discord_id: int) -> Occupant:
    occupant = table.occupant(discord_id)
    if occupant is None:
        raise Refusal(TableReason.NOT_SEATED)
    return occupant


def require_lobby(table: Table) -> None:
    if table.game:
        raise Refusal(TableReason.ALREADY_STARTED)


def _add(table: Table, occupant: Occupant) -> Table:
    if len(table.occupants) == MAX_SEATS:
        raise Refusal(TableReason.TABLE_FULL, limit=MAX_SEATS)
    return replace(table, occupants=(*table.occupants, occupant))
