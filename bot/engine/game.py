"""The whole state of a card game, hidden cards included. Outside the engine, use a view of it."""

from typing import Any

from msgspec.structs import replace

from bot.engine.cards import Card, Cards
from bot.engine.chance import Chance
from bot.engine.events import Drew, Event
from bot.engine.extras import E, Extra, Finished, find
from bot.engine.groups import Group
from bot.engine.match import Contestant, Match
from bot.engine.opening import Start


class Seat(Contestant, frozen=True):
    hand: Cards = ()
    skipped: bool = False  # a Skip is waiting
    extras: tuple[Extra, ...] = ()

    @property
    def as_start(self) -> Start:
        return Start(self.completed, self.score, find(self.extras, Finished).numbers)


class Game(Match[Seat], frozen=True, kw_only=True, tag="cards"):
    dealer: int
    tie_break: bool = False
    deck: Cards = ()  # the top card of a pile is its last
    piles: tuple[Cards, ...] = ()  # the discard piles
    groups: tuple[Group, ...] = ()
    owners: tuple[int, ...] = ()  # the seat that laid each group
    reshuffles: int = 0
    discards_taken: int = 0  # turns in a row that left the deck alone
    events: tuple[Event, ...] = ()  # what has happened in this round
    drawn: Card | None = None  # this turn's card, once it is drawn
    # These three are for playing all at once, where each seat's copy has its own discard pile.
    buried: Cards = ()  # offers that were not taken
    surplus: Cards = ()  # hits that lie under another seat's
    lap_starts: tuple[int, ...] = ()  # the index in `events` at which each lap's moves begin

    @property
    def hand(self) -> Cards:
        """The hand of the seat that is to play."""
        return self.seats[self.to_play].hand

    @property
    def deal_marker(self) -> int:
        """A number that rises as a round opens, and again at its deal if choices came first."""
        is_dealt = bool(self.piles)
        return 2 * self.round if is_dealt else 2 * self.round - 1

    @property
    def only_drew(self) -> bool:
        return self.events[-1:] == (Drew(self.to_play),)

    @property
    def has_laid(self) -> bool:
        """Whether the seat that is to play has laid its phase in this round."""
        return self.to_play in self.owners

    def left_of(self, seat: int) -> int:
        """Return the next seat after this one that is playing in this round."""
        playing = self.playing
        return next((other for other in playing if other > seat), playing[0])

    @property
    def from_dealers_left(self) -> list[int]:
        """The seats that are playing in this round, in the order in which they are served."""
        return sorted(self.playing, key=lambda seat: seat <= self.dealer)

    def shuffled(self, cards: Cards) -> Cards:
        """Shuffle the cards by the seed, round and reshuffle, so that a replay deals alike."""
        return Chance(f"{self.seed}:{self.round}:{self.reshuffles}").shuffled(cards)

    def holding(self, hand: Cards) -> "Game":
        """Return the game with this hand given to the seat that is to play."""
        return self.with_seat(self.to_play, hand=hand)

    def with_pile(self, number: int, cards: Cards) -> "Game":
        return replace(self, piles=(*self.piles[:number], cards, *self.piles[number + 1 :]))

    def with_group(self, number: int, group: Group) -> "Game":
        return replace(self, groups=(*self.groups[:number], group, *self.groups[number + 1 :]))

    def after(self, event: Event, **changes: Any) -> "Game":
        """Return the game with the event recorded and these fields changed."""
        return replace(self, events=(*self.events, event), **changes)

    def extra(self, seat: int, kind: type[E]) -> E:
        """Return what a variant keeps about the seat, or that kind's default."""
        return find(self.seats[seat].extras, kind)

    def with_extra(self, seat: int, extra: Extra) -> "Game":
        others = (each for each in self.seats[seat].extras if type(each) is not type(extra))
        return self.with_seat(seat, extras=(*others, extra))
