"""The way into a review. A game is unsealed only once it is over, and only for its players."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.log import LogEntry
from bot.engine.refusal import Refusal
from bot.engine.replay import LogFallsShort
from bot.model.log import Author
from bot.model.reasons import TableReason
from bot.model.sealed import unseal
from bot.model.table import Status, Table
from bot.review.as_it_stood import table_after_moves, table_after_turn
from bot.review.critique import critique
from bot.review.luck import luck
from bot.review.open_hands import open_turn
from bot.review.store import Reviews
from bot.review.text.refusals import ReviewReason
from bot.review.turns import Round, rounds_of
from bot.review.views import Critique, Luck, Replay, Review
from bot.store import Store
from bot.tables import thinking
from bot.tables.build_views import table_view

Log = tuple[LogEntry, ...]


class _Opened(NamedTuple):
    """A finished game, unsealed for one of its players."""

    table: Table
    game: Game
    log: Log
    seat: int
    player_key: int
    authors: dict[int, Author]


class Reviewer:
    def __init__(self, store: Store) -> None:
        self._games = store.games
        self._reviews = Reviews(store.database)

    async def review(self, game_id: int, discord_id: int) -> Review:
        """Return this person's review of the game. Raises Refusal."""
        opened = await self._open(game_id, discord_id)
        in_person = Author(opened.seat, opened.player_key, in_person=True)
        own = frozenset(number for number, author in opened.authors.items() if author == in_person)
        judged, lucks = await thinking.in_background(
            discord_id, lambda: _analyze(opened.game, opened.log, own)
        )
        boards = {each.last_move: each.mistake.view.board for each in judged.findings}
        tables = {
            last_move: table_after_moves(opened.table, opened.authors, range(last_move + 1), board)
            for last_move, board in boards.items()
        }
        return Review(table_view(opened.table), opened.seat, judged, lucks, tables)

    async def replay(self, game_id: int, discord_id: int, round_number: int, turn: int) -> Replay:
        """Return one turn of the game with every hand face up. Raises Refusal."""
        opened = await self._open(game_id, discord_id)

        def look() -> Replay:
            rounds = _rounds(opened.game, opened.log)
            numbers = range(opened.game.first_round, opened.game.first_round + len(rounds))
            if round_number not in numbers or turn > len(rounds[numbers.index(round_number)]):
                raise Refusal(TableReason.UNKNOWN_BUTTON)
            round_ = rounds[numbers.index(round_number)]
            shown = open_turn(round_, turn)
            table = table_after_turn(opened.table, opened.authors, round_, turn, shown.board)
            return Replay(table, shown, turn, len(round_), numbers)

        return await thinking.in_background(discord_id, look)

    async def _open(self, game_id: int, discord_id: int) -> _Opened:
        """Unseal a finished card game for someone who was dealt into it, or refuse."""
        table = await self._games.load(game_id)
        if not table.closed:
            raise Refusal(ReviewReason.STILL_IN_PLAY)
        if table.status is not Status.FINISHED or table.game is None:
            raise Refusal(ReviewReason.NEVER_FINISHED)
        for occupant in table.occupants + table.leavers:
            player = occupant.player
            if player and player.discord_id == discord_id and table.is_dealt_in(occupant.seat):
                break
        else:
            raise Refusal(ReviewReason.NOT_A_PLAYER)
        game = unseal(table.game)
        if not isinstance(game, Game):
            raise Refusal(ReviewReason.DICE)
        log = tuple(await self._games.log(game_id))
        authors = await self._reviews.authors(game_id)
        return _Opened(table, game, log, occupant.seat, player.key, authors)


@lru_cache(maxsize=32)  # since each of a review's pages asks for the whole of it
def _analyze(game: Game, log: Log, own: frozenset[int]) -> tuple[Critique, tuple[Luck, ...]]:
    rounds = _rounds(game, log)
    return critique(rounds, own), luck(rounds)


def _rounds(game: Game, log: Log) -> tuple[Round, ...]:
    try:
        return rounds_of(game, log)
    except LogFallsShort:
        raise Refusal(ReviewReason.TOO_OLD) from None
