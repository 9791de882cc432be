"""Taps that show a player's panel and play a turn from it."""

from collections.abc import Sequence
from typing import Any

from bot.engine.cards import Card
from bot.model.recent import Reaction
from bot.views.panel import Ask, Request, Step, Verb
from cogs.taps.base import Count, GameTap, read_as


class ShowHand(GameTap, frozen=True):
    """Show the caller's panel."""

    action = "hand"
    routine = True


class GoToStep(GameTap, frozen=True):
    """Show another step of the turn, without making a move."""

    action = "step"
    routine = True
    step: Step

    def details(self) -> Sequence[object]:
        step = self.step
        return step.ask, step.card, " ".join(map(str, (step.page, *step.among)))

    @classmethod
    def read_details(cls, words: Sequence[str]) -> dict[str, Any]:
        ask, card, numbers = words
        page, *among = (read_as(number, Count) for number in numbers.split())
        return {"step": Step(Ask(ask), Card(card) if card else None, page, tuple(among))}


class MakeMove(GameTap, frozen=True):
    """Make a move, given in the words that a slash command would use."""

    action = "move"
    routine = True
    request: Request

    def details(self) -> Sequence[object]:
        request = self.request
        return request.verb, request.cards, request.number, request.choice

    @classmethod
    def read_details(cls, words: Sequence[str]) -> dict[str, Any]:
        verb, cards, number, choice = words
        return {"request": Request(Verb(verb), cards, choice, read_as(number, Count))}


class React(GameTap, frozen=True):
    """Show the table a reaction."""

    action = "react"
    routine = True
    reaction: Reaction
