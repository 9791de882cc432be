"""What the store logs is enough to play a game again."""

from typing import get_args

import pytest

from bot.engine.moves import AnyMove, Move
from bot.engine.replay import LogFallsShort, replay
from bot.tables import hosting
from tests.support.club import answer


async def replayed(club, game_id=1):
    log = await club.env.bot.services.store.games.log(game_id)
    return replay(await club.game(game_id), log)


def test_the_log_knows_every_kind_of_move():
    assert set(Move.__subclasses__()) == set(get_args(AnyMove))


@pytest.fixture(params=["quick", "dice"])
async def eventful(club, ann, bob, cat, monkeypatch, request):
    """A finished game in which people came, went, and agreed to stop."""
    monkeypatch.setattr(hosting, "new_seed", lambda: "log")
    await club.lobby(ann, bob, edition=request.param)
    await ann.run("game start")
    for person, command in ((cat, "join"), (club.person("Dan"), "join"), (cat, "leave")):
        await person.run(f"game {command}")
    await ann.tap("Finish after this round", answer(await ann.run("game end")).message)
    await club.play_out()


async def test_a_game_with_latecomers_and_an_agreed_last_round_replays(club, eventful):
    states = await replayed(club)
    assert [len(game.seats) for game in states[:5]] == [2, 3, 4, 3, 3]
    assert states[-1] == await club.game()


@pytest.mark.parametrize("lost", ["%seat%", "%last-round%"])
async def test_a_log_that_falls_short_is_recognized(club, eventful, lost):
    club.query("DELETE FROM amendments WHERE amendment LIKE ?", lost)
    with pytest.raises(LogFallsShort):
        await replayed(club)
