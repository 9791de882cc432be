"""Who partners whom in a lobby. Each function returns the changed table or refuses."""

from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.tables.seating import require_lobby, seated, seated_in_order, wanting_partners


def team_up(table: Table, discord_id: int, partner: int | None) -> Table:
    """Move to the partner's seat or, with none, to a seat of one's own."""
    require_teams(table)
    mover, seat = seated(table, discord_id), table.seats
    if partner:
        chosen = table.occupant(partner)
        if chosen is None or chosen not in (*wanting_partners(table), *table.at(mover.seat)):
            raise Refusal(TableReason.TEAM_FULL)
        seat = chosen.seat
    return seated_in_order(table, table.changing(mover, seat=seat).occupants)


def swap_into_team(table: Table, discord_id: int, partner: int) -> Table:
    """Move to the partner's seat, changing places with whoever was their partner."""
    require_teams(table)
    mover, chosen = seated(table, discord_id), table.occupant(partner)
    if chosen is None:
        raise Refusal(TableReason.NOT_AT_THE_TABLE)
    for displaced in table.at(chosen.seat):
        if displaced != chosen:
            table = table.changing(displaced, seat=mover.seat)
    return seated_in_order(table, table.changing(mover, seat=chosen.seat).occupants)


def regroup(table: Table) -> Table:
    """Reseat a lobby whose teams were switched on or off. Teams come back as they last were."""
    people = {o.player.key: o for o in table.occupants if o.player}
    size = table.setup.rules.per_seat
    teams: list[tuple[int, ...]]
    if size == 1:
        teams = [(key,) for key in people]
        seats = dict.fromkeys(each.seat for each in people.values())
        last_teams = tuple(tuple(k for k, o in people.items() if o.seat == s) for s in seats)
    else:
        teams = [tuple(key for key in team if key in people) for team in table.last_teams]
        new = [key for key in people if not any(key in team for team in teams)]
        teams += [tuple(new[start : start + size]) for start in range(0, len(new), size)]
        last_teams = ()
    moved = [replace(people[key], seat=seat) for seat, team in enumerate(teams) for key in team]
    moved += [replace(each, seat=seat) for seat, each in enumerate(table.computers, len(teams))]
    return seated_in_order(replace(table, last_teams=last_teams), moved)


def require_teams(table: Table) -> None:
    require_lobby(table)
    if table.setup.rules.per_seat == 1:
        raise Refusal(TableReason.NO_TEAMS)
