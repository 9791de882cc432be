"""Choosing the screen for a table, whatever stage it has reached."""

from functools import partial
from typing import cast

import discord
from msgspec.structs import replace

from bot.model.table import Occupant, Status, Table
from bot.tables import finish_line, thinking
from bot.tables.build_views import lobby_view, panel_view, table_view
from bot.text import lobby as lobby_text
from bot.views.panel import Ask, CardPanel, DicePanel, Step
from bot.views.table import CardTable, has_dice
from cogs.additions import Additions
from cogs.buttons import Rows
from cogs.message import Screen
from cogs.screens import cards, dice, lobby, scores, variants
from cogs.screens.layout import Panel, laid_out


def as_of_now(table: Table) -> Table:
    """Return the table with what the passing of time has changed about its screens."""
    return finish_line.as_of(table, int(discord.utils.utcnow().timestamp()))


async def public_screen(table: Table, additions: Additions) -> Screen:
    """Return the lobby, the table or the ending."""
    return await thinking.for_table(table, partial(_public_screen, as_of_now(table), additions))


def _public_screen(table: Table, additions: Additions) -> Screen:
    match table.status:
        case Status.LOBBY:
            return lobby.lobby(lobby_view(table))
        case Status.PLAYING:
            view = table_view(table)
            return dice.table(view) if has_dice(view) else cards.table(cast(CardTable, view))
        case Status.FINISHED:
            return scores.final_standings(table_view(table), additions)
        case Status.ABANDONED if table.game:
            return scores.ended_early(table_view(table))
        case Status.ABANDONED:
            return Screen(lobby_text.EXPIRED() if table.timing.expired else lobby_text.CLOSED())


async def private_screen(
    table: Table,
    occupant: Occupant,
    step: Step,
    *,
    note: str = "",
    more_rows: Rows = (),
    is_ephemeral: bool = False,
) -> Screen:
    """Return a player's panel at a table that is open, with any small print and further rows."""

    def build() -> Screen:
        view = panel_view(as_of_now(table), occupant, hint=step.ask is Ask.HINT)
        panel = _panel(view, step)
        panel = replace(panel, note=note, rows=[*panel.rows, *more_rows], is_ephemeral=is_ephemeral)
        return laid_out(panel, view.preferences.pictures)

    if step.ask is Ask.HINT:
        return await thinking.for_person(table.id, build)
    return await thinking.for_table(table, build)


def _panel(view: CardPanel | DicePanel, step: Step) -> Panel:
    if isinstance(view, DicePanel):
        return dice.panel(view, step)
    return cards.panel(view, step, variants.VariantButtons(view, step).rows())
