"""These screens are a season's podium, the past seasons, and a moderator's controls."""

from functools import partial
from zoneinfo import ZoneInfo

from discord import ButtonStyle

from bot.records.seasons import text
from bot.records.seasons.model import PastSeasons, Podium, Season
from bot.records.text import history
from bot.records.views import Period, Query
from cogs.buttons import Button, Menu, Option, pager
from cogs.message import GOLD, Picture, Screen, Section
from cogs.records.seasons import taps
from cogs.records.taps import TurnLeaderboard
from cogs.taps.base import PENDING
from render.records import podium_picture


def podium(ending: Podium, following: Season | None, zone: ZoneInfo) -> Screen:
    season = ending.season
    draw = partial(podium_picture, text.name(season), text.dates(season, zone), ending.steps)
    picture = Picture("podium", draw, text.podium_alt(ending), repeats_text=True)
    section = Section(text.podium_title(ending), text.podium_body(ending, following), picture, GOLD)
    row = [
        Button(text.FINAL_BOARD(), taps.ShowSeasonBoard(season.guild_id, season.number)),
        Button(text.PAST(), taps.ShowPastSeasons(season.guild_id)),
    ]
    return Screen(sections=[section], rows=[row])


def past(seasons: PastSeasons, zone: ZoneInfo, server: str | None) -> Screen:
    guild_id, page = seasons.guild_id, seasons.page
    section = Section(text.PAST(), text.past(seasons, zone, server), color=GOLD)
    turn_to = partial(taps.ShowPastSeasons, guild_id)
    buttons = pager(page, seasons.pages_known, turn_to, history.PAGING)
    present = Query(guild_id, period=Period.SEASON)
    buttons.append(Button(text.BACK_TO_BOARD(), TurnLeaderboard(present)))
    if not seasons.podiums:
        return Screen(sections=[section], rows=[buttons])
    options = [
        Option(str(each.season.number), text.name(each.season), text.dates(each.season, zone))
        for each in seasons.podiums
    ]
    menu = Menu(text.OPEN(), taps.ShowSeasonBoard(guild_id, PENDING), options)
    return Screen(sections=[section], rows=[menu, buttons])


def controls(season: Season | None, zone: ZoneInfo, had_any: bool, channel_id: int) -> Screen:
    """Return how the season stands, for a moderator in this channel."""
    first = [Button(text.START_NEW(), taps.AskToEndSeason(go_on=True), ButtonStyle.primary)]
    second = []
    if season and season.turns_on:
        first.append(Button(text.BY_HAND(), taps.ArrangeSeasons(monthly=False)))
        if season.channel_id != channel_id:
            second.append(Button(text.POST_HERE(), taps.ArrangeSeasons(monthly=True)))
    else:
        first.append(Button(text.MONTHLY(), taps.ArrangeSeasons(monthly=True)))
    if season:
        second.append(Button(text.STOP(), taps.AskToEndSeason(go_on=False)))
    section = Section(text.TITLE(), text.status(season, zone, had_any), color=GOLD)
    return Screen(sections=[section], rows=[first, second])


def confirmation(season: Season | None, go_on: bool) -> Screen:
    """Ask before ending a season or, in a server that has had none, its games so far."""
    end = taps.EndSeason(season.number if season else 1, go_on)
    row = [
        Button(text.END_NOW(), end, ButtonStyle.danger),
        Button(text.NOT_NOW(), taps.ShowSeasonControls()),
    ]
    return Screen(text.confirmation(season, go_on), rows=[row])
