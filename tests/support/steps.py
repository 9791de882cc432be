"""Every step of one player's panel, in a game that computers play for five people."""

import re
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.play import new_game
from bot.engine.refusal import Refusal
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame, unseal
from bot.model.setup import Setup
from bot.model.table import Occupant, Table
from bot.model.timing import HOUR, Timing
from bot.tables.autoplay import rest_of_turn
from bot.tables.build_views import panel_view
from bot.tables.requests import interpret
from bot.tables.service import rehearse
from bot.text.language import _
from bot.text.names import escape
from bot.text.panel import your_cards
from bot.views.panel import Ask, Step
from cogs.message import Screen
from cogs.screens.current import private_screen
from cogs.taps.panel import GoToStep, MakeMove
from cogs.text_only import as_text
from tests.support.tables import table_of

NAMES = ("Ann", "Maximiliane", "Grandpa Joe", "Priya", "Jean-Baptiste")


class Shown(NamedTuple):
    stage: str  # such as "draw" or "waiting"
    ask: Ask
    screen: Screen


def five_people(edition, turns, seed, preferences=None):
    """Return a timed game that has just been dealt. Everyone is new to it."""
    setup = Setup.of(edition).with_options(None, turns)
    people = (
        Occupant(seat, Player(seat + 1, seat + 101, Name(name, name), preferences or Preferences()))
        for seat, name in enumerate(NAMES)
    )
    timing = Timing(length=HOUR, deadline=1_767_225_900)
    game = SealedGame(new_game(setup.rules, len(NAMES), seed))
    return table_of(*people, setup=setup, game=game, timing=timing, channel_name="game-night")


async def every_step(table: Table, rounds, is_ephemeral=False):
    """Play so many rounds, and yield what the first seat could be shown at each of its moves."""
    while table.round <= rounds and table.seats_to_play:
        seat = table.seats_to_play[0]
        turn = rest_of_turn(unseal(table.game), seat, Level.NORMAL)
        for number, move in enumerate(turn):
            if seat == 0 or (number == 0 and 0 not in table.seats_to_play):
                async for shown in _steps_from_here(table, is_ephemeral):
                    yield shown
            table, _ = rehearse(table, table.occupants[seat], [move])


async def _steps_from_here(table, is_ephemeral):
    reader = table.occupants[0]
    view = panel_view(table, reader)
    if not view.to_move:
        stage = "waiting"
    elif table.setup.rules.dice:
        stage = "rolled" if view.own.board.rolls else "roll"
    else:
        stage = view.own.stage.name.lower()
    steps = [Step()]
    for step in steps:  # which grows, by a step of each kind
        screen = await private_screen(table, reader, step, is_ephemeral=is_ephemeral)
        yield Shown(stage, step.ask, screen)
        for button in (button for row in screen.rows for button in row):
            following = _step_after(view, button.tap)
            if following and following.ask not in {each.ask for each in steps}:
                steps.append(replace(following, page=0))


def _step_after(view, tap):
    if isinstance(tap, GoToStep):
        return tap.step
    if isinstance(tap, MakeMove):
        with suppress(Refusal):
            meaning = interpret(view, tap.request)
            return meaning if isinstance(meaning, Step) else None
    return None


def words_before_the_hand(screen):
    """Return how many words a panel in Text only has before the hand or the dice, or 0 if none."""
    labels = [
        your_cards(()),
        *(_("Roll {number} of {rolls}", number=n, rolls=3) for n in (1, 2, 3)),
    ]
    before = re.split(
        "|".join(re.escape(escape(each).strip(".")) for each in labels), as_text(screen).content
    )
    return len(before[0].split()) if len(before) > 1 else 0
