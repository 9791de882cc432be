"""A crowd that keeps every new message that it is sent, and says which are missing or repeated."""

import asyncio
import re
import time
from collections import defaultdict
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from bot.engine.play import own_copy
from bot.model.log import Mover
from tests.support.crowd import Crowd, position_of, running, taps
from tests.support.standin import EPHEMERAL, NONCE_SECONDS, SILENT

# The bot notes a message once Discord has taken it. A kill within this long may come between.
SECONDS_TO_NOTE = 0.5


class Kind(StrEnum):
    ALERT = "turn alerts"
    WARNING = "clock warnings"
    ENDING = "endings and podiums"
    PANEL = "panels at a deal"
    OTHER = "other messages"


class Excuse(StrEnum):
    """Why a message that the bot could not note was not dropped by Discord the second time."""

    EXPIRED = "its nonce had expired"
    FOLLOW_UP = "a follow-up takes no nonce"


class Arrival(NamedTuple):
    kind: Kind
    channel: int
    subject: object  # a position for an alert or a warning, and otherwise what tells it apart
    at: float
    has_nonce: bool
    requests_failing: bool


class Kill(NamedTuple):
    at: float
    for_long: bool


class Repeat(NamedTuple):
    first: Arrival
    excuse: Excuse | None


class Witnesses(Crowd):
    """They begin a turn only once they are called to it, and never one in `sleep_through`.

    The call must be aloud, unless the game is played all at once, where a panel's change will do.
    """

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.arrivals, self.kills, self.sleep_through = [], [], set()
        self._called_quietly = set()

    async def see_a_crash(self, database, seconds, for_long):
        """Start the bot and kill it. If it is down `for_long`, Discord forgets its nonces."""
        async with running(self.discord, database):
            await asyncio.sleep(seconds)
            self.kills.append(Kill(time.monotonic(), for_long))
        if for_long:
            self.discord.forget_nonces()
        self.check_no_move_is_lost()

    def is_ready(self, position, offered):
        if offered.keys().isdisjoint({"Draw", "Roll"}):
            return True
        is_called = self.alerts[position] > 0 or position in self._called_quietly
        return is_called and position not in self.sleep_through

    def missing(self):
        """Return the kind and the place of each turn's alert and each ending that never came."""
        turns = self._turns()
        called = {turns[a.subject] for a in self.arrivals if a.kind in (Kind.ALERT, Kind.WARNING)}
        called |= {turns[position] for position in self._called_quietly}
        ended = {each.channel for each in self.arrivals if each.kind is Kind.ENDING}
        owed = self.db.execute(
            """SELECT channel_id FROM games UNION SELECT channel_id FROM tournaments
               UNION SELECT discord_id + 1 FROM occupants JOIN players p ON p.id = player_id"""
        )
        return [(Kind.ALERT, turn) for turn in set(turns.values()) - called] + [
            (Kind.ENDING, channel) for (channel,) in owed if channel not in ended
        ]

    def repeats(self):
        turns, copies = self._turns(), defaultdict(list)
        for each in self.arrivals:
            is_of_a_turn = each.kind in (Kind.ALERT, Kind.WARNING)
            subject = turns[each.subject] if is_of_a_turn else each.subject
            copies[each.kind, each.channel, subject].append(each)
        return [
            Repeat(first, self._excuse(first, second))
            for same in copies.values()
            for first, second in pairwise(same)
        ]

    def _excuse(self, first, second):
        """Nothing excuses a repeat unless a kill or a lost answer could have hidden the first."""
        kills = [kill for kill in self.kills if first.at - SECONDS_TO_NOTE < kill.at < second.at]
        cut_short = any(kill.at < first.at + SECONDS_TO_NOTE for kill in kills)
        if not cut_short and not first.requests_failing:
            return None
        if not first.has_nonce:
            return Excuse.FOLLOW_UP if first.kind is Kind.PANEL else None
        if any(kill.for_long for kill in kills) or second.at - first.at > NONCE_SECONDS:
            return Excuse.EXPIRED
        return None

    def _turns(self):
        """Return the game, turn and seat of each position at which a person has been to play."""
        turns = {}
        for (game_id,) in self.db.execute("SELECT id FROM games").fetchall():
            states = [game for mover, _, game in self.moves(game_id) if mover is not Mover.COMPUTER]
            if not (latest := self.game(game_id)).places:
                states += [own_copy(latest, seat) for seat in latest.seats_to_play]
            for game in states:
                seat = game.to_play
                turns[game_id, seat, game.seats[seat].moves] = (game_id, game.turn, seat)
        return turns

    def _watch(self, message, new):
        if new and not message["flags"] & EPHEMERAL:
            kind, subject = _classify(message)
            channel, has_nonce = int(message["channel_id"]), bool(message["nonce"])
            failing = bool(self.discord.failing)
            self.arrivals.append(
                Arrival(kind, channel, subject, time.monotonic(), has_nonce, failing)
            )
        position = message["content"].startswith("Your turn") and position_of(message)
        if position and self.game(position[0]).rules.at_once:
            self._called_quietly.add(position)
        super()._watch(message, new)


def _classify(message):
    """Return the message's kind, and what a second copy of it would share with it."""
    content, position = message["content"], position_of(message)
    round_ = re.match(r"Round \d+", message["alt"])
    if position and content.startswith("Your turn") and not message["flags"] & SILENT:
        return Kind.WARNING if "running out" in content else Kind.ALERT, position
    if position:
        return Kind.PANEL, round_[0] if round_ else position
    if content.startswith(("🏆", "🏁")):
        return Kind.ENDING, None
    titles = tuple(embed.get("title") for embed in message["embeds"])
    is_table = any(each.startswith("hand:") for each in taps(message).values())
    if is_table and round_:
        return Kind.OTHER, round_[0]
    return Kind.OTHER, (content, titles, message["alt"])
