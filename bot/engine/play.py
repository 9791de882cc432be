"""The way into the engine: starting, playing, amending and viewing a game of cards or of dice."""

from typing import Any, TypeVar, cast

from msgspec.structs import replace

from bot.engine.amendments import AddSeat, Amendment, RemoveSeat, SetLastRound
from bot.engine.dice.game import DiceGame
from bot.engine.dice.referee import dice_referee
from bot.engine.dice.view import DiceBoard, DiceView, dice_board, dice_view
from bot.engine.game import Game
from bot.engine.match import Referee
from bot.engine.moves import Move
from bot.engine.opening import FRESH, Opening
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules
from bot.engine.variants import card_referee
from bot.engine.view import CardBoard, SeatView, card_board, card_view

AnyGame = Game | DiceGame
AnyView = SeatView | DiceView
G = TypeVar("G", bound=AnyGame)


def new_game(rules: Rules, seats: int, seed: str, opening: Opening = FRESH) -> AnyGame:
    """Start a game. Whoever knows the seed knows every hand and roll, so keep it secret."""
    return _referee(rules).start(rules, seats, seed, opening)


def play(game: AnyGame, seat: int, move: Move) -> AnyGame:
    """Return the game after the seat's move. Raises Refusal."""
    if game.places:
        raise Refusal(Reason.GAME_OVER)
    if seat not in game.seats_to_play:
        raise Refusal(Reason.TURN_IS_OVER if seat in game.seats_done else Reason.NOT_YOUR_TURN)
    counted = game.with_seat(seat, moves=game.seats[seat].moves + 1)
    return _referee(game.rules).play_for(counted, seat, move)


def amend(game: AnyGame, amendment: Amendment) -> AnyGame:
    """Return the game after a change that is no seat's move. Raises Refusal."""
    match amendment:
        case AddSeat():
            return _referee(game.rules).add_seat(game)
        case RemoveSeat():
            assert game.seats[-1].joining
            return replace(game, seats=game.seats[:-1])
        case SetLastRound(last):
            return replace(game, last_round=last)


def as_it_ended(game: AnyGame) -> Opening:
    """Return where every seat stands, and the rounds so far. Saved cards are not carried on."""
    return Opening(tuple(seat.as_start for seat in game.seats), game.results)


def is_ending(game: AnyGame) -> bool:
    """Whether the game is in its last round or, in Dice, in the turns that follow a finish."""
    return _referee(game.rules).is_last_round(game)


def seat_view(game: AnyGame, seat: int) -> AnyView:
    """Return what this seat may know of the game."""
    return card_view(game, seat) if isinstance(game, Game) else dice_view(game, seat)


def board(game: AnyGame) -> CardBoard | DiceBoard:
    """Return what everyone may know of the game."""
    return card_board(game) if isinstance(game, Game) else dice_board(game)


def own_copy(game: G, seat: int) -> G:
    """Return the game as the seat is playing it: in a lap, with its own moves and nobody else's."""
    return cast(G, _referee(game.rules).own_copy(game, seat))


def play_on_copy(copy: G, move: Move) -> G:
    """Return a seat's `own_copy` after one more of its moves, which closes no lap."""
    return cast(G, _referee(copy.rules).play(copy, move))


def _referee(rules: Rules) -> Referee[AnyGame]:
    referee: Referee[Any] = dice_referee(rules) if rules.dice else card_referee(rules)
    return referee
