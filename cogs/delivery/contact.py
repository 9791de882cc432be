"""Whether Discord is within reach.

Its gateway brings the taps, and its API takes what the bot says. Either can fail without the other.
"""

from collections.abc import Hashable
from contextlib import suppress
from enum import Enum, auto

import discord

from bot.model.timing import MINUTE
from bot.runtime.events import Events
from bot.runtime.lookout import USUAL_REST, Clock
from cogs.delivery.budget import RefusalBudget
from cogs.delivery.failures import Failures
from cogs.delivery.pacer import Pacer
from cogs.library_insides import seconds_of_gateway_silence
from cogs.reply import NETWORK_ERRORS

_DEAD_GATEWAY_SHOWS_WITHIN = 2 * MINUTE  # discord.py gives up on it after two missed heartbeats
_REST_IS_OVER = "rest_is_over"  # an event of the client's


class Traffic(Enum):
    """The kinds of request that play needs. Discord can fail at one and not the other."""

    MESSAGES = auto()
    ANSWERS = auto()  # to interactions


class Contact:
    """Tracks shards and requests for the lookout. `DiscordContact` describes its methods."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        pacer: Pacer,
        budget: RefusalBudget,
        clock: Clock,
        events: Events,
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
        self._answer_is_outdated = False  # a request has failed since then
        self._failures = {traffic: Failures(self._now) for traffic in Traffic}
        self._probe_failed = False  # at the latest try, and nothing has been answered since
        self._rest_is_over = self._rest_is_long = False
        events.answer_taken.listen(lambda tap: self.note_request(Traffic.ANSWERS, tap, True))
        events.answer_lost.listen(lambda tap, _: self.note_request(Traffic.ANSWERS, tap, False))

    @property
    def is_in_doubt(self) -> bool:
        """Whether the gateway may have died in a jump of the clock, and not yet shown it."""
        since = self._doubted_at
        return since is not None and self._now() < since + _DEAD_GATEWAY_SHOWS_WITHIN

    def doubt(self) -> None:
        self._doubted_at = self.last_used_at = self._answered_at = self._now()
        self._answer_is_outdated = True
        self._forget_failures()
        self.end_rest()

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
        self.end_rest()

    def note_request(self, traffic: Traffic, place: Hashable, answered: bool) -> None:
        """Record whether Discord answered a request about a channel, a person or an interaction."""
        now = self.last_used_at = self._now()
        was_down = self._api_is_down
        self._answer_is_outdated = not answered
        if answered:
            self._answered_at, self._probe_failed = now, False
            self._failures[traffic].note_success(place)
            if traffic is Traffic.ANSWERS and self.is_in_doubt:  # it came through the gateway
                self._doubted_at = None
                self.end_rest()
        elif not self._probe_failed:  # a failed probe already explains this failure
            self._failures[traffic].note_failure(place)
        is_unexpected = was_down if answered else not was_down
        if is_unexpected or (self._rest_is_long and not was_down):
            self.end_rest()

    async def lost_at(self, fresh_for: int) -> int | None:
        dropped_at, self._dropped_at = self._dropped_at, None
        if dropped_at or self.connected_at is None:
            return dropped_at or self._now()
        if silence := seconds_of_gateway_silence(self._client):
            return self._now() - silence
        last_answered_at = self._answered_at
        if self._answer_is_outdated or self._now() - last_answered_at >= fresh_for:
            await self._probe()
        if self._api_is_down:
            return last_answered_at
        return self._dropped_at  # the gateway may have gone while Discord was being asked

    async def rest(self, seconds: int) -> None:
        if not self._rest_is_over:
            self._rest_is_long = seconds > USUAL_REST
            # The demo's simulated Discord would sit out any other kind of wait in real time.
            with suppress(TimeoutError):
                await self._client.wait_for(_REST_IS_OVER, timeout=seconds)
        self._rest_is_over = self._rest_is_long = False

    def end_rest(self) -> None:
        self._rest_is_over = True
        self._client.dispatch(_REST_IS_OVER)

    @property
    def _api_is_down(self) -> bool:
        return self._probe_failed or any(each.are_an_outage for each in self._failures.values())

    async def _probe(self) -> None:
        """Make a request that changes nothing, and note whether it is answered."""
        if self._budget.allows_requests:
            await self._pacer.wait_for_slot(alert=False)
            with suppress(*NETWORK_ERRORS):
                await self._client.application_info()
                self._answered_at = self._now()
                self._probe_failed = self._answer_is_outdated = False
                return
        self._probe_failed = self._answer_is_outdated = True
        self._forget_failures()  # they say nothing about how things are once this is over

    def _forget_failures(self) -> None:
        for failures in self._failures.values():
            failures.forget()

    def _now(self) -> int:
        return int(self._clock().timestamp())
