"""What a finished game came to for the people in it, and a server's past games."""

from enum import StrEnum

from msgspec import Struct

from bot.model.people import Name
from bot.model.setup import Setup

GAMES_FOR_A_SETTLED_RATING = 5  # with fewer, a rating is provisional


class Participation(StrEnum):
    """How far a person's seat was their own work. The values are stored."""

    PLAYED = "played"
    ABSENT = "absent"  # a computer mostly played for them
    GUEST = "guest"  # they took over a seat that had mostly been played
    LEFT = "left"


class PlayedBy(StrEnum):
    """Who played a seat, taking the game as a whole. The values are stored."""

    PLAYER = "player"  # the person or team that held it at the end
    COMPUTER = "computer"  # as an opponent in its own right
    GUEST = "guest"  # mostly an earlier holder, before someone took it over late
    STAND_IN = "stand-in"  # a computer, for someone who was mostly away
    DESERTED = "deserted"  # a computer, for someone who left or never moved

    @property
    def competes(self) -> bool:
        """Whether such a seat can win, or earn an award."""
        return self in (PlayedBy.PLAYER, PlayedBy.COMPUTER)


class Placing(Struct, frozen=True, omit_defaults=True):
    """Where a seat finished, by the game's verdict. It is stored."""

    seat: int
    place: int
    played_by: PlayedBy
    rounds_of_others: tuple[int, ...] = ()  # rounds mostly played by a stand-in or earlier holder

    @property
    def wins(self) -> bool:
        return self.place == 1 and self.played_by.competes


class Result(Struct, frozen=True):
    """What a game came to for one person."""

    name: Name
    seat: int
    place: int
    part: Participation
    points: int  # in the rounds that they played
    rating: int | None = None  # after the game, if it was rated
    change: int = 0  # in the rating
    provisional: bool = False  # the rating rests on too few games to mean much


class PastGame(Struct, frozen=True):
    number: int  # among its server's games, or its player's solo games; 0 if nobody has a result
    game_id: int
    finished_at: int
    setup: Setup
    placings: tuple[Placing, ...]  # of the seats that were dealt in, best first
    results: tuple[Result, ...] = ()  # best place first, and then those who left
    void: bool = False
    unequal_starts: bool = False
    computer_numbers: tuple[int, ...] = ()  # as on its `Table`

    @property
    def solitaire(self) -> bool:
        """Whether it has a score, but no winner or loser."""
        return len(self.placings) == 1

    @property
    def winners(self) -> list[int]:
        """The seats that won. None did if the game is void, or if stand-ins played them all."""
        if self.void or self.solitaire:
            return []
        return [each.seat for each in self.placings if each.wins]


class Against(StrEnum):
    """Whom a game was played against. Games against computers are ranked apart from the rest."""

    PEOPLE = "people"
    COMPUTERS = "computers"
    NOBODY = "nobody"  # Solitaire Dice, which is neither won nor lost, and is on no board
