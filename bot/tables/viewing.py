"""From a stored table to the views that screens are drawn from."""

from bot.computer import hard
from bot.engine.refusal import Reason, Refusal
from bot.engine.sight import public_view, seat_view
from bot.store.records import Occupant, Table
from bot.text.names import COMPUTERS
from bot.views.lobby import LobbySeat, LobbyView
from bot.views.options import OptionsView
from bot.views.panel import PanelView
from bot.views.people import Name, told_apart
from bot.views.reasons import TableReason
from bot.views.table import RoundView, TableView


def lobby_view(table: Table) -> LobbyView:
    seats = tuple(
        LobbySeat(_names(table)[o.seat], o.reach, _is_host(table, o), o.level)
        for o in table.occupants
    )
    return LobbyView(table.id, table.edition, seats, table.timing)


def table_view(table: Table) -> TableView:
    if table.game is None:
        raise Refusal(TableReason.NO_GAME_HERE if table.closed else TableReason.NOT_STARTED)
    return TableView(
        game_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        edition=table.edition,
        names=_names(table),
        game=public_view(table.game),
        leavers=tuple((_name(o), o.seat) for o in table.leavers if o.left_round == table.round),
        forfeited=tuple(map(_name, table.leavers)),
        away=tuple(o.seat for o in table.occupants if o.away),
        timed_out=tuple(o.seat for o in table.occupants if o.timeouts and not o.away),
        timing=table.timing,
        hints=table.hints,
        against=table.against,
    )


def panel_view(table: Table, occupant: Occupant, hint: bool = False) -> PanelView:
    public = table_view(table)
    assert table.game
    assert occupant.player
    own = seat_view(table.game, occupant.seat)
    advice = hard.advise(own) if hint and table.hints and own.my_turn else None
    return PanelView(public, own, occupant.reach, occupant.player.preferences.order, advice)


def options_view(table: Table, viewer: int) -> OptionsView:
    if table.closed:
        raise Refusal(Reason.GAME_OVER)
    named = list(zip(_names(table), table.occupants, strict=True))
    return OptionsView(
        game_id=table.id,
        started=table.game is not None,
        timing=table.timing,
        hints=table.hints,
        host=next(name for name, o in named if _is_host(table, o)),
        others=tuple(
            (name, o.player.discord_id)
            for name, o in named
            if o.player and o.player.discord_id != viewer
        ),
    )


def round_views(table: Table) -> list[RoundView]:
    names = _names(table)
    return [RoundView(names, result) for result in (table.game.results if table.game else ())]


def _names(table: Table) -> tuple[Name, ...]:
    return told_apart([_name(occupant) for occupant in table.occupants])


def _name(occupant: Occupant) -> Name:
    if occupant.player:
        return occupant.player.name
    return Name(COMPUTERS[occupant.seat], computer=True)


def _is_host(table: Table, occupant: Occupant) -> bool:
    return occupant.player is not None and occupant.player.key == table.host
