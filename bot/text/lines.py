"""A panel's lines, each with its worth, since a phone seldom has room for them all."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple


class Worth(IntEnum):
    """How much a line matters. Where room is short, the least go first."""

    DETAIL = auto()
    NEWS = auto()
    LATEST = auto()  # what has just happened; from here up, a line outlasts the whole table
    CHOICE = (
        auto()
    )  # explains a button or leads somewhere; from here up, a line outlasts the brief table
    PERSONAL = auto()  # what has happened to the reader, or is asked of them
    ESSENTIAL = auto()


class Line(NamedTuple):
    text: str
    worth: Worth


def rated(worth: Worth, texts: Iterable[str]) -> list[Line]:
    """Return a line of this worth for each text that is not empty."""
    return [Line(text, worth) for text in texts if text]


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)
