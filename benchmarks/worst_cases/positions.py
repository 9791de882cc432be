"""A search for the allowed positions that cost the most to answer, by hill climbing.

Each climb starts from a random position and keeps any small change that takes more CPU, with every
cache of answers emptied first. It finds bad cases, and cannot prove that there is none worse.
"""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice, permutations
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.engine import planning
from bot.engine.cards import WILD, Cards, every_natural
from bot.engine.editions import EDITIONS, PHASE_LISTS
from bot.engine.finder import closest
from bot.engine.game import Game, Seat
from bot.engine.groups import blanks
from bot.engine.house import require_playable
from bot.engine.named_lay import as_lay
from bot.engine.phases import Kind, Phase, Shape, size_of
from bot.engine.refusal import Refusal
from bot.engine.rules import MAX_SEATS, PhaseOrder, Rules
from bot.engine.view import card_view
from bot.model.people import Level
from bot.parsing.cards import MAX_CARDS
from bot.tables.autoplay import rest_of_turn
from bot.tables.lengths import likely_turns

MOST_GROUPS, MOST_PHASES = 5, 20
LARGEST_HAND = 27  # after the draw, and all eight Draw Twos of two decks
FEW_WILDS = 2  # with more, `bot.tables.thinking` takes the search off the loop
PUBLISHED = [*PHASE_LISTS["classic"], *PHASE_LISTS["expert"]]


class Position(NamedTuple):
    """A hand that has drawn, against nine opponents who have each laid `theirs`."""

    phase: Phase
    hand: Cards
    theirs: Phase
    edition: str
    free_order: bool

    @property
    def rules(self) -> Rules:
        order = PhaseOrder.FREE if self.free_order else PhaseOrder.FIXED
        phases = relatives(self.phase) if self.free_order else (self.phase, self.phase)
        return replace(EDITIONS[self.edition], phases=phases, order=order, draw_twos=4)

    @property
    def game(self) -> Game:
        return against_nine(self.rules, self.hand, self.theirs)

    @property
    def typed(self) -> Cards:
        """The held cards that someone types for a lay: as many as the phase has, and one more."""
        return self.hand[: min(MAX_CARDS, size_of(self.phase) + 1)]


Answer = Callable[[Position], None]


def against_nine(rules: Rules, hand: Cards, theirs: Phase) -> Game:
    """Return a game of ten seats, in which the first has drawn and the others have laid."""
    random, groups, owners = Random(0), [], []
    for seat in range(1, MAX_SEATS):
        for shape in theirs:
            blank = random.choice(blanks(shape, rules.highest))
            wants = map(blank.want, range(shape.size))
            cards = [next(filter(want.takes, every_natural(rules.highest))) for want in wants]
            groups.append(blank.holding(tuple(cards)))
            owners.append(seat)
    deck = every_natural(rules.highest)
    return Game(
        rules=rules,
        seed="seed",
        seats=(Seat(hand), *[Seat(deck[:3])] * (MAX_SEATS - 1)),
        dealer=MAX_SEATS - 1,
        round=1,
        turn=1,
        deck=deck,
        piles=(deck[:1],),
        groups=tuple(groups),
        owners=tuple(owners),
        drawn=hand[-1],
    )


@cache
def relatives(phase: Phase) -> tuple[Phase, ...]:
    """Return twenty phases like this one. They differ, so that no cache answers for another."""
    found, random = dict.fromkeys(islice(permutations(phase), 120)), Random(0)
    while len(found) < MOST_PHASES:
        found[changed_phase(random.choice(list(found)), random)] = None
    return tuple(found)[:MOST_PHASES]


def changed_phase(phase: Phase, random: Random, most_cards: int = 11) -> Phase:
    while True:
        shapes = list(phase)
        if random.random() < 0.8:
            shapes.pop(random.randrange(len(shapes)))
        if random.random() < 0.9:
            new = Shape(random.choice(list(Kind)), random.choice([2, 2, 2, 3, 3, 4, 5, 6, 9]))
            shapes.append(random.choice([new, new, *shapes[:1]]))
        if 1 <= len(shapes) <= MOST_GROUPS and size_of(tuple(shapes)) <= most_cards:
            return tuple(shapes)


