"""A game as everyone may see it."""

from math import ceil
from typing import Generic, TypeGuard

from msgspec import Struct

from bot.engine.course import advances_by_laying, completed
from bot.engine.dice.view import DiceBoard
from bot.engine.opening import Start
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import CLASSIC, Advancing, Rules
from bot.engine.scoreboard import B_co, Scoreboard, Standing
from bot.engine.view import CardBoard
from bot.model.people import Name
from bot.model.recent import NoticeKind, Reaction
from bot.model.results import Against, PastGame
from bot.model.timing import Timing
from bot.views.credits import Credit, Credits

ROUNDS_PER_PAGE = 6  # of a score sheet


class NamedNotice(Struct, frozen=True):
    kind: NoticeKind
    name: Name | None  # None for someone whose data was deleted
    seat: int


class TableNews(Struct, frozen=True):
    notices: tuple[NamedNotice, ...] = ()  # oldest first, as are the next two
    reactions: tuple[tuple[Name, Reaction], ...] = ()
    hinted: tuple[Name, ...] = ()  # who has taken a hint in the last circuit
    has_company: bool = False  # more than one person is seated


class TableView(Struct, Generic[B_co], frozen=True, cache_hash=True):
    game_id: int
    guild_id: int  # 0 for a solo game
    channel_id: int
    edition: str
    names: tuple[Name, ...]  # by seat
    board: B_co

    holders: tuple[Name, ...] = ()  # who sits in each seat; `names` differs once it is over
    forfeited: tuple[Name, ...] = ()  # those who left, and so place last
    present: tuple[Name, ...] = ()  # the people who are seated and not absent
    away: tuple[int, ...] = ()  # seats that a computer is holding
    back_next_round: tuple[int, ...] = ()  # those of them that were handed over for this round
    timed_out: tuple[int, ...] = ()  # other seats whose last turn ran out
    timing: Timing = Timing()
    hints: bool = True
    against: Against = Against.PEOPLE
    outcome: PastGame | None = None
    channel_name: str = ""
    news: TableNews = TableNews()
    credits: Credits = Credits()
    first_rounds: tuple[int, ...] = ()  # in which each seat's people began to play
    invite_only: bool = False
    awaits_invitees: bool = False  # someone is invited, and has no seat yet
    can_be_continued: bool = False
    has_a_next_game: bool = False  # its players are to be called to one, as in a tournament

    @property
    def standings(self) -> list[int]:
        """The seats, best place first. A finished game leaves out any that was never dealt in."""
        if self.outcome:
            return [placing.seat for placing in self.outcome.placings]
        return sorted(range(len(self.names)), key=self.place_of)

    def place_of(self, seat: int) -> int:
        """Return the seat's place as things stand or, once the game is over, by its verdict."""
        placings = self.outcome.placings if self.outcome else ()
        by_the_rules = self.board.seats[seat].place
        return next((each.place for each in placings if each.seat == seat), by_the_rules)

    @property
    def races_on_points(self) -> bool:
        """Whether places go by score alone, and not by progress through the phases."""
        return self.board.rules.dice or self.board.rules.advancing is Advancing.ALWAYS

    @property
    def solitaire(self) -> bool:
        """Whether only one seat was dealt in, so that there is a score but no place."""
        return sum(not seat.joining for seat in self.board.seats) == 1

    def joined_in(self, seat: int) -> int | None:
        """Return the round in which the seat's player came, if that was after the first."""
        played = (r.number for r in self.board.results for own in r.seats if own.seat == seat)
        first_round = max(self.first_rounds[seat] if self.first_rounds else 1, next(played, 1))
        return first_round if first_round > 1 else None

    def mover(self, credit: Credit | None, seat: int) -> Name:
        """Return whom to name for moves with this credit: the seat's holders, if it was them."""
        return self.names[seat] if credit is None or credit.is_holders_own else credit.name

    def race(self, seat: int) -> list[tuple[int, int]]:
        """Return each round's number, with the seat's score after it or else its phases done."""
        rules = self.board.rules
        # Spaces and Anti-Phase's phases count from 1, as they do in the standings.
        start = 1 if rules.track or rules.advancing is Advancing.ANTI_PHASE else 0
        course = [
            (result.number, own.score if self.races_on_points else start + completed(own))
            for result in self.board.results
            for own in result.seats
            if own.seat == seat and not result.tie_break
        ]
        if not course or course[0][0] != 1:
            return course
        [first] = (own for own in self.board.results[0].seats if own.seat == seat)
        head_start = completed(first) - first.laid if advances_by_laying(rules) else 0
        return [(0, start + head_start), *course]

    @property
    def leaders(self) -> list[int]:
        """The seats in first place. Whether they have won is for the verdict to say."""
        return [seat for seat in range(len(self.names)) if self.place_of(seat) == 1]

    @property
    def winners(self) -> list[int]:
        return self.outcome.winners if self.outcome else []

    @property
    def passed_over(self) -> list[int]:
        """The seats that finished ahead of the winners, but were not played by their holders."""
        best = min((self.board.seats[seat].place for seat in self.leaders), default=1)
        return [seat for seat in self.standings if self.board.seats[seat].place < best]


CardTable = TableView[CardBoard]
DiceTable = TableView[DiceBoard]
AnyTable = TableView[Scoreboard[Standing]]


def has_dice(table: AnyTable) -> TypeGuard[DiceTable]:
    return isinstance(table.board, DiceBoard)


class RoundView(Struct, frozen=True):
    """The summary of one round that is over."""

    names: tuple[Name, ...]
    result: RoundResult
    rules: Rules = CLASSIC
    previous: RoundResult | None = None
    starts: tuple[Start, ...] = ()  # the opening's, if this is the first round of its sitting

    @property
    def out(self) -> list[SeatResult]:
        """How the round went for each seat that went out."""
        return [seat for seat in self.result.seats if seat.seat in self.result.went_out]

    @property
    def names_out(self) -> list[Name]:
        return [self.names[seat.seat] for seat in self.out]

    def spaces_moved(self, seat: SeatResult) -> int:
        """Return how far a pawn went. A late joiner's pawn starts level with the last one."""
        if self.starts:
            return completed(seat) - self.starts[seat.seat].completed
        if self.previous is None:
            return completed(seat)
        before = {each.seat: completed(each) for each in self.previous.seats}
        return completed(seat) - before.get(seat.seat, min(before.values()))


class ScoreSheet(Struct, frozen=True):
    """One page of rounds. Page 0 holds the latest."""

    table: AnyTable
    page: int = 0

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.table.board.results) / ROUNDS_PER_PAGE))

    @property
    def rounds(self) -> tuple[RoundResult, ...]:
        stop = max(0, len(self.table.board.results) - self.page * ROUNDS_PER_PAGE)
        return self.table.board.results[max(0, stop - ROUNDS_PER_PAGE) : stop]
