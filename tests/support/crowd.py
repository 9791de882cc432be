"""People who play the real process through the stand-in, knowing only what their panels show.

They read the database for just one thing, which is to choose a sensible move.
"""

import asyncio
import json
import os
import re
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from bot.engine.moves import Discard, Draw, Lay
from bot.engine.play import own_copy
from bot.engine.replay import replay
from bot.model.log import Mover
from bot.model.people import HandDelivery, Name
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from bot.model.timing import DAY, Pause, Stopwatch, Timing
from bot.store import Store, ids, snapshots
from bot.store.posts import Address, TablePost
from bot.tournaments.model import Tournament
from bot.tournaments.store.tournaments import Tournaments
from tests.support.command import start
from tests.support.positions import greedy_move, label_for
from tests.support.standin import SILENT, TOKEN

GUILD = 1 << 22  # on the second shard, where there are two


def channel_of(game_id):
    return 10**9 + game_id


def person_at(game_id, seat):
    return 1000 * game_id + 10 * seat


async def seat_tables(
    database,
    games,
    timer=0,
    paused=False,
    first=1,
    edition="classic",
    computers=(),
    length=0,
    reach=HandDelivery.DM,
):
    """Store these games as just dealt, numbered from `first`. `computers` are seats.

    Each game's id is its number, as long as the database has only games that were stored here.
    """
    store, now = Store(database), int(time.time())
    await store.database.open()
    for number, game in enumerate(games, first):
        occupants = []
        for seat in range(len(game.seats)):
            if seat in computers:
                occupants.append(Occupant(seat))
                continue
            who = person_at(number, seat)
            player = await store.players.remember(who, GUILD, Name(f"Player {who}", f"p{who}"))
            await store.players.set_dm_channel(who, who + 1)
            occupants.append(Occupant(seat, player, reach=reach))
        setup = Setup(edition, game.rules)
        host = next(each.player.key for each in occupants if each.player)
        table = Table(
            0, GUILD, channel_of(number), setup, host, tuple(occupants), game=SealedGame(game)
        )
        timing = Timing(timer, now + (timer or DAY), alert_number=1)
        if length:
            timing = replace(timing, length=length, stopwatch=Stopwatch().started(now))
        if paused:
            timing = replace(timing, deadline=now + 20 * DAY, pause=Pause.ASKED)
        with patch.object(ids, "_LONGEST_STEP", 1):
            table = await store.games.create(
                replace(table, status=Status.PLAYING, timing=timing, changed_at=now)
            )
        if paused:  # and the channel has been told
            await store.posts.put(Address(table.id, TablePost), TablePost(1, table.version))
    await store.database.close()


async def sign_up(database, channel, people, defaults, stages):
    """Store a tournament whose time has come, with these people in it."""
    store, now = Store(database), int(time.time())
    await store.database.open()
    due = Tournament(0, GUILD, 0, channel, defaults, stages, now, starts_at=now)
    tournament = await Tournaments(store.database).load(
        await Tournaments(store.database).create(due)
    )
    for who in people:
        player = await store.players.remember(who, GUILD, Name(f"Player {who}", f"p{who}"))
        await store.players.set_dm_channel(who, who + 1)
        await Tournaments(store.database).enter(tournament, player)
    await store.database.close()


@asynccontextmanager
async def running(discord, database, pace=0.01):
    """The bot's process, once it is connected. Its log is beside its database."""
    settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(database), "PACE_SECONDS": str(pace)}
    with database.with_name("log.txt").open("a") as log:
        process = await start(("run",), discord.urls | settings, output=log)
    try:
        await until(
            lambda: len(discord.sockets) == discord.shards or process.returncode is not None
        )
        assert process.returncode is None, database.with_name("log.txt").read_text()
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        await until(lambda: not discord.sockets)


def cpu_seconds(pid):
    """Return the CPU time of all of a process's threads. It needs Linux."""
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


async def until(condition, seconds=120):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def taps(message):
    parts = (part for row in message["components"] for part in row["components"])
    return {b["label"]: b["custom_id"] for b in parts if "label" in b and not b.get("disabled")}


def position_of(message):
    """Return a panel's game, its seat and the moves that seat has made, or None for no panel."""
    ids = [each for each in taps(message).values() if each.startswith(("move:", "step:"))]
    return tuple(map(int, ids[0].split(":")[1:4])) if ids else None


def moves_made(game, seat):
    """Return how many moves the seat has made, with those in an open lap."""
    return own_copy(game, seat).seats[seat].moves


