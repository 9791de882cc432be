"""These screens are a review's summary, its luck, a costly decision, and a turn of its replay."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.model.results import PastGame
from bot.records.text import history
from bot.review.text import critique as text
from bot.review.text import luck as luck_text
from bot.review.text import replay as replay_text
from bot.review.views import Replay, Review, sorted_hand
from bot.text import table as table_text
from bot.views.table import AnyTable
from cogs.buttons import MOST_OPTIONS, Button, Menu, Option, Rows, pager
from cogs.message import GOLD, Picture, Screen, Section
from cogs.review import taps
from cogs.taps.base import PENDING, Tap
from render.hand import hand_picture
from render.review import replay_picture
from render.table import table_picture


def summary(review: Review) -> Screen:
    sections = [
        Section(text.title(review), text.summary(review)),
        Section(luck_text.TITLE(), luck_text.verdict(review), color=GOLD),
    ]
    game_id = review.table.game_id
    first_deal = taps.ReplayTurn(game_id, review.table.board.first_round, turn=0)
    watch = Button(replay_text.REPLAY(), first_deal, ButtonStyle.primary)
    figures = Button(luck_text.IN_FIGURES(), taps.ShowLuck(game_id))
    return Screen(sections=sections, rows=[_decision_buttons(review, shown=None), [watch, figures]])


def luck(review: Review) -> Screen:
    section = Section(luck_text.TITLE(), luck_text.figures(review), color=GOLD)
    back = Button(text.SUMMARY(), taps.ShowSummary(review.table.game_id))
    return Screen(sections=[section], rows=[[back]])


def decision(review: Review, rank: int) -> Screen:
    """Return one of the costliest decisions, with the table and the hand as the player saw them."""
    finding = review.critique.findings[rank - 1]
    mistake, own = finding.mistake, finding.mistake.view
    table = review.tables_then[finding.last_move]
    seen = Picture("table", partial(table_picture, table), table_text.alt(table))
    draw_hand = partial(hand_picture, sorted_hand(own.hand, own.me), own.drawn, own.saved)
    held = Picture("hand", draw_hand, text.hand_alt(mistake))
    sections = [
        Section(text.decision_title(rank, finding), picture=seen),
        Section(text.hand_title(mistake), text.decision(review, finding), held),
    ]
    navigation = [
        Button(text.SUMMARY(), taps.ShowSummary(table.game_id)),
        Button(text.OPEN_HANDS(), taps.ReplayTurn(table.game_id, own.board.round, finding.turn)),
    ]
    return Screen(sections=sections, rows=[_decision_buttons(review, rank), navigation])


def replay(view: Replay) -> Screen:
    game_id, round_number = view.table.game_id, view.turn.board.round

    def jump_to(turn: int) -> Tap | None:
        return None if turn == view.number else taps.ReplayJump(game_id, round_number, turn)

    steps = [
        Button(replay_text.DEAL(), jump_to(0)),
        *pager(view.number, view.turns + 1, partial(taps.ReplayTurn, game_id, round_number)),
        Button(replay_text.END(), jump_to(view.turns)),
    ]
    picture = Picture("replay", partial(replay_picture, view), replay_text.replay_alt(view))
    section = Section(replay_text.replay_title(view), replay_text.replay_body(view), picture)
    rows: Rows = [_round_menu(view), steps, [Button(text.SUMMARY(), taps.ShowSummary(game_id))]]
    return Screen(sections=[section], rows=rows)


def ending_button(table: AnyTable) -> Button | None:
    """Return the button that opens a review from a game's ending, unless the game is Dice."""
    if table.board.rules.dice:
        return None
    return Button(text.REVIEW_MY_GAME(), taps.ShowReview(table.game_id))


def history_menu(games: Sequence[PastGame]) -> Menu | None:
    """Return the menu that opens a review from the history, unless all these games are Dice."""
    options = [
        Option(str(game.game_id), text.option(game.number), history.players(game))
        for game in games
        if not game.setup.rules.dice
    ]
    return Menu(text.REVIEW_A_GAME(), taps.ReviewPastGame(PENDING), options) if options else None


def _decision_buttons(review: Review, shown: int | None) -> list[Button]:
    game_id = review.table.game_id
    return [
        Button(
            text.decision_button(rank), None if rank == shown else taps.ShowDecision(game_id, rank)
        )
        for rank in range(1, len(review.critique.findings) + 1)
    ]


def _round_menu(view: Replay) -> Menu:
    """Return the menu of rounds. If they do not all fit, it has those around the one shown."""
    current = view.turn.board.round
    first = max(
        view.rounds.start, min(current - MOST_OPTIONS // 2, view.rounds.stop - MOST_OPTIONS)
    )
    options = [
        Option(str(number), replay_text.round_option(number), chosen=number == current)
        for number in range(first, view.rounds.stop)[:MOST_OPTIONS]
    ]
    return Menu(
        replay_text.round_option(current), taps.ReplayRound(view.table.game_id, PENDING), options
    )
