"""Whoever comes and goes in a game, every screen and record names the same winner and places."""

import csv
import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.phases import from_notation
from bot.engine.rules import CLASSIC
from bot.model.defaults import Defaults
from bot.model.log import Mover
from bot.model.people import HandDelivery, Level, Name
from bot.model.results import PlayedBy
from bot.model.sealed import unseal
from bot.model.setup import Setup
from bot.model.uptime import Uptime
from bot.records.store.history import Histories
from bot.records.store.leaderboards import Leaderboards
from bot.records.text import history, spreadsheet
from bot.records.views import Query
from bot.runtime.events import Events
from bot.store import Store
from bot.tables import hosting, seating
from bot.tables.autoplay import rest_of_turn
from bot.tables.build_views import table_view
from bot.tables.deadlines import with_timing
from bot.tables.service import Tables
from bot.text import awards, ending, score_sheet
from bot.views.table import ScoreSheet

GUILD = 7
PEOPLE = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
SHORT = replace(CLASSIC, phases=from_notation("set 3") * 3, hand_size=8)
SETUPS = (Setup(rules=SHORT), Setup(rules=replace(SHORT, per_seat=2)), Setup.of("dice"))
HABITS = ("plays", "plays", "never moves", "drifts off", "leaves", "is kicked")


class Evening:
    """One game between people with random habits, which counts who ended each seat's turns."""

    def __init__(self, store, seed):
        self.store, self.chance = store, Random(seed)
        self.tables = Tables(store.games, lambda: Uptime(1000), Events())
        self.habits = {name: self.chance.choice(HABITS) for name in PEOPLE}
        self.turns = Counter()  # by the name of whoever played them in person
        self.setup = SETUPS[seed % len(SETUPS)]

    async def play(self):
        self.players = [
            await self.store.players.remember(number, GUILD, Name(name, name.lower()))
            for number, name in enumerate(PEOPLE, 1)
        ]
        seated = 2 + self.setup.rules.per_seat
        table = hosting.new_table(GUILD, 1, Defaults(self.setup), self.players[0])
        for player in self.players[1:seated]:
            table = seating.join(table, player, HandDelivery.DM)
        if self.chance.random() < 0.4:
            table = seating.add_computer(table, Level.NORMAL)
        table, self.waiting = await self.tables.open(hosting.deal(table)), self.players[seated:]
        while not table.closed:
            if (changed := self._between_turns(table)) != table:
                table = await self.tables.change(table.id, lambda _, changed=changed: changed)
            if table.occupants_to_play:
                table = await self._take_turn(table)
        return table

    def _between_turns(self, table):
        if table.timing.pause:
            someone = next(each.player for each in table.occupants if each.player)
            return with_timing(seating.come_back(table, someone.discord_id), pause=None)
        if table.round == 3 and not table.game.last_round:
            return hosting.finish_after_round(table, hosting.Caller(0, 0, moderator=True))
        occupant = self.chance.choice(table.occupants)
        if self.chance.random() > 0.15 or seating.is_last_person(table, occupant):
            return table
        if occupant.player is None:
            newcomer = self.waiting and self.chance.random() < 0.5 and self.waiting.pop()
            return (
                seating.join(table, newcomer, HandDelivery.DM, occupant.seat) if newcomer else table
            )
        habit = self.habits[occupant.player.name.display]
        if habit == "is kicked":
            return seating.kick(table, occupant.player.discord_id)
        return seating.leave(table, occupant) if habit == "leaves" else table

    async def _take_turn(self, table):
        moves = rest_of_turn(unseal(table.game), table.seats_to_play[0], Level.EASY)
        for occupant in table.at(table.occupants_to_play[0].seat):
            name = occupant.player and occupant.player.name.display
            has_gone = self.habits.get(name) == "drifts off" and self.turns[name]
            if occupant.active_key and self.habits[name] != "never moves" and not has_gone:
                self.turns[name] += 1
                return await self.tables.play(table, occupant, moves)
        mover = Mover.TIMEOUT if table.occupants_to_play[0].active_key else Mover.COMPUTER
        return await self.tables.play(table, table.occupants_to_play[0], moves, mover)


