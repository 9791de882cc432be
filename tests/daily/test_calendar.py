"""What holds of a person's days, whatever zones they choose and whenever they play."""

from datetime import date
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.daily.calendar import Calendar, ZoneSetting
from bot.model.calendar import ONE_DAY, day_of, start_of
from bot.model.timing import DAY, HOUR
from bot.model.uptime import Uptime

WEST, EAST = ZoneInfo("Etc/GMT+12"), ZoneInfo("Pacific/Kiritimati")
# Santiago skips a midnight, Lord Howe shifts by half an hour, and both do so early in April.
PLACES = ("America/Los_Angeles", "America/Santiago", "UTC", "Asia/Kolkata", "Australia/Lord_Howe")
zones = st.sampled_from([WEST, EAST, *map(ZoneInfo, PLACES)])
waits = st.integers(0, 60).map(lambda half_hours: half_hours * HOUR // 2)
FIRST_DAY = date(2026, 4, 1)


class Person:
    def __init__(self, zone):
        self.now = start_of(FIRST_DAY, zone)
        self.setting, self.latest = ZoneSetting(zone, since=0), None
        self.streaks = {}  # by the day of each try

    @property
    def calendar(self):
        return Calendar(self.setting, self.latest, Uptime(self.now))

    @property
    def streak(self):
        alive_from = self.calendar.streak_from
        return max((n for day, n in self.streaks.items() if day >= alive_from), default=0)

    def move(self, zone):
        if zone != self.setting.zone:
            self.setting = ZoneSetting(zone, self.now)

    def play(self):
        if not self.calendar.has_begun_today:
            streak, self.latest = self.streak, self.calendar.try_begun_now()
            assert self.latest.day not in self.streaks
            self.streaks[self.latest.day] = streak + 1


@given(zones, st.lists(waits.map(lambda wait: 2 * wait), max_size=20))
def test_in_one_zone_a_streak_is_the_dates_in_a_row(zone, gaps):
    person, days = Person(zone), set()
    for gap in gaps:
        person.now += gap
        person.play()
        days.add(today := day_of(person.now, zone))
        assert person.streaks.keys() == days
        assert person.streak == next(n for n in range(30) if today - n * ONE_DAY not in days)


@given(zones, st.lists(st.tuples(waits, zones, st.booleans()), min_size=8, max_size=25))
def test_no_change_of_zone_gains_a_try_or_mends_a_streak(first, steps):
    person = Person(first)
    person.play()
    for wait, zone, plays in steps:
        person.now += wait
        streak, latest = person.streak, person.latest
        person.move(zone)
        assert streak or not person.streak
        promised = start_of(latest.day + ONE_DAY, latest.zone)
        if plays:
            person.play()
        if person.latest != latest:
            assert person.now >= promised
            assert person.latest.day > latest.day
            assert person.latest.day >= day_of(person.setting.since, latest.zone)
            assert day_of(person.now, WEST) <= person.latest.day <= day_of(person.now, EAST)


@given(zones, zones, st.lists(st.integers(0, 22), min_size=5, max_size=5), waits)
def test_a_traveller_who_plays_on_each_of_their_days_keeps_the_streak(home, away, hours, flight):
    person = Person(home)
    person.now += hours[0] * HOUR
    person.play()
    took_off_on = day_of(person.now, away)
    person.now += min(flight, DAY - HOUR)
    person.move(away)
    for number, hour in enumerate(hours, 1):
        moment = start_of(took_off_on + number * ONE_DAY, away) + hour * HOUR
        next_deal = person.calendar.end_of(person.latest.day)
        person.now = max(person.now, moment, next_deal)
        person.play()
    assert person.streak == 1 + len(hours)
    assert person.calendar.today == day_of(person.now, away)


def test_going_east_and_west_by_turns_excuses_no_second_day_in_a_week():
    person, an_hour_east = Person(WEST), ZoneInfo("Etc/GMT+11")
    person.now += DAY - HOUR // 2
    for _ in range(3):
        person.play()
        person.now += DAY
        person.move(an_hour_east)
        person.play()
        person.move(WEST)
        person.now += 2 * DAY
    assert list(person.streaks.values()) == [1, 2, 3, 4, 1, 2]
