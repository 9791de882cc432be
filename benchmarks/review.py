"""What a review costs, and whether its advice is right.

`cpu` reviews six-seat games in five editions. The baseline only replays the log.

`advice` reviews one seat of games between computers. From each decision that the review shows, it
plays the round out many times, after the move made and after the move advised. Both get the same
reshuffles of the cards that the seat had not seen, and `normal` plays on for everyone. The measure
is the seat's lead in points over its rivals' average, with 50 added for a missed phase. Reshuffled
rivals hold worse hands than real ones would. The review's thresholds were not tuned on these seeds.

`found` takes each position in games between `normal` players at which a seat that has not laid is
to discard, and no rival holds three cards or fewer. It tries every discard that leaves the hand
further from its phase than another would, and counts those that the review calls a mistake.

`price` takes one such discard from each of 100 positions, and compares its cost with the turns that
it adds when `hard` plays on alone: a card is turned up each turn, and it takes that or the next.
The baseline is the wait for the next card that helps, in draws, or 10 for a Wild.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.computer.memory import Memory
from bot.computer.outlook import outlook
from bot.engine.cards import WILD, Card, Cards, without
from bot.engine.editions import EDITIONS
from bot.engine.finder import missing
from bot.engine.game import Game
from bot.engine.log import LogEntry, SeatMove
from bot.engine.moves import Discard, Draw, Move
from bot.engine.play import new_game, play
from bot.engine.replay import replay
from bot.engine.view import SeatView, card_view
from bot.model.people import Level
from bot.review.critique import critique
from bot.review.luck import luck
from bot.review.pricing import turns_added
from bot.review.turns import Played, Round, Turn, rounds_of
from bot.review.views import Finding
from bot.simulation import interval

MISSED_PHASE = 50  # in points, on top of those in the hand
TABLE_SIZES = (2, 3, 4)
SEED = "review"


class Size(NamedTuple):
    phases: int | None  # in a game; None for all
    editions: tuple[str, ...]  # for `cpu`
    games_of_each: int
    games: int  # of Classic, for the other three parts
    advice_playouts: int  # after each of the two moves
    priced_discards: int
    price_playouts: int


FULL = Size(None, ("classic", "masters", "twist", "disco-fever", "expert"), 3, 21, 200, 100, 100)
TINY = Size(2, ("classic",), 1, 1, 1, 6, 2)


def after(game: Game, move: Move) -> Game:
    following = play(game, game.to_play, move)
    assert isinstance(following, Game)
    return following


def played(
    edition: str, levels: Sequence[Level], seed: str, size: Size
) -> tuple[Game, list[LogEntry], set[int]]:
    """Return a whole game, its log, and the numbers of the first seat's moves."""
    rules = replace(EDITIONS[edition], phases=EDITIONS[edition].phases[: size.phases])
    game, own = new_game(rules, len(levels), f"{SEED}:{seed}"), set()
    log: list[LogEntry] = []
    assert isinstance(game, Game)
    while not game.places:
        move = advise(card_view(game, game.to_play), levels[game.to_play]).move
        log.append(SeatMove(game.to_play, move))
        if game.to_play == 0:
            own.add(len(log))
        game = after(game, move)
    return game, log, own


def cpu(size: Size) -> None:
    print("CPU seconds for six seats: the replay alone (the baseline), and the whole review")
    for edition in size.editions:
        for number in range(size.games_of_each):
            game, log, own = played(edition, [Level.EASY] + [Level.NORMAL] * 5, str(number), size)
            began = time.process_time()
            replay(game, log)
            replayed = time.process_time()
            rounds = rounds_of(game, log)
            critique(rounds, own)
            luck(rounds)
            taken = f"{replayed - began:.2f} {time.process_time() - replayed:.2f}"
            print(
                f"{edition:<11} {game.round:>2} rounds, {len(log):>4} moves   {taken}", flush=True
            )


def reshuffled(game: Game, memory: Memory, random: Random) -> Game:
    """Return the game with the cards that the seat had not seen dealt afresh."""
    rivals = [seat for seat in game.playing if seat != game.to_play]
    hidden = Counter(game.deck + sum((game.seats[seat].hand for seat in rivals), ()))
    seen_taken = hidden - memory.unseen
    pool = sorted((hidden - seen_taken).elements())
    random.shuffle(pool)
    for seat in rivals:
        hand = game.seats[seat].hand
        known = Counter(hand) & Counter(memory.took[seat]) & seen_taken
        seen_taken -= known
        fresh = [pool.pop() for _ in without(hand, known.elements())]
        game = game.with_seat(seat, hand=(*known.elements(), *fresh))
    assert not seen_taken
    return replace(game, deck=tuple(pool), seed=str(random.random()), last_round=True)


def lead(game: Game, moves: Sequence[Move]) -> float:
    """Play the round out, and return by how many points the seat beat its rivals' average."""
    seat = game.to_play
    for move in moves:
        game = after(game, move)
    while not game.places:
        game = after(game, advise(card_view(game, game.to_play), Level.NORMAL).move)
    costs = {}
    for each in game.results[-1].seats:
        held = sum(card.points for card in each.left)
        costs[each.seat] = held if each.laid else held + MISSED_PHASE
    own = costs.pop(seat)
    return fmean(costs.values()) - own


