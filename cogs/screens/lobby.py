"""The lobby, and the DM that greets whoever joins it."""

from functools import partial

from discord import ButtonStyle

from bot.engine.rules import CLASSIC, EDITIONS
from bot.text import guide
from bot.text import lobby as text
from bot.views.lobby import LobbyView
from cogs.buttons import Action, Button, Tap
from cogs.screen import Screen, Section
from cogs.screens.guide import phases


def lobby(view: LobbyView) -> Screen:
    def tap(action: Action, *details: str) -> Tap:
        return Tap(action, view.game_id, details)

    # A repeated tap carries a count that is no longer true.
    counted = partial(Tap, game_id=view.game_id, details=(str(view.computers),))
    remove = counted(Action.REMOVE_COMPUTER) if view.computers else None
    rows = [
        [
            Button(text.JOIN, tap(Action.JOIN), ButtonStyle.success),
            Button(text.LEAVE, tap(Action.LEAVE_LOBBY)),
            Button(text.START, tap(Action.START), ButtonStyle.primary),
        ],
        [Button(label, tap(Action.REACH, reach)) for reach, label in text.PLAY_BY.items()],
        [
            Button(text.ADD_COMPUTER, counted(Action.ADD_COMPUTER)),
            Button(text.REMOVE_COMPUTER, remove),
        ],
        [
            *(
                Button(text.switch_to(edition), tap(Action.EDITION, edition))
                for edition in EDITIONS
                if edition != view.edition
            ),
            Button(text.CLOSE, tap(Action.CLOSE)),
        ],
    ]
    return Screen(sections=[Section(text.title(view), text.body(view))], rows=rows)


def welcome(channel_id: int) -> Screen:
    section = Section(guide.PHASES_TITLE, picture=phases(CLASSIC))
    return Screen(
        text.welcome(channel_id), [section], [[Button(guide.HOW_TO_PLAY, Tap(Action.HELP))]]
    )
