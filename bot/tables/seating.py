"""Who sits where, from the lobby on. Each function returns the changed table or refuses."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine.play import add_seat
from bot.engine.refusal import Refusal
from bot.engine.rules import MAX_SEATS
from bot.store.records import Occupant, Player, Status, Table
from bot.views.people import Level, Reach
from bot.views.reasons import TableReason


def join(table: Table, player: Player, reach: Reach, seat: int | None = None) -> Table:
    """In play, take the computer's seat that is named, or else a new one from the next deal."""
    require_welcome(table, player.discord_id)
    if old := own_old_seat(table, player.discord_id):
        table = replace(table, leavers=tuple(each for each in table.leavers if each != old))
        others = (o for o in table.occupants if o.player or o.seat != old.seat)
        return seated_in_order(table, [*others, Occupant(old.seat, player, reach, old.first_round)])
    if seat is not None:
        computer = table.at(seat)[0]
        if computer.player:
            raise Refusal(TableReason.SEAT_TAKEN)
        return table.replacing(computer, Occupant(seat, player, reach, first_round=table.round))
    # Only in the lobby is anyone given a partner: later, that would show them a hand unasked.
    alone = [] if table.game else wanting_partners(table)
    seat = alone[0].seat if alone else table.seats
    table = seated_in_order(
        table, [*table.occupants, Occupant(seat, player, reach, table.round + 1)]
    )
    return replace(table, game=add_seat(table.game)) if table.game else table


def require_welcome(table: Table, discord_id: int) -> None:
    if table.occupant(discord_id):
        raise Refusal(TableReason.ALREADY_SEATED)
    played = any(player.discord_id == discord_id for player in table.players)
    if played and not own_old_seat(table, discord_id):
        raise Refusal(TableReason.NO_WAY_BACK)


def own_old_seat(table: Table, discord_id: int) -> Occupant | None:
    """Whoever left by choice may return, while their seat has room."""
    for leaver in table.leavers:
        if leaver.player and leaver.player.discord_id == discord_id and not leaver.kicked:
            people = [each for each in table.at(leaver.seat) if each.player]
            return leaver if len(people) < table.setup.rules.per_seat else None
    return None


def add_computer(table: Table, level: Level) -> Table:
    require_lobby(table)
    return seated_in_order(table, [*table.occupants, Occupant(table.seats, level=level)])


def wanting_partners(table: Table) -> list[Occupant]:
    room = table.setup.rules.per_seat
    return [o for o in table.occupants if o.player and len(table.at(o.seat)) < room]


def team_up(table: Table, discord_id: int, partner: int | None) -> Table:
    """Move to the partner's seat or, with none, to a seat of one's own."""
    require_teams(table)
    mover, host = seated(table, discord_id), table.occupant(partner or 0)
    if partner and host not in (*wanting_partners(table), *table.at(mover.seat)):
        raise Refusal(TableReason.TEAM_FULL)
    moved = table.changing(mover, seat=host.seat if host else table.seats)
    return seated_in_order(table, moved.occupants)


def regroup(table: Table) -> Table:
    """Fill seats with as many people as the rules now allow, in the order that they sit."""
    people = [o for o in table.occupants if o.player]
    together = table.setup.rules.per_seat
    moved = [replace(o, seat=n // together) for n, o in enumerate(people)]
    moved += [replace(o, seat=n) for n, o in enumerate(table.computers, len(people))]
    return seated_in_order(table, moved)


def seated_in_order(table: Table, occupants: Iterable[Occupant]) -> Table:
    """With no seat left empty."""
    ordered = sorted(occupants, key=lambda occupant: occupant.seat)
    seats = list(dict.fromkeys(occupant.seat for occupant in ordered))
    if len(seats) > MAX_SEATS:
        raise Refusal(TableReason.TABLE_FULL, limit=MAX_SEATS)
    return replace(table, occupants=tuple(replace(o, seat=seats.index(o.seat)) for o in ordered))


def choose_reach(table: Table, discord_id: int, reach: Reach) -> Table:
    return table.changing(seated(table, discord_id), reach=reach)


def come_back(table: Table, discord_id: int) -> Table:
    return table.changing(seated(table, discord_id), timeouts=0)


def leave(table: Table, leaver: Occupant, kicked: bool = False) -> Table:
    """In play, a partner or a computer carries on. The last person to leave ends the game."""
    staying = [o.player.key for o in table.occupants if o.player and o != leaver]
    if leaver.player and not staying:
        return replace(table, status=Status.ABANDONED)
    if table.host not in staying:
        table = replace(table, host=staying[0])
    if table.game and table.game.seats[-1].joining and table.at(table.seats - 1) == [leaver]:
        # Their seat was never dealt in, so no computer need keep it warm.
        table = replace(table, game=replace(table.game, seats=table.game.seats[:-1]))
    elif table.game:
        gone = replace(leaver, left_round=table.round, kicked=kicked)
        table = replace(table, leavers=(*table.leavers, gone))
        if table.at(leaver.seat) == [leaver]:
            return table.replacing(leaver, Occupant(leaver.seat, first_round=table.round))
    return seated_in_order(table, (each for each in table.occupants if each != leaver))


def seated(table: Table, discord_id: int) -> Occupant:
    occupant = table.occupant(discord_id)
    if occupant is None:
        raise Refusal(TableReason.NOT_SEATED)
    return occupant


def require_lobby(table: Table) -> None:
    if table.game:
        raise Refusal(TableReason.ALREADY_STARTED)


def require_teams(table: Table) -> None:
    require_lobby(table)
    if table.setup.rules.per_seat == 1:
        raise Refusal(TableReason.NO_TEAMS)
