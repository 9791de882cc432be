"""These screens are the daily deal's panel, its ending, its shared line, boards and stats."""

from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from bot.daily import text
from bot.daily.text import boards as boards_text
from bot.daily.text import ending as ending_text
from bot.daily.text import panel as panel_text
from bot.daily.views import DailyBoard, DailyEnding, DailyPanel, DailyRecord, DailyView, Ranking
from bot.engine.cards import WILD, Card
from bot.engine.moves import Source
from bot.model.people import Name, Order, Preferences
from bot.text import panel as game_panel_text
from bot.text import table as table_text
from bot.text import words
from bot.text.lines import Line, Worth, rated
from cogs.buttons import Button, Rows, in_rows, style_for
from cogs.daily import taps
from cogs.message import GOLD, Picture, Screen, Section
from cogs.screens.cards import card_button, fitted_to_phone
from cogs.screens.layout import Panel, laid_out
from cogs.screens.panel import PER_ROW
from render.daily import OFFER_HEIGHT, laid_picture, offer_picture
from render.hand import hand_height, hand_picture


def panel(view: DailyPanel, preferences: Preferences) -> Screen:
    """Return the panel, on which a double tap never makes a second move.

    After the draw, the first and last rows hold no card, since Draw and Take were just there. The
    picture of the two cards is dropped then, to make room for the cards' buttons.
    """
    order = preferences.order
    rows = _draw_rows(view, view.face_up) if view.face_up else _lay_or_discard_rows(view, order)
    guidance = rated(Worth.ESSENTIAL, panel_text.guidance(view))
    parts = _panel_parts(view, order, guidance, [*_play_today_row(view), *rows])
    if view.face_up:
        draw = partial(offer_picture, view.face_up, view.turn, view.par, view.most_turns)
        offer = Picture("daily", draw, panel_text.offer_alt(view), height=OFFER_HEIGHT)
        parts = replace(
            parts,
            table_title=text.heading(view),
            news=rated(Worth.PERSONAL, [panel_text.news(view)]),
            tables=[offer],
            key_facts=[*offer.alt, *parts.key_facts],
        )
    return laid_out(parts, preferences.pictures)


def really_discard_wild(view: DailyPanel, preferences: Preferences) -> Screen:
    keep = Button(game_panel_text.KEEP(), taps.ShowDaily(view.day))
    sure = taps.DiscardDaily(view.day, view.moves, WILD, sure=True)
    discard = Button(game_panel_text.discard_anyway(WILD), sure, ButtonStyle.danger)
    question = rated(Worth.PERSONAL, [panel_text.REALLY_DISCARD()])
    parts = _panel_parts(view, preferences.order, question, [[keep, discard]])
    return laid_out(parts, preferences.pictures)


def ending(view: DailyEnding, order: Order) -> Screen:
    if view.lay and view.score.turns:
        draw = partial(laid_picture, view.lay, view.score.turns, view.par, view.most_turns)
        picture = Picture("daily", draw, ending_text.laid_alt(view))
    else:
        picture = _hand_picture(view, order, None)
    sections = [
        Section(ending_text.score_against_par(view), ending_text.summary(view), picture, GOLD),
        Section(ending_text.HOW_HARD_PLAYED(), ending_text.how_hard_played(view)),
    ]
    # Share is last, so that it is not where Draw, Take or Lay just were.
    rankings = (Ranking.TODAY if view.is_todays else Ranking.YESTERDAY, Ranking.STREAKS)
    row = [
        Button(boards_text.BOARDS[ranking](), taps.ShowDailyBoard(ranking)) for ranking in rankings
    ]
    row.append(Button(ending_text.SHARE(), taps.ShareDaily(view.day), ButtonStyle.success))
    return Screen(text.heading(view), sections, [*_play_today_row(view), row])


def shared(view: DailyEnding, name: Name) -> Screen:
    play = Button(text.PLAY_TODAY(), taps.BeginDaily(), ButtonStyle.primary)
    standings = Button(boards_text.BOARDS[Ranking.TODAY](), taps.ShowDailyBoard(Ranking.TODAY))
    return Screen(ending_text.shared(view, name), rows=[[play, standings]])


def board(view: DailyBoard, server: str | None) -> Screen:
    row = [
        Button(
            label(), taps.ShowDailyBoard(ranking, view.guild_id), style_for(ranking is view.ranking)
        )
        for ranking, label in boards_text.BOARDS.items()
    ]
    section = Section(boards_text.board_title(view), boards_text.board_body(view, server))
    return Screen(sections=[section], rows=[row])


def record(view: DailyRecord) -> Section:
    return Section(text.TITLE(), boards_text.record_body(view), color=GOLD)


def _panel_parts(view: DailyPanel, order: Order, guidance: list[Line], rows: Rows) -> Panel:
    drawn = [game_panel_text.just_drawn(view.drawn)] if view.drawn else []
    return Panel(
        headline=panel_text.turn(view),
        note="" if view.is_todays else panel_text.still_open(view),
        title=words.goal(view.goal),
        guidance=guidance,
        hand=_hand_picture(view, order, view.drawn),
        rows=rows,
        is_ephemeral=True,
        key_facts=[*drawn, game_panel_text.your_cards(view.sorted_hand(order))],
    )


def _hand_picture(view: DailyView, order: Order, drawn: Card | None) -> Picture:
    shown = view.sorted_hand(order)
    draw, alt = partial(hand_picture, shown, drawn), text.hand_alt(view, shown)
    return Picture("hand", draw, alt, height=hand_height(shown))


def _draw_rows(view: DailyPanel, face_up: Card) -> Rows:
    labels = {
        Source.DECK: game_panel_text.DRAW(),
        Source.DISCARD: game_panel_text.take((face_up,), 0),
    }
    draws = [
        Button(label, taps.DrawDaily(view.day, view.moves, source), ButtonStyle.primary)
        for source, label in labels.items()
    ]
    return [[*draws, Button(table_text.RULES(), taps.ShowDailyRules())]]


def _lay_or_discard_rows(view: DailyPanel, order: Order) -> Rows:
    if view.lay:
        return [
            [
                Button(
                    game_panel_text.LAY(), taps.LayDaily(view.day, view.moves), ButtonStyle.success
                )
            ]
        ]
    cards = [
        card_button(card, taps.DiscardDaily(view.day, view.moves, card))
        for card in dict.fromkeys(view.sorted_hand(order))
    ]
    return [
        [Button(game_panel_text.drew(view.drawn))],
        *map(fitted_to_phone, in_rows(cards, PER_ROW)),
        [Button(table_text.RULES(), taps.ShowDailyRules())],
    ]


def _play_today_row(view: DailyView) -> Rows:
    """Return a button for today's deal on an earlier day's try, unless cards fill the rows."""
    if view.is_todays or (isinstance(view, DailyPanel) and view.drawn):
        return []
    return [[Button(text.PLAY_TODAY(), taps.BeginDaily())]]
