"""Groups, phases and missing cards are said as someone would say them aloud."""

import pytest

from bot.engine.cards import Color
from bot.engine.finder import closest
from bot.engine.groups import Want
from bot.engine.phases import from_notation
from bot.text import words
from bot.text.groups import cards_lacking, examples, laid_groups
from bot.text.language import languages, speaking
from tests.support.positions import cards, group


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "four 6s and a run from 9 to 12"),
        ("de", "vier 6er und eine Folge von 9 bis 12"),
        ("es", "cuatro seises y una escalera del 9 al 12"),
        ("fr", "quatre 6 et une suite de 9 à 12"),
        ("pt_BR", "quatro 6 e uma sequência de 9 a 12"),
    ],
)
def test_laid_groups(language, said):
    with speaking(language):
        assert laid_groups([group("R6 B6 W G6"), group("R9 B10 G11 Y12")]) == said


def test_a_set_that_outgrows_the_words_for_its_count_has_digits():
    assert laid_groups([group("R6 " * 13)]) == "13 6s"


@pytest.mark.parametrize(
    ("wants", "said"),
    [
        ([Want(1), Want(1)], "two 1s"),
        ([Want(8), Want(11), Want(12)], "an 8, an 11 and a 12"),
        ([Want(color=Color.BLUE, odd=True)], "an odd blue card"),
        ([Want(8, Color.RED), Want(odd=False), Want(odd=False)], "a red 8 and 2 even cards"),
    ],
)
def test_examples(wants, said):
    assert examples(wants) == said


def test_a_german_example_is_not_about_ten():
    [phase] = from_notation("set 3")
    with speaking("de"):
        lacking = cards_lacking(closest(cards("R10 B10"), phase, 12))
    assert lacking == "noch 1 Karte, zum Beispiel eine 10"


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "2 sets of 3 + set of 4"),
        ("de", "2 Drillinge + Vierling"),
        ("es", "2 tríos + cuarteto"),
        ("fr", "2 brelans + carré"),
        ("pt_BR", "2 trincas + quadra"),
    ],
)
def test_sets_are_counted_and_have_the_name_for_their_size(language, said):
    [phase] = from_notation("set 3 + set 3 + set 4")
    with speaking(language):
        assert words.phase(phase) == said


@pytest.mark.parametrize("language", languages())
def test_every_number_has_its_plural(language):
    with speaking(language):
        assert len({examples([Want(number)] * 2) for number in range(1, 21)}) == 20
