"""What a review costs, and whether its advice is right.

python benchmarks/review.py cpu
python benchmarks/review.py advice [--seed S] [--games N] [--playouts N] [--each]
python benchmarks/review.py found [--seed S] [--games N]
python benchmarks/review.py price [--seed S] [--playouts N]

`advice` reviews one seat of games between computers. From each decision that the review shows, it
plays the round out many times, after the move made and after the move advised. Both get the same
reshuffles of the cards that the seat had not seen, and `normal` plays on for everyone.

`found` takes each position in games between `normal` players at which a seat that has not laid is
to discard, and no rival holds three cards or fewer. It tries every discard that leaves the hand
further from its phase than another would, and counts those that the review calls a mistake.

`price` takes one such discard from each of 100 positions, and compares its cost with the turns that
it adds when `hard` plays on alone: a card is turned up each turn, and it takes that or the next.
The baseline is the wait for the next card that helps, in draws, or 10 for a Wild.
"""

import argparse
import time
from collections import Counter, defaultdict
from random import Random
from statistics import correlation, fmean, stdev

from msgspec.structs import replace

from bot.computer.levels import advise
from bot.computer.memory import Memory
from bot.computer.outlook import outlook
from bot.engine.cards import WILD, without
from bot.engine.editions import EDITIONS
from bot.engine.finder import missing
from bot.engine.moves import Discard, Draw
from bot.engine.play import new_game, play, seat_view
from bot.engine.replay import replay
from bot.model.people import Level
from bot.review.critique import critique
from bot.review.luck import luck
from bot.review.pricing import turns_added
from bot.review.turns import Played, Turn, rounds_of
from bot.simulation import interval

MISSED_PHASE = 50  # in points, on top of those in the hand
TABLE_SIZES = (2, 3, 4)


def played(rules, levels, seed):
    """Return a whole game, its log, and the numbers of the first seat's moves."""
    game, log, own = new_game(rules, len(levels), seed), [], set()
    while not game.places:
        log.append(advise(seat_view(game, game.to_play), levels[game.to_play]).move)
        if game.to_play == 0:
            own.add(len(log))
        game = play(game, game.to_play, log[-1])
    return game, log, own


def cpu(options):
    print("CPU seconds for six seats: the replay alone (the baseline), and the whole review")
    for edition in ("classic", "masters", "twist", "disco-fever", "expert"):
        for number in range(3):
            levels = [Level.EASY] + [Level.NORMAL] * 5
            game, log, own = played(EDITIONS[edition], levels, f"{options.seed}:{number}")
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


def reshuffled(game, memory, random):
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


def lead(game, moves):
    """Play the round out, and return by how many points the seat beat its rivals' average."""
    seat = game.to_play
    for move in moves:
        game = play(game, seat, move)
    while not game.places:
        game = play(game, game.to_play, advise(seat_view(game, game.to_play), Level.NORMAL).move)
    costs = {}
    for each in game.results[-1].seats:
        held = sum(card.points for card in each.left)
        costs[each.seat] = held if each.laid else held + MISSED_PHASE
    own = costs.pop(seat)
    return fmean(costs.values()) - own


def gains(rounds, finding, playouts):
    """Return what the advice gained in each pair of playouts."""
    mistake, view = finding.mistake, finding.mistake.view
    turn = rounds[view.board.round - 1][finding.turn - 1]
    game = next(m.before for m in turn.moves if m.before.seats[view.seat].moves == view.moves)
    memory, random = Memory(view), Random(f"{game.seed}:{view.moves}")
    deals = (reshuffled(game, memory, random) for _ in range(playouts))
    return [lead(each, mistake.better.moves) - lead(each, mistake.made.moves) for each in deals]


def advice(options):
    results = defaultdict(list)
    for level in (Level.EASY, Level.NORMAL):
        for number in range(options.games):
            levels = [level] * TABLE_SIZES[number % len(TABLE_SIZES)]
            game, log, own = played(EDITIONS["classic"], levels, f"{options.seed}:{level}:{number}")
            rounds = rounds_of(game, log)
            for finding in critique(rounds, own).findings:
                gained = gains(rounds, finding, options.playouts)
                lapse = finding.mistake.kind.name.lower()
                for group in ("all", f"{level}'s games", lapse):
                    results[group].append(fmean(gained))
                if options.each:
                    error = stdev(gained) / len(gained) ** 0.5
                    print(level, lapse, f"{finding.mistake.cost:.1f}", end=" ")
                    print(f"{fmean(gained):+.1f} ± {error:.1f}", flush=True)
    print("Decisions              Advice did better   95% interval   Mean gain, in points")
    for group, means in sorted(results.items()):
        better = sum(mean > 0 for mean in means)
        low, high = interval(better, len(means))
        share = f"{better:>3} of {len(means):>3} {better / len(means):>5.0%}"
        print(f"{group:<22} {share}    {low:>4.0%} to {high:>4.0%}   {fmean(means):+.1f}")
    print(f"{time.process_time():.0f} CPU seconds")


