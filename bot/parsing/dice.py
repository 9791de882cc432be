"""Reading which dice to keep."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import WILD, Color
from bot.engine.dice.faces import Face, Faces
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.parsing.cards import visible_within_limit
from bot.parsing.tokens import Role, Token, as_typed, dice_tokens
from bot.parsing.word_files import DiceGrammar, word_files

NONE = "none"

_VALUES = (Role.NUMBER, Role.A_OR_ONE, Role.WILD)
_FACES = (*_VALUES, Role.COLOR)
_DIVIDERS = (Role.AND, Role.SIGN, Role.ALL)
_MOST_WILDS = 4


class _NamedDice(Struct, frozen=True):
    """Some dice that a player names, as in `red 5`, `9s` or `3x10`."""

    color: Color | None
    number: int | None  # 0 for a Wild, as on a face
    count: int | None  # None for all that fit
    typed: str
    count_could_be_a_die: bool  # as the 3 of `3 10s` could

    def fits(self, face: Face) -> bool:
        return self.color in (None, face.color) and self.number in (None, face.number)


def read_dice(text: str, faces: Faces, language: str = "en") -> tuple[int, ...]:
    """Return the places of the dice named, as in `R5 5 W`, `two 9s`, `reds` or `none`."""
    language, tokens = dice_tokens(visible_within_limit(text), language)
    tokens = _with_plurals_joined(tokens)
    match [token for token in tokens if token.role not in (Role.AND, Role.SIGN)]:
        case [Token(Role.NONE) | Token(typed="0")]:
            return ()
        case [Token(Role.ALL | Role.EVERY)]:
            return tuple(range(len(faces)))
    named = list(_named_dice(tokens, word_files()[language].dice_grammar, text))
    if not named:
        raise Refusal(Unreadable.DICE, typed=text)

    kept: list[int] = []
    # Those that name a color and a number go first, so that a bare number does not take their die.
    for wanted in sorted(named, key=lambda wanted: None in (wanted.color, wanted.number)):
        if wanted.count_could_be_a_die and any(face.number == wanted.count for face in faces):
            raise Refusal(Unreadable.COUNT_OR_DIE, typed=wanted.typed)
        fitting = [die for die, face in enumerate(faces) if wanted.fits(face) and die not in kept]
        count = max(1, len(fitting)) if wanted.count is None else wanted.count
        if len(fitting) < count:
            raise Refusal(Reason.NOT_ROLLED, typed=wanted.typed)
        kept += fitting[:count]
    return tuple(sorted(kept))


def write_dice(faces: Faces) -> str:
    """Return text that `read_dice` reads back in any language: `R5 G5 WB`, or `none`."""
    return " ".join(f"W{face.color}" if face.card == WILD else face.card for face in faces) or NONE


def _with_plurals_joined(tokens: list[Token]) -> list[Token]:
    """Return the tokens without filler, and with each plural ending made part of its word."""
    joined: list[Token] = []
    apostrophe = ""
    for token in tokens:
        is_ending = token.role is Role.PLURAL_ENDING and not token.gap
        if token.typed in ("'", "’"):
            apostrophe = token.typed
            continue
        if is_ending and joined and joined[-1].role in _FACES:
            typed = joined[-1].typed + apostrophe + token.typed
            joined[-1] = replace(joined[-1], plural=True, typed=typed)
        elif token.typed == "×":
            joined.append(replace(token, role=Role.TIMES))
        elif token.role is not Role.FILLER:
            joined.append(token)
        apostrophe = ""
    return joined


def _named_dice(tokens: list[Token], grammar: DiceGrammar, text: str) -> Iterator[_NamedDice]:
    """Yield each die or kind of die that the tokens name, or refuse the text."""
    while tokens:
        if tokens[0].role in _DIVIDERS:
            tokens = tokens[1:]
            continue
        every = tokens[0].role is Role.EVERY
        counted = tokens[1:] if every else tokens
        count, rest = _split_count(counted, grammar)
        face = _leading_face(rest, grammar)
        if not face:
            raise Refusal(Unreadable.DICE, typed=text)
        after = rest[len(face) :]
        color = next((token.color for token in face if token.color), None)
        value = next((token for token in face if token.role in _VALUES), None)
        several = every or value is None or value.plural or face[-1].plural
        bare_digits = len(counted) - len(rest) == 1 and counted[0].typed.isdecimal()
        if count is None and not several:
            count = 1
        yield _NamedDice(
            color,
            None if value is None else value.number or 0,
            count,
            as_typed(tokens[: len(tokens) - len(after)]),
            count_could_be_a_die=bare_digits,
        )
        tokens = after


def _split_count(tokens: list[Token], grammar: DiceGrammar) -> tuple[int | None, list[Token]]:
    """Return the number in front if it counts the dice that follow, and the other tokens."""
    match tokens:
        case [Token(Role.ONE), *rest]:
            return 1, rest
        case [Token(number=int(count), plural=False), Token(Role.TIMES), *rest]:
            return count, rest
        case [Token(number=int(count), plural=False) as first, *rest] if rest and rest[0].gap:
            if _is_count(first, _leading_face(rest, grammar), grammar):
                return count, rest
    return None, tokens


def _is_count(number: Token, face: list[Token], grammar: DiceGrammar) -> bool:
    """Whether a number counts the dice after it, rather than naming a die itself."""
    if not face:
        return False
    first, in_digits = face[0], number.typed.isdecimal()
    if number.role is Role.A_OR_ONE:
        return first.role in _VALUES
    if first.role is Role.COLOR:
        if grammar.color_after_number:
            return first.plural
        return not in_digits and (first.plural or (face[-1].plural and not face[-1].gap))
    if first.plural:
        return True
    if not grammar.count_before_singular:
        return False
    if first.role is Role.WILD:
        # The German `Joker` is its own plural. The letter W is always one die.
        return len(first.typed) > 1 and number.number in range(2, _MOST_WILDS + 1)
    return not in_digits and first.typed.isdecimal()


def _leading_face(tokens: list[Token], grammar: DiceGrammar) -> list[Token]:
    """Return the first tokens if they name a face: a color, a value, or both in either order."""
    match tokens:
        case [Token(Role.COLOR) as color, value, *rest] if value.role in _VALUES:
            # The 9 of `red 9G` has its own color.
            has_a_color = value.gap and rest and rest[0].role is Role.COLOR and not rest[0].gap
            # A plural adjective leads up to its noun, as in `rote 5`, but `reds 5` is two things.
            stands_alone = color.plural and color.typed.lower().endswith("s")
            if not has_a_color and not stands_alone:
                return [color, value]
        case [value, Token(Role.COLOR) as color, *rest] if value.role in _VALUES:
            # The color of `5 R6` belongs to the 6.
            leads = rest and rest[0].role in _VALUES and not rest[0].gap
            is_name = len(color.typed) > 1
            if not color.gap or (grammar.color_after_number and is_name and not leads):
                return [value, color]
    return [token for token in tokens[:1] if token.role in _FACES]
