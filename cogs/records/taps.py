"""These taps are about a server's finished games. Server 0 stands for a person's solo games."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import convert
from msgspec.structs import astuple

from bot.model.results import Against
from bot.records.text.leaderboard import EDITIONS
from bot.records.views import GameCategory, Query
from cogs.taps.base import Count, GameTap, Id, Tap, read_as


class ShowLeaderboard(GameTap, frozen=True):
    """Show the leaderboard that a finished game counts toward."""

    action = "leaderboard"


class TurnLeaderboard(Tap, frozen=True):
    """Show another page or view of a leaderboard."""

    action = "board"
    query: Query
    menu: str | None = None  # the field of the query that a menu's pick will replace

    def details(self) -> Sequence[object]:
        given = (value for value in astuple(self.query) if value is not None)
        return " ".join(map(str, given)), self.menu

    @classmethod
    def read_details(cls, words: Sequence[str]) -> dict[str, Any]:
        match words:
            case [written]:
                values = _query_fields(written)
            case [written, menu, picked] if menu in Query.__struct_fields__:
                values = _query_fields(written) | {menu: picked}
            case _:
                raise ValueError("these details are no query")
        numbers = {
            "guild_id": read_as(values["guild_id"], Id),
            "page": read_as(values["page"], Count),
        }
        if "season" in values:
            numbers["season"] = read_as(values["season"], Count)
        return {"query": convert(values | numbers, Query)}

    def is_valid(self) -> bool:
        return self.query.edition in EDITIONS and self.query.against is not Against.NOBODY


class ShowStats(Tap, frozen=True):
    """Show a player's stats, by default for the first category that they have played."""

    action = "stats"
    guild_id: int
    discord_id: int
    rival_id: int = 0  # whom to compare them with, if anyone
    category: GameCategory | None = None

    def details(self) -> Sequence[object]:
        category = f"{self.category.against} {self.category.dice:d}" if self.category else None
        return self.guild_id, self.discord_id, self.rival_id, category

    @classmethod
    def read_details(cls, words: Sequence[str]) -> dict[str, Any]:
        guild_id, discord_id, rival_id, *rest = words
        ids = {"guild_id": guild_id, "discord_id": discord_id, "rival_id": rival_id}
        values = {name: read_as(word, Id) for name, word in ids.items()}
        if rest:
            [category] = rest
            against, dice = category.split()
            values["category"] = GameCategory(Against(against), read_as(dice, bool))
        return values


class TurnHistory(Tap, frozen=True):
    """Show a page of a server's past games, or of the caller's solo games."""

    action = "history"
    guild_id: Id
    page: Count


class ShowPastGame(Tap, frozen=True):
    """Show the score sheet of a game picked from the history."""

    action = "past-game"
    picked_game_id: Id


class SendSpreadsheet(Tap, frozen=True):
    """Send the results as a file."""

    action = "spreadsheet"
    guild_id: Id


class CorrectGame(Tap, frozen=True):
    """Void or restore a game. It has the game's id too, since a restored backup reuses numbers."""

    void: ClassVar[bool]  # whether the game is void afterwards
    number: Count  # as the server's history shows it
    agreed: Id | None = None  # a checksum of the consequences that were shown first, if any were


class VoidGame(CorrectGame, frozen=True):
    """Strike a game from the results."""

    action = "void"
    void = True


class RestoreGame(CorrectGame, frozen=True):
    """Make a voided game count again."""

    action = "restore"
    void = False


def _query_fields(written: str) -> dict[str, str]:
    """Return a query's fields by name. The last, its season, is written only if it has one."""
    values, names = written.split(), Query.__struct_fields__
    if len(values) < len(names):
        names = names[:-1]
    return dict(zip(names, values, strict=True))