def gains(rounds: Sequence[Round], finding: Finding, playouts: int) -> list[float]:
    """Return what the advice gained in each pair of playouts."""
    mistake, view = finding.mistake, finding.mistake.view
    turn = rounds[view.board.round - 1][finding.turn - 1]
    game = next(m.before for m in turn.moves if m.before.seats[view.seat].moves == view.moves)
    memory, random = Memory(view), Random(f"{game.seed}:{view.moves}")
    deals = (reshuffled(game, memory, random) for _ in range(playouts))
    return [lead(each, mistake.better.moves) - lead(each, mistake.made.moves) for each in deals]


def advice(size: Size) -> None:
    results = defaultdict(list)
    for level in (Level.EASY, Level.NORMAL):
        for number in range(size.games):
            levels = [level] * TABLE_SIZES[number % len(TABLE_SIZES)]
            game, log, own = played("classic", levels, f"{level}:{number}", size)
            rounds = rounds_of(game, log)
            for finding in critique(rounds, own).findings:
                gained = gains(rounds, finding, size.advice_playouts)
                for group in ("all", f"{level}'s games"):
                    results[group].append(fmean(gained))
    print("Decisions              Advice did better   95% interval   Mean gain, in points")
    for group, means in sorted(results.items()):
        better = sum(mean > 0 for mean in means)
        low, high = interval(better, len(means))
        share = f"{better:>3} of {len(means):>3} {better / len(means):>5.0%}"
        print(f"{group:<22} {share}    {low:>4.0%} to {high:>4.0%}   {fmean(means):+.1f}")


def setbacks(size: Size) -> Iterator[tuple[Game, SeatView, list[Discard]]]:
    """Yield each position that `found` describes, with its discards that set the hand back."""
    for number in range(size.games):
        levels = [Level.NORMAL] * TABLE_SIZES[number % len(TABLE_SIZES)]
        ended, log, _ = played("classic", levels, f"found:{number}", size)
        for game in replay(ended, log)[:-1]:
            assert isinstance(game, Game)
            view = card_view(game, game.to_play)
            pressed = any(view.board.seats[seat].cards <= 3 for seat in view.opponents)
            if view.drawn and not view.me.groups and not pressed:
                shorts = {card: short(without(view.hand, [card]), view) for card in view.hand}
                cards = [card for card in shorts if shorts[card] > min(shorts.values())]
                yield game, view, [Discard(card) for card in cards]


def short(hand: Cards, view: SeatView) -> int:
    """Return how many cards the hand lacks for the seat's phase."""
    assert view.me.goal
    return missing(hand, view.me.goal.phase, view.highest)


def is_called_a_mistake(game: Game, move: Move) -> bool:
    """Whether the review finds fault with a turn that is this one move."""
    only = Played(game, game.to_play, move, after(game, move))
    return bool(critique([(Turn(1, (only,)),)], own={only.number}).findings)


def found(size: Size) -> None:
    by_phase: defaultdict[int, list[bool]] = defaultdict(list)
    for game, view, discards in setbacks(size):
        # With the phase in hand, any discard is a missed lay.
        if discards and view.me.goal and short(view.hand, view):
            by_phase[view.me.goal.number] += (is_called_a_mistake(game, move) for move in discards)
    print("Phase   Found")
    overall = [each for called in by_phase.values() for each in called]
    for phase, called in (*sorted(by_phase.items()), ("all", overall)):
        print(f"{phase:>5}   {sum(called):>5} of {len(called):>5}  {fmean(called):.1%}")


def turns_alone(game: Game, move: Discard, deck: list[Card]) -> int:
    """Return the turns that `hard` takes to make its phase after the move, with this deck."""
    seat, hand = game.to_play, without(game.hand, [move.card])
    view = card_view(game, seat)

    def decide(alone: Game) -> Move:
        return advise(card_view(alone.with_seat(seat, hand=hand), seat), Level.HARD).move

    for turn, (up, top) in enumerate(zip(deck[::2], deck[1::2], strict=False), 1):
        takes = up.is_natural and decide(replace(game, piles=((up,),), drawn=None)) != Draw()
        hand += (up if takes else top,)
        if not short(hand, view):
            return turn
        discard = decide(replace(game, drawn=hand[-1]))
        assert isinstance(discard, Discard)
        hand = without(hand, [discard.card])
    return len(deck) // 2


def price(size: Size) -> None:
    random, costs, truths = Random(SEED), defaultdict(list), []
    positions = [
        (game, view, discards)
        for game, view, discards in setbacks(size)
        if discards and short(view.hand, view)
    ]
    for game, view, discards in random.sample(positions, size.priced_discards):
        made, better = random.choice(discards), advise(view, Level.HARD).move
        assert isinstance(better, Discard)
        costs["turns added"].append(turns_added(view, made, better))
        costs["baseline"].append(10 if made.card == WILD else outlook(view, [made]).wait)
        unseen = sorted(Memory(view).unseen.elements())
        decks = (random.sample(unseen, len(unseen)) for _ in range(size.price_playouts))
        added = (turns_alone(game, made, deck) - turns_alone(game, better, deck) for deck in decks)
        truths.append(fmean(added))
    print(f"Played out, a discard adds {fmean(truths):.2f} turns on average")
    print("Price         Mean   Mean error   Correlation")
    for name, each in costs.items():
        error = fmean(abs(cost - truth) for cost, truth in zip(each, truths, strict=True))
        print(f"{name:<12} {fmean(each):5.2f} {error:12.2f} {correlation(each, truths):13.2f}")


def main(size: Size) -> None:
    for part in (cpu, found, price, advice):
        part(size)


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