def people_in(label):
    """The people whom a line credits. Those after a robot are only being stood in for."""
    return set(re.findall("|".join(PEOPLE), re.sub(r"🤖 [\w &]+", "", label)))


def places_in(lines):
    """Each person's place, from lines such as `2nd Ann & Bob`, where a trophy is a first place."""
    found = (re.match(r"(🏆|\d+)\w* ([^,·]+)", line) for line in lines)
    return {
        name: 1 if place == "🏆" else int(place)
        for place, label in (each.groups() for each in found if each)
        for name in re.findall("|".join(PEOPLE), label)
    }


async def what_is_said(store, game_id):
    """Return, for each screen, who it says has won and where it says that each person placed."""
    view = table_view(await store.games.load(game_id))
    sheet = score_sheet.body(ScoreSheet(view)).splitlines()
    entries = history.body(await Histories(store.database).page(GUILD, 1, 0), None).splitlines()[-1]
    saved = spreadsheet.write(await Histories(store.database).csv_rows(GUILD, 1), lambda name: name)
    rows = list(csv.DictReader(saved.decode("utf-8-sig").splitlines()))
    board = await Leaderboards(store.database, store.servers).rank(
        Query(GUILD, against=view.against), 1, 1000
    )
    winners = {
        "ending": people_in(ending.headline(view)) if "🏆" in ending.headline(view) else set(),
        "sheet": people_in(sheet[1]) if "🏆" in sheet[1] else set(),
        "history": {
            name for each in entries.split(" · ") if "🏆" in each for name in people_in(each)
        },
        "csv": {row["player"] for row in rows if (row["won"], row["void"]) == ("1", "0")},
        "leaderboard": {row.name.display for row in board.standings if row.wins},
    }
    places = {
        "csv": {row["player"]: int(row["place"]) for row in rows if row["part"] != "left"},
        "ending": places_in(ending.alt(view)),
        "sheet": places_in(sheet[3:]),
        "history": places_in(entries.split(" · ")),
    }
    return winners, places, awards.alt(view)


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "test.db")
    await store.database.open()
    yield store
    await store.database.close()


@pytest.mark.parametrize("seed", range(18))
async def test_every_screen_names_the_same_winner_and_places(store, seed, monkeypatch):
    monkeypatch.setattr(hosting, "new_seed", lambda: f"verdict {seed}")
    evening = Evening(store, seed)
    table = await evening.play()
    said = winners, places, given = await what_is_said(store, table.id)

    won, recorded = winners["csv"], places["csv"]
    assert winners == dict.fromkeys(winners, won)
    # Someone who only dropped in on a computer opponent leaves the seat its name.
    computers = [p.seat for p in table.outcome.placings if p.played_by is PlayedBy.COMPUTER]
    guests = {each.name.display for each in table.outcome.results if each.seat in computers}
    named = {name: place for name, place in recorded.items() if name not in guests}
    for screen in ("ending", "sheet"):
        assert {name: places[screen].get(name) for name in named} == named
    assert places["history"] == dict(list(recorded.items())[:4])  # which is all that it lists

    # Whoever was there from the deal to the end, and took every turn, really played.
    seats = {o.player.name.display: o for o in table.occupants if o.player and not o.latecomer}
    stayers = {name for name in seats if evening.habits[name] in ("plays", "leaves", "is kicked")}
    idlers = {name for name, o in seats.items() if len(table.at(o.seat)) == 1} - stayers
    if table.setup.rules.per_seat == 1:
        assert not idlers & (won | {name for award in given for name in people_in(award)})
        assert all(recorded[a] < places["ending"][b] for a in stayers for b in idlers)
    if stayers & set(recorded) and not won:
        assert re.match(r"🏆 \*\*🤖 (Abacus|Bolt|Cog|Dynamo)", ending.headline(table_view(table)))
    assert all(evening.turns[name] for name in won)

    if recorded:
        await Histories(store.database).set_void(GUILD, 1, True)
        winners, places_when_void, given = await what_is_said(store, table.id)
        assert (any(winners.values()), places_when_void, given) == (False, places, [])
        await Histories(store.database).set_void(GUILD, 1, False)
        assert await what_is_said(store, table.id) == said
