"""The house rules, each declared once, and the combinations that cannot be played."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.cards import Cards, Color
from bot.engine.editions import PHASE_LISTS
from bot.engine.finder import makes
from bot.engine.phases import UNLISTED, Goal, Phase, size_of
from bot.engine.refusal import Clash, Refusal
from bot.engine.rules import Advancing, PhaseOrder, Rules, SkipTarget


class HouseRule(NamedTuple):
    """A field of the rules, and the values that a host may give it. The first is Classic's."""

    field: str
    values: Mapping[str, object]

    def chosen(self, rules: Rules) -> str | None:
        """Return the key of the value that the rules have, or None for a typed list of phases."""
        current = getattr(rules, self.field)
        return next((key for key, value in self.values.items() if value == current), None)

    def choose(self, rules: Rules, key: str) -> Rules:
        """Return the rules with this house rule set to the value that the key names."""
        return replace(rules, **{self.field: self.values[key]})


# The keys are in menus already sent. Their words are in `bot.text.house`.
HOUSE_RULES = {
    "phases": HouseRule("phases", PHASE_LISTS),
    "order": HouseRule("order", {each.value: each for each in PhaseOrder}),
    "advancing": HouseRule("advancing", {each.value: each for each in Advancing}),
    "mercy": HouseRule("mercy", {"off": False, "on": True}),
    "skips": HouseRule("skip_target", {each.value: each for each in SkipTarget}),
    "going-out": HouseRule("kept_to_discard", {"any": 0, "discard": 1}),
    "hitting": HouseRule("hitting", {"on": True, "off": False}),
    "wild-swap": HouseRule("wild_swap", {"off": False, "on": True}),
    "hand": HouseRule("hand_size", {"10": 10, "8": 8}),
    "draw-two": HouseRule("draw_twos", {"off": 0, "on": 4}),
    "teams": HouseRule("per_seat", {"off": 1, "on": 2}),
    "turns": HouseRule("at_once", {"in-turn": False, "at-once": True}),
}


def differences(rules: Rules, base: Rules) -> list[str]:
    """Return the keys of the house rules on which the two sets of rules disagree."""
    return [
        key
        for key, rule in HOUSE_RULES.items()
        if getattr(rules, rule.field) != getattr(base, rule.field)
    ]


def require_playable(rules: Rules) -> None:
    """Raise Refusal if the rules clash with each other, or list a phase that cannot be laid."""
    if rules.dice and differences(rules, Rules(at_once=rules.at_once)):
        raise Refusal(Clash.DICE)
    if rules.at_once and rules.track:
        raise Refusal(Clash.TWIST_AT_ONCE)
    if rules.at_once and rules.wild_swap:
        raise Refusal(Clash.WILD_SWAP_AT_ONCE)
    if rules.advancing is Advancing.ANTI_PHASE and rules.order is not PhaseOrder.FIXED:
        raise Refusal(Clash.ANTI_PHASE_ORDER)
    when_laid = rules.advancing is Advancing.WHEN_LAID
    if rules.saves and not (when_laid and rules.order is PhaseOrder.DECLARED):
        raise Refusal(Clash.MASTERS_ORDER)
    if rules.track and not (when_laid and rules.order is PhaseOrder.FIXED):
        raise Refusal(Clash.TWIST_ORDER)
    if rules.track and len(rules.phases) != max(rules.track):
        raise Refusal(Clash.TWIST_PHASES, needed=max(rules.track), listed=len(rules.phases))
    if rules.mercy and (rules.track or not when_laid or rules.order is not PhaseOrder.FIXED):
        raise Refusal(Clash.MERCY)
    deck = rules.deck(seats=2)
    for number, phase in enumerate(rules.phases, 1):
        _require_layable(rules, deck, phase, number)
    for phase in rules.twist_cards:
        _require_layable(rules, deck, phase, UNLISTED)


def _require_layable(rules: Rules, deck: Cards, phase: Phase, number: int) -> None:
    size, room = size_of(phase), rules.hand_size + 1 - rules.kept_to_discard
    if size > room:
        reason = Clash.NO_CARD_TO_DISCARD if size <= rules.hand_size + 1 else Clash.HAND_TOO_SMALL
        raise Refusal(reason, goal=Goal(number, phase), size=size, hand=rules.hand_size)
    if not _holds(deck, phase, rules.highest):
        raise Refusal(Clash.DECK_TOO_SMALL, goal=Goal(number, phase))


@lru_cache(maxsize=512)
def _holds(deck: Cards, phase: Phase, highest: int) -> bool:
    """Whether the deck holds the phase. One color is tried first: it is quick, and often enough."""
    one_color = tuple(card for card in deck if card.color in (Color.RED, None))
    return makes(one_color, phase, highest) or makes(deck, phase, highest)
