"""The screen for a table as it stands, whatever stage it has reached."""

import asyncio
from typing import cast

from bot.engine.editions import PHASE_LISTS
from bot.store.records import Occupant, Status, Table
from bot.tables.viewing import lobby_view, panel_view, table_view
from bot.text import lobby as lobby_text
from bot.views.panel import Ask, DicePanel, Step
from bot.views.table import TableView, has_dice
from cogs.screen import Screen
from cogs.screens import cards, dice, lobby, scores, variants


async def public_screen(table: Table) -> Screen:
    if _may_be_slow(table):
        return await asyncio.to_thread(_public_screen, table)
    return _public_screen(table)


def _public_screen(table: Table) -> Screen:
    match table.status:
        case Status.LOBBY:
            return lobby.lobby(lobby_view(table))
        case Status.PLAYING:
            view = table_view(table)
            return dice.table(view) if has_dice(view) else cards.table(cast(TableView, view))
        case Status.FINISHED:
            return scores.final_standings(table_view(table))
        case Status.ABANDONED if table.game:
            return scores.ended_early(table_view(table))
        case Status.ABANDONED:
            return Screen(lobby_text.EXPIRED if table.timing.expired else lobby_text.CLOSED)


async def private_screen(table: Table, occupant: Occupant, step: Step) -> Screen:
    if step.ask is Ask.HINT or _may_be_slow(table):
        return await asyncio.to_thread(_private_screen, table, occupant, step)
    return _private_screen(table, occupant, step)


def _private_screen(table: Table, occupant: Occupant, step: Step) -> Screen:
    if table.closed:
        return _public_screen(table)
    view = panel_view(table, occupant, hint=step.ask is Ask.HINT)
    if isinstance(view, DicePanel):
        return dice.panel(view, step)
    return cards.panel(view, step, variants.VariantButtons(view, step).rows())


def _may_be_slow(table: Table) -> bool:
    """A typed list of phases could hold up other tables. The rest are quicker than a thread."""
    return table.setup.rules.phases not in PHASE_LISTS.values()
