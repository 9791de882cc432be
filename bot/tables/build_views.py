"""From a stored table to the views that screens are drawn from."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from bot.computer import outlook
from bot.engine.play import AnyGame, board, seat_view
from bot.engine.refusal import Reason, Refusal
from bot.engine.scoreboard import Scoreboard, Standing
from bot.engine.view import SeatView
from bot.model.people import Name, together, told_apart
from bot.model.reasons import TableReason
from bot.model.results import PlayedBy
from bot.model.sealed import unseal
from bot.model.stints import Stint
from bot.model.table import Handover, Occupant, Table
from bot.tables import earlier_seats, starts
from bot.tables.hosting import Caller
from bot.tables.lengths import estimate
from bot.tables.seating import has_room, is_last_person, is_welcome
from bot.text.names import computer_in, standing_in_for
from bot.views.credits import Credit, Credits
from bot.views.game_list import ListedGame
from bot.views.lobby import LobbySeat, LobbyView
from bot.views.menus import HandoverView, OptionsView
from bot.views.panel import CardPanel, DicePanel
from bot.views.table import AnyTable, NamedNotice, RoundView, TableNews, TableView

B = TypeVar("B", bound=Scoreboard[Standing])


def lobby_view(table: Table) -> LobbyView:
    opening, offered = starts.opening_of(table), table.last_time
    seats = tuple(
        LobbySeat(
            o.seat, name, o.reach, o.player_key == table.host, o.level, opening.start_of(o.seat)
        )
        for name, o in named(table)
    )
    if offered.choices and offered.choices.plays_like(table.choices):
        offered = replace(offered, choices=None)
    return LobbyView(
        table.id,
        table.setup,
        seats,
        table.timing,
        estimate(table, opening),
        table.invite_only,
        bool(table.pending_invitees),
        last_time=offered,
        continues_after=table.earlier.round if table.earlier else 0,
        missing=tuple(each.player.name for each in starts.missing(table) if each.player),
        is_unequal=opening.is_unequal,
        takes_head_starts=starts.takes_head_starts(table),
    )


def listed_game(table: Table, viewer: int) -> ListedGame:
    is_lobby_with_room = table.game is None and has_room(table)
    return ListedGame(
        game_id=table.id,
        channel_id=table.channel_id,
        solo=table.solo,
        setup=table.setup,
        host=_host_name(table),
        seats=table.seats,
        round=table.round,
        paused=table.timing.pause is not None,
        invite_only=table.invite_only,
        seated=table.occupant(viewer) is not None,
        their_turn=table.waits_on(viewer),
        may_join=is_lobby_with_room and is_welcome(table, viewer),
    )


def table_view(table: Table) -> AnyTable:
    return _table_view_with(table, board(_game_of(table)))


def panel_view(table: Table, occupant: Occupant, hint: bool = False) -> CardPanel | DicePanel:
    assert occupant.player
    own = seat_view(_game_of(table), occupant.seat)
    advice = outlook.hint(own) if hint and table.hints and own.my_turn else None
    personal = (
        occupant.reach,
        occupant.player.preferences,
        occupant.away,
        advice,
        occupant.player.key,
        is_last_person(table, occupant),
        (table.recent.request_sizes(occupant.seat) or [1])[-1],
        occupant.handover,
        occupant.missed_from,
    )
    if isinstance(own, SeatView):
        return CardPanel(_table_view_with(table, own.board, own.seat), own, *personal)
    return DicePanel(_table_view_with(table, own.board, own.seat), own, *personal)


def options_view(table: Table, caller: Caller) -> OptionsView:
    if table.closed:
        raise Refusal(Reason.GAME_OVER)
    viewer = caller.discord_id
    own = table.occupant(viewer)
    return OptionsView(
        game_id=table.id,
        started=table.game is not None,
        last_round=table.game is not None and table.game.last_round,
        timing=table.timing,
        hints=table.hints,
        solo=table.solo,
        invite_only=table.invite_only,
        host=_host_name(table),
        is_read_only=table.policy.moderated and not caller.moderator,
        is_ordinary_player=own is not None and own.player_key != table.host,
        others=tuple(
            (name, o.player.discord_id)
            for name, o in named(table)
            if o.player and o.player.discord_id != viewer
        ),
    )


def handover_view(table: Table, occupant: Occupant, turns_to_spare: int) -> HandoverView:
    is_offered = {
        Handover.ROUND: not table.setup.rules.dice,  # where a round is one turn
        Handover.UNTIL_BACK: table.present != [occupant.player_key],  # or the game would pause
    }
    return HandoverView(
        game_id=table.id,
        round=table.round,
        choices=tuple(each for each in Handover if is_offered[each]),
        turns_to_spare=turns_to_spare,
        has_partner=any(each.active_key and each != occupant for each in table.at(occupant.seat)),
        is_host=occupant.player_key == table.host,
        has_a_next_game=bool(table.policy.next_game_in),
    )


def round_view(table: Table) -> RoundView:
    """Return the summary of the latest round that is over, which names those who played it."""
    assert table.game
    *earlier, result = table.game.results
    names, credits = list(_seat_names(table, named(table))), credits_for(table, table.recent.stints)
    for seat in (own.seat for own in result.seats):
        credit = credits.at(seat, result.number)
        if credit and not (credit.is_holders_own if seat in result.went_out else credit.is_seated):
            names[seat] = credit.name
    previous = earlier[-1] if earlier else None
    starts = table.game.opening.starts if result.number == table.game.first_round else ()
    return RoundView(tuple(names), result, table.setup.rules, previous, starts)


def rounds_to_sum_up(table: Table) -> int:
    """Return how many of this sitting's rounds have a summary. Dice's are too short for one."""
    return len(table.game.this_sitting) if table.game and not table.setup.rules.dice else 0


def named(table: Table) -> list[tuple[Name, Occupant]]:
    """Those who are seated, each with the name that the table knows them by."""
    return _named_with_leavers(table)[: len(table.occupants)]


def _named_with_leavers(table: Table) -> list[tuple[Name, Occupant]]:
    """Like `named`, followed by the leavers, who may share a nickname with someone seated."""
    everyone = table.occupants + table.leavers
    numbers = earlier_seats.computer_numbers(table)
    names = [o.player.name if o.player else computer_in(o.seat, numbers) for o in everyone]
    return list(zip(told_apart(names), everyone, strict=True))


def _names_by_key(everyone: list[tuple[Name, Occupant]]) -> dict[int | None, Name]:
    return {each.player.key: name for name, each in everyone if each.player}


def names_when_held_by(table: Table, holders: Mapping[int, int | None]) -> tuple[Name, ...]:
    """Return each seat's name when it had these holders: players' keys, or None for computers."""
    by_key = _names_by_key(_named_with_leavers(table))
    names = list(_seat_names(table, named(table)))
    for seat, player in holders.items():
        if not _still_holds(table, seat, player):
            names[seat] = _name_of(table, seat, player, by_key)
    return tuple(names)


def credits_for(table: Table, stints: Iterable[Stint]) -> Credits:
    """Return stints that were played at this table, each with the name of whoever played it."""
    return _credits(table, stints, _names_by_key(_named_with_leavers(table)))


def _credits(table: Table, stints: Iterable[Stint], names: Mapping[int | None, Name]) -> Credits:
    def credit(stint: Stint) -> Credit:
        name = _name_of(table, stint.seat, stint.player, names)
        is_seated = _still_holds(table, stint.seat, stint.player)
        return Credit(stint, standing_in_for(name) if stint.is_stand_in else name, is_seated)

    return Credits(tuple(map(credit, stints)))


def _name_of(table: Table, seat: int, player: int | None, names: Mapping[int | None, Name]) -> Name:
    """Return the name of the player with this key or, with None, of the seat's computer."""
    return computer_in(seat, table.computer_numbers) if player is None else names[player]


