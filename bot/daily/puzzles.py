"""Each day's puzzle is chosen once, ahead of time if it can be, and from then on only read."""

from datetime import date
from functools import partial

from bot.daily import choosing
from bot.daily.calendar import LAST_ZONE
from bot.daily.model import Puzzle
from bot.daily.store.tries import DailyStore
from bot.model.calendar import DATES_AT_ONCE, ONE_DAY, day_of, end_of
from bot.runtime import Runtime
from bot.runtime.workers import Locks
from bot.tables import thinking


class Puzzles:
    def __init__(self, runtime: Runtime, store: DailyStore) -> None:
        self._store = store
        self._uptime = runtime.lookout.uptime
        self._choosing = Locks()
        self._workers = runtime.workers("Preparing the daily deal for")
        # A midnight may have passed in the outage.
        self._workers.schedule_on(runtime.events.play_resumed, "tomorrow", self._prepare_puzzles)

    async def of(self, day: date) -> Puzzle:
        """Return a day's puzzle, first choosing and storing it if nobody has."""
        if puzzle := await self._store.puzzle(day):
            return puzzle
        async with self._choosing[day]:
            if not (puzzle := await self._store.puzzle(day)):
                await self._store.add_puzzle(day, puzzle := await self._choose(day))
            return puzzle

    def keep_ahead(self) -> None:
        """Have each day's puzzle ready before that day begins anywhere, from now on."""
        if "tomorrow" not in self._workers:
            self._workers.schedule("tomorrow", self._prepare_puzzles)

    async def _prepare_puzzles(self) -> None:
        """Choose the puzzles of the oldest date still running and the next two, once a day."""
        if not await self._store.is_in_use():
            return
        oldest = day_of(self._uptime().now, LAST_ZONE)
        await self._store.forget_spent(before=oldest)
        for ahead in range(DATES_AT_ONCE):
            await self.of(oldest + ahead * ONE_DAY)
        wait = end_of(oldest, LAST_ZONE) - self._uptime().now
        self._workers.follow_with("tomorrow", self._prepare_puzzles, wait)

    async def _choose(self, day: date) -> Puzzle:
        # The thread is given back after each shuffle, so that no request waits for more than one.
        for deal in choosing.candidates(await self._store.secret(), day):
            if puzzle := await thinking.for_person("daily", partial(choosing.as_puzzle, deal, day)):
                return puzzle
        raise LookupError(f"No deal suits {day}")