def changed_hand(hand: Cards, rules: Rules, random: Random, largest: int) -> Cards:
    """Return a hand a card or so different, which two decks could deal."""
    deck, cards = rules.deck(MAX_SEATS), list(hand)
    if len(cards) >= largest or (len(cards) > 11 and random.random() < 0.7):
        cards.pop(random.randrange(len(cards)))
    near = [card for card in deck if abs(card.number - random.choice(hand).number) <= 1]
    card = random.choice([WILD, random.choice(deck), random.choice(near or deck)])
    if cards.count(card) >= deck.count(card):
        return hand
    cards.insert(random.randrange(len(cards) + 1), card)
    return tuple(cards)


def check(position: Position) -> None:
    closest(position.hand[:MAX_CARDS], position.phase, position.rules.highest)


def typed_lay(position: Position) -> None:
    view = card_view(position.game, 0)
    with suppress(Refusal):
        as_lay([position.typed], planning.hardest_first(view), view.highest)


def panel(position: Position) -> None:
    view = card_view(position.game, 0)
    planning.going_out(view)
    planning.attempt(view)


def computers_turn(position: Position) -> None:
    rest_of_turn(position.game, position.game.to_play, Level.HARD)
    rest_of_turn(position.game, position.game.to_play, Level.NORMAL)


def lobby(position: Position) -> None:
    rules = replace(position.rules, order=PhaseOrder.FIXED)
    with suppress(Refusal):
        require_playable(rules)
    likely_turns(rules, MAX_SEATS)


def forget() -> None:
    """Empty the caches of answers. Those without a limit hold only tables, which are made once."""
    for each in _caches():
        each.cache_clear()


@cache
def _caches() -> list[Any]:
    cached = (each for each in gc.get_objects() if type(each) is type(relatives))
    ours = (each for each in cached if (each.__module__ or "").startswith("bot."))
    return [each for each in ours if each.cache_info().maxsize]


def cost(answer: Answer, position: Position) -> float:
    forget()
    began = time.thread_time()
    answer(position)
    return time.thread_time() - began


def climb(
    answer: Answer, seconds: float, seed: int, free_order: bool = False, published: bool = False
) -> tuple[float, Position]:
    """Return the dearest position found, after its cost.

    A `published` one is of the kind that is answered on the loop: a phase of Classic or Expert,
    11 cards and few Wilds.
    """
    random = Random(seed)
    edition = random.choice(["classic", "expert", "ultimate"])
    rules = EDITIONS[edition]
    largest = 11 if published else LARGEST_HAND

    def another_phase(phase: Phase) -> Phase:
        if published:
            return random.choice(PUBLISHED)
        return changed_phase(phase, random, MAX_CARDS if answer is check else 11)

    def changed(position: Position) -> Position:
        part = random.choice(["hand", "hand", "hand", "phase", "theirs"])
        if part == "hand":
            return position._replace(hand=changed_hand(position.hand, rules, random, largest))
        if part == "phase":
            return position._replace(phase=another_phase(position.phase))
        theirs = random.choice(PUBLISHED) if published else changed_phase(position.theirs, random)
        return position._replace(theirs=theirs)

    # Every other climb starts from runs that compete for a few numbers, with no Wild to help.
    kinds, deck = list(Kind), rules.deck(MAX_SEATS)
    if seed % 2:
        kinds, deck = (
            [Kind.COLOR_RUN, Kind.COLOR_RUN, Kind.RUN],
            tuple(c for c in deck if c.number > 4),
        )
    sizes = [2, 3, 4, 5, 6] if answer is check else [2] * MOST_GROUPS
    start = tuple(Shape(random.choice(kinds), each) for each in sizes)
    if published:
        start = random.choice(PUBLISHED)
    hand = tuple(random.sample(deck, random.randint(11, largest)))
    worst = Position(start, hand, PUBLISHED[0] if answer is check else start, edition, free_order)
    dearest, until = 0.0, time.thread_time() + seconds
    while time.thread_time() < until:
        trial = changed(changed(worst))
        if published and trial.hand.count(WILD) > FEW_WILDS:
            continue
        # A second look keeps a pause of the machine's from passing for a dear position.
        if cost(answer, trial) > dearest and (again := cost(answer, trial)) > dearest:
            worst, dearest = trial, again
    return dearest, worst
