"""Which day's deal a person is on, and whether their streak lives. Moments are Unix seconds.

A person's day turns at midnight in their zone. A change of zone is measured against the zone in
which they began their latest try, so that it gains nothing and costs a traveller nothing:

- The next deal never comes before the midnight that they were told of.
- A day that had ended when they changed zone does not come back.
- A streak that was alive when they changed zone goes on if no day is missed in one of the zones.
"""

from datetime import date, timedelta, timezone
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.model.calendar import ONE_DAY, day_of, end_of, start_of
from bot.model.timing import HOUR
from bot.model.uptime import Uptime

# A date begins in the first of these and ends in the second, 50 hours later.
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))

_GRACE = HOUR  # of uptime after its day, in which a try can still be finished
_PLAYABLE_DAY = HOUR  # of uptime in a day, without which it breaks no streak
# A leap is a move east that passes over a date, which breaks no streak. Without this wait, going
# east and west by turns would excuse every third day.
_BETWEEN_LEAPS = timedelta(weeks=1)


class ZoneSetting(Struct, frozen=True):
    """The zone that a person goes by: their own, or else their home server's."""

    zone: ZoneInfo
    since: int  # when that last changed
    guild_id: int | None = None  # of their home server


class LatestTry(Struct, frozen=True):
    """How things stood when a person last began a try."""

    day: date
    zone: ZoneInfo
    began_at: int
    follows: date  # the earliest day whose streak it carries on
    leapt_to: date | None = None  # the day reached by their last leap: going east over a date


class Calendar(Struct, frozen=True):
    """One person's days, at the present moment."""

    setting: ZoneSetting
    latest: LatestTry | None
    uptime: Uptime

    @property
    def zone(self) -> ZoneInfo:
        """The zone in force: the one that is set, but a move east waits a week after a leap."""
        zone, latest = self.setting.zone, self.latest
        if latest and latest.leapt_to:
            is_east = start_of(latest.day, zone) < start_of(latest.day, latest.zone)
            if is_east and day_of(self.uptime.now, latest.zone) < latest.leapt_to + _BETWEEN_LEAPS:
                return latest.zone
        return zone

    @property
    def today(self) -> date:
        """The day whose deal is on offer to them."""
        now, latest = self.uptime.now, self.latest
        if latest is None:
            return day_of(now, self.zone)
        if now < end_of(latest.day, latest.zone):
            return latest.day
        changed_on = day_of(min(self.setting.since, now), latest.zone)
        return max(day_of(now, self.zone), changed_on, latest.day)

    @property
    def has_begun_today(self) -> bool:
        return self.latest is not None and self.latest.day == self.today

    def end_of(self, day: date) -> int:
        """Return when today, or the day of their latest try, ends or ended for them."""
        if self.latest is None or day != self.latest.day:
            return end_of(day, self.zone)
        promised = end_of(day, self.latest.zone)
        return max(promised, end_of(day, self.zone)) if self.setting.since < promised else promised

    def closes_at(self, day: date, due_at: int) -> int:
        """Return when a day's try closes, given the midnight at which it was due when begun."""
        if self.latest and day == self.latest.day:
            due_at = self.end_of(day)
        now = self.uptime.now
        return due_at + _GRACE if now < due_at else now + _GRACE - self.uptime.since(due_at)

    @property
    def streak_from(self) -> date:
        """The earliest day on which a finished try means that their streak is still alive."""
        if latest := self.latest:
            if not self._has_missed(latest, latest.day, latest.day):
                return latest.follows
            played_on = max(latest.day, day_of(latest.began_at, self.zone))
            if not self._has_missed(latest, latest.day + ONE_DAY, played_on + ONE_DAY):
                return latest.day
        return self.today - ONE_DAY

    def try_begun_now(self) -> LatestTry:
        """Return what to remember of a try that is begun now."""
        today, follows, latest = self.today, self.streak_from, self.latest
        leapt_to = latest.leapt_to if latest else None
        if latest and latest.zone != self.zone and follows <= latest.day < today - ONE_DAY:
            leapt_to = today
        return LatestTry(today, self.zone, self.uptime.now, follows, leapt_to)

    def _has_missed(self, latest: LatestTry, by_old_zone: date, by_new_zone: date) -> bool:
        """Whether a playable day has gone by, counting from these days in each of the two zones."""
        missed_at = self._first_missed_at(by_old_zone, latest.zone)
        if missed_at is None:
            return False
        changed_too_late = self.setting.since >= missed_at
        return changed_too_late or self._first_missed_at(by_new_zone, self.zone) is not None

    def _first_missed_at(self, day: date, zone: ZoneInfo) -> int | None:
        """Return when the first playable day from this one on ended, or None if none has yet."""
        while (ended := end_of(day, zone)) <= self.uptime.now:
            if self.uptime.between(start_of(day, zone), ended) >= _PLAYABLE_DAY:
                return ended
            day += ONE_DAY
        return None
