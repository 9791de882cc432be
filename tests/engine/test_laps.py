"""What holds of every lap, whatever legal choices the seats make and in whatever order."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.engine import planning
from bot.engine.dice.view import DiceView
from bot.engine.editions import EDITIONS
from bot.engine.log import SeatMove
from bot.engine.moves import Hit, Roll, Stop
from bot.engine.phases import from_notation
from bot.engine.play import board, new_game, own_copy, play, seat_view
from bot.engine.replay import replay
from bot.store import snapshots
from tests.support.positions import house, turn
from tests.support.sweep import every_card

# So easy that seats which choose blindly lay, hit in the same places and go out.
EASY = {"phases": from_notation("run 3 / run 2 + set 2 / set 2"), "hand_size": 5, "highest": 8}
GAMES = {
    "classic": (replace(EDITIONS["classic"], **EASY, skips=12), 5),
    "masters": (replace(EDITIONS["masters"], **EASY), 3),
    "ultimate": (replace(house(EDITIONS["ultimate"], going_out="discard"), **EASY), 4),
    "no hitting": (replace(house(hitting="off", draw_two="on", skips="next"), **EASY), 2),
    "dice": (replace(EDITIONS["dice"], phases=EDITIONS["dice"].phases[:2]), 3),
}


def any_move(view, random):
    if isinstance(view, DiceView):
        keep = tuple(die for die in range(len(view.board.faces)) if random.random() < 0.4)
        rolls = [Roll(keep[:9])] * 2 if view.board.rolls_left else []
        return random.choice(rolls + [Stop()] * bool(view.board.rolls))
    lays = [way.move for way in planning.lays(view)] if view.drawn else []
    shedding = lays + view.offered(Hit)
    return random.choice(shedding if shedding and random.random() < 0.7 else view.offers)


def any_turn(game, seat, random):
    """The moves of a whole turn, each chosen blindly among the legal ones."""
    moves, this_lap = [], game.turn
    while seat in game.seats_to_play and game.turn == this_lap and not game.places:
        moves.append(any_move(seat_view(game, seat), random))
        game = play(game, seat, moves[-1])
    return moves


def interleaved(turns, random):
    seats = [seat for seat, moves in turns.items() for _ in moves]
    random.shuffle(seats)
    remaining = {seat: iter(moves) for seat, moves in turns.items()}
    return [SeatMove(seat, next(remaining[seat])) for seat in seats]


def played(game, log):
    for entry in log:
        game = play(game, *entry)
    return game


@pytest.fixture(scope="module", params=GAMES)
def laps(request):
    """Every lap of a whole game: the game as it opened, and the turn that each seat chose."""
    (rules, seats), random = GAMES[request.param], Random(request.param)
    game, laps = new_game(replace(rules, at_once=True), seats, request.param), []
    while not game.places:
        turns = {seat: any_turn(game, seat, random) for seat in game.seats_to_play}
        laps.append((game, turns))
        for seat, moves in turns.items():
            game = turn(game, seat, *moves)
    return [*laps, (game, {})]


def test_any_interleaving_gives_the_same_game_and_a_log_that_replays(laps):
    random = Random(1)
    for _ in range(3):
        game, log = laps[0][0], []
        for opened, turns in laps:
            assert snapshots.encode(game) == snapshots.encode(opened)
            entries = interleaved(turns, random)
            # The game is stored and read back in the middle of the lap, as it is over a restart.
            half = len(entries) // 2
            stored = snapshots.encode(played(game, entries[:half]))
            game = played(snapshots.decode_game(stored), entries[half:])
            log += entries
        assert replay(game, log)[-1] == game


@pytest.mark.parametrize("laps", [name for name in GAMES if name != "dice"], indirect=True)
def test_every_card_is_accounted_for_after_each_lap(laps):
    for game, _ in laps:
        assert every_card(game) == sorted(game.rules.deck(len(game.seats)))


def test_what_a_seat_does_in_an_open_lap_shows_to_nobody_else(laps):
    random, changed = Random(2), 0
    for opened, turns in (each for each in laps if len(each[1]) > 1):
        seat, slowest = random.sample(list(turns), 2)
        begun = {n: moves[: random.randint(0, len(moves))] for n, moves in turns.items()}
        begun |= {seat: [], slowest: turns[slowest][:-1]}
        before = played(opened, interleaved(begun, random))
        one, another = turns[seat], any_turn(opened, seat, random)
        finished = turn(before, seat, *one)
        changed += own_copy(finished, seat) != own_copy(turn(before, seat, *another), seat)

        assert known(turn(before, seat, *one[:-1]), but=seat) == known(before, but=seat)
        assert known(turn(before, seat, *another), but=seat) == known(finished, but=seat)
        assert known_of_play(finished, but=seat) == known_of_play(before, but=seat)
    assert changed >= 3


def known(game, but):
    """The public board, and the view of every seat but one."""
    return [board(game), *(seat_view(game, n) for n in range(len(game.seats)) if n != but)]


def known_of_play(game, but):
    """The same, less who has finished, and so which seat is the first to play."""
    public, *views = known(replace(game, to_play=0), but)

    def bare(seen):
        return replace(seen, seats_to_play=(), seats_done=())

    return [bare(public), *(replace(view, board=bare(view.board)) for view in views)]
