"""Choosing a day's deal: shuffle until one comes in which good choices pay.

Each shuffle follows from the secret, the day and its number, and is judged by having the computers
play it. One shuffle takes a moment, but a day may need dozens.
"""

import hmac
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bot.daily import computers
from bot.daily.model import Deal, Offer, Puzzle
from bot.daily.rules import MOST_TURNS, RULES
from bot.engine.chance import Chance
from bot.engine.editions import PHASE_LISTS
from bot.engine.finder import missing
from bot.engine.phases import Goal
from bot.model.people import Level

_THEMES = ("cocoa-canyon", "disco-fever", "island-paradise", "mountain-vista")
_FEWEST_CARDS_SHORT = 2  # a hand that lacks only one card just waits for it
_MOST_SHUFFLES = 5000


class Difficulty(NamedTuple):
    pars: tuple[int, ...]
    too_hard_for: tuple[Level, ...]  # the computers that must miss par


_WEEK = (  # from Monday
    Difficulty((4, 5), (Level.EASY,)),
    Difficulty((5, 6), (Level.EASY,)),
    Difficulty((5, 6, 7), (Level.EASY,)),
    Difficulty((6, 7), (Level.EASY, Level.NORMAL)),
    Difficulty((7, 8), (Level.EASY, Level.NORMAL)),
    Difficulty((8, 9), (Level.EASY, Level.NORMAL)),
    Difficulty((9, 10), (Level.EASY, Level.NORMAL)),
)


def candidates(secret: bytes, day: date) -> Iterator[Deal]:
    """Yield the deals to consider for a day, in order. None can be known without the secret."""
    for number in range(_MOST_SHUFFLES):
        seed = hmac.digest(secret, f"deal:{day}:{number}".encode(), "sha256")
        yield _deal(Chance(seed.hex()))


def as_puzzle(deal: Deal, day: date) -> Puzzle | None:
    """Return the deal with its par if it suits the day, and otherwise None."""
    pars, too_hard_for = _WEEK[day.weekday()]
    if missing(deal.hand, deal.goal.phase, RULES.highest) < _FEWEST_CARDS_SHORT:
        return None
    model_try = computers.play(deal, Level.HARD, max(pars))
    if model_try is None or len(model_try.turns) not in pars:
        return None
    uses_both_cards = len({turn.took_face_up for turn in model_try.turns}) == 2
    puzzle = Puzzle(deal, model_try)
    if not uses_both_cards or any(computers.play(deal, each, puzzle.par) for each in too_hard_for):
        return None
    return puzzle


def _deal(chance: Chance) -> Deal:
    """Deal for a Classic phase one time in three, and otherwise for a themed one."""
    phase_list = chance.choice(("classic", "classic", *_THEMES))
    number, phase = chance.choice(list(enumerate(PHASE_LISTS[phase_list], 1)))
    deck = chance.shuffled(RULES.deck(seats=1))
    hand, deck = deck[: RULES.hand_size], deck[RULES.hand_size :]
    hidden, deck = deck[:MOST_TURNS], deck[MOST_TURNS:]
    face_up = (card for card in deck if card.is_natural)  # a Wild would leave nothing to decide
    return Deal(phase_list, Goal(number, phase), hand, tuple(map(Offer, face_up, hidden)))
