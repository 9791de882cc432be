"""The strongest player, which also gives hints.

It weighs each card in one unit: the log of the odds of laying soon. Being one card further from
the phase costs about 2.5, and the weights below are on that scale.
"""

from functools import cached_property
from math import inf, log, sqrt

from bot.computer import waiting
from bot.computer.memory import Memory
from bot.computer.prospects import Prospects
from bot.computer.rivals import Rival
from bot.engine import planning
from bot.engine.cards import SKIP, WILD, Card, without
from bot.engine.finder import makes
from bot.engine.groups import End
from bot.engine.moves import Discard, Draw, Move, Stage
from bot.engine.phases import Goal
from bot.engine.rules import Advancing
from bot.engine.view import SeatView
from bot.views.advice import Advice, Why

_HIT_WEIGHT = 0.4  # multiplies the chance that a laid group, or one's own phase, takes the card
_NEAR_A_RUN = 0.25  # multiplies that chance for each place between the card and a run's end
_GOING_OUT_WEIGHT = 0.3  # multiplies the log of the odds of going out, while the lay is held back
_HELPING_COST = 1.5  # of a discard that the next player is sure to want
_POINT_WEIGHT = 0.002  # the weight of a card's points: just enough to break ties
_POINT_WEIGHT_IN_DANGER = 0.05
_DANGER_CARDS = 2  # a rival with this few may go out at any turn
_HOPELESSLY_SHORT = 4  # this many cards short of the phase and in danger, only points matter
_LIKELY = 0.5
_LAYS_COMPARED = 8
_DIFFICULTY_WEIGHT = 0.7  # how far a phase's difficulty counts in its favor when there is a choice


def advise(view: SeatView) -> Advice:
    """Return the next move of this seat's turn, and the reason for it."""
    decision = _Decision(view)
    if view.stage is Stage.DRAW:
        return decision.draw()
    if out := planning.going_out(view):
        return Advice(out[0], Why.GOES_OUT)
    if ways := planning.lays(view):
        if waiting.is_worth_it(view, ways[0]):
            return decision.wait(ways[0])
        return Advice(decision.best_lay(ways).move, Why.PHASE_IS_READY)
    if hits := planning.all_hits(view):
        return Advice(hits[0], Why.SHEDS_A_CARD)
    return decision.discard()


def best_goal(view: SeatView) -> Goal:
    """Return the phase to play for: the one that this hand is nearest, allowing for difficulty.

    Easy phases can be made from most deals, so they are kept for later.
    """

    def distance(goal: Goal) -> float:
        usual = planning.difficulty(goal.phase, view.highest)
        return planning.short(view.hand, goal.phase, view.highest) - _DIFFICULTY_WEIGHT * usual

    return view.me.goal or min(view.me.goals, key=distance)


