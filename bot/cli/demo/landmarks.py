"""Landmarks tell the demo's page which messages to scroll to."""

from collections.abc import Sequence
from typing import Self

from discord import ActionRow, Message
from msgspec import Struct

from cogs.taps.base import Tap, action_of
from cogs.taps.host import Rematch, Start
from cogs.taps.panel import GoToStep, MakeMove, ShowHand


class Landmarks(Struct, frozen=True):
    """Each landmark is a message's id, as text because JavaScript would round the number."""

    controls: str  # the message with the buttons that carry the game on
    reading: list[str]  # results and answers, oldest first

    @classmethod
    def of(cls, messages: Sequence[Message]) -> Self:
        """Return the landmarks among the messages that the player sees, given oldest first."""
        reading = [
            str(message.id)
            for message in messages
            if not _has_button(message, MakeMove, GoToStep, ShowHand)
            and not _is_finished_panel(message)
        ]
        return cls(str(_message_with_controls(messages).id), reading)


def _message_with_controls(messages: Sequence[Message]) -> Message:
    panels = [each for each in messages if _has_button(each, MakeMove, GoToStep)]
    ways_to_a_panel = [each for each in messages if _has_button(each, ShowHand)]
    if panels and ways_to_a_panel and panels[-1].id < ways_to_a_panel[0].id:
        return ways_to_a_panel[-1]  # a new deal's table has left the panel behind
    ways_to_a_game = [each for each in messages if _has_button(each, Start, Rematch)]
    return (panels or ways_to_a_panel or ways_to_a_game or messages)[-1]


def _is_finished_panel(message: Message) -> bool:
    """Return whether this is a panel in a channel that only repeats the posted ending."""
    return message.flags.ephemeral and _has_button(message, Rematch)


def _has_button(message: Message, *taps: type[Tap]) -> bool:
    rows = (row for row in message.components if isinstance(row, ActionRow))
    actions = {action_of(child.custom_id or "") for row in rows for child in row.children}
    return any(tap.action in actions for tap in taps)
