"""A table: one game in one channel, and everyone who has sat at it."""

from enum import StrEnum
from hashlib import blake2s
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.amendments import Amendment
from bot.engine.play import amend
from bot.model.defaults import Defaults, LastTime
from bot.model.night import Nights
from bot.model.people import HandDelivery, Level, Player
from bot.model.recent import Notice, Recent
from bot.model.results import Against, PastGame
from bot.model.sealed import SealedGame, unseal
from bot.model.setup import Setup
from bot.model.timing import Pause, Timing

TIMEOUTS_TO_BE_AWAY = 2


class Handover(StrEnum):
    """For how long someone has asked a computer to play for them. The values are stored."""

    ROUND = "round"
    UNTIL_BACK = "until-back"


class Occupant(Struct, frozen=True):
    """Someone's time in a seat. A computer has no player."""

    seat: int
    player: Player | None = None
    reach: HandDelivery = HandDelivery.DM
    first_round: int = 1
    left_round: int | None = None
    kicked: bool = False
    level: Level = Level.NORMAL  # of the computer, or of whichever stands in for the player
    timeouts: int = 0  # in a row
    has_moved: bool = False  # in person, at least once in this game
    latecomer: bool = False  # they sat down after the deal, so nobody chose them as a partner
    handover: Handover | None = None
    turns_to_spare: int | None = None  # that a handover can still take without costing a place
    missed_from: int = 0  # the round in which they became absent, until they next move
    head_start: int = 0  # in phases

    @property
    def absent(self) -> bool:
        """Whether they have gone for an unknown time: their turns ran out, or they said so."""
        return self.timeouts >= TIMEOUTS_TO_BE_AWAY

    @property
    def away(self) -> bool:
        """Whether a computer holds the seat for them: they are absent, or sit out a round's end."""
        return self.absent or self.handover is not None

    @property
    def player_key(self) -> int | None:
        return self.player.key if self.player else None

    @property
    def active_key(self) -> int | None:
        """The key of the person who is playing this seat, if one is."""
        return None if self.away else self.player_key


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Policy(Struct, frozen=True, omit_defaults=True):
    """How a table is run, where that is not up to its host. A tournament sets and lifts this."""

    # Only a moderator has a host's powers, or may pause. Otherwise whoever was drawn as host could
    # kick the leader, or end a game that they were losing.
    moderated: bool = False
    seats_are_drawn: bool = False  # so nobody else may sit down or be invited
    waits_for_no_shows: bool = True
    next_game_in: int = 0  # the channel that deals the next game, in place of a rematch


