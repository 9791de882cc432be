"""The one answer to "could people play between these two moments?". Moments are Unix seconds.

Every wait that is held against somebody is measured here, so that no outage is charged to them.
"""

from msgspec import Struct

from bot.model.timing import MINUTE

TIME_TO_NOTICE = MINUTE  # for players to see that the bot is back, before anything falls due


class Outage(Struct, frozen=True):
    """The clock went from `began` to `ended`, and nobody could play meanwhile.

    That also describes a clock that was set, so `ended` may be the earlier of the two.
    """

    began: int
    ended: int


class Uptime(Struct, frozen=True):
    """The present moment, and the outages that came before it."""

    now: int
    outages: tuple[Outage, ...] = ()  # oldest first; one that is still going on ends now

    @property
    def back_at(self) -> int:
        """When the latest outage ended, or 0 if there has been none."""
        return self.outages[-1].ended if self.outages else 0

    def lost_since(self, moment: int) -> int:
        """Return the seconds lost to outages since a past moment. A clock set back gains some."""
        lost, up_until = 0, self.now
        # A clock that was set back shows some moments twice. The later one is taken to be meant.
        for outage in reversed(self.outages):
            if outage.ended <= moment <= up_until:
                return lost
            if outage.began <= moment < outage.ended:
                return lost + outage.ended - moment
            lost += outage.ended - outage.began
            up_until = outage.began
        return lost if moment <= up_until else 0

    def since(self, moment: int) -> int:
        """Return for how many seconds people could play, from a past moment until now."""
        return self.now - moment - self.lost_since(moment)

    def between(self, start: int, end: int) -> int:
        """Return for how many seconds people could play between two past moments."""
        return self.since(start) - self.since(end)

    def end_of_wait(self, start: int, seconds: int) -> int:
        """Return when a wait of so many seconds, begun at a past moment, is over.

        Outages do not count toward it, and it lasts for at least a minute after one.
        """
        if lost := self.lost_since(start):
            return max(start + seconds + lost, self.back_at + TIME_TO_NOTICE)
        return start + seconds
