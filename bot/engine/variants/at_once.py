"""Cards all at once: what a lap does that a turn does not. `engine.laps` has the idea."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.engine.classic import MAX_CIRCUITS_OF_DISCARDS, MAX_RESHUFFLES, Classic
from bot.engine.events import (
    Chose,
    Dealt,
    Discarded,
    Drew,
    EndOfTurn,
    Event,
    LostTurn,
    Reshuffled,
    Took,
)
from bot.engine.extras import Offer
from bot.engine.game import Game
from bot.engine.laps import Laps, with_lap
from bot.engine.moves import Stage
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.engine.variants.merging import merged


class AllAtOnce(Laps[Game], Classic):
    """Each seat plays a Classic turn on a copy whose discard pile is its offer."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.at_once

    def turn_up(self, game: Game) -> Game:
        for seat in game.from_dealers_left:
            card = game.deck[-1]
            game = game.after(Dealt(game.dealer, card, seat), deck=game.deck[:-1])
            game = game.with_extra(seat, Offer(card))
        return replace(game, piles=((),))

    def begin_play(self, game: Game) -> Game:
        stages = {seat: self.stage(replace(game, to_play=seat)) for seat in game.from_dealers_left}
        declaring = [seat for seat, stage in stages.items() if stage is Stage.CHOOSE]
        return _with_new_lap(game, declaring) if declaring else self._open_lap(game)

    def fresh_copy(self, game: Game, seat: int) -> Game:
        """Return the seat's copy. Its own card is on top of the deck, and its offer on the pile."""
        deck, offer = list(game.deck), game.extra(seat, Offer).card
        for place, turn in enumerate(game.lap, 1):
            if turn.seat == seat:
                deck.append(deck.pop(-place))
        return replace(game, to_play=seat, deck=tuple(deck), piles=((offer,) if offer else (),))

    def carry_on(self, game: Game) -> Game:
        return game

    def is_turn_over(self, copy: Game) -> bool:
        return not copy.hand or isinstance(copy.events[-1], EndOfTurn | Chose)

    def close_lap(self, game: Game, copies: Sequence[Game]) -> Game:
        seats, game = [copy.to_play for copy in copies], merged(game, copies)
        events = game.events[game.lap_starts[-1] :]
        if isinstance(events[0], Chose):
            return self._open_lap(game)
        discards = [event for event in events if isinstance(event, Discarded)]
        game = _count_takes(_pass_offers(game, seats, discards), events)
        out = tuple(seat for seat in seats if not game.seats[seat].hand)
        if out or game.discards_taken >= MAX_CIRCUITS_OF_DISCARDS * len(game.playing):
            return self.end_round(game, out)
        return self._open_lap(self._strike_targets(game, discards))

    def from_the_deck(self, game: Game) -> Game | None:
        stocked = _with_cards_for(game, 1)
        return stocked and super().from_the_deck(stocked)

    def _strike_targets(self, game: Game, discards: list[Discarded]) -> Game:
        """Apply the lap's action cards. One does nothing if its target may no longer be named."""
        for each in discards:
            if each.target is not None:
                with suppress(Refusal):
                    self.check_target(replace(game, to_play=each.seat), each.card, each.target)
                    game = self.strike(game, each.card, each.target)
        return game

    def _open_lap(self, game: Game) -> Game:
        """Use up the Skips, and give every other seat its turn, unless the cards have run out."""
        everyone, rounds = game.from_dealers_left, len(game.results)
        skipped = [seat for seat in everyone if game.seats[seat].skipped]
        for seat in skipped:
            game = game.with_seat(seat, skipped=False).after(LostTurn(seat))
        # A lap that everyone sits out changes nothing, since every offer is then a Skip.
        seats = [seat for seat in everyone if seat not in skipped] or everyone
        for seat in seats:
            game = self.begin_turn(replace(game, to_play=seat))
            if len(game.results) > rounds:
                return game
        stocked = _with_cards_for(game, len(seats))
        return _with_new_lap(stocked, seats) if stocked else self.end_round(game, out=())


def _with_new_lap(game: Game, seats: list[int]) -> Game:
    """Return the game with a lap open for these seats, and its start marked among the events."""
    return with_lap(replace(game, lap_starts=(*game.lap_starts, len(game.events))), seats)


def _with_cards_for(game: Game, draws: int) -> Game | None:
    """Return the game with enough cards in the deck, or None if the round is a stalemate."""
    if len(game.deck) >= draws:
        return game
    if game.reshuffles == MAX_RESHUFFLES or len(game.deck) + len(game.buried) < draws:
        return None
    game = game.after(Reshuffled(game.dealer), reshuffles=game.reshuffles + 1)
    return replace(game, deck=game.shuffled(game.buried) + game.deck, buried=())


def _pass_offers(game: Game, played: list[int], discards: list[Discarded]) -> Game:
    """Bury the offers that were turned down, and offer each discard to the seat on its left.

    A seat that sat the lap out passes on its own offer.
    """
    passed = {seat: game.extra(seat, Offer).card for seat in game.playing}
    turned_down = tuple(card for seat in played if (card := passed[seat]))
    passed |= dict.fromkeys(played) | {each.seat: each.card for each in discards}
    for seat, card in passed.items():
        game = game.with_extra(game.left_of(seat), Offer(card))
    return replace(game, buried=game.buried + turned_down)


def _count_takes(game: Game, lap: Sequence[Event]) -> Game:
    """Count a lap that took only offers as a whole circuit toward a stalemate."""
    if any(isinstance(event, Drew) for event in lap):
        return replace(game, discards_taken=0)
    if any(isinstance(event, Took) for event in lap):
        return replace(game, discards_taken=game.discards_taken + len(game.playing))
    return game
