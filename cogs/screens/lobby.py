"""The lobby, and what people see as they join or leave."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.house import HOUSE_RULES
from bot.engine.rules import MAX_SEATS, Rules
from bot.model.people import Level, Name
from bot.model.setup import TURNS
from bot.model.table import Table
from bot.model.timing import LENGTHS
from bot.tables.seating import own_old_seat
from bot.text import guide, invitations, names, options, panel, setup, starts
from bot.text import lobby as text
from bot.views.lobby import LobbyView
from bot.views.menus import Scope
from bot.views.table import AnyTable
from cogs.buttons import MOST_OPTIONS, Button, Menu, Option, Rows, in_rows
from cogs.message import Screen, Section
from cogs.screens.guide import phases
from cogs.screens.setup import edition_menu
from cogs.taps import host as host_taps
from cogs.taps import seats as seat_taps
from cogs.taps.base import PENDING
from cogs.taps.onlooker import ShowHelp
from cogs.taps.setup import ShowSetup

_FIRST_EDITIONS = ("classic", "quick")
_NEXT_LEVEL = {Level.NORMAL: Level.HARD, Level.HARD: Level.EASY, Level.EASY: Level.NORMAL}


def lobby(view: LobbyView) -> Screen:
    """Return the lobby, with only what most tables need. The rest is in `lobby_menu`."""
    game_id = view.game_id
    first = [
        *join_buttons(view, ButtonStyle.success),
        Button(text.START(), host_taps.Start(game_id), ButtonStyle.primary),
    ]
    if view.people == 1:
        first.append(_add_computer(view))
    elif view.in_teams:
        first.append(Button(text.PICK_A_PARTNER(), seat_taps.WhichPartner(game_id)))
    last = [
        Button(text.edition_label(key, view), host_taps.ChooseEdition(game_id, key))
        for key in _FIRST_EDITIONS
        if not view.continues_after
    ]
    last.append(Button(text.MORE(), host_taps.ShowLobbyMenu(game_id)))
    # A button for each way, since a single switch would flip back under a repeated tap.
    turns = [
        Button(text.turns_label(key, view), host_taps.ChooseTurns(game_id, key))
        for key in HOUSE_RULES[TURNS].values
    ]
    rows: Rows = [first, _length_menu(view), turns, last, _last_time_buttons(view)]
    return Screen(sections=[Section(text.title(view), text.body(view))], rows=rows)


def lobby_menu(view: LobbyView, *, seated: bool, may_sit: bool, may_host: bool) -> Screen:
    """Return those of the lobby's other controls that this person may use."""
    game_id = view.game_id
    own_seat = []
    if seated or may_sit:
        own_seat = [
            Button(label(), seat_taps.ChooseDelivery(game_id, each))
            for each, label in text.PLAY_BY.items()
        ]
    if seated:
        own_seat.append(Button(text.LEAVE(), seat_taps.LeaveLobby(game_id)))
    house_rules = Button(setup.HOUSE_RULES(), ShowSetup(Scope.LOBBY, game_id=game_id))
    table_options = Button(options.OPTIONS(), host_taps.ShowOptions(game_id))
    sections = [Section(text.title(view), text.menu_body(view, may_host))]
    if not may_host:
        return Screen(sections=sections, rows=[own_seat, [house_rules, table_options]])
    rules = [house_rules]
    if not view.setup.rules.dice and not view.continues_after:
        label = text.NO_TEAMS() if view.in_teams else text.PLAY_IN_TEAMS()
        rules.append(Button(label, host_taps.ChooseTeams(game_id, not view.in_teams)))
    if view.timing.is_slow:
        rules.append(Button(text.PLAY_LIVE(), host_taps.ChoosePace(game_id, "5m")))
    else:
        rules.append(Button(text.PLAY_OVER_DAYS(), host_taps.ChoosePace(game_id, "12h")))
    who_may_join = Button(
        invitations.switch_label(view.invite_only),
        host_taps.ChooseInviteOnly(game_id, not view.invite_only),
    )
    if view.takes_head_starts:
        own_seat.append(Button(starts.HEAD_START(), host_taps.WhoseHeadStart(game_id)))
    editions = edition_menu(view.setup, host_taps.ChooseEdition(game_id, PENDING))
    rows: Rows = [
        [] if view.continues_after else editions,
        rules,
        _computer_buttons(view),
        own_seat,
        [table_options, who_may_join, Button(text.CLOSE(), host_taps.CloseLobby(game_id))],
    ]
    return Screen(sections=sections, rows=rows)


def join_buttons(view: LobbyView | AnyTable, style: ButtonStyle) -> list[Button]:
    """Return the Join or Accept button, or none if there is nobody whom it would seat."""
    if view.invite_only and not view.awaits_invitees:
        return []
    label = invitations.ACCEPT() if view.invite_only else text.JOIN()
    return [Button(label, seat_taps.Join(view.game_id), style)]


