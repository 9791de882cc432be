"""The rules of Dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.chance import Chance
from bot.engine.dice.faces import DICE, best_plan
from bot.engine.dice.game import DiceGame, DiceSeat
from bot.engine.dice.turn import ROLLS, Turn
from bot.engine.laps import Laps, with_lap
from bot.engine.match import Referee, ranked
from bot.engine.moves import Move, Roll, Stop
from bot.engine.opening import Opening
from bot.engine.refusal import Reason, Refusal
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules

BONUS = 40
HALFWAY, HALFWAY_SCORE = 5, 221
SOLO_MISS = -5


class Dice(Referee[DiceGame]):
    """The referee of a dice game."""

    def start(self, rules: Rules, seats: int, seed: str, opening: Opening) -> DiceGame:
        starts, first_round = map(opening.start_of, range(seats)), len(opening.rounds) + 1
        return DiceGame(
            rules=rules,
            seed=seed,
            seats=tuple(DiceSeat(completed=each.completed, score=each.score) for each in starts),
            results=opening.rounds,
            round=first_round,
            turn=1,
            starts=opening.starts,
            first_round=first_round,
        )

    def add_seat(self, game: DiceGame) -> DiceGame:
        if self.is_last_round(game):
            raise Refusal(Reason.NO_NEXT_ROUND)
        joiner = DiceSeat(playing=False, joining=True)
        return _level_joiners(replace(game, seats=(*game.seats, joiner)))

    def is_last_round(self, game: DiceGame) -> bool:
        """Whether the last round is agreed, or the turns that follow a finish have begun."""
        return game.last_round or bool(game.finished_in)

    def play(self, game: DiceGame, move: Move) -> DiceGame:
        match move:
            case Roll():
                return _roll(game, move.keep)
            case Stop() if game.rolls:
                return self.pass_turn(_score(game))
            case Stop():
                raise Refusal(Reason.ROLL_FIRST)
        raise Refusal(Reason.NOT_IN_THIS_GAME)

    def pass_turn(self, game: DiceGame) -> DiceGame:
        game = replace(game, turn=game.turn + 1)
        later = [seat for seat in game.playing if seat > game.to_play]
        return replace(game, to_play=later[0]) if later else _end_round(game)


class DiceAtOnce(Laps[DiceGame], Dice):
    """Dice in which a round is one lap, so a finish affects nobody else until the next round."""

    def start(self, rules: Rules, seats: int, seed: str, opening: Opening) -> DiceGame:
        return with_lap(replace(super().start(rules, seats, seed, opening), turn=0), range(seats))

    def fresh_copy(self, game: DiceGame, seat: int) -> DiceGame:
        return replace(game, to_play=seat, seed=f"{game.seed}:{seat}")

    def pass_turn(self, game: DiceGame) -> DiceGame:
        return game

    def is_turn_over(self, copy: DiceGame) -> bool:
        return not copy.rolls

    def close_lap(self, game: DiceGame, copies: Sequence[DiceGame]) -> DiceGame:
        seats = list(game.seats)
        for copy in copies:
            seats[copy.to_play] = copy.seats[copy.to_play]
            game = _with_turn(game, copy.turns[-1])
        finished_in = max(copy.finished_in for copy in copies)
        game = _end_round(replace(game, seats=tuple(seats), finished_in=finished_in))
        return game if game.places else with_lap(game, game.playing)


def dice_referee(rules: Rules) -> Dice:
    return DiceAtOnce() if rules.at_once else Dice()


def places(game: DiceGame) -> tuple[int, ...]:
    """Return each seat's place as things stand. The highest score is first."""
    return ranked([(seat.joining, -seat.score) for seat in game.seats])


def bonus_in(turn: SeatResult, rules: Rules, finishes_first: bool) -> int:
    """Return the bonus that a turn has earned, given whether making the last phase earns one."""
    is_ahead_at_halfway = turn.phase == HALFWAY and turn.score >= HALFWAY_SCORE
    has_finished = turn.phase == len(rules.phases) and finishes_first
    return BONUS if turn.laid and (is_ahead_at_halfway or has_finished) else 0


def _roll(game: DiceGame, keep: tuple[int, ...]) -> DiceGame:
    if game.rolls == ROLLS:
        raise Refusal(Reason.NO_ROLLS_LEFT)
    if not set(keep) <= set(range(len(game.faces))):
        raise Refusal(Reason.ROLL_FIRST)
    if len(set(keep)) == len(DICE):
        raise Refusal(Reason.ALL_KEPT)
    thrown = map(Chance(f"{game.seed}:{game.turn}:{game.rolls}").choice, DICE)
    faces = tuple(game.faces[die] if die in keep else face for die, face in enumerate(thrown))
    return replace(game, faces=faces, kept=keep, rolls=game.rolls + 1)


def _score(game: DiceGame) -> DiceGame:
    """Score the turn that is ending, with any bonus, and record how it came out."""
    seat, last = game.seats[game.to_play], len(game.rules.phases)
    number, solo = seat.completed + 1, len(game.seats) == 1
    plan = best_plan(game.faces, game.rules.phases[seat.completed])
    made = not plan.missing
    points = 0
    if made:
        points = plan.points
    elif solo:
        points = SOLO_MISS
    if made and number == last:
        game = replace(game, finished_in=game.finished_in or game.round)

    rolled = SeatResult(game.to_play, number, made, (), points, seat.score + points)
    bonus = bonus_in(rolled, game.rules, not seat.tries if solo else game.finished_in == game.round)
    result = replace(rolled, points=points + bonus, score=rolled.score + bonus)
    turn = Turn(game.round, result, tuple(game.faces[die] for die in plan.dice if made), bonus)
    return replace(_with_turn(game, turn), faces=(), kept=(), rolls=0).with_seat(
        game.to_play,
        score=result.score,
        completed=number if made else seat.completed,
        tries=0 if made else seat.tries + 1,
        playing=number < last if made else not game.finished_in,
    )


def _with_turn(game: DiceGame, turn: Turn) -> DiceGame:
    others = (each for each in game.turns if each.result.seat != turn.result.seat)
    return replace(game, turns=(*others, turn))


def _end_round(game: DiceGame) -> DiceGame:
    counted = tuple(turn.result for turn in game.turns if turn.round == game.round)
    game = replace(game, results=(*game.results, RoundResult(game.round, None, False, counted)))
    game = _level_joiners(game)
    if game.last_round or not game.playing:
        return replace(game, places=places(game))
    for joiner in game.joiners:
        game = game.with_seat(joiner, playing=True, joining=False)
    return replace(game, round=game.round + 1, to_play=game.playing[0])


def _level_joiners(game: DiceGame) -> DiceGame:
    """Put each waiting joiner at the table's lowest phase and lowest score."""
    start = game.joiners_start
    completed = min(start.completed, len(game.rules.phases) - 1)  # all the others may have finished
    for joiner in game.joiners:
        game = game.with_seat(joiner, completed=completed, score=start.score)
    return game
