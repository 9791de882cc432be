"""Games between computers, checked at every move against what must hold whatever the rules."""

from contextlib import suppress
from itertools import chain, combinations
from random import Random

from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine import planning
from bot.engine.cards import SKIP, without
from bot.engine.extras import Offer, SavePile, SkipsAside
from bot.engine.game import Game
from bot.engine.house import HOUSE_RULES, require_playable
from bot.engine.play import new_game, play, seat_view
from bot.engine.refusal import Refusal
from bot.engine.replay import replay
from bot.engine.rules import CLASSIC
from bot.model.people import Level
from bot.store import snapshots
from tests.support.positions import after, greedy_move

MOVE_CAP = 10_000


def allowed_pairs(base=CLASSIC):
    changes = [
        (key, value)
        for key, rule in HOUSE_RULES.items()
        for value in rule.values
        if value != rule.chosen(base)
    ]
    pairs = {}
    for (key, value), (other, its_value) in combinations(changes, 2):
        rules = HOUSE_RULES[other].choose(HOUSE_RULES[key].choose(base, value), its_value)
        with suppress(Refusal):
            require_playable(rules)
            if key != other:
                pairs[f"{key}={value} {other}={its_value}"] = rules
    return pairs


def allowed_pairs_at_once(base=CLASSIC):
    """Every pair of the other house rules that may be played all at once."""
    pairs = allowed_pairs(replace(base, at_once=True))
    return {f"at once {name}": rules for name, rules in pairs.items() if rules.at_once}


def play_checked(rules, seats, seed, last=None):
    """With `last`, over only that many phases from the end of the list."""
    rules = replace(rules, phases=rules.phases[-last:]) if last else rules
    game, random = new_game(rules, seats, seed), Random(seed)
    levels = [Level.NORMAL, Level.HARD, Level.EASY]
    log, deck = [], sorted(rules.deck(seats))
    for _ in range(MOVE_CAP):
        reloaded = snapshots.decode_game(snapshots.encode(game))
        assert reloaded == game
        if game.places:
            assert replay(game, [snapshots.decode_log_entry(*each) for each in log])[-1] == game
            return game
        seat, game = game.to_play, reloaded
        view = seat_view(game, seat)
        assert seat_view(redealt(game, random), seat) == view
        if isinstance(game, Game):
            assert not game.piles or every_card(game) == deck
            _try_some_offers(game, view, random, deck)
        move = advise(view, levels[seat % 3]).move
        log.append((seat, snapshots.encode(move)))
        game = play(game, seat, move)
    raise AssertionError(f"Still going after {MOVE_CAP} moves")


def play_briefly(rules, seats):
    """At most two rounds between `normal` players, with only the cards counted, after each lap."""
    game, deck = new_game(rules, seats, "briefly"), sorted(rules.deck(seats))
    for _ in range(MOVE_CAP):
        if game.places:
            return game
        this_lap = game.turn
        game = after(replace(game, last_round=game.round == 2), greedy_move(game))
        assert game.turn == this_lap or rules.dice or every_card(game) == deck
    raise AssertionError(f"Still going after {MOVE_CAP} moves")


def every_card(game):
    seats = range(len(game.seats))
    places = [
        game.deck,
        game.buried,
        game.surplus,
        *game.piles,
        *(group.cards for group in game.groups),
    ]
    places += [game.seats[n].hand + game.extra(n, SavePile).cards for n in seats]
    places += [(SKIP,) * game.extra(n, SkipsAside).count for n in seats]
    places += [[card] for n in seats if (card := game.extra(n, Offer).card)]
    return sorted(chain(*places))


def redealt(game, random):
    """The same game to the seat that is to play, with everything hidden from it changed."""
    if not isinstance(game, Game):  # a lap's rolls are made again from the seed
        return game if game.lap else replace(game, seed="another")
    game = replace(game, seed="another")
    others = [seat for seat in range(len(game.seats)) if seat != game.to_play]
    held = {seat: (game.seats[seat].hand, game.extra(seat, SavePile).cards) for seat in others}
    own = [place for place, turn in enumerate(game.lap) if turn.seat == game.to_play]
    set_aside = [game.deck[-1 - place] for place in own]
    hidden = [
        *without(game.deck, set_aside),
        *(card for both in held.values() for cards in both for card in cards),
    ]
    random.shuffle(hidden)
    for seat, (hand, saved) in held.items():
        game = game.with_seat(seat, hand=tuple(hidden.pop() for _ in hand))
        if saved:
            game = game.with_extra(seat, SavePile(tuple(hidden.pop() for _ in saved)))
    for place, card in zip(own, set_aside, strict=True):
        hidden.insert(len(hidden) - place, card)
    return replace(game, deck=tuple(hidden))


def _try_some_offers(game, view, random, deck):
    """One of each kind that a panel would offer. An illegal one raises Refusal."""
    by_kind = {type(move): [move] for move in random.sample(view.offers, len(view.offers))}
    plans = list(by_kind.values())
    if view.drawn:
        plans += [planning.going_out(view), planning.all_hits(view)]
        plans += [[way.move] for way in planning.lays(view)[:: random.randint(1, 5)]]
    for moves in plans:
        trial = game
        for move in moves:
            trial = play(trial, view.seat, move)
        assert not trial.piles or every_card(trial) == deck or not game.piles
