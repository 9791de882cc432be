"""A tournament: who has entered, where they have sat, and how each table ended.

Players count a tournament in games. Here each of those is a stage, since a game is what one table
plays.
"""

from enum import Enum, auto

from msgspec import Struct

from bot.model.defaults import Defaults
from bot.model.people import Player
from bot.model.table import Policy
from bot.model.timing import MINUTE

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 100
FEWEST_TO_GO_ON = 2  # once it has started
USUAL_STAGES, MOST_STAGES = 3, 6
# The 60 between these divide evenly among the places at a table of any size up to seven.
POINTS_FOR_FIRST, POINTS_FOR_LAST = 100, 40
REMINDER = 15 * MINUTE  # before the start


class Entrant(Struct, frozen=True):
    player: Player
    joined_in: int = 0  # the stage in which they last joined; 0 for the sign-up
    withdrawn: bool = False
    wants_start: bool = False
    expects_a_dm: bool = False  # they were told so when they joined


class Seat(Struct, frozen=True):
    """How one entrant did at one table."""

    player: int  # their key
    present: bool = True  # they have not withdrawn, left it, gone away or failed to come
    place: int | None = None  # in the finished game, if they played most of it themselves
    rounds: int = 0
    score: int = 0  # the game's own points, in those rounds
    keeps_draw: bool = False  # version 0.2 gave them a draw's points here, and those stand


class Progress(Enum):
    """How far a tournament's table has got."""

    UNOPENED = auto()
    PLAYING = auto()
    FINISHED = auto()
    VOID = auto()  # finished, and then struck out by a moderator
    CALLED_OFF = auto()  # never dealt, or ended early


class TournamentTable(Struct, frozen=True):
    id: int
    stage: int
    number: int
    seats: tuple[Seat, ...]
    progress: Progress = Progress.UNOPENED
    thread_id: int | None = None
    game_id: int | None = None
    closed_at: int | None = None

    def seat_of(self, key: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == key), None)


class TournamentPost(Struct, frozen=True):
    """The record of a tournament's one message."""

    message_id: int = 0
    chapter: int = 0  # the stage in which it was sent; after the end, one more than the last
    digest: str = ""  # of what it shows


class Tournament(Struct, frozen=True):
    id: int
    guild_id: int
    number: int
    channel_id: int
    defaults: Defaults
    stages: int
    opened_at: int
    organizer: int = 0  # the Discord id of whoever opened it, or 0 if that is not kept
    language: str = ""  # the organizer's, for public messages if the server has chosen none
    starts_at: int | None = None
    moved_at: int | None = None  # when its start was last changed
    held_at: int | None = None  # when an outage put it on hold, until it is started again
    running_since: int | None = None  # when its latest stage was seated, or its hold ended
    blocked_since: int | None = None  # when Discord began to refuse its threads
    threads_at: int | None = None  # when Discord will allow another thread, if it has said so
    closed_at: int | None = None
    corrections: int = 0  # changes since closing that are yet to be shown
    entrants: tuple[Entrant, ...] = ()
    tables: tuple[TournamentTable, ...] = ()  # in order of stage, and then of number
    titles: dict[int, int] = {}  # the places that have been awarded, by the players' keys

    @property
    def stage(self) -> int:
        """The latest stage to have been seated, or 0 during the sign-up."""
        return self.tables[-1].stage if self.tables else 0

    @property
    def current_tables(self) -> list[TournamentTable]:
        return [table for table in self.tables if table.stage == self.stage]

    @property
    def unopened_tables(self) -> list[TournamentTable]:
        return [table for table in self.tables if table.progress is Progress.UNOPENED]

    @property
    def stage_ended_at(self) -> int | None:
        """When the latest stage's last table closed, or None if one has yet to."""
        ends = [table.closed_at for table in self.current_tables]
        return None if None in ends else max(filter(None, ends), default=None)

    @property
    def in_a_break(self) -> bool:
        """Whether one stage has ended, and another is to come."""
        return self.stage_ended_at is not None and self.stage < self.stages

    @property
    def is_mid_stage(self) -> bool:
        """Whether a stage has been seated, and some of its tables have yet to finish."""
        return bool(self.stage) and self.stage_ended_at is None

    @property
    def is_played_out(self) -> bool:
        """Whether its last stage was dealt, and has ended."""
        return self.stage == self.stages and self.stage_ended_at is not None and self.was_dealt

    @property
    def was_dealt(self) -> bool:
        """Whether any table of the latest stage has had a game."""
        return any(table.game_id for table in self.current_tables)

    @property
    def is_started_by_hand(self) -> bool:
        """Whether it waits for a moderator, or for most of its players, to tap Start."""
        return self.held_at is not None or (not self.stage and self.starts_at is None)

    @property
    def contenders(self) -> list[Entrant]:
        """The entrants who are in the standings: those who have played, or are going to."""
        return [each for each in self.entrants if self.is_in(each) or self.table_of(each)]

    @property
    def start_votes(self) -> int:
        return sum(entrant.wants_start for entrant in self.remaining)

    @property
    def remaining(self) -> list[Entrant]:
        """The entrants who will be seated in the next stage."""
        return [entrant for entrant in self.entrants if self.is_in(entrant)]

    def everyone_but(self, discord_id: int | None) -> list[Entrant]:
        """Return the entrants who are to be told of something that this person has done."""
        return [each for each in self.remaining if each.player.discord_id != discord_id]

    def entrant(self, discord_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player.discord_id == discord_id), None)

    def table_of(self, entrant: Entrant) -> TournamentTable | None:
        """Return the last table at which the entrant was seated."""
        key = entrant.player.key
        return next((table for table in reversed(self.tables) if table.seat_of(key)), None)

    def earlier_thread(self, table: TournamentTable) -> int | None:
        """Return the thread in which the table of this number was last played."""
        before = (t for t in self.tables if t.number == table.number and t.stage < table.stage)
        return next((t.thread_id for t in reversed(list(before)) if t.thread_id), None)

    def table_with(self, game_id: int) -> TournamentTable:
        return next(table for table in self.tables if table.game_id == game_id)

    def goes_on_after(self, game_id: int) -> bool:
        """Whether the players of this game have another to come."""
        return self.closed_at is None and self.table_with(game_id).stage < self.stages

    def policy_in(self, stage: int) -> Policy:
        """Return how a stage's tables are run. Once it has closed, they are ordinary tables."""
        if self.closed_at is not None:
            return Policy()
        return Policy(
            moderated=True,
            seats_are_drawn=True,
            waits_for_no_shows=False,  # since the other tables would wait too
            next_game_in=self.channel_id if stage < self.stages else 0,
        )

    def players_at(self, table: TournamentTable) -> list[Player]:
        """Return those who were drawn for a table, and are still in."""
        return [each.player for each in self.remaining if table.seat_of(each.player.key)]

    def is_in(self, entrant: Entrant) -> bool:
        """Whether they play on. Whoever was missing at the end of a game has to join again."""
        if entrant.withdrawn or not entrant.player.discord_id:
            return False
        table = self.table_of(entrant)
        if table is None or table.closed_at is None or entrant.joined_in >= table.stage:
            return True
        return any(seat.present for seat in table.seats if seat.player == entrant.player.key)
