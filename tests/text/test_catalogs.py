"""Every language is whole. `scripts/catalogs.py` brings a catalog up to date with the source."""

import ast
import re
from collections import Counter
from string import Formatter

import pytest

from bot.engine.editions import EDITIONS, PHASE_LISTS
from bot.engine.phases import Kind, Shape
from bot.engine.rules import Rules
from bot.parsing.phases import read_phase
from bot.text import commands, words
from bot.text.language import PICKER, languages, nearest, speaking
from scripts import catalogs

TEMPLATE = {(each.context, each.id): each for each in catalogs.template() if each.id}
translated = pytest.mark.parametrize("language", languages()[1:])


def messages(language):
    return [each for each in catalogs.read(language) if each.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_the_languages():
    assert {"en", "de", "es", "fr", "pt_BR"} <= set(languages())


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("es-419", "es"),
        ("es-ES", "es"),
        ("pt-BR", "pt_BR"),
        ("pt", "pt_BR"),
        ("en-GB", "en"),
        ("ko", "en"),
        ("", "en"),
    ],
)
def test_a_locale_falls_back_to_the_nearest_language(locale, language):
    assert nearest(locale) == language


@translated
def test_no_message_is_missing_or_stale(language):
    assert {(each.context, each.id) for each in messages(language)} == set(TEMPLATE)
    assert [
        each.id for each in messages(language) if each.fuzzy or not all(forms(each.string))
    ] == []


def test_no_language_has_a_sentence_of_another():
    sentences = Counter(
        sentence
        for language in languages()[1:]
        for sentence in {forms(each.string)[0] for each in messages(language)}
        if len(re.sub(r"\{.*?}|\d+,", "", sentence).split()) > 9
    )
    assert [sentence for sentence, times in sentences.items() if times > 1] == []


def test_a_translator_is_told_where_anything_short_of_a_sentence_goes():
    sentence = re.compile(r"[^\w{].*|.*[.!?…:]\W*", re.DOTALL)  # or a line that has a label
    unexplained = [
        each.id for each in TEMPLATE.values() if not (each.context or each.auto_comments)
    ]
    assert [each for each in unexplained if not sentence.fullmatch(forms(each)[-1])] == []


@translated
def test_each_catalog_has_the_comments_for_its_translator(language):
    for message in messages(language):
        wanted = TEMPLATE[message.context, message.id].auto_comments
        assert "".join(message.auto_comments).replace(" ", "") == "".join(wanted).replace(" ", "")


@pytest.mark.parametrize("language", languages())
def test_each_edition_fits_the_command_picker(language):
    with speaking(language):
        assert max(len(commands.edition(key)) for key in EDITIONS) <= 100


@translated
def test_each_translation_has_its_messages_placeholders(language):
    # A singular need not say "1", and a card's button need not have an English initial.
    optional = {"count", "initial"}
    for message in messages(language):
        given = placeholders(*forms(message.id))
        for form in filter(None, forms(message.string)):
            allowed = given | {"count"} if message.pluralizable else given
            assert given - optional <= placeholders(form) <= allowed, form
            specs = {(name, spec) for _, name, spec, _ in Formatter().parse(form) if spec}
            assert specs <= {("card", "name")}, form


@translated
def test_each_translation_keeps_its_commands_and_its_markup(language):
    for message in messages(language):
        english = forms(message.id)[-1]
        for form in filter(None, forms(message.string)):
            assert set(re.findall(r"`(/[a-z][^`]*)`", english)) <= set(
                re.findall("`([^`]+)`", form)
            )
            assert form.count("**") % 2 == form.count("`") % 2 == 0, form
            assert message.context != PICKER or len(form) <= 100, form


@pytest.mark.parametrize("language", languages())
def test_a_phase_as_the_bot_writes_it_can_be_typed_back(language):
    phases = {phase for listed in PHASE_LISTS.values() for phase in listed}
    phases |= {(Shape(kind, size),) for kind in Kind for size in range(2, 11)}
    phases |= {(Shape(kind, size),) * (10 // size) for kind in Kind for size in range(2, 6)}
    with speaking(language):
        for phase in phases:
            for written in (words.phase(phase), words.phase_shorthand(phase)):
                assert read_phase(written, Rules(), language=language) == phase, written


def test_only_the_text_package_has_messages():
    """The catalogs are made from that package alone."""
    for package in ("cogs", "render", "bot"):
        for path in (catalogs.ROOT / package).rglob("*.py"):
            if not catalogs.holds_words(path):
                calls = (
                    node
                    for node in ast.walk(ast.parse(path.read_bytes()))
                    if isinstance(node, ast.Call)
                )
                called = {getattr(call.func, "id", "") for call in calls}
                assert not called & {"_", "ngettext", "pgettext", "npgettext", "Agreeing"}, path