class Crowd:
    """`think` gives the seconds before a turn's first move, and before each later one."""

    def __init__(self, discord, database, think=lambda first: 0, by_slash=False, patience=1.5):
        self.discord, self.think, self.by_slash, self.patience = discord, think, by_slash, patience
        self.db = sqlite3.connect(database, isolation_level=None)
        self.tapped, self.alerts, self.faults = set(), Counter(), []
        self.seen = defaultdict(int)  # the most moves that each seat has been shown as made
        self.taps = []
        self.waiting_redraws = 0  # of panels whose owners have made no move since their last
        self._pictures, self._players = {}, {}
        discord.watch = self._watch

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self.discord.watch = lambda message, new: None
        for task in self._players.values():
            task.cancel()
        ends = await asyncio.gather(*self._players.values(), return_exceptions=True)
        self.db.close()
        assert not [end for end in ends if isinstance(end, Exception)]

    def game(self, game_id):
        [(snapshot,)] = self.db.execute("SELECT snapshot FROM games WHERE id = ?", (game_id,))
        return snapshots.decode_game(snapshot)

    def count(self, rows):
        return self.db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

    def all_delivered(self):
        return not self.count("games WHERE closed_at IS NULL") and not self.count("posts")

    def turns(self, game_ids):
        """Return the turns taken in these games, where a lap is a turn for each of its seats."""
        sql = """SELECT count(*) FROM moves WHERE json_extract(move, '$.type') = 'draw'
                 AND game_id IN (SELECT value FROM json_each(?))"""
        return self.db.execute(sql, (json.dumps(list(game_ids)),)).fetchone()[0]

    def moves(self, game_id):
        """Return who made each logged move, the move, and the seat's copy of the game before it.

        Raises LogFallsShort unless the log leads to the stored game.
        """
        rows = self.db.execute(
            """SELECT number, 0 AS tie, made_by, seat, move FROM moves WHERE game_id = ?1
               UNION ALL SELECT after_move, id, NULL, NULL, amendment FROM amendments
                   WHERE game_id = ?1
               ORDER BY number, tie""",
            (game_id,),
        ).fetchall()
        log = [snapshots.decode_log_entry(seat, entry) for *_, seat, entry in rows]
        steps = zip(rows, log, replay(self.game(game_id), log), strict=False)
        return [
            (Mover(mover), entry.move, own_copy(game, entry.seat))
            for (_, _, mover, *_), entry, game in steps
            if mover
        ]

    def check_no_move_is_lost(self):
        for (game_id, seat), moves in self.seen.items():
            assert moves_made(self.game(game_id), seat) >= moves
        assert not self.faults, self.faults

    def check_nothing_is_lost(self):
        self.check_no_move_is_lost()
        assert max(self.alerts.values(), default=1) == 1

    def check_nothing_happened_twice(self):
        """Each log replays to its snapshot, every draw was asked for, and each result is single."""
        for (game_id,) in self.db.execute("SELECT id FROM games").fetchall():
            for mover, move, game in self.moves(game_id):
                if mover is Mover.PERSON and isinstance(move, Draw):
                    assert (game_id, game.to_play, game.seats[game.to_play].moves) in self.tapped
            by_people = f"moves WHERE game_id = {game_id} AND made_by = 'person'"
            people = self.count(f"(SELECT DISTINCT seat FROM {by_people})")
            assert self.count(f"results WHERE game_id = {game_id}") == people

    def is_ready(self, position, offered):
        """Whether the person at this game, seat and count of moves taps one of these buttons."""
        return True

    def _watch(self, message, new):
        if found := re.match(r"Round (\d+).*Deck: (\d+)", message["alt"]):
            now, before = (int(found[1]), -int(found[2])), self._pictures.get(message["id"], (0, 0))
            reshuffled = now[0] == before[0] and before[1] - now[1] > 20
            self.faults += [f"{now} replaced {before}"] * (now < before and not reshuffled)
            self._pictures[message["id"]] = now
        if not (position := position_of(message)):
            return
        game_id, seat, moves = position
        if not new and "Refresh" in taps(message) and moves == self.seen[game_id, seat]:
            self.waiting_redraws += 1
        self.seen[game_id, seat] = max(self.seen[game_id, seat], moves)
        if message["content"].startswith("Your turn"):
            self.alerts[game_id, seat, moves] += new and not message["flags"] & SILENT
            if (task := self._players.get((game_id, seat))) is None or task.done():
                if task:
                    task.result()
                turn = self._take_turn(game_id, seat, int(message["channel_id"]))
                self._players[game_id, seat] = asyncio.create_task(turn)

    def _panel(self, game_id, seat, channel):
        """Return the seat's latest panel in this channel that says "Your turn", or None."""
        for message in reversed(self.discord.messages[channel].values()):
            is_theirs = (position_of(message) or ())[:2] == (game_id, seat)
            if is_theirs and message["content"].startswith("Your turn"):
                return message
        return None

    async def _take_turn(self, game_id, seat, channel):
        in_channel = channel == channel_of(game_id)
        who, guild = (person_at(game_id, seat), GUILD) if in_channel else (channel - 1, 0)
        while panel := self._panel(game_id, seat, channel):
            await asyncio.sleep(self.think("Draw" in taps(panel)))
            panel = self._panel(game_id, seat, channel)
            if not panel or not self.is_ready(position_of(panel), taps(panel)):
                return
            game, offered = self.game(game_id), taps(panel)
            is_to_play = seat in game.seats_to_play and not game.places  # the panel may be behind
            move = greedy_move(own_copy(game, seat)) if is_to_play else Draw()
            if self.by_slash:
                tap = await self.discord.interact(who, channel, _command(move), guild)
            else:
                custom_id = offered[label_for(move, offered)]
                self.tapped.add(tuple(map(int, custom_id.split(":")[1:4])))
                data = {"custom_id": custom_id, "component_type": 2}
                tap = await self.discord.interact(who, channel, data, guild, panel)
            self.taps.append(tap)
            with suppress(TimeoutError):
                await asyncio.wait_for(tap.answered.wait(), self.patience)


def command(name, *subcommand, **options):
    given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
    nested = [{"name": each, "type": 1, "options": given} for each in subcommand]
    return {"id": "1", "type": 1, "name": name, "options": nested or given}


def _command(move):
    match move:
        case Draw(source):
            return command("draw", source=source.value)
        case Discard(card, target):
            return command(
                "discard",
                card=str(card),
                **{"target": f"#{target + 1}"} if target is not None else {},
            )
    return command("lay" if isinstance(move, Lay) else "hit")
