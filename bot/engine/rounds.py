"""The Classic rules outside a turn: dealing, passing the turn, scoring and ending the game."""

from msgspec.structs import replace

from bot.engine.cards import SKIP, Cards, points
from bot.engine.chance import Chance
from bot.engine.events import Dealt, LostTurn
from bot.engine.extras import Finished
from bot.engine.game import Game, Seat
from bot.engine.match import Referee, ranked
from bot.engine.opening import Opening, Start
from bot.engine.phases import Goal
from bot.engine.refusal import Reason, Refusal
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules
from bot.engine.tally import tally


class Rounds(Referee[Game]):
    """The half of the Classic referee that acts between turns."""

    replays_ties = True

    def start(self, rules: Rules, seats: int, seed: str, opening: Opening) -> Game:
        return self._next_round(
            Game(
                rules=rules,
                seed=seed,
                seats=tuple(_starting_seat(opening.start_of(number)) for number in range(seats)),
                dealer=_cut_for_dealer(rules, seats, seed),
                results=opening.rounds,
                round=len(opening.rounds),
                starts=opening.starts,
                first_round=len(opening.rounds) + 1,
            )
        )

    def add_seat(self, game: Game) -> Game:
        if self.is_last_round(game):
            raise Refusal(Reason.NO_NEXT_ROUND)
        joiner = Seat(playing=False, joining=True)
        return self._level_joiners(replace(game, seats=(*game.seats, joiner)))

    def is_last_round(self, game: Game) -> bool:
        """Whether the game is sure to end with this round."""
        return game.tie_break or game.last_round

    def goals(self, game: Game, seat: int) -> tuple[Goal, ...]:
        """Return the phases that the seat may lay. In a tie-break that is the last phase again."""
        number = min(game.seats[seat].completed + 1, len(game.rules.phases))
        return (Goal(number, game.rules.phases[number - 1]),)

    def begin_round(self, game: Game) -> Game:
        return self.begin_play(self.deal(game))

    def deal(self, game: Game) -> Game:
        deck = game.shuffled(self.stock(game))
        for seat in game.playing:
            size = game.rules.hand_size
            game, deck = game.with_seat(seat, hand=deck[:size]), deck[size:]
        return self.turn_up(replace(game, deck=deck))

    def stock(self, game: Game) -> Cards:
        """Return the cards to deal from, before they are shuffled."""
        return game.rules.deck(sum(not seat.joining for seat in game.seats))

    def turn_up(self, game: Game) -> Game:
        """Start the discard pile from the deck. A Skip there costs the first player a turn."""
        card = game.deck[-1]
        game = game.after(Dealt(game.dealer, card), deck=game.deck[:-1], piles=((card,),))
        return game.with_seat(game.left_of(game.dealer), skipped=card == SKIP)

    def begin_play(self, game: Game) -> Game:
        return self.pass_turn(replace(game, to_play=game.dealer))

    def pass_turn(self, game: Game) -> Game:
        """Give the turn to the next seat, using up the Skips on the way."""
        seat = game.left_of(game.to_play)
        while game.seats[seat].skipped:
            game = game.with_seat(seat, skipped=False).after(LostTurn(seat))
            seat = game.left_of(seat)
        return self.begin_turn(replace(game, turn=game.turn + 1, to_play=seat, drawn=None))

    def begin_turn(self, game: Game) -> Game:
        """Do whatever happens to the seat that is to play before its first move."""
        return game

    def end_round(self, game: Game, out: tuple[int, ...]) -> Game:
        """Count the hands, then deal the next round, deal a tie-break or end the game.

        `out` is the seats that went out, of which a stalemate has none.
        """
        game = self._level_joiners(self._score_round(game, out))
        if game.tie_break:
            return replace(game, places=self.places(game, tie_winners=out))
        if not self.is_decided(game) and not game.last_round:
            everyone = tuple(replace(seat, playing=True, joining=False) for seat in game.seats)
            game = replace(game, seats=everyone)
            return self._next_round(replace(game, dealer=game.left_of(game.dealer)))

        final = self.places(game)
        if final.count(1) == 1 or game.last_round or not self.replays_ties:
            return replace(game, places=final)
        for seat, place in enumerate(final):
            game = game.with_seat(seat, playing=place == 1)
        return self._next_round(replace(game, tie_break=True, dealer=game.left_of(game.dealer)))

    def advance(self, game: Game, result: SeatResult, went_out: bool) -> Game:
        """Move the seat through the phases as its result in this round deserves."""
        return self.complete(game, result) if result.laid else game

    def complete(self, game: Game, result: SeatResult) -> Game:
        """Credit the seat with the phase that it played in this round."""
        return game.with_seat(result.seat, completed=game.seats[result.seat].completed + 1)

    def is_decided(self, game: Game) -> bool:
        """Whether the game has reached its end, apart from any tie-break."""
        return any(seat.completed == len(game.rules.phases) for seat in game.seats)

    def places(self, game: Game, tie_winners: tuple[int, ...] = ()) -> tuple[int, ...]:
        """Return each seat's place as things stand, by phases completed and then by score."""
        seats = enumerate(game.seats)
        return ranked([(s.joining, -s.completed, s.score, n not in tie_winners) for n, s in seats])

    def place_joiner(self, game: Game, joiner: int, start: Start) -> Game:
        """Give a late joiner this progress and score."""
        return game.with_seat(joiner, completed=start.completed, score=start.score)

    def _level_joiners(self, game: Game) -> Game:
        """Give each waiting joiner the worst score and the least progress at the table."""
        for joiner in game.joiners:
            game = self.place_joiner(game, joiner, game.joiners_start)
        return game

    def _next_round(self, last: Game) -> Game:
        def cleared(seat: Seat) -> Seat:
            extras = tuple(extra for extra in seat.extras if extra.outlasts_the_round)
            return replace(seat, hand=(), skipped=False, extras=extras)

        return self.begin_round(
            Game(
                rules=last.rules,
                seed=last.seed,
                seats=tuple(map(cleared, last.seats)),
                dealer=last.dealer,
                results=last.results,
                round=last.round + 1,
                tie_break=last.tie_break,
                turn=last.turn,
                starts=last.starts,
                first_round=last.first_round,
            )
        )

    def _score_round(self, game: Game, out: tuple[int, ...]) -> Game:
        """Score the hands, advance the seats and record the round's result."""
        counted = []
        for number in game.playing:
            seat, phase = game.seats[number], self.goals(game, number)[0].number
            cost = 0 if game.tie_break else points(seat.hand)
            laid = number in game.owners
            counted.append(SeatResult(number, phase, laid, seat.hand, cost, seat.score + cost))
        for each in () if game.tie_break else counted:
            game = self.advance(game.with_seat(each.seat, score=each.score), each, each.seat in out)
        seats = tuple(
            replace(
                each,
                completed=game.seats[each.seat].completed,
                tally=tally(game.events, each.seat, went_out=each.seat in out),
            )
            for each in counted
        )
        owned = zip(game.groups, game.owners, strict=True)
        groups = tuple(group for group, owner in owned if (owner,) == out)
        first_out = out[0] if out else None
        result = RoundResult(game.round, first_out, game.tie_break, seats, groups, out[1:])
        return replace(game, results=(*game.results, result))


def _starting_seat(start: Start) -> Seat:
    extras = (Finished(start.finished),) if start.finished else ()
    return Seat(completed=start.completed, score=start.score, extras=extras)


def _cut_for_dealer(rules: Rules, seats: int, seed: str) -> int:
    """Return the first dealer: the seat that draws the highest number. Those who tie draw again."""
    numbers = [card.number for card in rules.deck(seats) if card.is_natural]
    chance = Chance(f"{seed}:cut")
    cutting = list(range(seats))
    while len(cutting) > 1:
        drawn = chance.draw(numbers, len(cutting))
        cutting = [seat for seat, n in zip(cutting, drawn, strict=True) if n == max(drawn)]
    return cutting[0]
