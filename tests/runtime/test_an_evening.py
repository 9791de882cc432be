"""One scripted evening comes out the same, whatever outages fall in it and wherever they fall."""

import re
from random import Random

import pytest

from bot.tables import hosting
from bot.tournaments import director
from tests.support.outages import OUTAGES, forgive_503s, name_of
from tests.support.tournament import Evening

pytestmark = [pytest.mark.real_pace, pytest.mark.real_ids]

BEAT = 110  # seconds that each turn takes, of the two minutes that it may
BEATS = 21  # that every evening has, at the least
MINUTES_OUT = (2, 7, 20, 45, 200)

# How the evening goes with no outage. Each result is a name, rounds, points and a place.
STANDINGS = [("P03", "200"), ("P01", "170"), ("P02", "140"), ("P00", "110"), ("P04", "80")]
TIMED_GAME = [("Ann", 4, 63, 2), ("Bob", 4, 67, 1)]
TOURNAMENT_GAME = [
    ("P00", 2, 27, 4),
    ("P01", 2, 59, 2),
    ("P02", 2, 28, 3),
    ("P03", 2, 68, 1),
    ("P04", 2, 0, 5),
]


@pytest.fixture
async def club(club, caplog, monkeypatch):
    monkeypatch.setattr(hosting, "new_seed", lambda: "evening")
    monkeypatch.setattr(director, "SystemRandom", lambda: Random(0))
    yield club
    forgive_503s(caplog)


async def take_turns(club, evening, den, everyone):
    """Have whoever is to play at each table roll once and stop."""
    for table in await evening.tables():
        who = table.occupants_to_play[0].player.discord_id
        [person] = [each for each in everyone if each.id == who]
        [channel] = [each for each in (den, *club.channel.threads) if each.id == table.channel_id]
        await person.run("roll", where=channel)
        await person.run("stop", where=channel)


async def play_the_evening(club, outages):
    """Play a 15-minute game beside a tournament of two. `outages` are by the beat."""
    evening, ann, bob = Evening(club), club.person("Ann"), club.person("Bob")
    await evening.open(5, starts="in 3 minutes", games=2, edition="dice", length="15m")
    den = club.guild.create_text_channel("den")
    await club.lobby(ann, bob, where=den, edition="dice", length="15m", timer="2m")
    await ann.run("game start", where=den)
    for beat in range(200):
        outage, second, minutes = outages.pop(beat, (None, 0, 0))
        await club.env.advance_time(second)
        if outage:
            await outage(club, minutes)
        await club.env.advance_time(BEAT - 1 - second)
        await evening.moderator.run("games")  # looks in, as an organizer would
        if "On hold" in evening.text:
            await evening.moderator.run("tournament start")
        await take_turns(club, evening, den, [ann, bob, *evening.people])
        await club.env.advance_time(1)  # for the messages that wait their turn in the pacer
        if "Final standings" in evening.text and not await evening.tables():
            return re.findall(r"\*\*(P\d\d)\*\* · (\d+)", evening.text)
    raise AssertionError("the evening never ended")


@pytest.mark.parametrize("outage", [None, *OUTAGES], ids=name_of)
async def test_outages_anywhere_change_no_result(club, outage):
    """Each run has two outages of its own kind and two of any, at moments drawn by lot."""
    random = Random(name_of(outage))
    kinds = [outage, outage, *random.sample(OUTAGES, 2)] if outage else []
    outages = {
        beat: (kind, random.randrange(BEAT - 1), random.choice(MINUTES_OUT))
        for beat, kind in zip(random.sample(range(BEATS), 4), kinds, strict=False)
    }
    await club.wait(minutes=7 * 60)  # so that no clock is set back into yesterday

    standings = await play_the_evening(club, outages)

    assert not outages, "the evening ended before them"
    assert club.query("SELECT DISTINCT made_by FROM moves") == [("person",)]
    results = club.query(
        """SELECT name, rounds, points, place FROM results JOIN nicknames USING (player_id)
           ORDER BY game_id, name"""
    )
    assert (standings, results) == (STANDINGS, TIMED_GAME + 2 * TOURNAMENT_GAME)
