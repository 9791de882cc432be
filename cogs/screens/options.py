"""A table's options, and the questions that they lead to."""

from discord import ButtonStyle

from bot.model.timing import TIMERS
from bot.text import invitations, names, timing, words
from bot.text import options as text
from bot.views.menus import OptionsView
from cogs.buttons import Button, in_rows, style_for
from cogs.message import Screen, Section
from cogs.taps import host as taps


def options(view: OptionsView, news: str = "") -> Screen:
    if view.is_read_only:
        return _read_only_options(view)
    game_id = view.game_id
    timers = [
        Button(
            text.timer_label(key),
            taps.ChooseTimer(game_id, key),
            style_for(seconds == view.timing.timer),
        )
        for key, seconds in TIMERS.items()
    ]
    play = []
    if view.started and view.timing.pause:
        play.append(Button(timing.RESUME(), taps.Resume(game_id)))
    elif view.started:
        play.append(Button(timing.PAUSE(), taps.Pause(game_id)))
    play.append(Button(text.hints_label(not view.hints), taps.AllowHints(game_id, not view.hints)))
    if not view.solo:
        switch = taps.SetInviteOnly(game_id, not view.invite_only)
        play.append(Button(invitations.switch_label(view.invite_only), switch))
    longer = []
    if view.last_round:
        longer.append(Button(text.PLAY_ON(), taps.PlayOn(game_id)))
    if view.started and view.timing.time_allowed:
        longer.append(Button(text.add_time_label(view), taps.AddTime(game_id, view.timing.added)))
    drastic = [Button(text.END(), taps.HowToEnd(game_id))]
    if view.others:
        drastic.insert(0, Button(text.KICK(), taps.WhomToKick(game_id)))
    rows = [play, longer, *in_rows(timers, most=4), drastic]
    return Screen(news, [Section(text.GAME_OPTIONS(), text.summary(view))], rows)


def _read_only_options(view: OptionsView) -> Screen:
    """Return the options as the players at a moderated table see them, who can only resume."""
    row = [Button(timing.RESUME(), taps.Resume(view.game_id))] if view.timing.pause else []
    return Screen(sections=[Section(text.GAME_OPTIONS(), text.read_only_summary(view))], rows=[row])


def whom_to_kick(view: OptionsView) -> Screen:
    people = [
        Button(names.plain(name), taps.Kick(view.game_id, discord_id), ButtonStyle.danger)
        for name, discord_id in view.others
    ]
    return Screen(text.WHOM_TO_KICK(), rows=[*in_rows(people, most=3), [_back(view.game_id)]])


def how_to_end(game_id: int) -> Screen:
    rows = [
        [Button(text.FINISH_ROUND(), taps.FinishRound(game_id), ButtonStyle.primary)],
        [Button(text.END_NOW(), taps.EndGame(game_id), ButtonStyle.danger)],
        [_back(game_id)],
    ]
    return Screen(text.HOW_TO_END(), rows=rows)


def _back(game_id: int) -> Button:
    return Button(words.BACK(), taps.BackToOptions(game_id))
