"""Where each seat of a lobby will start, with a head start or from an earlier sitting. No I/O."""

from msgspec.structs import replace

from bot.engine import course
from bot.engine.opening import FRESH, Opening, continued, with_head_starts
from bot.engine.play import as_it_ended, board
from bot.model.sealed import unseal
from bot.model.table import Occupant, Table
from bot.tables import earlier_seats
from bot.tables.seating import seated_in_order


def opening_of(lobby: Table) -> Opening:
    """Return how the lobby's game would begin if it were dealt now."""
    rules = lobby.setup.rules
    if lobby.earlier and lobby.earlier.game:
        return continued(
            rules, as_it_ended(unseal(lobby.earlier.game)), earlier_seats.origins(lobby)
        )
    if not takes_head_starts(lobby):
        return FRESH
    seats = map(lobby.at, range(lobby.seats))
    return with_head_starts(rules, [max(o.head_start for o in partners) for partners in seats])


def takes_head_starts(lobby: Table) -> bool:
    """Whether being phases ahead would be an advantage, and nothing else settles who is."""
    rules = lobby.setup.rules
    return course.advances_by_laying(rules) and len(rules.phases) > 1 and not lobby.earlier


def can_be_continued(table: Table) -> bool:
    """Whether a game ended on a last round, with every seat still short of the finish.

    A voided game cannot be, nor a tournament's while it has another to come. Nor can Solitaire,
    since it is kept for one score.
    """
    if table.game is None or table.outcome is None or table.policy.next_game_in:
        return False
    if table.outcome.void or table.outcome.solitaire:
        return False
    ended = board(unseal(table.game))
    length = len(ended.rules.track or ended.rules.phases)
    return course.was_cut_short(ended) and all(seat.completed < length for seat in ended.seats)


def in_earlier_order(lobby: Table) -> Table:
    """Return the lobby with its seats in the order that they had, and newcomers last."""
    if lobby.earlier is None:
        return lobby
    after, origins = lobby.earlier.seats, earlier_seats.origins(lobby)
    places = [after if origin is None else origin for origin in origins]
    order = sorted(range(lobby.seats), key=places.__getitem__)
    return seated_in_order(lobby, (replace(o, seat=order.index(o.seat)) for o in lobby.occupants))


def missing(lobby: Table) -> list[Occupant]:
    """Return the people of the earlier sitting who have not sat down again."""
    here = {each.player_key for each in lobby.occupants}
    before = lobby.earlier.occupants if lobby.earlier else ()
    return [o for o in before if o.player and o.player.discord_id and o.player_key not in here]