class _Decision:
    """The choice of one move, which keeps what it works out about the hand and the rivals."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.hand, self.phase, self.highest = view.hand, best_goal(view).phase, view.highest
        self.groups, self.seats = view.board.groups, view.board.seats
        self.memory = Memory(view)

    def draw(self) -> Advice:
        """Take a known card if it is worth more than one from the deck."""
        takes = planning.takes(self.view)
        if not takes:
            return Advice(Draw(), Why.ONLY_THE_DECK)
        ways = planning.lays(self.view)
        gains: dict[Move, float]
        if ways and waiting.has_a_loose_wild(self.view, ways[0].goal.phase):
            why = Why.HELPS_TO_GO_OUT
            gains = {
                move: waiting.cards_shed_by_taking(self.view, ways[0], card)
                for move, card in takes.items()
            }
        elif ways:
            own, why = ways[0].groups, Why.WILL_HIT
            gains = {move: planning.could_hit(self.view, card, own) for move, card in takes.items()}
        elif self.view.me.groups:
            why = Why.WILL_HIT
            gains = {move: planning.could_shed(self.view, card) for move, card in takes.items()}
        else:
            gains, why = {m: self._gain_over_deck(c) for m, c in takes.items()}, Why.HELPS_PHASE
        best = max(gains, key=gains.__getitem__)
        return Advice(best, why) if gains[best] > 0 else Advice(Draw(), Why.DECK_IS_BETTER)

    def best_lay(self, ways: list[planning.Way]) -> planning.Way:
        """Return, of the lays that shed most, the one that most unseen cards could later hit."""

        def cards_that_would_hit(way: planning.Way) -> int:
            groups = [*way.groups, *self.groups]
            rest = without(self.hand, way.move.cards)
            for hit in planning.plan_hits(self.view, rest, tuple(groups)):
                groups[hit.onto] = groups[hit.onto].plus(hit.card, hit.end)
            wants = {want for group in groups for want in group.open_places(self.highest)}
            unseen = self.memory.unseen.items()
            return sum(n for card, n in unseen if any(want.takes(card) for want in wants))

        best = (ways[0].goal, len(ways[0].left))
        as_good = [way for way in ways[:_LAYS_COMPARED] if (way.goal, len(way.left)) == best]
        return max(as_good, key=cards_that_would_hit) if self.view.board.rules.hitting else ways[0]

    def wait(self, way: planning.Way) -> Advice:
        """Keep the phase in the hand, and discard one of the cards that laying it would leave."""
        if not (advice := self._play_action()):
            worths = waiting.card_worths(self.view, self.memory, way).items()
            advice = self._discard_cheapest({card: _GOING_OUT_WEIGHT * w for card, w in worths})
        return Advice(advice.move, Why.WAITS_TO_LAY)

    def discard(self) -> Advice:
        """Play an action card, or else discard the card that costs least to lose."""
        return self._play_action() or self._discard_cheapest(self._card_worths())

    def _play_action(self) -> Advice | None:
        """Play an action card against its best target. Return None if the hand has none."""
        if not (action := next((card for card in self.hand if card.is_action), None)):
            return None
        moves = planning.discards(self.view, action)
        if action == SKIP and self.view.board.rules.advancing is not Advancing.ALWAYS:
            yet_to_lay = {
                move: self.seats[move.target].place
                for move in moves
                if move.target is not None and not self.seats[move.target].groups
            }
            if yet_to_lay:
                return Advice(min(yet_to_lay, key=yet_to_lay.__getitem__), Why.MAY_COST_A_PHASE)
        move = min(moves, key=self._target_rank)
        if move.target is None:
            return Advice(move, Why.LEAST_USEFUL)
        has_laid = self.seats[move.target].groups
        return Advice(move, Why.SLOWS_A_RIVAL if has_laid else Why.SETS_A_RIVAL_BACK)

    def _discard_cheapest(self, worth: dict[Card, float]) -> Advice:
        """Discard one of these cards, weighing its worth, its points and who might take it."""
        point_weight = _POINT_WEIGHT_IN_DANGER if self._in_danger else _POINT_WEIGHT
        if (
            self._in_danger
            and not self.view.me.groups
            and planning.short(self.hand, self.phase, self.highest) >= _HOPELESSLY_SHORT
        ):
            point_weight = 1
        least_useful = min(worth, key=lambda card: worth[card] - _POINT_WEIGHT * card.points)
        best_for_points = min(worth, key=lambda card: worth[card] - point_weight * card.points)
        card = min(
            worth,
            key=lambda card: (
                worth[card]
                - point_weight * card.points
                + _HELPING_COST * self._next_player_wants(card)
            ),
        )
        if card == least_useful:
            why = Why.LEAST_USEFUL
        elif card == best_for_points:
            why = Why.SHEDS_POINTS
        else:
            why = Why.SAFE if self._next_player_wants(card) < _LIKELY else Why.LEAST_USEFUL
        return Advice(max(planning.discards(self.view, card), key=self._covered_card_appeal), why)

    def _gain_over_deck(self, top: Card) -> float:
        """Return how much better this card is than a draw from the deck. Above 0, take it."""
        if top == WILD or makes((*self.hand, top), self.phase, self.highest):
            return inf
        unseen = self.memory.unseen
        now = Prospects(self.hand, self.phase, self.highest, unseen)
        if now.value_with(top) <= now.value:
            return 0
        then = Prospects((*self.hand, top), self.phase, self.highest, unseen)
        after_discarding = max(map(then.value_without, self.hand)) / then.value
        # The square root keeps one lucky card from outweighing all the likely ones.
        deck = sum(copies * sqrt(now.value_with(card)) for card, copies in unseen.items())
        return sqrt(now.value_with(top) * after_discarding) * unseen.total() - deck

    def _card_worths(self) -> dict[Card, float]:
        """Return what discarding each card would cost."""
        if self.view.me.groups:
            return {card: _HIT_WEIGHT * self._later_hit_chance(card) for card in self.hand}
        prospects = Prospects(self.hand, self.phase, self.highest, self.memory.unseen)
        worths = {}
        for card in self.hand:
            hit_chance = 1 if planning.could_hit(self.view, card) else prospects.spare_share(card)
            for_phase = -log(max(1e-9, prospects.value_without(card) / prospects.value))
            worths[card] = for_phase + _HIT_WEIGHT * max(hit_chance, self._later_hit_chance(card))
        return worths

    def _later_hit_chance(self, card: Card) -> float:
        """Estimate the chance that a group yet to be laid, or a growing run, takes the card."""
        if not self.view.board.rules.hitting:
            return 0
        chance = sum(rival.will_take[card] for rival in self._rivals.values())
        for group in self.groups:
            for end in End if group.kind.is_run else ():
                room = enumerate(group.room(end, self.highest)[:3])
                chance += sum(_NEAR_A_RUN**gap for gap, want in room if gap and want.takes(card))
        return min(1, chance)

    def _next_player_wants(self, card: Card) -> float:
        """Return the chance that the next player wants the card."""
        rival = next((seat for seat in self.view.opponents if not self.seats[seat].skipped), None)
        if rival is None:
            return 0
        if card == WILD or self.seats[rival].groups:
            return 1 if card == WILD or planning.could_hit(self.view, card) else 0
        return min(1, self._rivals[rival].wants[card])

    def _covered_card_appeal(self, move: Discard) -> float:
        """Return the chance that the next player wants the card that this discard covers."""
        top = self.view.board.tops[move.pile]
        return self._next_player_wants(top) if top and not top.is_action else 0

    def _target_rank(self, move: Discard) -> tuple[int, ...]:
        """Return a sort key that puts the best target for an action card first.

        That is whoever could end the round soon or before this seat has laid, and then the leader.
        """
        if move.target is None:
            return (2,)
        them = self.seats[move.target]
        pressing = them.groups and (not self.view.me.groups or them.cards <= _DANGER_CARDS)
        return (0, them.cards, them.place) if pressing else (1, bool(them.groups), them.place)

    @cached_property
    def _in_danger(self) -> bool:
        return any(self.seats[seat].cards <= _DANGER_CARDS for seat in self.view.opponents)

    @cached_property
    def _rivals(self) -> dict[int, Rival]:
        still_collecting = (seat for seat in self.view.opponents if not self.seats[seat].groups)
        return {seat: Rival(self.view, self.memory, seat) for seat in still_collecting}
