"""How to play, and the rules."""

from functools import partial

from bot.engine.rules import EDITIONS, Rules
from bot.text import guide as text
from cogs.buttons import Action, Button, Tap
from cogs.screen import Picture, Screen, Section
from render.phases import phases_picture


def how_to_play() -> Screen:
    row = [Button(text.FULL_RULES, Tap(Action.RULES))]
    return Screen(sections=[Section(text.HELP_TITLE, text.HELP)], rows=[row])


def rules(edition: str) -> Screen:
    played = EDITIONS[edition]
    sections = [
        Section(text.PHASES_TITLE, picture=phases(played)),
        Section(text.rules_title(edition), text.rules_body(played)),
    ]
    return Screen(sections=sections)


def phases(played: Rules) -> Picture:
    return Picture("phases", partial(phases_picture, played.phases), text.phases_alt(played.phases))
