"""Finding the games that a person may review, and the moves that they made in them."""

from bot.model.log import Mover
from bot.store.database import Database
from bot.store.subqueries import player_key
from bot.views.review import ReviewableGame


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def finished_games(
        self, discord_id: int, most: int, guild_id: int | None = None, number: int | None = None
    ) -> list[ReviewableGame]:
        """Return the person's games: all, or those of one server or one number.

        The latest come first, and card games before any of Dice.
        """
        rows = await self._database.read_report(
            f"""SELECT game_id, number, edition, finished_at, dice FROM results
               WHERE game_id IN (SELECT game_id FROM occupants
                                 WHERE player_id = {player_key(":who")})
                 AND guild_id = coalesce(:guild, guild_id) AND number = coalesce(:number, number)
               GROUP BY game_id ORDER BY dice, finished_at DESC, game_id DESC LIMIT :most""",
            who=discord_id,
            guild=guild_id,
            number=number,
            most=most,
        )
        return [
            ReviewableGame(
                r["game_id"], r["number"], r["edition"], r["finished_at"], bool(r["dice"])
            )
            for r in rows
        ]

    async def made_in_person(self, game_id: int, key: int) -> frozenset[int]:
        """Return the numbers of this player's own moves: not a partner's, nor any made for them."""
        rows = await self._database.read_report(
            "SELECT number FROM moves WHERE game_id = :game AND player_id = :key AND made_by = :by",
            game=game_id,
            key=key,
            by=Mover.PERSON,
        )
        return frozenset(number for (number,) in rows)
