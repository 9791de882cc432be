"""Between the turns: the deal, passing the turn, counting hands, and the end of the game."""

from random import Random

from msgspec.structs import replace

from bot.engine.advancing import POLICIES, places
from bot.engine.cards import SKIP, points
from bot.engine.events import Dealt, LostTurn
from bot.engine.game import Game, Seat
from bot.engine.refusal import Reason, Refusal
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules


def new_game(rules: Rules, seats: int, seed: str) -> Game:
    """Deal the first round. Whoever knows the seed knows every hand, so keep it secret."""
    return _deal(Game(rules, seed, (Seat(),) * seats, dealer=_cut(rules, seats, seed)))


def add_seat(game: Game) -> Game:
    """A seat from the next deal on, at the table's lowest phase and highest score."""
    if game.tie_break or game.last_round:
        raise Refusal(Reason.NO_NEXT_ROUND)
    return _level_joiners(replace(game, seats=(*game.seats, Seat(playing=False, joining=True))))


def pass_turn(game: Game) -> Game:
    """Give the turn to the next seat, using up the Skips on the way."""
    seat = game.left_of(game.to_play)
    while game.seats[seat].skipped:
        game = game.with_seat(seat, skipped=False).after(LostTurn(seat))
        seat = game.left_of(seat)
    return replace(game, turn=game.turn + 1, to_play=seat, drawn=None)


def end_round(game: Game, out: int | None) -> Game:
    """Count the hands, then deal the next round, deal a tie-break or end the game."""
    game = _level_joiners(_count(game, out))
    if game.tie_break:
        return replace(game, places=places(game, tie_winner=out))
    finished = any(seat.completed == len(game.rules.phases) for seat in game.seats)
    if not finished and not game.last_round:
        game = replace(
            game, seats=tuple(replace(s, playing=True, joining=False) for s in game.seats)
        )
        return _deal(replace(game, dealer=game.left_of(game.dealer)))

    final = places(game)
    if final.count(1) == 1 or game.last_round or not POLICIES[game.rules.advancing].replays_ties:
        return replace(game, places=final)
    for seat, place in enumerate(final):
        game = game.with_seat(seat, playing=place == 1)
    return _deal(replace(game, tie_break=True, dealer=game.left_of(game.dealer)))


def _level_joiners(game: Game) -> Game:
    dealt = [seat for seat in game.seats if not seat.joining]
    lowest, highest = min(s.completed for s in dealt), max(s.score for s in dealt)
    level = (replace(s, completed=lowest, score=highest) if s.joining else s for s in game.seats)
    return replace(game, seats=tuple(level))


def _cut(rules: Rules, seats: int, seed: str) -> int:
    """The seat that draws the highest number; those who tie draw again."""
    numbers = [card.number for card in rules.deck(seats) if card.is_natural]
    random = Random(f"{seed}:cut")
    cutting = list(range(seats))
    while len(cutting) > 1:
        drawn = random.sample(numbers, len(cutting))
        cutting = [seat for seat, n in zip(cutting, drawn, strict=True) if n == max(drawn)]
    return cutting[0]


def _deal(last: Game) -> Game:
    game = Game(
        last.rules,
        last.seed,
        last.seats,
        last.dealer,
        last.results,
        round=last.round + 1,
        tie_break=last.tie_break,
        turn=last.turn,
        to_play=last.dealer,
    )
    deck = game.shuffled(game.deck_in_use)
    for number, seat in enumerate(game.seats):
        size = game.rules.hand_size if seat.playing else 0
        game, deck = game.with_seat(number, hand=deck[:size], skipped=False), deck[size:]
    turned_up = deck[-1]
    game = game.after(Dealt(game.dealer, turned_up), deck=deck[:-1], discards=(turned_up,))
    return pass_turn(game.with_seat(game.left_of(game.dealer), skipped=turned_up == SKIP))


def _count(game: Game, out: int | None) -> Game:
    counted = []
    for number in game.playing:
        seat, laid = game.seats[number], number in game.owners
        cost = 0 if game.tie_break else points(seat.hand)
        advances = not game.tie_break and POLICIES[game.rules.advancing].advances(laid)
        score = seat.score + cost
        counted.append(SeatResult(number, game.phase_number(number), laid, seat.hand, cost, score))
        game = game.with_seat(number, score=score, completed=seat.completed + advances)
    result = RoundResult(game.round, out, game.tie_break, tuple(counted))
    return replace(game, results=(*game.results, result))
