"""The screen for a table as it stands, whatever stage it has reached."""

from bot.store.records import Occupant, Status, Table
from bot.tables.viewing import lobby_view, panel_view, table_view
from bot.text import lobby as lobby_text
from bot.views.panel import Step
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
        case Status.ABANDONED:
            return (
                scores.ended_early(table_view(table)) if table.game else Screen(lobby_text.CLOSED)
            )


def private_screen(table: Table, occupant: Occupant, step: Step) -> Screen:
    return public_screen(table) if table.closed else panel.panel(panel_view(table, occupant), step)
