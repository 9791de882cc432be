"""A person's nights, in which a game over days leaves them in peace. Moments are Unix seconds."""

from datetime import datetime, time, timedelta, tzinfo

from msgspec import Struct

from bot.model.calendar import ONE_DAY, day_of

# A night can be moved but not lengthened, so that every day has hours in which the clock runs.
NIGHT_HOURS = 10
USUAL_BEDTIME = 22


class Nights(Struct, frozen=True):
    """`NIGHT_HOURS` by the wall clock, from the same hour of every day."""

    zone: tzinfo
    bedtime: int

    def morning_after(self, moment: int) -> int:
        """Return when the night that is going on at this moment ends, or 0 by day."""
        begins, ends = self._present_or_next(moment)
        return ends if begins <= moment else 0

    def next_change(self, moment: int) -> int:
        """Return when a night next begins or ends."""
        begins, ends = self._present_or_next(moment)
        return ends if begins <= moment else begins

    def after_waking(self, moment: int, seconds: int) -> int:
        """Return when so many seconds have passed since this moment, not counting nights."""
        while True:
            begins, ends = self._present_or_next(moment)
            if moment + seconds < begins:
                return moment + seconds
            moment, seconds = ends, seconds - max(0, begins - moment)

    def _present_or_next(self, moment: int) -> tuple[int, int]:
        """Return when the night that is going on, or else the next one, begins and ends."""
        yesterday = day_of(moment, self.zone) - ONE_DAY
        begins = datetime.combine(yesterday, time(self.bedtime), self.zone)
        while (ends := begins + timedelta(hours=NIGHT_HOURS)).timestamp() <= moment:
            begins += ONE_DAY
        return int(begins.timestamp()), int(ends.timestamp())
