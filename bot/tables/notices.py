"""Noticing who came or went, a new host and added time, so that the table can be told."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.model.recent import Notice, NoticeKind
from bot.model.table import Occupant, Table

_MOST_NOTICES = 2  # a panel has room for no more; a host who leaves makes two


def with_notices(before: Table, table: Table) -> Table:
    """Return the table with a notice of each of those that has happened since `before`.

    Older notices are dropped after a circuit, or at a deal.
    """
    if before.game is None:
        return table
    notices = table.notices if table.round == before.round else ()
    notices = tuple(each for each in notices if table.turn - each.turn <= table.circuit)
    for fresh in _new_notices(before, table):
        notices = (*(old for old in notices if not _outdates(fresh, old)), fresh)
    absent = {each.player_key for each in table.occupants if each.absent}
    notices = tuple(
        n for n in notices if n.kind is not NoticeKind.RETURNED or n.player not in absent
    )
    # A latecomer who leaves before their deal takes their seat with them.
    notices = tuple(each for each in notices if each.seat < table.seats)
    return replace(table, recent=replace(table.recent, notices=notices[-_MOST_NOTICES:]))


def _new_notices(before: Table, table: Table) -> Iterator[Notice]:
    were, are = _by_key(before.occupants), _by_key(table.occupants)
    for key, leaver in _by_key(table.leavers).items():
        if key in were:
            erased = leaver.player is not None and not leaver.player.discord_id
            yield Notice(NoticeKind.LEFT, None if erased else key, leaver.seat, table.turn)
    for key, occupant in are.items():
        if key in _by_key(before.leavers) or (
            key in were and were[key].absent and not occupant.absent
        ):
            yield Notice(NoticeKind.RETURNED, key, occupant.seat, table.turn)
        elif key not in were and table.is_dealt_in(occupant.seat):
            yield Notice(NoticeKind.JOINED, key, occupant.seat, table.turn)
    if table.host != before.host:
        yield Notice(NoticeKind.NEW_HOST, table.host, are[table.host].seat, table.turn)
    if table.timing.added > before.timing.added:
        yield Notice(NoticeKind.MORE_TIME, None, 0, table.turn)


def _outdates(fresh: Notice, old: Notice) -> bool:
    """Whether the fresh notice replaces the old: both are about one thing, or the same player."""
    if {NoticeKind.NEW_HOST, NoticeKind.MORE_TIME} & {fresh.kind, old.kind}:
        return fresh.kind is old.kind
    return fresh.player == old.player


def _by_key(occupants: tuple[Occupant, ...]) -> dict[int, Occupant]:
    return {each.player.key: each for each in occupants if each.player}
