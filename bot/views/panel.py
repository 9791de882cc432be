"""A player's private screen, and the requests that come from it or from a slash command."""

from enum import StrEnum

from msgspec import Struct

from bot.engine.cards import Card, Cards, by_color, by_number
from bot.engine.sight import SeatView
from bot.views.advice import Advice
from bot.views.people import Order, Reach
from bot.views.table import TableView


class Ask(StrEnum):
    """What the panel's buttons are asking. The values are in buttons already sent."""

    TURN = "turn"
    MORE = "more"
    WHICH_LAY = "lays"
    WHICH_HIT = "hits"
    WHERE = "where"
    WHOM = "whom"
    REALLY_DISCARD = "discard"
    REALLY_LEAVE = "leave"
    HINT = "hint"


class Step(Struct, frozen=True):
    ask: Ask = Ask.TURN
    card: Card | None = None  # the card that the question is about
    page: int = 0
    among: tuple[int, ...] = ()  # the groups that a hit has been narrowed to, if it has


class Verb(StrEnum):
    """What a player wants. The values are in buttons already sent."""

    DRAW = "draw"
    LAY = "lay"
    HIT = "hit"
    DISCARD = "discard"
    PICK = "pick"  # a tap on a card: a discard that asks first if it looks like a slip
    GO_OUT = "out"
    UNDO = "undo"
    HINT = "hint"


class Request(Struct, frozen=True):
    """A move in a player's words. Buttons use the same words as slash commands."""

    verb: Verb
    cards: str = ""
    choice: str = ""  # the pile, the group or the player


class PanelView(Struct, frozen=True):
    table: TableView
    own: SeatView
    reach: Reach = Reach.DM
    order: Order = Order.PHASE
    advice: Advice | None = None  # when a hint was asked for

    @property
    def away(self) -> bool:
        return self.own.seat in self.table.away

    @property
    def to_move(self) -> bool:
        return self.own.my_turn and not self.away and not self.table.timing.pause

    @property
    def sits_out(self) -> bool:
        return self.own.table.tie_break and not self.own.me.playing

    @property
    def sorted_hand(self) -> Cards:
        color_phase = all(shape.kind.is_one_color for shape in self.own.me.phase)
        for_color = self.order is Order.COLOR or (self.order is Order.PHASE and color_phase)
        return tuple(sorted(self.own.hand, key=by_color if for_color else by_number))

    @property
    def distinct_cards(self) -> Cards:
        return tuple(dict.fromkeys(self.sorted_hand))
