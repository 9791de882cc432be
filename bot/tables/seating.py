"""Who sits where, from the lobby on. Each function returns the changed table or refuses.

Two rules keep hands secret. A person holds at most one dealt seat in a game, and nobody becomes
a partner after the deal. A third keeps the table whole: a seat that has been dealt in is never
removed, and only such a seat has leavers.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine.amendments import AddSeat, RemoveSeat
from bot.engine.refusal import Refusal
from bot.engine.rules import MAX_SEATS
from bot.model.people import ANONYMOUS, ERASED, HandDelivery, Level, Player
from bot.model.reasons import TableReason
from bot.model.table import TIMEOUTS_TO_BE_AWAY, Handover, Occupant, Status, Table, fingerprint
from bot.tables import earlier_seats


def join(table: Table, player: Player, reach: HandDelivery, seat: int | None = None) -> Table:
    """Seat a person: in play, in their old seat, in the named computer's, or else in a new one."""
    require_welcome(table, player.discord_id)
    if old := own_old_seat(table, player.discord_id):
        table = replace(table, leavers=tuple(each for each in table.leavers if each != old))
        others = (o for o in table.occupants if o.player or o.seat != old.seat)
        back = replace(old, player=player, reach=reach, left_round=None, timeouts=0)
        back = replace(back, handover=None, missed_from=old.missed_from or old.left_round)
        return seated_in_order(table, [*others, back])
    if table.game is None:
        head_start = table.last_time.head_starts.get(player.key, 0)
        return seated_in_lobby(table, Occupant(0, player, reach, head_start=head_start))
    if seat is None:
        newcomer = Occupant(table.seats, player, reach, table.round + 1, latecomer=True)
        return seated_in_order(table.amended(AddSeat()), [*table.occupants, newcomer])
    if not any(computer.seat == seat for computer in table.computers):
        raise Refusal(TableReason.SEAT_TAKEN)
    first_round = table.round if table.is_dealt_in(seat) else table.round + 1
    newcomer = Occupant(seat, player, reach, first_round, latecomer=True)
    return seated_in_order(table, [newcomer if o.seat == seat else o for o in table.occupants])


def seated_in_lobby(table: Table, person: Occupant) -> Table:
    """Seat a person beside someone who wants a partner, or else alone.

    In a continued game, that is only their partner of last time or, for a newcomer, another. A
    computer that has had their seat since they left gives it up.
    """
    if computer := earlier_seats.computer_holding_seat_of(table, person):
        table = seated_in_order(table, (each for each in table.occupants if each != computer))
    before = {o.player_key: o.seat for o in table.earlier.occupants} if table.earlier else {}
    alone = (
        o
        for o in wanting_partners(table)
        if before.get(o.player_key) == before.get(person.player_key)
    )
    seat = next((each.seat for each in alone), table.seats)
    return seated_in_order(table, [*table.occupants, replace(person, seat=seat)])


def require_welcome(table: Table, discord_id: int) -> None:
    """Refuse anyone who has a seat, who had one and cannot have it back, or who is not invited."""
    if table.occupant(discord_id):
        raise Refusal(TableReason.ALREADY_SEATED)
    if has_no_way_back(table, discord_id):
        raise Refusal(TableReason.NO_WAY_BACK)
    if not _is_let_in(table, discord_id):
        is_drawn = table.policy.seats_are_drawn
        raise Refusal(TableReason.SEATS_ARE_DRAWN if is_drawn else TableReason.INVITE_ONLY)


def is_welcome(table: Table, discord_id: int) -> bool:
    """Whether someone without a seat may take one, if there is room."""
    if table.occupant(discord_id) or has_no_way_back(table, discord_id):
        return False
    return _is_let_in(table, discord_id)


def has_no_way_back(table: Table, discord_id: int) -> bool:
    """Whether someone without a seat is barred, or had one that is no longer free."""
    played = any(player.discord_id == discord_id for player in table.players)
    barred = fingerprint(table.id, discord_id) in table.barred
    return barred or (played and not own_old_seat(table, discord_id))


def has_room(table: Table) -> bool:
    """Whether a lobby can seat one more person."""
    return table.seats < MAX_SEATS or bool(wanting_partners(table))


def _is_let_in(table: Table, discord_id: int) -> bool:
    is_leaver = own_old_seat(table, discord_id) is not None
    is_invited = not table.invite_only or discord_id in table.invited
    return is_leaver or (is_invited and not table.policy.seats_are_drawn)


def own_old_seat(table: Table, discord_id: int) -> Occupant | None:
    """Return a leaver's old seat, if they chose to go and only a computer or a partner has it."""
    for leaver in table.leavers:
        if leaver.player and leaver.player.discord_id == discord_id and not leaver.kicked:
            people = [each for each in table.at(leaver.seat) if each.player]
            partners = not any(each.latecomer for each in (leaver, *people))
            is_free = len(people) < table.setup.rules.per_seat
            return leaver if not people or (partners and is_free) else None
    return None


def add_computer(table: Table, level: Level) -> Table:
    require_lobby(table)
    return seated_in_order(table, [*table.occupants, Occupant(table.seats, level=level)])


