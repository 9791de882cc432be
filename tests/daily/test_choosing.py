from collections import Counter
from datetime import date
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bot.daily import choosing, computers, rules
from bot.daily.build_view import view_of
from bot.daily.model import Entry, Offer, Puzzle
from bot.daily.views import Today
from bot.engine.cards import WILD
from bot.model.people import Level
from tests.daily.deals import DEAL, PUZZLE, played

MONDAY, SUNDAY = date(2027, 1, 4), date(2027, 1, 10)


def test_the_cards_follow_from_the_secret_and_the_day():
    def first(secret, day):
        return next(choosing.candidates(secret, day))

    assert first(b"a", MONDAY) == first(b"a", MONDAY)
    assert len({first(b"a", MONDAY), first(b"b", MONDAY), first(b"a", SUNDAY)}) == 3


def test_a_deal_comes_from_one_deck_and_turns_up_only_naturals():
    deals = list(islice(choosing.candidates(b"a", MONDAY), 60))
    assert len({deal.phase_list for deal in deals}) == 5
    for deal in deals:
        offered = [card for offer in deal.offers for card in (offer.face_up, offer.hidden)]
        assert len(offered) == 2 * rules.MOST_TURNS
        assert Counter([*deal.hand, *offered]) <= Counter(rules.RULES.deck(seats=1))
        assert all(offer.face_up.is_natural for offer in deal.offers)


@pytest.mark.parametrize(
    ("day", "pars", "beaten"), [(MONDAY, (4, 5), Level.EASY), (SUNDAY, (9, 10), Level.NORMAL)]
)
def test_choices_matter_and_the_week_gets_harder(day, pars, beaten):
    puzzles = (choosing.as_puzzle(deal, day) for deal in choosing.candidates(b"a", day))
    puzzle = next(filter(None, puzzles))
    assert puzzle.par in pars
    assert puzzle.model_try == computers.play(puzzle.deal, Level.HARD)
    assert computers.play(puzzle.deal, beaten, puzzle.par) is None


@pytest.mark.parametrize("turns", [(), ("take",), ("take G6",)])
def test_neither_a_person_nor_a_computer_sees_a_card_that_was_not_drawn(turns):
    """What they see is the same when every hidden card, and every later face-up one, is changed."""
    tried = played(*turns)
    offers = [Offer(each.face_up if n < 2 else WILD, WILD) for n, each in enumerate(DEAL.offers)]
    other = replace(DEAL, offers=tuple(offers))
    assert computers.seat_view(other, tried) == computers.seat_view(DEAL, tried)
    rest = Entry(MONDAY, tried), Today(MONDAY, 0, ZoneInfo("UTC")), 0
    assert view_of(Puzzle(other, PUZZLE.model_try), *rest) == view_of(PUZZLE, *rest)
