"""What the store keeps about a table."""

from enum import StrEnum

from msgspec import Struct

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.views.leaderboard import Against
from bot.views.people import Name, Reach


class Player(Struct, frozen=True):
    key: int
    discord_id: int
    name: Name


class Occupant(Struct, frozen=True):
    """Someone's time in a seat. A computer has no player."""

    seat: int
    player: Player | None = None
    reach: Reach = Reach.DM
    first_round: int = 1
    left_round: int | None = None


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Table(Struct, frozen=True):
    """One game in one channel, from its lobby to its end. Every change raises the version."""

    id: int
    guild_id: int
    channel_id: int
    edition: str
    host: int  # a player's key
    occupants: tuple[Occupant, ...]  # by seat
    leavers: tuple[Occupant, ...] = ()
    status: Status = Status.LOBBY
    game: Game | None = None
    version: int = 0
    channel_lost: bool = False  # Discord refuses the bot's messages there

    @property
    def closed(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def round(self) -> int:
        return self.game.round if self.game else 0

    @property
    def turn(self) -> int:
        return self.game.turn if self.game else 0

    @property
    def to_play(self) -> Occupant | None:
        return self.occupants[self.game.to_play] if self.game and not self.closed else None

    @property
    def players(self) -> list[Player]:
        """Every person who has played, leavers included."""
        return [each.player for each in self.occupants + self.leavers if each.player]

    @property
    def against(self) -> Against:
        return Against.PEOPLE if len(self.players) > 1 else Against.COMPUTERS

    def occupant(self, discord_id: int) -> Occupant | None:
        seated = (o for o in self.occupants if o.player and o.player.discord_id == discord_id)
        return next(seated, None)

    def waits_on(self, discord_id: int) -> bool:
        return self.to_play is not None and self.to_play == self.occupant(discord_id)

    def moves_of(self, seat: int) -> int:
        return self.game.seats[seat].moves if self.game else 0

    def reaches_by_dm(self, occupant: Occupant) -> bool:
        """Without the channel, even those who chose it are told by DM."""
        return occupant.reach is Reach.DM or (self.channel_lost and occupant.reach is Reach.CHANNEL)


class LoggedMove(Struct, frozen=True):
    number: int
    round: int
    by: Occupant
    move: Move
