"""What the channel sees during play: the table, and the mention of whoever is to move."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.text import invitations, options, timing
from bot.text import table as text
from bot.views.table import AnyTable, has_dice
from cogs.buttons import Button
from cogs.message import Picture, Screen, Section
from cogs.screens.lobby import join_buttons
from cogs.taps.host import PlayOn, Resume, ShowOptions
from cogs.taps.onlooker import ShowRules, ShowScores
from cogs.taps.panel import ShowHand


def table(view: AnyTable, body: str, picture: Picture) -> Screen:
    game_id = view.game_id
    scores = Button(text.SCORES(), ShowScores(game_id))
    rules = Button(text.RULES(), ShowRules(game_id=game_id))
    rarer = [Button(options.OPTIONS(), ShowOptions(game_id))]
    if view.guild_id:
        rarer = [*join_buttons(view, ButtonStyle.secondary), *rarer]
    if view.invite_only:
        body = f"{body}\n-# {invitations.MARK()}"
    if view.board.last_round:
        rarer.append(Button(options.PLAY_ON(), PlayOn(game_id)))
    rows = [[*_play_buttons(view), scores, rules], rarer]
    return Screen(text.headline(view), [Section(text=body, picture=picture)], rows)


def mention(view: AnyTable, named: Sequence[int], notified: Sequence[int]) -> Screen:
    """Return the mention of the people with these Discord ids, which notifies only some."""
    return Screen(text.mention(view, named), rows=[_play_buttons(view)], alerts=notified)


def _play_buttons(view: AnyTable) -> list[Button]:
    resume = Button(timing.RESUME(), Resume(view.game_id), ButtonStyle.success)
    label = text.MY_DICE() if has_dice(view) else text.MY_HAND()
    hand = Button(label, ShowHand(view.game_id), ButtonStyle.primary)
    return [resume, hand] if view.timing.pause else [hand]
