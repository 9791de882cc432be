"""The one moment that a typed time means, or the reason why there is not exactly one."""

from datetime import UTC, datetime, timedelta

from msgspec import Struct

from bot.engine.refusal import Refusal
from bot.parsing import time_zones
from bot.parsing.spelling import spelling, visible
from bot.parsing.times.days import date_orders
from bot.parsing.times.moments import moments
from bot.parsing.times.readings import readings
from bot.parsing.times.reasons import TimeReason
from bot.parsing.times.senses import Said
from bot.parsing.times.tokens import Token, tokens
from bot.parsing.word_files import languages_read, word_files

_MOST_CHARACTERS = 100
_MOST_TOKENS = 20
# Any other refusal shows that a reading was not the one meant. After these, it may have been.
_REASONS_FOR_DOUBT = (
    TimeReason.WHICH_ZONE,
    TimeReason.CLOCKS_GO_FORWARD,
    TimeReason.CLOCKS_GO_BACK,
    TimeReason.DATE_ALONE,
)


def means_now(typed: str) -> bool:
    """Whether this asks, in any of the bot's languages, for a start at once."""
    listed = (phrase for file in word_files().values() for phrase in file.times.get("now", ()))
    return spelling(visible(typed).strip(" .!¡")) in map(spelling, listed)


def read_moment(typed: str, now: datetime, language: str, most_days: int) -> int:
    """Return the coming moment that was typed, in `now`'s zone and this language or English."""
    try:
        language, words = _in_one_language(typed, language)
        return _Reader(now, language, most_days).only_moment(readings(words))
    except Refusal as refusal:
        raise Refusal(refusal.reason, typed=typed, **refusal.facts) from None


def _in_one_language(typed: str, own: str) -> tuple[str, list[Token]]:
    """Return the first language that has all the words, and the tokens in it."""
    if len(typed) > _MOST_CHARACTERS:
        raise Refusal(TimeReason.TOO_LONG)
    unknown = []
    for language in languages_read(own):
        words = tokens(typed, language)
        if len(words) > _MOST_TOKENS:
            raise Refusal(TimeReason.TOO_LONG)
        unknown.append([word.typed for word in words if not word.senses])
        if not unknown[-1]:
            return language, words
    raise Refusal(TimeReason.UNKNOWN_WORD, word=min(unknown, key=len)[0])


class _Reader(Struct, frozen=True):
    now: datetime
    language: str
    most_days: int

    def only_moment(self, possible: set[Said]) -> int:
        """Return the moment on which all the readings that make sense agree."""
        meant: set[int] = set()
        refusals = []
        for said in possible:
            try:
                meant |= self._meant_by(said)
            except Refusal as refusal:
                refusals.append(refusal)
        if not meant or any(refusal.reason in _REASONS_FOR_DOUBT for refusal in refusals):
            raise min(refusals, key=lambda refusal: refusal.reason.value)
        moment, *others = sorted(meant)
        if others:
            raise self._ambiguity(moment, others[0])
        if moment <= self.now.timestamp():
            raise Refusal(TimeReason.PAST, moment=moment)
        if not self._in_reach(moment):
            raise Refusal(TimeReason.DISTANT, moment=moment, days=self.most_days)
        return moment

    def _meant_by(self, said: Said) -> set[int]:
        """Return a reading's moments that are in reach, or else its nearest.

        So `today at 8` is clear by the afternoon. But where people write the month first, a `6/3`
        that is too far ahead is not taken for the 6th of March.
        """
        month_first = time_zones.writes_month_first(self.now.tzinfo or UTC)
        orders = [said]
        if word_files()[self.language].time_customs.month_may_come_first:
            orders = date_orders(said, self.now.date(), month_first=bool(month_first))
        possible, *unusual = (moments(each, self.now, self.language) for each in orders)
        if month_first is None or any(map(self._in_reach, possible)):
            possible = possible.union(*unusual)
        nearest = min(possible, key=lambda moment: abs(moment - self.now.timestamp()))
        return set(filter(self._in_reach, possible)) or {nearest}

    def _in_reach(self, moment: int) -> bool:
        return 0 < moment - self.now.timestamp() <= timedelta(self.most_days).total_seconds()

    def _ambiguity(self, one: int, other: int) -> Refusal:
        """Return the refusal that best says how two moments differ."""
        first, second = (datetime.fromtimestamp(each, self.now.tzinfo) for each in (one, other))
        if abs(first.hour - second.hour) == 12 and first.hour % 12:
            return Refusal(TimeReason.MORNING_OR_EVENING)
        swapped = first.month != second.month and first.day == second.month
        reason = TimeReason.TWO_DATES if swapped else TimeReason.TWO_MOMENTS
        return Refusal(reason, one=one, other=other)
