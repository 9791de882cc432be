"""The screen for a table as it stands, whatever stage it has reached."""

from bot.store.records import Occupant, Status, Table
from bot.tables.viewing import lobby_view, panel_view, table_view
from bot.text import lobby as lobby_text
from bot.views.panel import Ask, Step
from cogs.screen import Screen
from cogs.screens import lobby, panel, scores
from cogs.screens import table as table_screens


def public_screen(table: Table) -> Screen:
    match table.status:
        case Status.LOBBY:
            return lobby.lobby(lobby_view(table))
        case Status.PLAYING:
            return table_screens.table(table_view(table))
        case Status.FINISHED:
            return scores.final_standings(table_view(table))
        case Status.ABANDONED if table.game:
            return scores.ended_early(table_view(table))
        case Status.ABANDONED:
            return Screen(lobby_text.EXPIRED if table.timing.expired else lobby_text.CLOSED)


def private_screen(table: Table, occupant: Occupant, step: Step) -> Screen:
    if table.closed:
        return public_screen(table)
    return panel.panel(panel_view(table, occupant, hint=step.ask is Ask.HINT), step)
