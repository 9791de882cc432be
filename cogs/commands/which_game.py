"""Finding the game that a command is about: the channel's or, in a DM, one of the caller's."""

from collections.abc import Callable
from typing import TypeVar

from discord import ButtonStyle

from bot.engine.refusal import Refusal
from bot.model.people import Player
from bot.model.reasons import TableReason
from bot.model.table import Occupant, Table
from bot.store.games import Games
from bot.tables import seating
from bot.text import refusals
from bot.text import which_game as text
from bot.text.panel import BACK_TO_THE_GAME
from cogs.buttons import Button, in_rows
from cogs.message import Screen
from cogs.permissions import require_installed
from cogs.reply import Question, Reply
from cogs.taps.base import Tap
from cogs.taps.onlooker import ShowTable
from cogs.taps.panel import ShowHand

T = TypeVar("T", bound=Tap)
_MOST_BUTTONS = 25  # in one message


async def open_games(games: Games, reply: Reply) -> list[Table]:
    """Return the channel's open games or, in a DM, the caller's. Refuse if there are none."""
    if not (tables := await _open_here(games, reply)):
        require_installed(reply.interaction)
        raise await _no_game_refusal(games, reply)
    return tables


async def _open_here(games: Games, reply: Reply) -> list[Table]:
    if reply.in_dm:
        return await games.open_for(reply.caller.discord_id)
    return await games.open_in(reply.channel_id)


async def _no_game_refusal(games: Games, reply: Reply) -> Refusal:
    """Return the refusal for having no game, which points to the caller's own in this server."""
    if reply.in_dm:
        return Refusal(TableReason.NO_GAME_OF_YOURS)
    own = await games.open_for(reply.caller.discord_id)
    if nearby := [table for table in own if table.guild_id == reply.interaction.guild_id]:
        return Refusal(TableReason.NO_GAME_HERE_BUT_ELSEWHERE, channel=nearby[-1].channel_id)
    return Refusal(TableReason.NO_GAME_HERE)


async def games_to_join(games: Games, reply: Reply) -> list[Table]:
    """Return the open games, preferring in a DM those that the caller has left."""
    caller = reply.caller.discord_id
    if reply.in_dm:
        if left := [t for t in await games.open_ever_joined_by(caller) if not t.occupant(caller)]:
            return left
        if not await games.open_for(caller):
            raise Refusal(TableReason.SERVERS_ONLY)
    return await open_games(games, reply)


async def games_to_move_in(games: Games, reply: Reply) -> list[Table]:
    """Return the only open game or, of several, those that wait on the caller."""
    tables = await open_games(games, reply)
    if len(tables) > 1 and not (tables := _waiting_on_caller(tables, reply)):
        raise Refusal(TableReason.NO_GAME_WAITS)
    return tables


async def games_to_look_at(games: Games, reply: Reply) -> list[Table]:
    """Return the open games, narrowed to one if only it waits on the caller, or else the latest."""
    try:
        tables = await open_games(games, reply)
    except Refusal:
        caller, channel = reply.caller.discord_id, reply.channel_id
        if latest := await (games.latest_for(caller) if reply.in_dm else games.latest_in(channel)):
            return latest
        raise
    waiting = _waiting_on_caller(tables, reply)
    return waiting if len(waiting) == 1 else tables


def pick_game(tables: list[Table], tap_for: Callable[[int], T]) -> T:
    """Return the tap for the only game, made from its id, or ask which game if there are more."""
    if len(tables) > 1:
        raise which_game(tables, lambda table: tap_for(table.id))
    return tap_for(tables[0].id)


def which_game(tables: list[Table], tap: Callable[[Table], Tap], heading: str = "") -> Question:
    """Return a question with a button for each game, which finishes the command there."""
    tables = tables[-_MOST_BUTTONS:]
    buttons = [
        Button(text.game_choice(n, table.channel_name, table.solo), tap(table), ButtonStyle.primary)
        for n, table in enumerate(tables, 1)
    ]
    listed = text.which_game([(table.guild_id, table.channel_id) for table in tables], heading)
    return Question(Screen(listed, rows=in_rows(buttons)))


async def unknown_button_answer(games: Games, reply: Reply) -> Question:
    """Return the answer to a button that no longer works, with one that leads to each game here."""

    def tap_for(table: Table) -> Tap:
        has_a_panel = table.game and table.occupant(reply.caller.discord_id)
        return ShowHand(table.id) if has_a_panel else ShowTable(table.id)

    notice = refusals.explain(Refusal(TableReason.UNKNOWN_BUTTON))
    match await _open_here(games, reply):
        case []:
            return Question(Screen(f"{notice} {text.START_A_GAME()}"))
        case [table]:
            back = Button(BACK_TO_THE_GAME(), tap_for(table), ButtonStyle.primary)
            return Question(Screen(notice, rows=[[back]]))
        case tables:
            return which_game(tables, tap_for, heading=f"{notice} {text.BACK_TO_WHICH()}")


def seat_of(table: Table, reply: Reply, made_for: int | None = None) -> tuple[Occupant, Player]:
    """Return the caller's seat, which must be the one that a panel's button was made for."""
    occupant = table.occupant(reply.caller.discord_id)
    if made_for is not None and (occupant is None or occupant.seat != made_for):
        raise Refusal(TableReason.NOT_YOUR_BUTTON)
    occupant = seating.seated(table, reply.caller.discord_id)
    assert occupant.player
    return occupant, occupant.player


def _waiting_on_caller(tables: list[Table], reply: Reply) -> list[Table]:
    return [table for table in tables if table.waits_on(reply.caller.discord_id)]
