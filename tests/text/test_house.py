import json
from importlib.resources import files

import pytest

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import CLASSIC
from bot.model.setup import TURNS, Setup
from bot.text import guide, rulebook
from bot.text import house as text
from tests.support.positions import house


def test_every_edition_and_house_rule_has_its_words_and_its_simulated_length():
    lengths = json.loads((files("bot.tables") / "lengths.json").read_text())
    declared = {key: list(rule.values) for key, rule in HOUSE_RULES.items()}
    assert set(text.EDITIONS) == set(lengths["editions"]) == set(EDITIONS)
    assert list(text.NAMES) == list(declared)
    assert {key: list(values) for key, values in text.VALUES.items()} == declared
    del declared[TURNS]  # which has figures of its own for each edition
    assert {key: list(values) for key, values in lengths["house rules"].items()} == declared
    assert list(lengths["editions at once"]) == [e for e in EDITIONS if Setup.of(e).can_be_at_once]


@pytest.mark.parametrize("key", [key for key in HOUSE_RULES if key != "phases"])
def test_the_rule_book_states_the_value_in_play_and_no_other(key):
    for value in list(HOUSE_RULES[key].values)[1:]:
        book = rulebook.body(HOUSE_RULES[key].choose(CLASSIC, value))
        assert [each for each, said in text.VALUES[key].items() if said.gist() in book] == [value]


@pytest.mark.parametrize("edition", ["classic", "masters", "dice"])
def test_help_and_rules_teach_all_at_once_in_three_sentences_and_nothing_of_taking_turns(edition):
    def pages(rules):
        return guide.summary(rules, ()), rulebook.body(rules)

    in_turn, at_once = pages(EDITIONS[edition]), pages(house(EDITIONS[edition], turns="at-once"))
    for page in at_once:
        assert page.splitlines()[0].removeprefix("**All at once.** ").count(".") == 3
    only_in_turn = ("top discard", "the first player", "first out", "circuit")
    assert not [words for words in only_in_turn if words in "".join(at_once)]
    assert "All at once" not in "".join(in_turn)
