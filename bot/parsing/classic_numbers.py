"""Reading Classic phases that a list gives by number, as in `1-3, 8`."""

from itertools import pairwise

from bot.engine.phases import Phase
from bot.engine.refusal import Refusal, Unreadable
from bot.engine.rules import CLASSIC
from bot.parsing.phases import numbered_phase
from bot.parsing.vocabulary import Meaning, Words, meanings, quote

_SPANS = ([Meaning.DASH], [Meaning.TO])
_ALLOWED = (Meaning.NUMBER, Meaning.LABEL, Meaning.COMMA, Meaning.DASH, Meaning.TO)


def only_numbers(words: Words) -> bool:
    """Whether these words hold nothing but the numbers of phases."""
    if words[-1].typed == ".":
        words = words[:-1]
    return all(word.meaning in _ALLOWED for word in words) and bool(numbers(words))


def numbers(words: Words) -> list[int]:
    """Return the numbers that these words say, in order."""
    return [word.number for word in words if word.number is not None]


def classic_phases(words: Words, alone: bool) -> list[Phase]:
    """Return the phases with these numbers.

    `3 4` and `1 - 4` are read only when they are `alone` in the list. Beside other lines they
    could be the sizes of groups, or a line's number and a phase's.
    """
    words = [word for word in words if word.meaning is not Meaning.LABEL]
    places = [at for at, word in enumerate(words) if word.number is not None]
    phases = [numbered_phase(numbers(words)[0], CLASSIC)]
    for (start, low), (stop, high) in pairwise(zip(places, numbers(words), strict=True)):
        last = numbered_phase(high, CLASSIC)
        between = words[start + 1 : stop]
        ambiguous = not between or (between[0].meaning is Meaning.DASH and between[0].gap)
        if ambiguous and not alone:
            raise Refusal(Unreadable.PHASE, typed=quote(words))
        if meanings(between) in _SPANS:
            if high <= low:
                raise Refusal(Unreadable.BACKWARD_SPAN, typed=quote(words[start : stop + 1]))
            phases += CLASSIC.phases[low:high]
        elif set(meanings(between)) <= {Meaning.COMMA}:
            phases.append(last)
        else:
            raise Refusal(Unreadable.PHASE, typed=quote(words))
    return phases