def wanting_partners(table: Table) -> list[Occupant]:
    room = table.setup.rules.per_seat
    return [o for o in table.occupants if o.player and len(table.at(o.seat)) < room]


def seated_in_order(table: Table, occupants: Iterable[Occupant]) -> Table:
    """Return the table with these occupants, their seats renumbered so that none is empty."""
    ordered = sorted(occupants, key=lambda occupant: occupant.seat)
    seats = list(dict.fromkeys(occupant.seat for occupant in ordered))
    if len(seats) > MAX_SEATS:
        raise Refusal(TableReason.TABLE_FULL, limit=MAX_SEATS)
    return replace(table, occupants=tuple(replace(o, seat=seats.index(o.seat)) for o in ordered))


def choose_delivery(table: Table, discord_id: int, reach: HandDelivery) -> Table:
    return table.changing(seated(table, discord_id), reach=reach)


def come_back(table: Table, discord_id: int) -> Table:
    return table.changing(seated(table, discord_id), timeouts=0, handover=None)


def hand_over(table: Table, discord_id: int, handover: Handover, turns_to_spare: int) -> Table:
    """Have a computer play for a person. Until they are back, they count as absent."""
    if table.game is None:
        raise Refusal(TableReason.NOT_STARTED)
    return table.changing(
        seated(table, discord_id),
        handover=handover,
        timeouts=TIMEOUTS_TO_BE_AWAY if handover is Handover.UNTIL_BACK else 0,
        # Someone with none has just been told so, and a solo game has no channel to tell them in.
        turns_to_spare=turns_to_spare if turns_to_spare and not table.solo else None,
    )


def end_handovers_for_the_round(table: Table) -> Table:
    """Give back the seats that were handed over for the round that has ended."""
    for occupant in table.occupants:
        if occupant.handover is Handover.ROUND:
            table = table.changing(occupant, handover=None)
    return table


def is_last_person(table: Table, occupant: Occupant) -> bool:
    """Whether the game would end if this occupant left."""
    return [each for each in table.occupants if each.player] == [occupant]


def leave(table: Table, leaver: Occupant) -> Table:
    """Give up a seat, to a partner or a computer. The last person to leave ends the game."""
    if is_last_person(table, leaver):
        return replace(table, status=Status.ABANDONED)
    staying = [each for each in table.occupants if each != leaver]
    people = [each.player.key for each in staying if each.player]
    if table.host not in people:
        table = replace(table, host=people[0])
    if table.invite_only and leaver.player and not table.is_dealt_in(leaver.seat):
        # They will not be among the leavers, so only an invitation can let them back in.
        table = replace(table, invited=table.invited | {leaver.player.discord_id})
    if table.is_dealt_in(leaver.seat):
        table = replace(table, leavers=(*table.leavers, replace(leaver, left_round=table.round)))
        if table.at(leaver.seat) == [leaver]:
            staying.append(Occupant(leaver.seat, first_round=table.round))
    elif table.game and leaver.player:
        table = replace(table.amended(RemoveSeat()), just_left=(leaver.player,))
    return seated_in_order(table, staying)


def kick(table: Table, discord_id: int) -> Table:
    """Remove a person for the rest of the game."""
    table = table.changing(seated(table, discord_id), kicked=True)
    table = leave(table, seated(table, discord_id))
    return _bar(uninvite(table, discord_id), discord_id)


def uninvite(table: Table, discord_id: int) -> Table:
    return replace(table, invited=table.invited - {discord_id})


def forget(table: Table, discord_id: int) -> Table:
    """Take someone whose data is being deleted off the table, and off what it shows.

    If they have seen a hand they are barred, since they would otherwise come back as a stranger.
    """
    if occupant := table.occupant(discord_id):
        table = replace(leave(table, occupant), just_left=())
    table = uninvite(table, discord_id)
    leaver = next(
        (o for o in table.leavers if o.player and o.player.discord_id == discord_id), None
    )
    if leaver is None or leaver.player is None:
        return table
    nameless = replace(leaver, player=replace(leaver.player, discord_id=ERASED, name=ANONYMOUS))
    notices = tuple(each for each in table.notices if each.player != leaver.player.key)
    return replace(
        _bar(table, discord_id),
        leavers=tuple(nameless if each == leaver else each for each in table.leavers),
        recent=replace(table.recent, notices=notices),
    )


def without_the_erased(table: Table) -> Table:
    """Give up the seat of anyone who was erased while they held it, as a restore may do."""
    while not table.closed and (erased := table.occupant(ERASED)):
        table = uninvite(replace(leave(table, erased), just_left=()), ERASED)
    return table


def _bar(table: Table, discord_id: int) -> Table:
    barred = {*table.barred, fingerprint(table.id, discord_id)}
    return replace(table, barred=tuple(sorted(barred)))


def seated(table: Table, discord_id: int) -> Occupant:
    occupant = table.occupant(discord_id)
    if occupant is None:
        raise Refusal(TableReason.NOT_SEATED)
    return occupant


def require_lobby(table: Table) -> None:
    if table.game:
        raise Refusal(TableReason.ALREADY_STARTED)
