"""The table at an earlier turn of a finished game, with those who sat and played at it then."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from bot.engine.view import CardBoard
from bot.model.log import Author
from bot.model.stints import Stint, stint_of, with_stint
from bot.model.table import Table
from bot.review.turns import Round, Turn
from bot.tables.build_views import credits_for, names_when_held_by
from bot.views.table import CardTable, TableView


def table_after_turn(
    ended: Table, authors: Mapping[int, Author], round_: Round, turn: int, board: CardBoard
) -> CardTable:
    """Return the table after this turn of the round, where turn 0 is the deal."""
    first_move = min(each.moves[0].number for each in round_)
    shown = (played.number for each in round_[:turn] for played in each.moves)
    # The first move always counts, so that the deal names whoever was then about to play.
    made = {*range(first_move), round_[0].moves[0].number, *shown}
    credits = credits_for(ended, _stints(round_[turn - 1], authors) if turn else ())
    return replace(table_after_moves(ended, authors, made, board), credits=credits)


def table_after_moves(
    ended: Table, authors: Mapping[int, Author], made: Container[int], board: CardBoard
) -> CardTable:
    """Return the table with this board, and none of the news and absences of the game's end.

    Each seat is named for whoever had it at the latest of these moves, or else at its first.
    """
    holders: dict[int, int | None] = {}
    for number, author in authors.items():
        if number in made or author.seat not in holders:
            holders[author.seat] = author.player
    names = names_when_held_by(ended, holders)[: len(board.seats)]
    return TableView(ended.id, ended.guild_id, ended.channel_id, ended.setup.edition, names, board)


def _stints(turn: Turn, authors: Mapping[int, Author]) -> tuple[Stint, ...]:
    """Return the turn's stints, with their events counted from its start."""
    stints: tuple[Stint, ...] = ()
    start = len(turn.moves[0].own_before.events)
    for each in turn.moves:
        _, player, in_person = authors[each.number]
        stint = stint_of(each.own_before, [each.move], each.own_after, player, in_person)
        stints = with_stint(stints, replace(stint, first_event=stint.first_event - start))
    return stints
