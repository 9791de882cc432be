"""A game with a length, through the real bot."""

from msgspec.structs import replace

from bot.engine.replay import replay
from bot.model.defaults import Defaults
from bot.model.timing import HOUR, TIMERS
from bot.tables import hosting
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import position


async def test_the_host_chooses_a_length_in_the_lobby_and_play_over_days_drops_it(club, ann, bob):
    await club.lobby(ann, bob)
    assert "Only the host" in refusal(await bob.pick("🏁 30 minutes", club.table))
    await ann.pick("🏁 30 minutes", club.table)
    assert "Up to about 30 minutes" in words_of(club.table)
    await tap_under_more(ann, "Play over days")
    assert "Up to about" not in words_of(club.table)


async def test_a_servers_length_holds_unless_another_is_asked_for(club, ann):
    servers, usual = club.env.bot.services.store.servers, Defaults(length=HOUR)
    for defaults, options, said in (
        (usual, {}, "Up to about 1 hour"),
        (usual, {"length": "full"}, "with 2 seats"),
        (replace(usual, timer=TIMERS["12h"]), {"length": "15m"}, "Up to about 15 minutes"),
    ):
        await servers.set_defaults(club.guild.id, defaults)
        await club.lobby(ann, **options)
        assert said in words_of(club.table)
        await ann.run("game end")


async def test_the_last_round_is_announced_at_its_deal_and_the_host_can_play_on(club, ann, bob):
    await club.lobby(ann, bob, length="15m", timer="off")
    await club.start(position("R1", laid=["R5 B5 W"], drawn=True), ann)
    await club.wait(minutes=8)
    await ann.run("discard", card="R1")
    assert all("Last round" in words_of(each) for each in (club.table, ann.panel, bob.panel))

    assert "Only the host" in refusal(await bob.tap("One more round", club.table))
    menu = answer(await ann.tap("One more round", club.table)).message
    to_play = (ann, bob)[(await club.game()).to_play]
    assert not any("Last round" in words_of(each) for each in (club.table, to_play.panel))
    assert "One more round" not in buttons(club.table)
    await ann.tap("Add 15 minutes", menu)
    timing = (await club.env.bot.services.store.games.load(1)).timing
    assert f"<t:{timing.stopwatch.running_since + 30 * 60}:t>" in words_of(ann.ephemerals[-1])


async def test_a_double_tap_adds_time_once_and_everyone_is_told(club, ann, bob):
    await club.lobby(ann, bob, length="15m", timer="off")
    await club.start(position(), ann)
    menu = answer(await bob.tap("Options", club.table)).message
    add = buttons(menu)["Add 15 minutes"]
    assert "Only the host" in refusal(await bob.press(add, menu))
    menu = answer(await ann.tap("Options", club.table)).message
    await bob.tap("Refresh")
    for _ in range(2):
        await ann.press(add, menu)
    assert (await club.env.bot.services.store.games.load(1)).timing.time_allowed == 30 * 60
    for told in (club.table, ann.panel, bob.panel, ann.ephemerals[-1]):
        assert "The game is now 15 minutes longer." in words_of(told)
    await ann.tap("Add 15 minutes", ann.ephemerals[-1])
    assert (await club.env.bot.services.store.games.load(1)).timing.time_allowed == 45 * 60


async def test_an_end_that_has_passed_is_not_given_as_one_to_come(club, ann, bob):
    await club.lobby(ann, bob, length="15m", timer="off")
    await club.start(position(), ann)
    await club.wait(minutes=16)
    await bob.tap("Refresh")
    options = answer(await ann.tap("Options", club.table))
    for shown in map(words_of, (bob.panel, options, answer(await ann.run("table")))):
        assert ("Time is up" in shown, "Planned finish" in shown) == (True, False)


async def test_a_game_cut_short_leaves_out_an_outage_counts_and_replays(
    club, ann, bob, monkeypatch
):
    monkeypatch.setattr(hosting, "new_seed", lambda: "evening")
    await club.lobby(ann, bob, edition="dice", length="15m", timer="off")
    await ann.run("game start")
    await club.outage(days=1)
    for person in (ann, bob) * 3:
        await club.wait(minutes=2.5)
        await person.run("roll")
        await person.run("stop")
    game = await club.game()
    assert (game.round, game.last_round) == (3, True)
    assert club.query("SELECT count(*) FROM results") == [(2,)]
    assert "Time ran out before the game was played out." in words_of(club.public()[-1])
    assert replay(game, await club.env.bot.services.store.games.log(1))[-1] == game
