"""Reading which phase a player declares."""

from bot.engine.phases import UNLISTED, Phase
from bot.engine.rules import Rules
from bot.parsing.cards import plain_text
from bot.parsing.phase_numbering import lone_number
from bot.parsing.phases import read_phase, read_words
from bot.parsing.vocabulary import Meaning, meanings

_LARGEST_NUMBER = 999


def read_declaration(text: str, rules: Rules, language: str = "en") -> int | Phase | None:
    """Return a phase's number, the phase described, or None if the text is empty.

    The number of a Twist card is UNLISTED.
    """
    plain = plain_text(text)
    if not plain:
        return None
    # An autocomplete label may come back as it is, with the phase after a colon.
    heading = read_words(text.partition(":")[0].strip(), language)
    number = lone_number(heading)
    if number is not None and number <= _LARGEST_NUMBER:
        return number
    if plain == "t" or "twist" in plain or Meaning.TWIST in meanings(heading):
        return UNLISTED
    return read_phase(text, rules, language)
