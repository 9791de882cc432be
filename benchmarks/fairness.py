"""Whether playing all at once favors a seat.

Four `normal` players play Classic. Each game has its own seed, and nobody changes seats, so that a
seat's luck is not cancelled out as it is in `phase10-bot simulate`. The wins are counted by seat,
and again by place from the first dealer's left, which is the order in which a lap's cards are set
aside and its ties are settled. A fair share is 25%.
"""

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.engine.game import Game
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import CLASSIC
from bot.model.people import Level
from bot.simulation import interval

SEATS = 4
RULES = replace(CLASSIC, at_once=True)


def main(games: int) -> None:
    by_seat, by_place = [0.0] * SEATS, [0.0] * SEATS
    for number in range(games):
        game = new_game(RULES, SEATS, f"fairness:{number}")
        assert isinstance(game, Game)
        first_order = game.from_dealers_left
        while not game.places:
            game = play(
                game, game.to_play, advise(seat_view(game, game.to_play), Level.NORMAL).move
            )
        for place, seat in enumerate(first_order):
            share = (game.places[seat] == 1) / game.places.count(1)
            by_seat[seat] += share
            by_place[place] += share
    for title, wins in (("Seat", by_seat), ("From the dealer's left", by_place)):
        for number, won in enumerate(wins, 1):
            low, high = interval(won, games)
            print(f"{title} {number}: {won / games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(games=size_asked_for(full=1000, tiny=1))