def _still_holds(table: Table, seat: int, player: int | None) -> bool:
    """Whether the player with this key or, with None, a computer is in the seat now."""
    return any(each.player_key == player for each in table.at(seat))


def _game_of(table: Table) -> AnyGame:
    if table.game is None:
        raise Refusal(TableReason.NO_GAME_HERE if table.closed else TableReason.NOT_STARTED)
    return unseal(table.game)


def _table_view_with(table: Table, board: B, viewer: int | None = None) -> TableView[B]:
    timeouts = [min(each.timeouts for each in table.at(seat)) for seat in range(table.seats)]
    away = tuple(seat for seat in range(table.seats) if all(o.away for o in table.at(seat)))

    everyone = _named_with_leavers(table)
    seated, leavers = everyone[: len(table.occupants)], everyone[len(table.occupants) :]
    names, holders = _names_by_key(everyone), _seat_names(table, seated)
    return TableView(
        game_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        edition=table.setup.edition,
        names=_final_names(table, seated) if table.outcome else holders,
        board=board,
        holders=holders,
        channel_name=table.channel_name,
        news=_table_news(table, names),
        credits=_credits(table, table.recent.stints_seen_by(viewer), names),
        first_rounds=tuple(_first_round(table, seat) for seat in range(table.seats)),
        forfeited=tuple(name for name, each in leavers if each in table.contestants),
        present=tuple(name for name, each in seated if each.player_key in table.present),
        away=away,
        back_next_round=tuple(seat for seat in away if not all(o.absent for o in table.at(seat))),
        timed_out=tuple(seat for seat, count in enumerate(timeouts) if count and seat not in away),
        timing=table.timing,
        hints=table.hints,
        against=table.against,
        outcome=table.outcome,
        invite_only=table.invite_only,
        awaits_invitees=bool(table.pending_invitees),
        can_be_continued=starts.can_be_continued(table),
        has_a_next_game=bool(table.policy.next_game_in),
    )


