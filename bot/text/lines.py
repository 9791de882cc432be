"""A panel's lines, each with its worth, since a phone seldom has room for them all."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple


class Worth(IntEnum):
    """How much a line matters. Where room is short, the least go first."""

    DETAIL = auto()
    NEWS = auto()
    # The whole table gives way to the brief one before any line from here on is dropped.
    LATEST = auto()  # what has just happened
    # The brief table goes too before any line from here on is dropped.
    CHOICE = auto()  # explains a button, or leads somewhere
    # These are never dropped.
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
