"""A player's private screen, and the requests that come from it or from a slash command."""

from enum import StrEnum
from functools import cached_property
from typing import Generic, TypeVar

from msgspec import Struct

from bot.engine.cards import Card, Cards, without
from bot.engine.dice.view import DiceBoard, DiceView
from bot.engine.moves import Move, Roll, Stage
from bot.engine.planning import Regret, nearest_goal, regret, toward_the_phase
from bot.engine.scoreboard import B_co, Scoreboard, Standing, Viewpoint
from bot.engine.view import CardBoard, SeatView
from bot.model.experience import Skill
from bot.model.people import HandDelivery, Preferences
from bot.model.table import Handover
from bot.views.advice import Advice
from bot.views.dice import Arrangement, arranged
from bot.views.hand import Uses, sorted_for, uses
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
    WHICH_TAKE = "takes"
    WHICH_SAVE = "saves"
    WHICH_SWAP = "swaps"
    KEEP = "keep"
    REALLY_SAVE = "save"


class Step(Struct, frozen=True):
    ask: Ask = Ask.TURN
    card: Card | None = None  # the card that the question is about
    page: int = 0
    among: tuple[int, ...] = ()  # the answers that it has been narrowed to, or the dice to keep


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
    CHOOSE = "choose"
    SAVE = "save"
    PICK_TO_SAVE = "pick-save"  # a tap on a card: a save that asks first if it looks like a slip
    SWAP = "swap"
    ROLL = "roll"
    STOP = "stop"


PHASES_ON_A_PAGE = 10  # of those to choose from
SAVED = "saved"  # a source to draw from, beside the deck and the discards


class Request(Struct, frozen=True):
    """A move in a player's words. Buttons use the same words as slash commands."""

    verb: Verb
    cards: str = ""
    choice: str = ""  # the source, the group or the player
    number: int = 0  # of a pile or a phase, from 1


Meaning = tuple[Move, ...] | Step  # of a request: its moves, or the question that it leaves

V_co = TypeVar("V_co", bound=Viewpoint[Scoreboard[Standing]], covariant=True)


class PanelView(Struct, Generic[B_co, V_co], frozen=True):
    table: TableView[B_co]
    own: V_co
    reach: HandDelivery = HandDelivery.DM
    preferences: Preferences = Preferences()
    away: bool = False
    advice: Advice | None = None  # when a hint was asked for
    player: int = 0  # the viewer's key
    last_person: bool = False  # the game would end if they left
    undo_size: int = 1  # the moves that Undo would take back
    handover: Handover | None = None
    missed_from: int = 0  # the round in which they became absent, if they have not moved since

    @property
    def to_move(self) -> bool:
        return self.own.my_turn and not self.away and not self.table.timing.pause

    @property
    def lap_viewer(self) -> int | None:
        """This seat in a game of laps, where each sees its own table. None if all see the same."""
        return self.own.seat if self.own.board.rules.at_once else None

    @property
    def is_first_game(self) -> bool:
        return self.preferences.experience.is_first(self.table.game_id)

    def knows(self, skill: Skill) -> bool:
        return skill in self.preferences.experience.skills

    @property
    def sits_out(self) -> bool:
        """Whether a tie-break is being played without this seat."""
        return self.own.board.tie_break and not self.own.board.seats[self.own.seat].playing


AnyPanel = PanelView[Scoreboard[Standing], Viewpoint[Scoreboard[Standing]]]


class DicePanel(PanelView[DiceBoard, DiceView], frozen=True):
    def keeping(self, step: Step) -> tuple[int, ...]:
        """Return the dice marked to keep: as chosen, as hinted, or else those that count."""
        if self.advice and isinstance(self.advice.move, Roll):
            return self.advice.move.keep
        return step.among if step.ask is Ask.KEEP else self.own.board.plan.dice

    @property
    def arrangement(self) -> Arrangement:
        """The dice as they lie on this seat's turn."""
        board = self.own.board
        return arranged(board.faces, board.plan.dice, self.own.goal.phase)


class CardPanel(PanelView[CardBoard, SeatView], frozen=True, dict=True):
    @property
    def has_drawn(self) -> bool:
        """Whether the player is choosing what to play, so that card buttons need the room."""
        return self.to_move and self.own.stage is Stage.PLAY

    @cached_property
    def uses(self) -> Uses:
        """The use of each card in the sorted hand. With hints off there are none."""
        return uses(self.own, self.sorted_hand) if self.table.hints else ()

    @cached_property
    def sorted_hand(self) -> Cards:
        return sorted_for(self.own.hand, nearest_goal(self.own).phase, self.preferences.order)

    @property
    def distinct_cards(self) -> Cards:
        return tuple(dict.fromkeys(self.sorted_hand))

    def regret(self, card: Card) -> Regret | None:
        """Return why to ask before this card is discarded, or None if there is no reason to."""
        own = self.own
        if (usual := regret(own, card)) or not self.is_first_game:
            return usual
        return None if card in without(own.hand, toward_the_phase(own)) else Regret.COUNTS
