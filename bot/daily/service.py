"""The way into the daily deal: beginning a try and moving in it. Only views come out."""

import hmac
from collections.abc import Callable
from datetime import date
from functools import partial

from bot.daily import rules
from bot.daily.build_view import view_of
from bot.daily.puzzles import Puzzles
from bot.engine.moves import Discard, Draw, Source
from bot.engine.refusal import Refusal
from bot.model.daily import ONE_DAY, Deal, Try, day_at, end_of
from bot.model.uptime import Uptime
from bot.runtime.workers import Locks
from bot.store.daily import DailyStore
from bot.tables import thinking
from bot.text.daily import DailyReason
from bot.views.daily import AnyDailyView

_MARK_BYTES = 4


class Daily:
    """Every person has one try a day. They are known by Discord id, wherever they play."""

    def __init__(self, store: DailyStore, uptime: Callable[[], Uptime]) -> None:
        self._store = store
        self._uptime = uptime
        self._playing = Locks()
        self.puzzles = Puzzles(store, lambda: uptime().now)

    @property
    def today(self) -> date:
        return day_at(self._uptime().now)

    async def left_unfinished(self, who: int) -> AnyDailyView | None:
        """Return the try that midnight interrupted, unless the person has moved on to today's."""
        today = self.today
        tried = await self._store.tried(who, today - ONE_DAY)
        if tried and tried.turns and not tried.score and not await self._store.tried(who, today):
            return await self._view(who, today - ONE_DAY, tried)
        return None

    async def has_finished(self, who: int) -> bool:
        """Whether the person's try at today's deal is over."""
        tried = await self._store.tried(who, self.today)
        return bool(tried and tried.score)

    async def require_unspent(self, who: int) -> None:
        """Refuse someone who began today's try and then deleted their data."""
        today = self.today
        if await self._store.is_spent(today, await self._mark(who, today)):
            raise Refusal(DailyReason.SPENT, moment=end_of(today))

    async def begin(self, who: int) -> AnyDailyView:
        """Return a stored player's try at today's deal as it stands, beginning it if need be."""
        today = self.today
        await self.puzzles.of(today)
        self.puzzles.keep_ahead()
        async with self._playing[who]:
            if not await self._store.tried(who, today):
                await self.require_unspent(who)
                await self._store.begin(who, today, await self._mark(who, today))
        return await self.view(who, today)

    async def view(self, who: int, day: date) -> AnyDailyView:
        return await self._view(who, day, await self._tried(who, day))

    async def play(self, who: int, day: date, moves: int, move: Draw | Discard) -> AnyDailyView:
        """Draw or discard, unless the try has gone past so many moves, and return how it stands."""
        if isinstance(move, Discard):
            return await self._change(who, day, moves, partial(rules.discard, card=move.card))
        face_up = move.source is Source.DISCARD
        return await self._change(who, day, moves, partial(rules.draw, face_up=face_up))

    async def lay(self, who: int, day: date, moves: int) -> AnyDailyView:
        return await self._change(who, day, moves, rules.lay)

    async def _change(
        self, who: int, day: date, moves: int, change: Callable[[Deal, Try], Try]
    ) -> AnyDailyView:
        async with self._playing[who]:
            tried = await self._tried(who, day)
            if tried.moves == moves and not tried.score:
                deal = (await self.puzzles.of(day)).deal
                tried = await thinking.for_person(who, partial(change, deal, tried))
                await self._store.save(who, day, tried, self._uptime())
        return await self._view(who, day, tried)

    async def _tried(self, who: int, day: date) -> Try:
        tried = await self._store.tried(who, day)
        if tried is None:
            raise Refusal(DailyReason.NO_TRY)
        return tried

    async def _view(self, who: int, day: date, tried: Try) -> AnyDailyView:
        puzzle, streak = await self.puzzles.of(day), await self._store.streak(who, day)
        return await thinking.for_person(who, partial(view_of, puzzle, day, tried, streak))

    async def _mark(self, who: int, day: date) -> int:
        """Return a short number that stands for this person on this day alone."""
        digest = hmac.digest(await self._store.secret(), f"try:{day}:{who}".encode(), "sha256")
        return int.from_bytes(digest[:_MARK_BYTES])