def _length_menu(view: LobbyView) -> Menu:
    timing = view.timing
    is_over_days_in_full = timing.is_slow and not timing.time_allowed
    choices = [
        Option(key, text.length_label(key), chosen=n == timing.length and not is_over_days_in_full)
        for key, n in LENGTHS.items()
    ]
    choices.append(Option(host_taps.OVER_DAYS, text.FULL_OVER_DAYS(), chosen=is_over_days_in_full))
    return Menu(text.HOW_LONG(), host_taps.ChooseLength(view.game_id, PENDING), choices)


def _last_time_buttons(view: LobbyView) -> list[Button]:
    buttons = []
    if view.last_time.unfinished:
        buttons.append(Button(starts.CONTINUE_LAST_GAME(), host_taps.ContinueHere(view.game_id)))
    if view.last_time.choices:
        buttons.append(Button(starts.SAME_AS_LAST_TIME(), host_taps.SameAsLastTime(view.game_id)))
    return buttons


def whose_head_start(game_id: int, people: Sequence[tuple[Name, int]]) -> Screen:
    buttons = [Button(names.plain(n), host_taps.WhoseHeadStart(game_id, who)) for n, who in people]
    return Screen(starts.WHO_GETS_A_HEAD_START(), rows=in_rows(buttons, most=3))


def how_far_ahead(table: Table, name: Name, discord_id: int) -> Screen:
    counts = range(len(table.setup.rules.phases))[:MOST_OPTIONS]
    choices = [Option(str(count), starts.phases_ahead(count)) for count in counts]
    menu = Menu(
        starts.HEAD_START(), host_taps.GiveHeadStart(table.id, discord_id, PENDING), choices
    )
    return Screen(starts.how_far_ahead(name), rows=[menu])


def _add_computer(view: LobbyView) -> Button:
    level = view.levels[-1] if view.levels else Level.NORMAL
    # The count lets a repeated tap be ignored.
    return Button(text.ADD_COMPUTER(), host_taps.AddComputer(view.game_id, len(view.levels), level))


def _computer_buttons(view: LobbyView) -> list[Button]:
    if not view.levels:
        return [_add_computer(view)]
    level = _NEXT_LEVEL[view.levels[-1]]
    return [
        _add_computer(view),
        Button(text.REMOVE_COMPUTER(), host_taps.RemoveComputer(view.game_id, len(view.levels))),
        Button(text.MAKE_THEM[level](), host_taps.ChooseLevel(view.game_id, level)),
    ]


def welcome(greeting: str, game_id: int, rules: Rules) -> Screen:
    how_to_play = Button(guide.HOW_TO_PLAY(), ShowHelp(game_id=game_id))
    return Screen(greeting, phases(rules), [[how_to_play]])


def really_end(game_id: int) -> Screen:
    """Ask the last person at a table whether they really mean to leave and end the game."""
    row = [
        Button(panel.STAY(), seat_taps.Stay(game_id)),
        Button(panel.END_GAME(), seat_taps.LeaveAndEnd(game_id), ButtonStyle.danger),
    ]
    return Screen(panel.really_leave(last_person=True), rows=[row])


def left(table: Table, discord_id: int) -> Screen:
    """Tell someone that they no longer have a seat, and offer the way back if there is one."""
    may_return = not table.closed and own_old_seat(table, discord_id) is not None
    rows = [[Button(text.COME_BACK(), seat_taps.Join(table.id))]] if may_return else []
    return Screen(text.left(table.guild_id, table.channel_id, may_return), rows=rows)


def which_partner(
    game_id: int, free: Sequence[tuple[Name, int]], paired: Sequence[tuple[Name, int]]
) -> Screen:
    """Offer everyone as a partner: first those who have none, and then those who have one."""
    people = [
        Button(names.plain(name), seat_taps.TeamUp(game_id, who), ButtonStyle.primary)
        for name, who in free
    ]
    people += [
        Button(names.plain(name), seat_taps.SwapIntoTeam(game_id, who)) for name, who in paired
    ]
    alone = Button(text.ON_MY_OWN(), seat_taps.TeamUp(game_id))
    return Screen(text.WHICH_PARTNER(), rows=[*in_rows(people, most=3), [alone]])


def which_seat(table: AnyTable) -> Screen:
    seats = [
        Button(text.take_over_label(table, seat), seat_taps.TakeSeat(table.game_id, seat))
        for seat, name in enumerate(table.names)
        if name.computer
    ]
    room = len(table.names) < MAX_SEATS and not table.board.last_round and not table.board.tie_break
    fresh = Button(
        text.DEAL_ME_IN(), seat_taps.TakeSeat(table.game_id) if room else None, ButtonStyle.primary
    )
    return Screen(text.WHICH_SEAT(), rows=[[fresh], *in_rows(seats, most=3)])
