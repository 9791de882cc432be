"""Acting on deadlines, which is done only at a moment when people could have met them."""

from collections.abc import Hashable
from functools import partial

from bot.runtime.lookout import Lookout
from bot.runtime.workers import Job, Workers


class Alarms(Workers):
    """Workers whose jobs can be set for a moment, and then wait out any outage.

    An outage also moves the deadline, so such a job has to ask the `Uptime` what is due.
    """

    def __init__(self, name: str, lookout: Lookout) -> None:
        super().__init__(name)
        self._lookout = lookout
        self._postponed: dict[Hashable, Job] = {}
        lookout.all_clear.listen(self._ring_postponed)

    def ring_at(self, key: Hashable, job: Job, moment: int) -> None:
        """Run the job at that moment, in place of any job of this key that has not started."""
        ring = partial(self._ring, key, job, moment)
        self.schedule(key, ring, self._lookout.seconds_until(moment))

    def ring_next_at(self, key: Hashable, job: Job, moment: int) -> None:
        """Set a running job's successor for that moment, unless a newer job has come meanwhile."""
        if not self.has_next(key):
            self.ring_at(key, job, moment)

    def cancel(self, key: Hashable) -> None:
        self._postponed.pop(key, None)
        super().cancel(key)

    async def _ring(self, key: Hashable, job: Job, moment: int) -> None:
        if self._lookout.uptime().now < moment:  # timers and the clock may drift apart
            self.ring_next_at(key, job, moment)
        elif await self._lookout.confirms_play():
            await job()
        elif not self.has_next(key):
            self._postponed[key] = job

    def _ring_postponed(self) -> None:
        for key, job in list(self._postponed.items()):
            self.ring_at(key, job, moment=0)
