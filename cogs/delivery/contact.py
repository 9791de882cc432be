"""Whether Discord is within reach.

Its gateway brings the taps, and its API takes what the bot says. Either can fail without the other.
"""

from collections.abc import Hashable
from contextlib import suppress
from enum import Enum, auto

import discord
from cachetools import TTLCache

from bot.model.timing import MINUTE
from bot.runtime.lookout import USUAL_REST, Clock
from cogs.delivery.budget import RefusalBudget
from cogs.delivery.pacer import Pacer
from cogs.library_insides import seconds_of_dead_air
from cogs.reply import NETWORK_ERRORS

# One channel or one tap may fail by itself. So many in a row, with no success between, are an
# outage, even if a request that changes nothing still succeeds.
_FAILURES_IN_AN_OUTAGE = 2
_FAILURE_COUNTS_FOR = 5 * MINUTE
_DEAD_LINE_SHOWS_WITHIN = 2 * MINUTE  # discord.py gives up on it after two missed heartbeats
_STIRRED = "contact_stirred"


class Traffic(Enum):
    """The kinds of request that play needs. Discord can fail at one and not the other."""

    MESSAGES = auto()
    ANSWERS = auto()  # to interactions


class Contact:
    """Gathers the evidence as it comes. This is the lookout's `Line`."""

    def __init__(
        self, client: discord.AutoShardedClient, pacer: Pacer, budget: RefusalBudget, clock: Clock
    ) -> None:
        self.connected_at: int | None = None  # None while any shard is down
        self.last_used_at = 0
        self._client = client
        self._pacer = pacer
        self._budget = budget
        self._clock = clock
        self._shards_up: set[int] = set()
        self._dropped_at: int | None = None  # a loss of the gateway that is yet to be reported
        self._doubted_at: int | None = None
        self._answered_at = 0
        self._has_failed_since = False
        self._failing = {
            traffic: TTLCache[Hashable, None, int](
                _FAILURES_IN_AN_OUTAGE, _FAILURE_COUNTS_FOR, self._now
            )
            for traffic in Traffic
        }
        self._api_is_down = False
        self._api_is_silent = False  # it fails even at a request that changes nothing
        self._stirred = self._resting_long = False

    @property
    def is_in_doubt(self) -> bool:
        """Whether the gateway may have died in a jump of the clock, and not yet shown it."""
        since = self._doubted_at
        return since is not None and self._now() < since + _DEAD_LINE_SHOWS_WITHIN

    def doubt(self) -> None:
        self._doubted_at = self.last_used_at = self._answered_at = self._now()
        self._has_failed_since = True
        self._forget_failures()
        self._stir()

    def note_shard(self, shard_id: int, up: bool) -> None:
        """Record that a shard has come or gone. A game's DMs and channel may be on any of them."""
        now = self._now()
        if up:
            self._shards_up.add(shard_id)
            if len(self._shards_up) == self._client.shard_count:
                self.connected_at = self.last_used_at = now
                self._doubted_at = None
        else:
            self._shards_up.discard(shard_id)
            self.connected_at = None
            self._dropped_at = self._dropped_at or (self._doubted_at if self.is_in_doubt else now)
        self._stir()

    def note_request(self, traffic: Traffic, place: Hashable, answered: bool) -> None:
        """Record whether Discord answered a request about a channel, a person or an interaction."""
        now = self.last_used_at = self._now()
        self._has_failed_since = not answered
        if answered:
            self._answered_at, self._api_is_silent = now, False
            self._failing[traffic].clear()
            if traffic is Traffic.ANSWERS:  # the interaction came through the gateway
                self._doubted_at = None
        elif not self._api_is_silent:
            self._failing[traffic][place] = None
        if answered == self._api_is_down or self._resting_long:
            self._stir()

    async def lost_at(self, fresh_for: int) -> int | None:
        dropped_at, self._dropped_at = self._dropped_at, None
        if dropped_at or self.connected_at is None:
            return dropped_at or self._now()
        if dead_air := seconds_of_dead_air(self._client):
            return self._now() - dead_air
        last_answered_at = self._answered_at
        self._api_is_down = not await self._api_works(fresh_for)
        if self._api_is_down:
            return last_answered_at
        return self._dropped_at  # the gateway may have gone while Discord was being asked

    async def rest(self, seconds: int) -> None:
        if not self._stirred:
            self._resting_long = seconds > USUAL_REST and not self._api_is_down
            # The demo's simulated Discord would sit out any other kind of wait in real time.
            with suppress(TimeoutError):
                await self._client.wait_for(_STIRRED, timeout=seconds)
        self._stirred = self._resting_long = False

    async def _api_works(self, fresh_for: int) -> bool:
        is_fresh = not self._has_failed_since and self._now() - self._answered_at < fresh_for
        self._api_is_silent = not is_fresh and not await self._gets_an_answer()
        if self._api_is_silent:
            self._forget_failures()  # they say nothing about how things are once this is over
            return False
        return all(len(places) < _FAILURES_IN_AN_OUTAGE for places in self._failing.values())

    async def _gets_an_answer(self) -> bool:
        """Whether a request that changes nothing succeeds."""
        self._has_failed_since = True
        if self._budget.allows_requests:
            await self._pacer.turn(alert=False)
            with suppress(*NETWORK_ERRORS):
                await self._client.application_info()
                self._answered_at, self._has_failed_since = self._now(), False
                return True
        return False

    def _forget_failures(self) -> None:
        for places in self._failing.values():
            places.clear()

    def _stir(self) -> None:
        """Have the lookout check again now."""
        self._stirred = True
        self._client.dispatch(_STIRRED)

    def _now(self) -> int:
        return int(self._clock().timestamp())
