"""How many turns a computer needs to lay each phase, playing alone.

Each turn one card is turned up; the player takes it (never a Skip or a Wild) or the next. A deal
scores the first turn on which the 11 cards make the phase, or 41 after 40 turns.

The deals are those of seeds 0 to 1999, and `hard` was tuned on others. The standard error of one
phase's mean is at most 0.14. The sum leaves out phase 8, to compare with the player in
https://github.com/williamlouth/phase10.

This cannot show what `hard` gains at a table, where it holds back a run with a Wild: for that, use
`phase10-bot simulate`. Holding a Skip, keeping a Wild after laying and a fitted model of rivals'
needs have been tried there, and do not help.
"""

from multiprocessing import Pool
from random import Random
from statistics import mean

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.engine.cards import SKIP, WILD, Card, Cards, without
from bot.engine.events import Discarded
from bot.engine.finder import makes
from bot.engine.game import Game, Seat
from bot.engine.moves import Discard, Draw, Move, Source
from bot.engine.play import seat_view
from bot.engine.rules import CLASSIC
from bot.model.people import Level

DECK = [Card(f"{c}{n}") for c in "RBGY" for n in range(1, 13)] * 2 + [WILD] * 8 + [SKIP] * 4
MOST_TURNS = 40


def turns_to_lay(level: Level, phase: int, seed: int) -> int:
    deck = DECK.copy()
    Random(seed).shuffle(deck)
    hand = tuple(deck.pop() for _ in range(10))
    # The second seat only turns cards up. It is not playing, so there is nobody to beat.
    game = Game(
        rules=CLASSIC, seed="", seats=(Seat(completed=phase), Seat(playing=False)), dealer=1
    )

    def decide(hand: Cards, drawn: Card | None = None) -> Move:
        return advise(seat_view(replace(game.with_seat(0, hand=hand), drawn=drawn), 0), level).move

    for turn in range(1, MOST_TURNS + 1):
        up = deck.pop()
        game = replace(game, piles=((up,),))
        events, game = game.events, game.after(Discarded(1, up, None))
        if up.is_natural and decide(hand) == Draw(Source.DISCARD):
            drawn, game = up, replace(game, events=events)
        else:
            drawn = deck.pop()
        hand += (drawn,)
        if makes(hand, CLASSIC.phases[phase], CLASSIC.highest):
            return turn
        discard = decide(hand, drawn)
        assert isinstance(discard, Discard)
        hand, game = without(hand, [discard.card]), game.after(Discarded(0, discard.card, None))
    return MOST_TURNS + 1


def main(deals: int) -> None:
    print(f"Mean turns over {deals} deals: phases 1 to 10, then the sum without phase 8")
    with Pool() as pool:
        for level in (Level.NORMAL, Level.HARD):
            seeds = range(deals)
            means = [
                mean(pool.starmap(turns_to_lay, [(level, p, s) for s in seeds])) for p in range(10)
            ]
            print(
                f"{level:<7}", *(f"{each:5.2f}" for each in means), f"  {sum(means) - means[7]:.2f}"
            )


if __name__ == "__main__":
    main(deals=size_asked_for(full=2000, tiny=1))