def setbacks(options):
    """Yield each position that `found` describes, with its discards that set the hand back."""
    for number in range(options.games):
        levels = [Level.NORMAL] * TABLE_SIZES[number % len(TABLE_SIZES)]
        ended, log, _ = played(EDITIONS["classic"], levels, f"{options.seed}:found:{number}")
        for game in replay(ended, log)[:-1]:
            view = seat_view(game, game.to_play)
            pressed = any(view.board.seats[seat].cards <= 3 for seat in view.opponents)
            if view.drawn and not view.me.groups and not pressed:
                shorts = {card: short(without(view.hand, [card]), view) for card in view.hand}
                cards = [card for card in shorts if shorts[card] > min(shorts.values())]
                yield game, view, [Discard(card) for card in cards]


def short(hand, view):
    return missing(hand, view.me.goal.phase, view.highest)


def mistake_in(game, move):
    """Return what the review makes of a turn that is this one move, or None."""
    only = Played(game, move, play(game, game.to_play, move))
    findings = critique([(Turn(1, (only,)),)], own={only.number}).findings
    return findings[0].mistake if findings else None


def found(options):
    tried, caught = Counter(), Counter()
    for game, view, discards in setbacks(options):
        if short(view.hand, view):  # with the phase in hand, any discard is a missed lay
            count = sum(mistake_in(game, move) is not None for move in discards)
            for group in (view.me.goal.number, "all"):
                tried[group] += len(discards)
                caught[group] += count
    print("Phase   Found")
    for group in (*range(1, 11), "all"):
        share = caught[group] / max(1, tried[group])
        print(f"{group:>5}   {caught[group]:>5} of {tried[group]:>5}  {share:.1%}")


def turns_alone(game, move, deck):
    """Return the turns that `hard` takes to make its phase after the move, with this deck."""
    seat, hand = game.to_play, without(game.hand, [move.card])
    view = seat_view(game, seat)

    def decide(**state):
        alone = replace(game.with_seat(seat, hand=hand), **state)
        return advise(seat_view(alone, seat), Level.HARD).move

    for turn, (up, top) in enumerate(zip(deck[::2], deck[1::2], strict=False), 1):
        takes = up.is_natural and decide(piles=((up,),), drawn=None) != Draw()
        hand += (up if takes else top,)
        if not short(hand, view):
            return turn
        hand = without(hand, [decide(drawn=hand[-1]).card])
    return len(deck) // 2


def price(options):
    random, costs, truths = Random(options.seed), defaultdict(list), []
    positions = [
        (game, view, discards)
        for game, view, discards in setbacks(options)
        if discards and short(view.hand, view)
    ]
    for game, view, discards in random.sample(positions, 100):
        made, better = random.choice(discards), advise(view, Level.HARD).move
        costs["turns added"].append(turns_added(view, made, better))
        costs["baseline"].append(10 if made.card == WILD else outlook(view, [made]).wait)
        unseen = sorted(Memory(view).unseen.elements())
        decks = (random.sample(unseen, len(unseen)) for _ in range(options.playouts))
        added = (turns_alone(game, made, deck) - turns_alone(game, better, deck) for deck in decks)
        truths.append(fmean(added))
    print(f"Played out, a discard adds {fmean(truths):.2f} turns on average")
    print("Price         Mean   Mean error   Correlation")
    for name, each in costs.items():
        error = fmean(abs(cost - truth) for cost, truth in zip(each, truths, strict=True))
        print(f"{name:<12} {fmean(each):5.2f} {error:12.2f} {correlation(each, truths):13.2f}")


if __name__ == "__main__":
    commands = {each.__name__: each for each in (cpu, advice, found, price)}
    parser = argparse.ArgumentParser()
    parser.add_argument("what", choices=commands)
    parser.add_argument("--seed", default="review")
    parser.add_argument("--games", type=int, default=21, help="at each level")
    parser.add_argument("--playouts", type=int, default=200, help="after each of the two moves")
    parser.add_argument("--each", action="store_true", help="print every decision")
    options = parser.parse_args()
    commands[options.what](options)
