from enum import Enum

import bot.app  # noqa: F401 (every feature gives its sentences as it is imported)
from bot.engine.refusal import Clash, Unreadable
from bot.text.hints import REASONS
from bot.text.refusals import SENTENCES
from bot.views.advice import Why


def test_every_reason_has_a_sentence():
    ours = (each for each in Enum.__subclasses__() if each.__module__.startswith("bot."))
    kinds = [Clash, Unreadable, *(each for each in ours if each.__name__.endswith("Reason"))]
    assert set(SENTENCES) == {reason for kind in kinds for reason in kind}


def test_every_hint_has_a_reason():
    assert set(REASONS) == set(Why)
