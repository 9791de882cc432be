"""One turn of a finished game, with every hand face up.

The turns of a lap were played at the same time. They are shown one by one, each on top of those
before it, and the last also shows what happened as the lap closed.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.cards import Card
from bot.engine.events import Reshuffled
from bot.engine.extras import Chosen, Offer, SavePile
from bot.engine.game import Game
from bot.engine.moves import Choose
from bot.engine.play import play, play_on_copy
from bot.engine.variants.merging import merged
from bot.engine.view import card_board
from bot.review.turns import Played, Round, Turn
from bot.review.views import OpenTurn, sorted_hand


def open_turn(round_: Round, number: int) -> OpenTurn:
    """Return the table after this turn of the round, where turn 0 is the deal."""
    if number == 0:
        return _with_hands_shown(round_[0].moves[0].before, player=None, drawn=None)
    first = round_[number - 1].moves[0]
    if first.before.lap:
        game = _after_turn_of_lap(round_, number)
    else:
        game = _after_move(round_[number - 1].moves[-1], ends_the_round=number == len(round_))
        game = replace(game, events=game.events[len(first.before.events) :])
    return _with_hands_shown(game, first.seat, first.drawn)


def _after_turn_of_lap(round_: Round, number: int) -> Game:
    """Return the game with the lap played as far as this turn, and only this turn's events."""
    first = round_[number - 1].moves[0]
    opened = replace(first.before, lap=())
    lap = [turn for turn in round_ if turn.moves[0].before.turn == opened.turn]
    copies = [_finished_copy(turn) for turn in lap if turn.number <= number]
    if len(copies) < len(lap):
        have_drawn = [] if isinstance(first.move, Choose) else [copy.to_play for copy in copies]
        game = _without_offers(merged(opened, copies), have_drawn)
    else:
        closing = max((turn.moves[-1] for turn in lap), key=lambda played: played.number)
        game = _after_move(closing, ends_the_round=number == len(round_))
    fresh = game.events[len(merged(opened, copies[:-1]).events) :]
    # The deck is refilled between laps, as part of nobody's turn.
    events = tuple(event for event in fresh if not isinstance(event, Reshuffled))
    return replace(game, events=events, lap_starts=())


def _finished_copy(turn: Turn) -> Game:
    last = turn.moves[-1]
    return play_on_copy(last.own_before, last.move)


def _after_move(last: Played, ends_the_round: bool) -> Game:
    """Return the cards as the move left them, before a next deal could sweep them away."""
    if not ends_the_round:
        return last.after
    # Played again as the game's last round, the move is followed by no deal.
    before = last.before
    ended = play(replace(before, last_round=True), last.seat, last.move)
    assert isinstance(ended, Game)
    game = replace(ended, seats=before.seats, results=before.results, places=())
    for number, seat in enumerate(ended.seats):
        game = game.with_seat(number, hand=seat.hand)
        game = game.with_extra(number, ended.extra(number, SavePile))
        game = game.with_extra(number, ended.extra(number, Chosen))
    return _without_offers(game, game.playing)


def _without_offers(game: Game, seats: Sequence[int]) -> Game:
    for seat in seats:
        game = game.with_extra(seat, Offer(None))
    return game


def _with_hands_shown(game: Game, player: int | None, drawn: Card | None) -> OpenTurn:
    board = card_board(game)
    seats = range(len(game.seats))
    return OpenTurn(
        board,
        hands=tuple(sorted_hand(game.seats[seat].hand, board.seats[seat]) for seat in seats),
        saved=tuple(game.extra(seat, SavePile).cards for seat in seats),
        player=player,
        drawn=drawn,
    )
