"""One turn of a finished game, with every hand face up."""

from msgspec.structs import replace

from bot.engine.cards import Card
from bot.engine.extras import SavePile
from bot.engine.game import Game
from bot.engine.moves import Draw
from bot.engine.play import play
from bot.engine.view import card_view
from bot.review.turns import Played, Round
from bot.review.views import OpenTurn, sorted_hand


def open_turn(round_: Round, number: int) -> OpenTurn:
    """Return the table after this turn of the round, where turn 0 is the deal."""
    if number == 0:
        return _face_up(round_[0].moves[0].before, player=None, drawn=None)
    moves = round_[number - 1].moves
    first, last = moves[0], moves[-1]
    game = _before_scoring(last) if number == len(round_) else last.after
    game = replace(game, events=game.events[len(first.before.events) :])
    # A draw that finds the deck spent is the whole of its turn.
    drawn = first.after.drawn if first.move == Draw() and len(moves) > 1 else None
    return _face_up(game, first.before.to_play, drawn)


def _before_scoring(last: Played) -> Game:
    """Return the cards as a round's last move left them, which the next deal sweeps away."""
    before = last.before
    ended = play(replace(before, last_round=True), before.to_play, last.move)
    assert isinstance(ended, Game)
    game = replace(ended, seats=before.seats, results=before.results, places=())
    for number, seat in enumerate(ended.seats):
        game = game.with_seat(number, hand=seat.hand)
    return game.with_extra(before.to_play, ended.extra(before.to_play, SavePile))


def _face_up(game: Game, player: int | None, drawn: Card | None) -> OpenTurn:
    board = card_view(game, game.left_of(game.to_play)).board
    seats = range(len(game.seats))
    return OpenTurn(
        board,
        hands=tuple(sorted_hand(game.seats[seat].hand, board.seats[seat]) for seat in seats),
        saved=tuple(game.extra(seat, SavePile).cards for seat in seats),
        player=player,
        drawn=drawn,
    )