def _first_round(table: Table, seat: int) -> int:
    """Return the round in which the seat's people began to play, or 1 if it has none."""
    if not table.is_dealt_in(seat):
        return 1
    return min((each.first_round for each in table.at(seat) if each.has_moved), default=1)


def _seat_names(table: Table, seated: list[tuple[Name, Occupant]]) -> tuple[Name, ...]:
    seats = range(table.seats)
    return tuple(together([name for name, o in seated if o.seat == seat]) for seat in seats)


def _final_names(table: Table, seated: list[tuple[Name, Occupant]]) -> tuple[Name, ...]:
    """Return a name for each seat of a finished game, which is that of whoever played it."""
    assert table.outcome
    names = list(_seat_names(table, seated))
    for placing in table.outcome.placings:
        seat, own = placing.seat, [each for each in seated if each[1].seat == placing.seat]
        if placing.played_by is PlayedBy.COMPUTER:
            names[seat] = computer_in(seat, table.computer_numbers)
        elif placing.played_by in (PlayedBy.STAND_IN, PlayedBy.DESERTED):
            names[seat] = standing_in_for(names[seat])
        elif played := [name for name, each in own if each in table.contestants]:
            names[seat] = together(played)
    return tuple(names)


def _host_name(table: Table) -> Name:
    return next(name for name, o in named(table) if o.player_key == table.host)


def _table_news(table: Table, names: Mapping[int | None, Name]) -> TableNews:
    """Return the news, given the name of each player by their key."""
    asides = table.recent.asides
    return TableNews(
        tuple(NamedNotice(each.kind, names.get(each.player), each.seat) for each in table.notices),
        reactions=tuple((names[each.player], each.reaction) for each in asides if each.reaction),
        hinted=tuple(names[each.player] for each in asides if each.is_hint),
        has_company=table.has_company,
    )
