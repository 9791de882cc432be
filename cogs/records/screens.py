"""These screens are the leaderboard, a player's stats, and the history."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.model.people import Name
from bot.records.model import Title
from bot.records.seasons import text as seasons_text
from bot.records.text import history as history_text
from bot.records.text import leaderboard as text
from bot.records.text import stats as stats_text
from bot.records.views import History, Leaderboard, Period, Query, Stats
from bot.text.language import Message
from bot.views.table import AnyTable
from cogs.buttons import Button, Menu, Option, Rows, pager
from cogs.message import GOLD, Picture, Screen, Section
from cogs.records import taps
from cogs.records.seasons.taps import ShowPastSeasons
from cogs.taps.base import PENDING, Tap
from render.records import leaderboard_picture, rating_picture, tries_picture


def ending_button(table: AnyTable) -> Button | None:
    """Return the button that leads from a game's ending to its leaderboard, if it is on one."""
    is_ranked = table.guild_id and not table.solitaire
    return Button(text.LEADERBOARD(), taps.ShowLeaderboard(table.game_id)) if is_ranked else None


def leaderboard(board: Leaderboard, server: str | None, stamp: int) -> Screen:
    query = board.query

    def tap(query: Query, menu: str | None = None) -> Tap:
        return taps.TurnLeaderboard(query, menu, stamp=stamp)

    def menu(field: str, labels: Mapping[Any, Message]) -> Menu:
        chosen = getattr(query, field)
        options = [Option(str(key), label(), chosen=key == chosen) for key, label in labels.items()]
        return Menu(labels[chosen](), tap(replace(query, page=0), field), options)

    def period_menu() -> Menu:
        """Return the periods. A past season is none of them, and is named on the closed menu."""
        labels = dict(text.PERIODS)
        if board.has_running_season:
            labels = {Period.SEASON: text.THIS_SEASON} | labels
        chosen = None if board.season and board.season.ended_at else query.period
        options = [Option(key, label(), chosen=key is chosen) for key, label in labels.items()]
        shown = seasons_text.name(board.season) if board.season else labels[query.period]()
        return Menu(shown, tap(replace(query, page=0, season=None), "period"), options)

    buttons = pager(query.page, board.pages, lambda to: tap(replace(query, page=to)))
    buttons += [
        Button(text.BOARDS[other](), tap(replace(query, against=other, page=0)))
        for other in text.BOARDS
        if other is not query.against
    ]
    if board.has_past_seasons:
        buttons.append(Button(seasons_text.PAST(), ShowPastSeasons(query.guild_id)))
    draw = partial(leaderboard_picture, board)
    picture = Picture("leaderboard", draw, text.alt(board), repeats_text=True)
    section = Section(
        text.title(query), text.body(board, server), picture if board.standings else None, GOLD
    )
    menus = [menu("by", text.MEASURES), period_menu(), menu("edition", text.EDITIONS)]
    return Screen(sections=[section], rows=[*menus, buttons])


def stats(record: Stats, server: str | None, tap: taps.ShowStats) -> Screen:
    """Return the stats that the tap asked for, with a button for each other category."""
    draw = partial(rating_picture, record.ratings)
    chart = Picture("rating", draw, stats_text.rating_alt(record)) if record.ratings else None
    sections = [Section(stats_text.title(record), stats_text.body(record, server), chart, GOLD)]
    if record.phases:
        tries = Picture("tries", partial(tries_picture, record), stats_text.phases_alt(record))
        sections.append(Section(text=stats_text.phases_note(record), picture=tries, color=GOLD))
    row = [
        Button(stats_text.category_name(category), replace(tap, category=category))
        for category in record.other_categories
    ]
    return Screen(sections=sections, rows=[row])


def stats_without_games(name: Name, titles: Sequence[Title], server: str | None) -> Screen:
    sections = (
        [Section(text="\n".join(stats_text.title_lines(titles)), color=GOLD)] if titles else []
    )
    return Screen(stats_text.no_games(name, server), sections)


def history(past: History, server: str | None, added: Sequence[Menu]) -> Screen:
    section = Section(history_text.TITLE(), history_text.body(past, server))
    if not past.games:
        return Screen(sections=[section])
    options = [
        Option(str(game.game_id), history_text.label(game), history_text.players(game))
        for game in past.games
    ]
    turn_to = partial(taps.TurnHistory, past.guild_id)
    buttons = pager(past.page, past.pages_known, turn_to, history_text.PAGING)
    buttons.append(Button(history_text.SPREADSHEET(), taps.SendSpreadsheet(past.guild_id)))
    rows: Rows = [Menu(history_text.OPEN(), taps.ShowPastGame(PENDING), options), *added, buttons]
    return Screen(sections=[section], rows=rows)


def with_solo_button(screen: Screen, tap: Tap) -> Screen:
    return replace(screen, rows=[*screen.rows, [Button(history_text.SOLO(), tap)]])
