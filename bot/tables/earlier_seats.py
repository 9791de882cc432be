"""Which seat of a continued game's lobby was which in the earlier sitting. No I/O."""

from bot.engine.rules import MAX_SEATS
from bot.model.people import computer_number
from bot.model.table import Occupant, Table


def origins(lobby: Table) -> list[int | None]:
    """Return the seat that each had in the earlier sitting, which no two share.

    Someone who left gets theirs back from its computer. Computers take the rest in order.
    """
    theirs = _origins_of_people(lobby)
    pairs = zip(lobby.computers, returning_computers(lobby), strict=False)
    theirs |= {now.seat: before.seat for now, before in pairs}
    return [theirs.get(seat) for seat in range(lobby.seats)]


def returning_computers(lobby: Table) -> list[Occupant]:
    """Return the earlier sitting's computers whose seats no person has taken back.

    Those who had a leaver's seat come last, so that their coming and going moves no other.
    """
    assert lobby.earlier
    taken = _origins_of_people(lobby).values()
    left = {each.seat for each in lobby.earlier.leavers}
    free = (each for each in lobby.earlier.computers if each.seat not in taken)
    return sorted(free, key=lambda each: each.seat in left)


def computer_holding_seat_of(lobby: Table, person: Occupant) -> Occupant | None:
    """Return the lobby's computer that has the seat which this person left in the earlier game."""
    if lobby.earlier is None:
        return None
    leavers = (o for o in lobby.earlier.leavers if not o.kicked)
    left = {each.seat for each in leavers if each.player_key == person.player_key}
    came_from = origins(lobby)
    return next((each for each in lobby.computers if came_from[each.seat] in left), None)


def computer_numbers(table: Table) -> tuple[int, ...]:
    """Return the table's `computer_numbers` or, in a lobby, those that it would be dealt with."""
    if table.earlier is None:
        return table.computer_numbers
    before = table.earlier.computer_numbers
    kept = [None if seat is None else computer_number(before, seat) for seat in origins(table)]
    unused = (number for number in range(MAX_SEATS) if number not in kept)
    return tuple(next(unused) if number is None else number for number in kept)


def _origins_of_people(lobby: Table) -> dict[int, int]:
    """Return the earlier seat of each of the lobby's seats whose people have come back."""
    earlier = lobby.earlier
    assert earlier
    people = (*earlier.occupants, *(each for each in earlier.leavers if not each.kicked))
    found: dict[int, int] = {}
    for before in (each for each in people if each.player):
        now = next((o for o in lobby.occupants if o.player_key == before.player_key), None)
        if now and now.seat not in found and before.seat not in found.values():
            found[now.seat] = before.seat
    return found
