"""The grammar of one part of a phase, such as `2 runs of 4 in one color`.

A part says a kind, a size and perhaps a count. The kind is the sum of what its words say about the
cards, in any order. Only the numbers have places: a count comes first, or beside a times sign.
"""

from bot.engine.phases import Kind, Shape
from bot.engine.refusal import Refusal, Unreadable
from bot.parsing.vocabulary import Meaning, Word, Words, meanings, quote

_NOUNS = {Meaning.SET, Meaning.RUN, Meaning.GROUP}
GROUP_NAMES = {*_NOUNS, Meaning.COLOR}
_PUNCTUATION = {Meaning.COMMA, Meaning.DASH, Meaning.STOP, Meaning.OPEN, Meaning.CLOSE}
_OUT_OF_PLACE = {Meaning.TIMES, Meaning.TO, Meaning.LABEL, Meaning.TWIST}

# Two meanings that make a third when they stand side by side.
_PHRASES = {
    (Meaning.SAME, Meaning.COLOR): Meaning.ONE_COLOR,
    (Meaning.COLOR, Meaning.SAME): Meaning.ONE_COLOR,
    (Meaning.ARTICLE, Meaning.COLOR): Meaning.ONE_COLOR,
    (Meaning.ANY, Meaning.COLOR): Meaning.ANY_COLOR,
    (Meaning.SAME, Meaning.RANK): Meaning.OF_A_KIND,
    (Meaning.SAME, Meaning.PARITY): Meaning.PARITY,
}
_EVEN_OR_ODD = ([Meaning.EVEN, Meaning.OR, Meaning.ODD], [Meaning.ODD, Meaning.OR, Meaning.EVEN])

_KIND_ASKED = {
    Meaning.SET: Kind.SET,
    Meaning.OF_A_KIND: Kind.SET,
    Meaning.RUN: Kind.RUN,
    Meaning.IN_A_ROW: Kind.RUN,
    Meaning.COLOR: Kind.COLOR,
    Meaning.ONE_COLOR: Kind.COLOR,
    Meaning.PARITY: Kind.PARITY,
}
_KINDS = {
    **{frozenset({kind}): kind for kind in _KIND_ASKED.values()},
    frozenset({Kind.COLOR, Kind.RUN}): Kind.COLOR_RUN,
    frozenset({Kind.COLOR, Kind.PARITY}): Kind.COLOR_PARITY,
}


def read_groups(part: Words) -> tuple[int, Shape]:
    """Return how many groups the part asks for, and their shape."""
    typed = quote(part)
    for word in part:
        if word.meaning is Meaning.UNKNOWN:
            raise Refusal(Unreadable.PHASE_WORD, typed=typed, word=word.typed)
    if meanings(part).count(Meaning.OPEN) != meanings(part).count(Meaning.CLOSE):
        raise Refusal(Unreadable.BRACKETS, typed=typed)

    times, words = _split_times(_join_phrases(part))
    if _asks_for_unknown_kind(words):
        raise Refusal(Unreadable.KIND, typed=typed)
    count, words = _split_count(words)
    sizes = [word.number for word in words if word.number is not None]
    if len(sizes) > 1 or sum(word.meaning in _NOUNS for word in words) > 1:
        raise Refusal(Unreadable.GROUPS_RUN_TOGETHER, typed=typed)
    if not sizes or 0 in (count, times) or _OUT_OF_PLACE.intersection(meanings(words)):
        raise Refusal(Unreadable.PHASE, typed=typed)
    if count is None and _size_could_be_a_count(words, times):
        raise Refusal(Unreadable.COUNT_AND_SIZE, typed=typed)
    return (count or 1) * (times or 1), Shape(_kind(words, typed), sizes[0])


def is_remark(words: Words) -> bool:
    """Whether these words can only describe another group, as `all one color` does."""
    return all(w.number is None and w.meaning not in GROUP_NAMES for w in _join_phrases(words))


def kinds_asked(words: Words) -> frozenset[Kind]:
    """Return the plain kinds that these words ask the cards to be."""
    return frozenset(_KIND_ASKED[m] for m in meanings(_join_phrases(words)) if m in _KIND_ASKED)


def is_name_alone(words: Words) -> bool:
    """Whether these words name a group and perhaps count it, but give no size: `2 runs`."""
    if meanings(words[:1]) in ([Meaning.NUMBER], [Meaning.ARTICLE]):
        words = words[1:]
    return bool(words) and all(w.meaning in GROUP_NAMES and w.number is None for w in words)


