"""`/stats` for someone who plays the daily deal, or who has finished no game."""

import pytest
from msgspec.structs import replace

from tests.daily.deals import (
    DEAL,
    NEVER,
    PAR,
    PUZZLE,
    QUICK,
    SLOW,
    daily,
    deal_every_day,
    finish,
    play,
    played,
)
from tests.support.club import answer, words_of
from tests.support.positions import win


@pytest.fixture(autouse=True)
def _quick_deals(monkeypatch):
    deal_every_day(monkeypatch, QUICK)


async def stats(person, **options):
    return words_of(answer(await person.run("stats", **options)))


async def test_it_has_days_streaks_and_scores_against_each_day_s_par(club, ann, monkeypatch):
    slow_par = replace(PUZZLE, model_try=played(*SLOW, deal=DEAL))
    monkeypatch.setattr(
        "bot.daily.choosing.as_puzzle", lambda deal, day: slow_par if day.day == 1 else PUZZLE
    )
    for turns in (PAR, PAR, SLOW, (), SLOW, NEVER):
        await finish(ann, turns)
        await club.wait(days=1)
    assert (await stats(ann)).splitlines()[1:] == [
        "Daily deal",
        "**Days played:** 5",
        "**Streak:** 2 (best 3)",
        "**Beat the target:** 1 · **met it:** 1 · **missed it:** 2",
        "**Average:** 0.5 turns more than the target",
        "**Out of turns:** 1 day",
    ]
    await club.wait(days=1)
    assert "**Streak:** 0 (best 3)" in await stats(ann)


async def test_it_stands_beside_their_games(club, ann, bob):
    await win(club, ann, bob)
    await finish(ann, ["take"])
    await daily(bob)
    shown = await stats(bob, player=ann.member)
    assert "**Wins:** 1 of 1 game" in shown
    assert "**Average:** right on target" in shown
    assert "Daily deal" not in await stats(bob)


async def test_a_server_sees_it_only_while_they_are_on_its_boards(club, ann, bob):
    await win(club, ann, bob)
    await play(ann, answer(await ann.run_in_dm("daily")), "take")
    assert "Days played" in words_of(answer(await ann.run_in_dm("stats")))
    assert "Daily deal" not in await stats(ann)
    in_dm = answer(await bob.run_in_dm("stats", player=ann.user))
    assert "Daily deal" not in words_of(in_dm)
    await bob.press(f"stats:0::0:0:{ann.id}:0", in_dm.message)
    assert "Daily deal" not in words_of(in_dm)

    await ann.tap("Share", (await daily(ann)).message)
    assert "Days played" in await stats(bob, player=ann.user)
    club.env.backend.remove_member(club.guild.id, ann.id)
    await club.wait(minutes=11)
    assert "Daily deal" not in await stats(bob, player=ann.user)


async def test_a_title_is_shown_without_a_finished_game(club, ann, bob):
    await finish(ann, ["take"])
    club.query(
        """INSERT INTO titles (guild_id, contest, number, player_id, place, won_at)
           SELECT ?, 'tournament', 1, id, 2, 0 FROM players""",
        club.guild.id,
    )
    shown = await stats(bob, player=ann.member)
    assert "**Ann** hasn’t finished a game" in shown
    assert "**Titles**\n🥈 Second in tournament 1" in shown
    assert "Titles" not in await stats(bob)
