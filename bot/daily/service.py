"""The way into the daily deal: beginning a try and moving in it. Only views come out."""

import hmac
from collections.abc import Callable
from datetime import date
from functools import partial

from bot.daily import rules
from bot.daily.build_view import view_of
from bot.daily.calendar import Calendar
from bot.daily.model import Deal, Entry, Try
from bot.daily.puzzles import Puzzles
from bot.daily.store.calendars import DailyCalendars
from bot.daily.store.tries import DailyStore
from bot.daily.text.refusals import DailyReason
from bot.daily.views import AnyDailyView, Today
from bot.engine.moves import Discard, Draw, Source
from bot.engine.refusal import Refusal
from bot.runtime import Runtime
from bot.runtime.workers import Locks
from bot.tables import thinking

_MARK_BYTES = 4


class Daily:
    """Every person has one try for each date. They are known by Discord id, wherever they play."""

    def __init__(self, runtime: Runtime, store: DailyStore, calendars: DailyCalendars) -> None:
        self._store = store
        self._calendars = calendars
        self._uptime = runtime.lookout.uptime
        self._playing = Locks()
        self._puzzles = Puzzles(runtime, store)

    def today(self, who: int, playing_in: int | None = None) -> Today:
        """Return a person's day. Given a server, it is the day of a try begun there."""
        calendar = self._calendar(who, playing_in)
        return Today(calendar.today, calendar.end_of(calendar.today), calendar.zone)

    async def interrupted_try(self, who: int) -> AnyDailyView | None:
        """Return the try that midnight interrupted, unless it is closed or they have moved on."""
        calendar = self._calendar(who)
        if calendar.latest is None or calendar.has_begun_today:
            return None
        entry = await self._store.entry(who, calendar.latest.day)
        if entry and entry.tried.turns and self._closes_at(who, entry) > calendar.uptime.now:
            return await self._view(who, entry)
        return None

    async def has_finished(self, who: int) -> bool:
        """Whether the person's try at today's deal is over."""
        entry = await self._store.entry(who, self._calendar(who).today)
        return bool(entry and entry.tried.score)

    async def require_unspent(self, who: int, playing_in: int | None) -> None:
        """Refuse someone who began today's try and then deleted their data."""
        today = self.today(who, playing_in)
        if await self._store.is_spent(today.day, await self._mark(who, today.day)):
            raise Refusal(DailyReason.SPENT, moment=today.ends_at)

    async def begin(self, who: int, playing_in: int | None) -> AnyDailyView:
        """Return a stored player's try at today's deal as it stands, beginning it if need be."""
        async with self._playing[who]:
            calendar = self._calendar(who, playing_in)
            day = calendar.today
            await self._puzzles.of(day)
            self._puzzles.keep_ahead()
            if not await self._store.entry(who, day):
                await self.require_unspent(who, playing_in)
                await self._store.begin(who, calendar, await self._mark(who, day))
        return await self.view(who, day)

    async def view(self, who: int, day: date) -> AnyDailyView:
        return await self._view(who, await self._entry(who, day))

    async def play(self, who: int, day: date, moves: int, move: Draw | Discard) -> AnyDailyView:
        """Draw or discard, and return the view. A tap with an old count of `moves` does nothing."""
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
            tried = (await self._entry(who, day)).tried
            if tried.moves == moves and not tried.score:
                deal = (await self._puzzles.of(day)).deal
                tried = await thinking.for_person(who, partial(change, deal, tried))
                await self._store.save(who, day, tried)
        return await self.view(who, day)

    async def _entry(self, who: int, day: date) -> Entry:
        """Return a try that is finished or still open. One that was left too long is refused."""
        entry = await self._store.entry(who, day)
        if entry is None:
            raise Refusal(DailyReason.NO_TRY)
        if not entry.tried.score and self._closes_at(who, entry) <= self._uptime().now:
            raise Refusal(DailyReason.CLOSED)
        return entry

    def _closes_at(self, who: int, entry: Entry) -> int:
        """Return the moment from which a try takes no move, which for a finished one is 0."""
        return self._calendar(who).closes_at(entry.day, entry.due_at) if entry.due_at else 0

    async def _view(self, who: int, entry: Entry) -> AnyDailyView:
        puzzle = await self._puzzles.of(entry.day)
        view = partial(view_of, puzzle, entry, self.today(who), self._closes_at(who, entry))
        return await thinking.for_person(who, view)

    def _calendar(self, who: int, playing_in: int | None = None) -> Calendar:
        return self._calendars.of(who, self._uptime(), playing_in)

    async def _mark(self, who: int, day: date) -> int:
        """Return a keyed hash of a person and a day, by which a deleted try is known as spent."""
        digest = hmac.digest(await self._store.secret(), f"try:{day}:{who}".encode(), "sha256")
        return int.from_bytes(digest[:_MARK_BYTES])
