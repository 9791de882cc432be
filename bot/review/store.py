"""Finding the games that a person may review, and who made each move in them."""

from bot.model.log import Author, Mover
from bot.review.views import ReviewableGame
from bot.store.database import Database
from bot.store.outcomes import setup_in
from bot.store.players import player_key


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
            f"""SELECT r.*, rules FROM (
                    SELECT game_id, number, edition, finished_at, dice FROM results
                    WHERE game_id IN (SELECT game_id FROM occupants
                                      WHERE player_id = {player_key(":who")})
                      AND guild_id = coalesce(:guild, guild_id)
                      AND number = coalesce(:number, number)
                    GROUP BY game_id ORDER BY dice, finished_at DESC, game_id DESC LIMIT :most
                ) r JOIN games ON id = game_id ORDER BY dice, finished_at DESC, game_id DESC""",
            who=discord_id,
            guild=guild_id,
            number=number,
            most=most,
        )
        return [
            ReviewableGame(r["game_id"], r["number"], setup_in(r), r["finished_at"]) for r in rows
        ]

    async def authors(self, game_id: int) -> dict[int, Author]:
        """Return who made each of a game's moves, by its number, in order."""
        rows = await self._database.read_report(
            """SELECT number, seat, player_id, made_by = :person FROM moves
               WHERE game_id = :game ORDER BY number""",
            game=game_id,
            person=Mover.PERSON,
        )
        return {number: Author(seat, key, bool(in_person)) for number, seat, key, in_person in rows}
