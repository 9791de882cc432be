"""Names, and other text that people wrote, made safe to show."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from bot.model.people import A_COMPUTER, ANONYMOUS, Name, computer_number
from bot.text.language import Message

# The computers' names, one for each seat.
COMPUTERS = ("Abacus", "Bolt", "Cog", "Dynamo", "Echo", "Fuse", "Gizmo", "Hex", "Ion", "Jolt")

# Translators: in place of a name, also as a sentence's subject. The first deleted their data.
_NAMELESS = {ANONYMOUS: Message("Former player"), A_COMPUTER: Message("A computer")}
_BRIEF_LENGTH = 16
_BREAK = "\u200b"  # a zero-width space: unseen, but no link or mention reads across it
_LEFT_TO_RIGHT = "\u200e"
_JOINERS = "\u200c\u200d"  # emoji and Persian are spelled with these
_MARKUP = re.compile(r"[\\*_~|`\[\]]|^[#>+-]")
_LIST_NUMBER = re.compile(r"^\d+(?=\. )")
# What could begin a mention, a timestamp, an emoji, a link or a numbered list.
_NEEDS_A_BREAK = re.compile(rf"[@<]|[:/](?=\S)|(?<=\w)\.(?=\w)|{_LIST_NUMBER.pattern}")


def computer_in(seat: int, numbers: Sequence[int]) -> Name:
    """Return the name of a seat's computer, given its game's `computer_numbers`."""
    return Name(COMPUTERS[computer_number(numbers, seat)], computer=True)


def standing_in_for(name: Name) -> Name:
    """Return the name of a computer that plays for this person or team, such as `🤖 Ann`."""
    return A_COMPUTER if name == ANONYMOUS else replace(name, computer=True)


def tidy(text: str) -> str:
    """Return the text on one line, without control characters that could reorder its context."""
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _JOINERS
    )
    return "".join(kept).strip()


@lru_cache(maxsize=8192)
def escape(text: str) -> str:
    """Return text that Discord shows as it is: no markup, mention, timestamp, emoji or link."""
    inert = _NEEDS_A_BREAK.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", tidy(text)))
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return inert + _LEFT_TO_RIGHT if right_to_left else inert


def unnumbered(line: str) -> str:
    """Return a line that Discord leaves as it is, even if it begins with a place such as `2.`."""
    return _LIST_NUMBER.sub(rf"\g<0>{_BREAK}", line)


def display(name: Name) -> str:
    """Return the name itself, or the words for someone who has none."""
    return _NAMELESS[name]() if name in _NAMELESS else name.display


def people(name: Name) -> int:
    """Return how many people the name stands for, so that a verb can agree with it."""
    return 2 if name.team else 1


def plain(name: Name) -> str:
    """Return the name for where Discord reads no markup: buttons and choices."""
    return f"🤖 {display(name)}" if name.computer else display(name)


def brief(name: Name) -> str:
    """Return the name cut short for alt text, which has 1,024 characters for up to ten seats."""
    text = plain(name)
    return text if len(text) <= _BRIEF_LENGTH else f"{text[: _BRIEF_LENGTH - 1]}…"


def bold(name: Name) -> str:
    return f"**{escape(plain(name))}**"


def mentions(discord_ids: Iterable[int]) -> str:
    """Return a mention of each of these people. It alerts only those in a screen's `alerts`."""
    return " ".join(f"<@{discord_id}>" for discord_id in discord_ids)
