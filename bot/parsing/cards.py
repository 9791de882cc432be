"""Reading cards as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from bot.engine.cards import DRAW_TWO, SKIP, WILD, Card, Cards, Color, natural
from bot.engine.refusal import Refusal, Unreadable
from bot.parsing.spelling import LETTER, spelling, visible
from bot.parsing.tokens import Role, Token, as_typed, card_tokens, number_words
from bot.parsing.word_files import languages_read

MAX_CARDS = 20
MAX_CHARACTERS = 500

_SPECIALS = {Role.WILD: WILD, Role.SKIP: SKIP, Role.DRAW_TWO: DRAW_TWO}
_BETWEEN_GROUPS = set(",;+/|&\n")
_PUNCTUATION = set("-–_.:'\"`“”‘’„«»[]()")  # noqa: RUF001
_SPAN = re.compile(r"(?<![\w-])[rbgy]?[0-9]+ ?[-–] ?[rbgy]?[0-9]+(?![\w-])")
_DRAW_TWO = re.compile(r"\bd2$|^\+ ?(?:2|two)$", re.IGNORECASE)
_REMARK = re.compile(r"(?<=\w) \([^\d()]{6,}\)$")


def read_cards(text: str, highest: int, pool: Cards = (), language: str = "en") -> Cards:
    """Return the cards that the text names: `r7, 12 Blue wild` is R7 B12 W."""
    return tuple(card for part in read_parts(text, highest, pool, language) for card in part)


def read_card(text: str, highest: int, hand: Cards = (), language: str = "en") -> Card:
    """Return the one card named. A number alone will do if the hand has it in just one color."""
    numbers = [card.number for card in set(hand)]
    in_one_color = tuple(card for card in hand if numbers.count(card.number) == 1)
    cards = read_cards(text, highest, in_one_color, language)
    if len(cards) > 1:
        raise Refusal(Unreadable.ONE_CARD)
    return cards[0]


def read_parts(text: str, highest: int, pool: Cards = (), language: str = "en") -> list[Cards]:
    """Return the cards, split wherever a comma or the like divides them.

    A number with no color is any card of that number that is left in the pool.
    """
    tokens = _tokens_without_remark(_DRAW_TWO.sub("D", visible_within_limit(text)), language)
    if span := _SPAN.search(plain_text(as_typed(tokens), language)):
        raise Refusal(Unreadable.SPAN, typed=span[0])
    parts = [list(_paired_cards(part, highest)) for part in _split_into_parts(tokens)]
    if not any(parts):
        raise Refusal(Unreadable.NO_CARDS)
    if sum(map(len, parts)) > MAX_CARDS:
        raise Refusal(Unreadable.TOO_MANY_CARDS, limit=MAX_CARDS)

    named = Counter(each for part in parts for each in part if isinstance(each, Card))
    left = list((Counter(pool) - named).elements())

    def from_pool(bare: Token) -> Card:
        card = next((card for card in left if card.number == bare.number), None)
        if card is None:
            raise Refusal(Unreadable.HALF_A_CARD, typed=bare.typed)
        left.remove(card)
        return card

    return [tuple(c if isinstance(c, Card) else from_pool(c) for c in p) for p in parts if p]


def write_parts(parts: Iterable[Cards], gap: str = " ") -> str:
    """Return text that `read_parts` reads back in any language: `R5 B5 W, G7 Y8 R9 W`."""
    return f",{gap}".join(gap.join(part) for part in parts)


def plain_text(text: str, language: str = "en") -> str:
    """Return the text in small letters, with digits in place of the words for numbers."""

    def in_digits(word: re.Match[str]) -> str:
        for each in languages_read(language):
            if token := number_words(each).get(spelling(word[0])):
                return str(token.number)
        return word[0]

    return re.sub(f"{LETTER}+", in_digits, visible_within_limit(text).lower())


def visible_within_limit(text: str) -> str:
    """Return what can be seen of the text, or refuse it if it is too long."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Unreadable.TOO_LONG, limit=MAX_CHARACTERS)
    return visible(text).strip()


def _tokens_without_remark(text: str, language: str) -> list[Token]:
    """Return the tokens before the remark of an autocomplete label, as in `Red 7 (just drawn)`."""
    remark = _REMARK.search(text)
    if remark and any(token.role is Role.UNKNOWN for token in card_tokens(remark[0], language)):
        text = text[: remark.start()]
    return card_tokens(text, language)


def _split_into_parts(tokens: list[Token]) -> list[list[list[Token]]]:
    """Divide tokens into parts, and each part into words such as `red`, `r7` and `r7b12`."""
    parts: list[list[list[Token]]] = [[[]]]
    for token in tokens:
        if token.role is Role.AND or token.typed in _BETWEEN_GROUPS:
            parts.append([[]])
        elif token.role is Role.FILLER or token.typed in _PUNCTUATION:
            parts[-1].append([])
        elif token.gap:
            parts[-1].append([token])
        else:
            parts[-1][-1].append(token)
    return parts


def _paired_cards(words: list[list[Token]], highest: int) -> Iterator[Card | Token]:
    """Yield each card, or the token of a number that has no color.

    A color and a number pair up in either order.
    """
    pieces = [piece for word in words for piece in _cards_and_halves(word, highest)]
    while pieces:
        match pieces:
            # The French `un` is an article in `un joker` and `un 5 bleu`, and 1 in `un bleu`.
            case [Token(Role.A_OR_ONE), Token(Role.NUMBER), Token(Role.NUMBER), *_]:
                yield pieces.pop(0)
            case [Token(Role.A_OR_ONE), Card() | Token(Role.NUMBER), *_]:
                del pieces[0]
            case [Token(color=Color() as color), Token(number=int(number)), *pieces] | [
                Token(number=int(number)),
                Token(color=Color() as color),
                *pieces,
            ]:
                yield natural(color, number)
            case [Token(Role.COLOR, typed=typed), *_]:
                raise Refusal(Unreadable.HALF_A_CARD, typed=typed)
            case _:
                yield pieces.pop(0)


def _cards_and_halves(word: list[Token], highest: int) -> list[Card | Token]:
    """Return the whole cards in a word, and the tokens that still need a color or a number."""
    if any(token.role in (Role.UNKNOWN, Role.SIGN) for token in word) or _is_plural(word):
        raise Refusal(Unreadable.CARD, typed=as_typed(word))
    for token in word:
        if token.number is not None and not 1 <= token.number <= highest:
            raise Refusal(Unreadable.CARD_NUMBER, number=token.number, highest=highest)
    # A word that is a card keeps its color from a number before it, as in "4 R5".
    match word:
        case [Token(color=Color() as color), Token(number=int(number))] | [
            Token(number=int(number)),
            Token(color=Color() as color),
        ]:
            return [natural(color, number)]
    return [_SPECIALS.get(token.role, token) for token in word]


def _is_plural(word: list[Token]) -> bool:
    """Whether a word is like `jokers`, whose last letter is no Skip."""
    match word:
        case [Token(number=None) as name, Token(typed="s" | "S")]:
            return len(name.typed) > 1
    return False