class Table(Struct, frozen=True):
    """One game in one channel, from its lobby to its end. Every change raises the version."""

    id: int
    guild_id: int
    channel_id: int
    setup: Setup
    host: int  # a player's key
    occupants: tuple[Occupant, ...]  # in order of seat; partners share one
    leavers: tuple[Occupant, ...] = ()
    status: Status = Status.LOBBY
    game: SealedGame | None = None
    timing: Timing = Timing()
    policy: Policy = Policy()
    hints: bool = True
    invite_only: bool = False
    invited: frozenset[int] = frozenset()  # Discord ids
    parent_channel_id: int = 0  # is told the result, if the bot opened a thread for the game
    version: int = 0
    changed_at: int = 0
    channel_lost: bool = False  # Discord refuses the bot's messages there
    outcome: PastGame | None = None  # once it is finished
    channel_name: str = ""  # for notifications, where a link to the channel shows as raw markup
    language: str = ""  # of whoever opened it, for public messages if the server has chosen none
    time_zone: str = "UTC"  # the server's, for the nights of those who have set none
    barred: tuple[str, ...] = ()  # the `fingerprint` of each person who may not sit down again
    last_teams: tuple[tuple[int, ...], ...] = ()  # players' keys, kept while teams are off
    recent: Recent = Recent()
    continues: int = 0  # the id of the game of which this is the next sitting
    earlier: "Table | None" = None  # that game, while this is a lobby
    # For each seat, its computer's place in the list of their names. It is set only in a continued
    # game, so that computers keep their names when the seats close up.
    computer_numbers: tuple[int, ...] = ()
    last_time: LastTime = LastTime()
    # These two are about the change that is being made, and are empty in a table that is loaded.
    unlogged: tuple[Amendment, ...] = ()
    just_left: tuple[Player, ...] = ()  # left before they were dealt in, so not among `leavers`

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.recent.notices

    @property
    def closed(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def solo(self) -> bool:
        return not self.guild_id

    @property
    def round(self) -> int:
        return self.game.round if self.game else 0

    @property
    def turn(self) -> int:
        return self.game.turn if self.game else 0

    @property
    def deal_marker(self) -> int:
        return self.game.deal_marker if self.game else 0

    @property
    def seats(self) -> int:
        return self.occupants[-1].seat + 1

    @property
    def at_once(self) -> bool:
        return self.setup.rules.at_once

    @property
    def choices(self) -> Defaults:
        """What a new lobby would need in order to be set up like this table."""
        timing = self.timing
        return Defaults(self.setup, timing.timer, self.hints, timing.length, timing.timer_is_chosen)

    @property
    def circuit(self) -> int:
        """How far `turn` rises while every seat plays once."""
        return 1 if self.at_once else self.seats

    @property
    def seats_to_play(self) -> tuple[int, ...]:
        """The seats that may move now, which is none unless play is going on."""
        if not self.game or self.closed or self.timing.pause:
            return ()
        return self.game.seats_to_play

    @property
    def occupants_to_play(self) -> list[Occupant]:
        """An occupant of each seat that may move now. Of partners, one who is not away."""
        return [min(self.at(seat), key=lambda each: each.away) for seat in self.seats_to_play]

    @property
    def people_to_play(self) -> list[Occupant]:
        """Those in `occupants_to_play` who are making their own moves."""
        return [each for each in self.occupants_to_play if each.active_key]

    @property
    def players(self) -> list[Player]:
        """Every person who has played, leavers included."""
        return [each.player for each in self.occupants + self.leavers if each.player]

    @property
    def present(self) -> list[int]:
        """The keys of the people who are playing, or will be again at the next deal."""
        return [each.player.key for each in self.occupants if each.player and not each.absent]

    @property
    def out_of_turns_to_spare(self) -> list[Occupant]:
        """Those who have handed over their seat, and risk their place if that goes on."""
        return [each for each in self.occupants if each.handover and each.turns_to_spare == 0]

    @property
    def pending_invitees(self) -> list[int]:
        """The Discord ids of those who are invited and have not yet sat down."""
        return sorted(self.invited - {player.discord_id for player in self.players})

    @property
    def computers(self) -> list[Occupant]:
        return [each for each in self.occupants if each.player is None]

    @property
    def has_company(self) -> bool:
        """Whether more than one person is seated."""
        return len(self.occupants) - len(self.computers) > 1

    @property
    def contestants(self) -> list[Occupant]:
        """The people who get a result: those who made a move, unless kicked while playing.

        That exception keeps a host from handing out losses.
        """
        everyone = self.occupants + self.leavers
        return [each for each in everyone if each.has_moved and (each.absent or not each.kicked)]

    @property
    def against(self) -> Against:
        """PEOPLE if people who joined by halfway played two seats or more, or else COMPUTERS."""
        first = self.game.first_round if self.game else 1
        rounds = self.round - first + 1
        seats = {o.seat for o in self.contestants if 2 * (o.first_round - first) <= rounds}
        return Against.PEOPLE if len(seats) > 1 else Against.COMPUTERS

    def at(self, seat: int) -> list[Occupant]:
        return [each for each in self.occupants if each.seat == seat]

    def occupant(self, discord_id: int) -> Occupant | None:
        seated = (o for o in self.occupants if o.player and o.player.discord_id == discord_id)
        return next(seated, None)

    def is_dealt_in(self, seat: int) -> bool:
        """Whether the seat has had cards: not in the lobby, nor while a late joiner waits."""
        return self.game is not None and not self.game.is_joining(seat)

    def waits_on(self, discord_id: int) -> bool:
        """Whether it is the turn of this person's seat, in a game that is not paused."""
        occupant = self.occupant(discord_id)
        return occupant is not None and occupant.seat in self.seats_to_play

    def should_alert(self, occupant: Occupant) -> bool:
        """Whether this person is to be alerted: it is their turn, or the game is paused."""
        if occupant.player is None or self.closed:
            return False
        if self.timing.pause is Pause.OUTAGE:  # it may end in their night, so only warn of closing
            return self.timing.warned
        return bool(self.timing.pause) or (
            self.waits_on(occupant.player.discord_id) and not occupant.away
        )

    def gives_up_on(self, occupant: Occupant) -> bool:
        """Whether one missed turn makes this person away, with no pause for them to come back."""
        return not (occupant.has_moved or self.policy.waits_for_no_shows)

    def nights_of(self, occupant: Occupant) -> Nights | None:
        """Return a person's nights, or None if they have none, as nobody does in a live game."""
        own = occupant.player.preferences if occupant.player and self.timing.is_slow else None
        if own is None or own.bedtime is None:
            return None
        return Nights(ZoneInfo(own.time_zone or self.time_zone), own.bedtime)

    def morning_for(self, occupant: Occupant, moment: int) -> int:
        """Return when the night that a person is in at this moment ends, or 0 if they are up."""
        nights = self.nights_of(occupant)
        return nights.morning_after(moment) if nights else 0

    def has_begun_turn(self, seat: int) -> bool:
        """Whether the seat has made a move in the turn that it is taking."""
        return bool(self.recent.request_sizes(seat))

    def moves_of(self, seat: int) -> int:
        return self.game.moves_of(seat) if self.game else 0

    def reaches_by_dm(self, occupant: Occupant) -> bool:
        """Whether their hand goes by DM: by choice, or because the channel is lost to the bot."""
        if self.solo:
            return True
        return occupant.reach is HandDelivery.DM or (
            self.channel_lost and occupant.reach is HandDelivery.CHANNEL
        )

    def amended(self, amendment: Amendment) -> "Table":
        """Return the table with its game changed. Raises Refusal."""
        assert self.game
        game = SealedGame(amend(unseal(self.game), amendment))
        return replace(self, game=game, unlogged=(*self.unlogged, amendment))

    def changing(self, occupant: Occupant, **changes: object) -> "Table":
        """Return the table with these fields of one occupant changed."""
        new = replace(occupant, **changes)
        return replace(self, occupants=tuple(new if o == occupant else o for o in self.occupants))


def fingerprint(game_id: int, discord_id: int) -> str:
    """Return a mark by which a table can recognize a person whose data is deleted.

    It differs from table to table, and is too short to name anyone by itself. It can confirm a
    guess at who they were, so it is kept only until the game ends.
    """
    return blake2s(f"{game_id}:{discord_id}".encode(), digest_size=4).hexdigest()
