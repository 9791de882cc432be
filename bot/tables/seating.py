"""Who sits where, from the lobby on. Each function returns the changed table or refuses."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.engine.rounds import new_game
from bot.engine.rules import EDITIONS, MAX_SEATS, MIN_SEATS
from bot.store.records import Occupant, Player, Status, Table
from bot.views.people import Reach
from bot.views.reasons import TableReason


class Caller(Struct, frozen=True):
    discord_id: int
    moderator: bool = False


def join(table: Table, player: Player, reach: Reach = Reach.DM) -> Table:
    if table.occupant(player.discord_id):
        raise Refusal(TableReason.ALREADY_SEATED)
    return _add(table, Occupant(len(table.occupants), player, reach))


def add_computer(table: Table, caller: Caller, seen: int | None = None) -> Table:
    """`seen` is how many computers the caller saw, so that a repeated tap adds only one."""
    _require_host(table, caller)
    if seen not in (None, len(_computers(table))):
        return table
    return _add(table, Occupant(len(table.occupants)))


def remove_computer(table: Table, caller: Caller, seen: int) -> Table:
    _require_host(table, caller)
    require_lobby(table)
    computers = _computers(table)
    return _vacate(table, computers[-1]) if 0 < seen == len(computers) else table


def choose_edition(table: Table, caller: Caller, edition: str) -> Table:
    _require_host(table, caller)
    require_lobby(table)
    return replace(table, edition=edition)


def choose_reach(table: Table, discord_id: int, reach: Reach) -> Table:
    return _seat(table, replace(seated(table, discord_id), reach=reach))


def start(table: Table, caller: Caller) -> Table:
    require_lobby(table)
    _require_host(table, caller)
    if len(table.occupants) < MIN_SEATS:
        raise Refusal(TableReason.TOO_FEW_SEATS)
    game = new_game(EDITIONS[table.edition], len(table.occupants), new_seed())
    return replace(table, status=Status.PLAYING, game=game)


def leave(table: Table, caller: Caller) -> Table:
    """In play a computer takes the seat. The last person to leave ends the game."""
    leaver = seated(table, caller.discord_id)
    staying = [o.player.key for o in table.occupants if o.player and o != leaver]
    if not staying:
        return replace(table, status=Status.ABANDONED)
    if table.host not in staying:
        table = replace(table, host=staying[0])
    if table.game is None:
        return _vacate(table, leaver)
    table = replace(table, leavers=(*table.leavers, replace(leaver, left_round=table.round)))
    return _seat(table, Occupant(leaver.seat, first_round=table.round))


def end(table: Table, caller: Caller) -> Table:
    _require_host(table, caller)
    return replace(table, status=Status.ABANDONED)


def close_lobby(table: Table, caller: Caller) -> Table:
    """Unlike `end`, a late tap on this cannot end a game that has just been dealt."""
    require_lobby(table)
    return end(table, caller)


def seated(table: Table, discord_id: int) -> Occupant:
    occupant = table.occupant(discord_id)
    if occupant is None:
        raise Refusal(TableReason.NOT_SEATED)
    return occupant


def new_seed() -> str:
    return secrets.token_hex(16)


def _computers(table: Table) -> list[Occupant]:
    return [occupant for occupant in table.occupants if occupant.player is None]


def _add(table: Table, occupant: Occupant) -> Table:
    require_lobby(table)
    if len(table.occupants) == MAX_SEATS:
        raise Refusal(TableReason.TABLE_FULL, limit=MAX_SEATS)
    return replace(table, occupants=(*table.occupants, occupant))


def _seat(table: Table, occupant: Occupant) -> Table:
    occupants = tuple(occupant if o.seat == occupant.seat else o for o in table.occupants)
    return replace(table, occupants=occupants)


def _vacate(table: Table, leaver: Occupant) -> Table:
    staying = (occupant for occupant in table.occupants if occupant != leaver)
    return replace(table, occupants=tuple(replace(o, seat=n) for n, o in enumerate(staying)))


def require_lobby(table: Table) -> None:
    if table.game:
        raise Refusal(TableReason.ALREADY_STARTED)


def _require_host(table: Table, caller: Caller) -> None:
    host = next(player for player in table.players if player.key == table.host)
    if caller.discord_id != host.discord_id and not caller.moderator:
        raise Refusal(TableReason.HOST_ONLY, host=host.name)
