"""Reading which dice to keep."""

import re

from bot.engine.cards import WILD, Color
from bot.engine.dice.faces import HIGHEST, Face, Faces
from bot.engine.notation import plain_text, read_cards
from bot.engine.refusal import Reason, Refusal, Unreadable

NONE = "none"
_COLORED_WILD = re.compile(r"\bw([rbgy])\b|\b([rbgy])(?:ed|lue|reen|ellow)? wild\b")
_ALL_OF = re.compile(r"\b([0-9]+)['’]?s\b|\bwilds\b")


def read_dice(text: str, faces: Faces) -> tuple[int, ...]:
    """`R5 5 W`, `red wild`, `9s` for all the nines, or `none`."""
    plain = plain_text(text)
    if plain in (NONE, "nothing", "0"):
        return ()
    numbers = [int(found[1] or 0) for found in _ALL_OF.finditer(plain)]
    kept = [die for die, face in enumerate(faces) if face.number in numbers]

    def keep(fits: list[int], typed: str) -> None:
        die = next((die for die in fits if die not in kept), None)
        if die is None:
            raise Refusal(Reason.NOT_ROLLED, typed=typed)
        kept.append(die)

    for number in set(numbers) - {face.number for face in faces}:
        keep([], str(number or "wild"))
    for found in _COLORED_WILD.finditer(plain):
        wild = Face(Color((found[1] or found[2]).upper()), 0)
        keep([die for die, face in enumerate(faces) if face == wild], found[0])
    rest = _ALL_OF.sub("", _COLORED_WILD.sub("", plain))
    if not kept or any(map(str.isalnum, rest)):
        pool = tuple(face.card for die, face in enumerate(faces) if die not in kept)
        try:
            cards = read_cards(rest, HIGHEST, pool)
        except Refusal as refusal:
            if refusal.reason is Unreadable.HALF_A_CARD:
                raise Refusal(Reason.NOT_ROLLED, **refusal.facts) from None
            raise
        for card in cards:
            keep([die for die, face in enumerate(faces) if face.card == card], str(card))
    return tuple(sorted(kept))


def write_dice(faces: Faces) -> str:
    return " ".join(f"W{face.color}" if face.card == WILD else face.card for face in faces) or NONE