def _join_phrases(part: Words) -> list[Word]:
    """Return the words with each phrase made one word, and without punctuation."""
    words: list[Word] = []
    for word in part:
        if word.meaning in _PUNCTUATION:
            continue
        if meanings([*words[-2:], word]) in _EVEN_OR_ODD:
            del words[-2:]
            word = Word(Meaning.PARITY)
        if words and (phrase := _phrase(words[-1], word)):
            words.pop()
            word = Word(phrase)
        words.append(word)
    if meanings(words[:1]) == [Meaning.ARTICLE]:
        del words[0]
    # Punctuation sets a leading number apart from what follows, so that it counts nothing.
    match part:
        case [Word(Meaning.NUMBER) as first, Word(Meaning.DASH | Meaning.STOP) as sign, *_]:
            if words[0] == first:
                words.insert(1, sign)
    return words


def _phrase(first: Word, second: Word) -> Meaning | None:
    is_one = first.meaning is Meaning.NUMBER and first.number == 1
    if is_one and second.meaning in (Meaning.COLOR, Meaning.RANK):
        return _PHRASES[Meaning.SAME, second.meaning]
    return _PHRASES.get((first.meaning, second.meaning))


def _asks_for_unknown_kind(words: Words) -> bool:
    """Whether the words ask for evens alone, odds alone, or cards of several colors."""
    # Only a count can come before `colors` that names the groups, as in `2 colors of 4`.
    several_colors = any(word.plural and word.meaning is Meaning.COLOR for word in words[2:])
    return several_colors or any(word.meaning in (Meaning.EVEN, Meaning.ODD) for word in words)


def _split_times(words: list[Word]) -> tuple[int | None, list[Word]]:
    """Return the number beside a times sign at either end, and the other words."""
    match words:
        case [Word(Meaning.NUMBER, times), Word(Meaning.TIMES), *rest]:
            return times, rest
        case [*rest, Word(Meaning.TIMES), Word(Meaning.NUMBER, times)]:
            return times, rest
        case [*rest, Word(Meaning.NUMBER, times), Word(Meaning.TIMES)]:
            return times, rest
    return None, words


def _split_count(words: list[Word]) -> tuple[int | None, list[Word]]:
    """Return the leading number if it can only be a count of groups, and the other words."""
    numbered = [index for index, word in enumerate(words) if word.number is not None]
    if len(numbered) != 2 or words[0].meaning is not Meaning.NUMBER:
        return None, words
    at = numbered[1]
    if _is_count(words[0], words[1:at], words[at], words[at + 1 :]):
        return words[0].number, words[1:]
    return None, words


def _is_count(first: Word, between: Words, size: Word, after: Words) -> bool:
    """Whether the first number is a count, and neither a line's number nor a group's size."""
    agrees = first.number == 1 or any(word.plural for word in [*between, size, *after])
    if size.plural and meanings(between) == [Meaning.IN_A_ROW]:
        return True  # `3 consecutive pairs`
    if not between:
        if size.meaning is not Meaning.NUMBER:
            return True  # `2 pair`
        if after and after[0].plural and after[0].meaning in GROUP_NAMES:
            return False  # `2 3 sets`
        return agrees or not first.typed.isdecimal()  # `2 4-card runs`, `two 3 of a kind`

    name = [each for each in meanings(between) if each is not Meaning.OF]
    if between[0].meaning is Meaning.OF:
        return False
    if agrees:
        return set(name) <= {*GROUP_NAMES, Meaning.ONE_COLOR, Meaning.PARITY}
    if name[0] is Meaning.COLOR:
        del name[0]
    if name in ([], [Meaning.PARITY]):
        # `2 even or odd of 4` and `2 color 4`, but not `2 even or odd 4 of one color`.
        return between[-1].meaning is Meaning.OF or set(meanings(after)) <= {Meaning.CARDS}
    return len(name) == 1 and name[0] in _NOUNS  # `2 run 4`


def _size_could_be_a_count(words: Words, times: int | None) -> bool:
    """Whether a part with one number lacks another, as `2 sets` and `sets of 3` do."""
    plural = any(word.plural for word in words)
    if is_name_alone(words):
        return plural or times is not None or words[0].number == 1
    if plural and times is not None:
        return words[0].meaning is Meaning.NUMBER
    return plural


def _kind(words: Words, typed: str) -> Kind:
    """Return the one kind of group that has everything these words ask for."""
    said = meanings(words)
    wanted = frozenset(_KIND_ASKED[each] for each in said if each in _KIND_ASKED)
    if Meaning.ANY_COLOR in said:
        before_a_run = Meaning.RUN in said[said.index(Meaning.ANY_COLOR) :]
        if before_a_run or Kind.COLOR in wanted:
            raise Refusal(Unreadable.ONE_COLOR_OR_ANY, typed=typed)
    if not wanted and Meaning.GROUP in said:
        wanted = frozenset({Kind.SET})
    # `5 matching` does not say what matches, so only a set may be called that.
    vague = Meaning.SAME in said and wanted != {Kind.SET}
    if vague or wanted not in _KINDS or Meaning.OR in said:
        raise Refusal(Unreadable.KIND, typed=typed)
    return _KINDS[wanted]
