"""Cards, dice and phases are read in the player's language as well as in English."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.dice.faces import face
from bot.engine.phases import UNLISTED, from_notation
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.engine.rules import CLASSIC
from bot.parsing.cards import plain_text, read_card, read_cards
from bot.parsing.dice import read_dice, write_dice
from bot.parsing.phase_lists import read_phase_list
from bot.parsing.phases import read_declaration, read_phase
from bot.parsing.word_files import word_files
from tests.support.positions import cards, refused

LANGUAGES = sorted(word_files())
ROLL = tuple(map(face, ["WR", "WB", "R2", "B3", "R5", "G5", "Y6", "R9", "G9", "B9"]))


def rows(table):
    """Returns a case for each `|` choice in lines of `language: choices = meaning`."""
    return [
        (language.strip(), typed.strip(), means.strip())
        for line in table.strip().splitlines()
        for language, _, rest in [line.partition(":")]
        for choices, _, means in [rest.partition("=")]
        for typed in choices.split("|")
    ]


CARDS = """
de: rot 5 | die rote 5 | ROT5 | 5 rot | rote Fünf | rot fuenf | Rot 5 (gerade gezogen) = R5
de: Grün 7, gelbe zwölf und ein Joker | grun 7 Y12 W = G7 Y12 W
de: Aussetzen | die Aussetzen-Karte = S
de: Zieh 2 | Nimm zwei | +2 = D
es: 5 azul | el cinco azul | azul 5 | un 5 de color azul = B5
es: once rojo y un comodín | R11 y comodin = R11 W
es: R5 y B7 | 5 rojo y 7 azul | R5 y 7 = R5 B7
es: r 5 y 7 | R5 y7 | R5 7y | 5 r 7 y | R5, y 7 = R5 Y7
es: pierde el turno | salto = S
fr: cinq rouge | un cinq rouge | le 5 rouge | Rouge 5 (vient d’être piochée) = R5
fr: un rouge et un joker | rouge un joker = R1 W
fr: sept vert passe-tour = G7 S
pt_BR: curinga | um coringa = W
pt_BR: o três amarelo e um azul | 3 amarelo 1 azul = Y3 B1
"""

DICE = """
de: alle 9er | alle 9 | die Neunen | 9er | drei Neuner = R9 G9 B9
de: keine | nichts behalten | none = none
de: die rote 5 | 5 rot = R5
de: zwei Joker | alle Joker = WR WB
de: alle roten | die roten Würfel | rot = WR R2 R5 R9
es: rojos | los dados rojos = WR R2 R5 R9
es: 3 y 6 | el 3 azul y el 6 = B3 Y6
es: dos nueves | dos 9 = R9 G9
es: 5 verde | 5 de color verde = G5
es: nueves verdes = G9
es: un dado verde = G5
de: ein grüner Würfel | eine grüne 5 = G5
fr: un dé vert = G5
fr: tous les 9 | les neuf | trois 9 = R9 G9 B9
fr: un joker bleu et un 6 = WB Y6
pt_BR: os noves | todos os 9 = R9 G9 B9
pt_BR: dois curingas = WR WB
pt_BR: nenhum = none
"""

PHASES = """
de: Vierling + Dreierfolge | ein Vierling und eine 3er-Reihe = set 4 + run 3
de: Fünfling + Zwilling | 1 Fuenfling, 1 Paar = set 5 + set 2
de: zwei Drillinge | 2 3er-Sätze | zweimal 3 Gleiche = set 3 + set 3
de: zwei Dreierfarbfolgen | 2 3er-Folgen in einer Farbe = color-run 3 + color-run 3
de: 2 Viererfolgen | 2 4er-Folgen | 2 4er Straßen = run 4 + run 4
es: 2 tríos | DOS TRIOS | 2 grupos de 3 = set 3 + set 3
es: un póker y una escalera de cuatro = set 4 + run 4
es: 3 pares = set 2 + set 2 + set 2
es: escalera de once = run 11
es: 2 escaleras de 4 de un color = color-run 4 + color-run 4
es: 2 grupos de 4 pares o impares = parity 4 + parity 4
fr: un brelan et une suite de cinq = set 3 + run 5
fr: 2 carrés | 2 groupes de 4 = set 4 + set 4
fr: suite de sept = run 7
pt_BR: uma trinca e uma sequencia de quatro = set 3 + run 4
pt_BR: duas quadras | 2 grupos de 4 = set 4 + set 4
"""

GROUPS = """
de: Drilling | 3er-Satz | 3 Gleiche | 3 gleiche Karten = set 3
de: Viererfolge | 4er-Folge | Folge 4 | 4 Karten in Folge = run 4
de: 7 Karten einer Farbe | 7 einer Farbe | Farbe 7 | 7 Karten der gleichen Farbe = color 7
de: 5 gerade oder ungerade | 5 gerade/ungerade Karten = parity 5
de: 4er-Folge in einer Farbe | Farbfolge 4 = color-run 4
de: 5 gerade oder ungerade einer Farbe | 5 gerade oder ungerade in einer Farbe = color-parity 5
es: grupo de 3 | 3 iguales | 3 cartas del mismo número = set 3
es: escalera de 4 = run 4
es: 7 de un color | siete cartas de un solo color | 7 del mismo color | color 7 = color 7
es: 5 pares o impares | 5 cartas pares/impares = parity 5
es: escalera de 4 de un color | escalera de color de 4 = color-run 4
es: 5 pares o impares de un color = color-parity 5
fr: groupe de 3 | 3 identiques | 3 cartes de même valeur = set 3
fr: suite de 4 | 4 cartes qui se suivent = run 4
fr: 7 d’une couleur | 7 cartes de la meme couleur | 7 cartes d'une même couleur = color 7
fr: 5 pairs ou impairs | 5 cartes paires ou impaires = parity 5
fr: suite de 4 d’une couleur = color-run 4
fr: 5 pairs ou impairs d’une couleur = color-parity 5
pt_BR: grupo de 3 | 3 iguais = set 3
pt_BR: sequência de 4 = run 4
pt_BR: 7 da mesma cor | 7 cartas de uma só cor = color 7
pt_BR: 5 pares ou ímpares = parity 5
pt_BR: sequência de 4 da mesma cor = color-run 4
pt_BR: 5 pares ou ímpares da mesma cor = color-parity 5
"""


@pytest.mark.parametrize(("language", "typed", "means"), rows(CARDS))
def test_cards(language, typed, means):
    assert read_cards(typed, 12, cards("B7"), language) == cards(means)


@pytest.mark.parametrize(("language", "typed", "means"), rows(DICE))
def test_dice(language, typed, means):
    assert write_dice(tuple(ROLL[die] for die in read_dice(typed, ROLL, language))) == means


@pytest.mark.parametrize(("language", "typed", "means"), rows(PHASES) + rows(GROUPS))
def test_phases_alone_and_in_a_numbered_list(language, typed, means):
    [phase] = from_notation(means)
    assert read_phase(typed, CLASSIC, language) == phase
    assert read_phase_list(f"1. {typed}\n2. {typed}", 12, language) == (phase, phase)
    assert read_phase_list(f"1. {typed} 2. {typed}", 12, language) == (phase, phase)


@pytest.mark.parametrize(("language", "typed", "means"), rows(GROUPS))
def test_a_group_with_a_count_in_front(language, typed, means):
    assert (read_phase(f"2 × {typed}", CLASSIC, language),) == from_notation(f"{means} + {means}")


@pytest.mark.parametrize("language", [*LANGUAGES, "nl"])
def test_english_and_the_notation_are_read_for_everyone(language):
    assert read_cards("R7 B7 G7 Y7 W S D", 12, language=language) == cards("R7 B7 G7 Y7 W S D")
    assert read_cards("a red seven and y 7", 12, language=language) == cards("R7 Y7")
    assert read_dice(write_dice(ROLL), ROLL, language) == tuple(range(10))
    assert read_dice("the red die and two nines", ROLL, language) == read_dice("r, 2x9", ROLL)
    english = "a trio\n3 pairs\n7 of a color\nset 3 + run 4"
    assert read_phase_list(english, 12, language) == read_phase_list(english, 12)


def test_a_label_may_follow_its_number():
    typed = "1. Phase: 2 Drillinge\n2. Phase: eine Siebenerfolge"
    assert read_phase_list(typed, 12, "de") == from_notation("set 3 + set 3 / run 7")
    assert read_phase_list(typed.replace("\n", " "), 12, "de") == from_notation(
        "set 3 + set 3 / run 7"
    )


def test_each_line_of_a_list_has_its_own_language():
    assert read_phase_list("run 5\nVierling", 12, "de") == from_notation("run 5 / set 4")
    assert read_phase_list("fases 1 a 3", 12, "es") == CLASSIC.phases[:3]


@pytest.mark.parametrize(
    ("language", "typed"), [("es", "the red 5 once"), ("en", "rot 5"), ("fr", "2 jokers")]
)
def test_cards_that_could_be_misread_are_refused(language, typed):
    with refused(Unreadable.CARD):
        read_cards(typed, 12, cards("R2 R5 B11"), language)


def test_dice_are_not_read_again_in_english_when_they_were_not_rolled():
    assert read_dice("3 y 6", ROLL) == read_dice("B3 Y6", ROLL)
    with refused(Unreadable.COUNT_OR_DIE):
        read_dice("2 rojos", ROLL, "es")
    with refused(Reason.NOT_ROLLED):
        read_dice("3 y 7", ROLL, "es")


@pytest.mark.parametrize("typed", ["Grün", "Fünf"])
def test_half_a_card_is_quoted_as_it_was_typed(typed):
    with pytest.raises(Refusal) as raised:
        read_card(typed, 12, language="de")
    assert (raised.value.reason, raised.value.facts) == (Unreadable.HALF_A_CARD, {"typed": typed})


def test_a_refused_phase_keeps_its_accents():
    with pytest.raises(Refusal) as raised:
        read_phase("große straße", CLASSIC, "de")
    assert raised.value.facts == {"typed": "große straße", "word": "große"}


def test_a_number_word_alone_becomes_digits():
    assert plain_text(" Fünf ", "de") == plain_text("five", "de") == "5"


@pytest.mark.parametrize(
    ("language", "typed", "means"),
    [
        ("en", " ", None),
        ("en", "Phase #12.", 12),
        ("en", "t", UNLISTED),
        ("de", "Twist-Karte", UNLISTED),
        ("de", "Phase vier", 4),
        ("es", "Fase 4: escalera de 7", 4),
        ("fr", "deux brelans", CLASSIC.phases[0]),
    ],
)
def test_declarations(language, typed, means):
    assert read_declaration(typed, CLASSIC, language) == means


@given(st.text() | st.text("rbgywsxßé0125 ,+'-un"), st.sampled_from(LANGUAGES))
def test_any_text_is_read_or_refused(typed, language):
    with suppress(Refusal):
        assert 1 <= len(read_cards(typed, 12, language=language)) <= 20
    with suppress(Refusal):
        assert set(read_dice(typed, ROLL, language)) <= set(range(10))
    with suppress(Refusal):
        assert read_declaration(typed, CLASSIC, language) != ()
