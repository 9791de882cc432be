"""The strongest player, which also gives hints.

It weighs each card in one unit: the log of the odds of laying soon. Being one card further from
the phase costs about 2.5, and the weights below are on that scale.
"""

from functools import cached_property
from math import log, sqrt

from bot.computer.memory import Memory
from bot.computer.prospects import Prospects
from bot.computer.rivals import Rival
from bot.engine import options
from bot.engine.cards import SKIP, WILD, Card, without
from bot.engine.finder import makes, missing
from bot.engine.groups import End, Group
from bot.engine.moves import Discard, Draw, Lay, Move, Source
from bot.engine.shedding import Arrangement, best_hits
from bot.engine.sight import SeatView
from bot.views.advice import Advice, Why

_WILL_HIT = 0.7  # a card that the table, or the player's own phase, will take
_MAY_HIT = 0.4  # times the chance that the table comes to take it
_NEAR_A_RUN = 0.25  # that chance, for each place between the card and a run's end
_FEEDS = 1.5  # a discard that the next player is sure to want
_A_POINT = 0.002  # enough to break ties
_A_POINT_IN_DANGER = 0.05
_DANGER_CARDS = 2  # a rival with this few may go out at any turn
_HOPELESS = 4  # cards short of the phase, in danger, at which only points matter
_LAYS_COMPARED = 8


def choose(view: SeatView) -> Move:
    return advise(view).move


def advise(view: SeatView) -> Advice:
    """The next move of this seat's turn, and why."""
    thinking = _Thinking(view)
    if view.drawn is None:
        return thinking.draw()
    if out := options.going_out(view):
        return Advice(out[0], Why.GOES_OUT)
    if ways := options.lays(view):
        return Advice(Lay(thinking.best_lay(ways).groups), Why.PHASE_IS_READY)
    if hits := options.all_hits(view):
        return Advice(hits[0], Why.SHEDS_A_CARD)
    return thinking.discard()


class _Thinking:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.hand, self.phase, self.highest = view.hand, view.me.phase, view.highest
        self.groups, self.seats = view.table.groups, view.table.seats
        self.memory = Memory(view)

    def draw(self) -> Advice:
        top = self.view.table.discard
        if top is None or not options.can_take_discard(self.view):
            return Advice(Draw(), Why.ONLY_THE_DECK)
        if self.view.me.groups:
            wanted, why = _takes(self.groups, top, self.highest), Why.WILL_HIT
        elif ways := options.lays(self.view):
            wanted, why = _takes(ways[0].groups + self.groups, top, self.highest), Why.WILL_HIT
        else:
            wanted, why = top == WILD or self._beats_the_deck(top), Why.HELPS_PHASE
        return Advice(Draw(Source.DISCARD), why) if wanted else Advice(Draw(), Why.DECK_IS_BETTER)

    def best_lay(self, ways: tuple[Arrangement, ...]) -> Arrangement:
        """Of those that shed most, the one that the most unseen cards could later hit."""

        def outs(way: Arrangement) -> int:
            groups = [*way.groups, *self.groups]
            rest = without(self.hand, (card for group in way.groups for card in group.cards))
            for hit in best_hits(rest, tuple(groups), self.highest):
                groups[hit.onto] = groups[hit.onto].plus(hit.card, hit.end)
            wants = {want for group in groups for want in group.open_places(self.highest)}
            unseen = self.memory.unseen.items()
            return sum(n for card, n in unseen if any(want.takes(card) for want in wants))

        as_good = (way for way in ways[:_LAYS_COMPARED] if len(way.left) == len(ways[0].left))
        return max(as_good, key=outs)

    def discard(self) -> Advice:
        if SKIP in self.hand:
            return Advice(Discard(SKIP, self._target()), Why.SLOWS_A_RIVAL)
        worth = self._worths()
        a_point = _A_POINT_IN_DANGER if self._in_danger else _A_POINT
        if (
            self._in_danger
            and not self.view.me.groups
            and missing(self.hand, self.phase, self.highest) >= _HOPELESS
        ):
            a_point = 1
        plain = min(worth, key=lambda card: worth[card] - _A_POINT * card.points)
        cheap = min(worth, key=lambda card: worth[card] - a_point * card.points)
        card = min(
            worth, key=lambda card: worth[card] - a_point * card.points + _FEEDS * self._feeds(card)
        )
        why = Why.LEAST_USEFUL if card == plain else Why.SHEDS_POINTS if card == cheap else Why.SAFE
        return Advice(Discard(card), why)

    def _beats_the_deck(self, top: Card) -> bool:
        if makes((*self.hand, top), self.phase, self.highest):
            return True
        unseen = self.memory.unseen
        now = Prospects(self.hand, self.phase, self.highest, unseen)
        if now.gaining(top) <= now.value:
            return False
        then = Prospects((*self.hand, top), self.phase, self.highest, unseen)
        after_discarding = max(map(then.losing, self.hand)) / then.value
        # The root keeps one lucky card from outweighing all the likely ones.
        deck = sum(copies * sqrt(now.gaining(card)) for card, copies in unseen.items())
        return sqrt(now.gaining(top) * after_discarding) * unseen.total() > deck

    def _worths(self) -> dict[Card, float]:
        """What is lost by discarding each card."""
        if self.view.me.groups:
            return {card: _MAY_HIT * self._hope(card) for card in self.hand}
        prospects = Prospects(self.hand, self.phase, self.highest, self.memory.unseen)
        worths = {}
        for card in self.hand:
            sure = 1 if _takes(self.groups, card, self.highest) else prospects.spare(card)
            for_later = max(_WILL_HIT * sure, _MAY_HIT * self._hope(card))
            worths[card] = for_later - log(max(1e-9, prospects.losing(card) / prospects.value))
        return worths

    def _hope(self, card: Card) -> float:
        """Roughly, the chance that a group yet to be laid or a growing run will take the card."""
        hope = sum(rival.will_take[card] for rival in self._rivals.values())
        for group in self.groups:
            for end in End if group.kind.is_run else ():
                room = enumerate(group.room(end, self.highest)[:3])
                hope += sum(_NEAR_A_RUN**gap for gap, want in room if gap and want.takes(card))
        return min(1, hope)

    def _feeds(self, card: Card) -> float:
        """The chance that the next player wants it."""
        after = next(iter(options.skip_targets(self.view)), None)
        if after is None:
            return 0
        if card == WILD or self.seats[after].groups:
            return card == WILD or _takes(self.groups, card, self.highest)
        return min(1, self._rivals[after].wants[card])

    def _target(self) -> int | None:
        """Whoever could end the round before this seat has laid; or else the leader."""

        def threat(seat: int) -> tuple[int, int, int]:
            them = self.seats[seat]
            pressing = them.groups and (not self.view.me.groups or them.cards <= _DANGER_CARDS)
            return (0, them.cards, them.place) if pressing else (1, bool(them.groups), them.place)

        return min(options.skip_targets(self.view), key=threat, default=None)

    @cached_property
    def _in_danger(self) -> bool:
        return any(self.seats[seat].cards <= _DANGER_CARDS for seat in self.view.opponents)

    @cached_property
    def _rivals(self) -> dict[int, Rival]:
        still_collecting = (seat for seat in self.view.opponents if not self.seats[seat].groups)
        return {seat: Rival(self.view, self.memory, seat) for seat in still_collecting}


def _takes(groups: tuple[Group, ...], card: Card, highest: int) -> bool:
    return any(group.ends_for(card, highest) for group in groups)
