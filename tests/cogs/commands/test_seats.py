"""Joining late, leaving, being removed, ending early, rematches and solo games."""

from bot.engine.moves import Discard, Draw, Hit, Lay
from bot.tables import hosting
from tests.support.club import answer, buttons, pictures, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import JUNK, greedy_move, position

LAST_CARD = {"hand": "R1", "laid": ["R5 B5 W"], "drawn": True}


async def test_the_lobby_offers_play_over_days_and_suggests_quick(club, ann):
    await club.lobby(ann)
    assert "Live: 5 minutes a turn" in words_of(club.table)
    await tap_under_more(ann, "Play over days")
    assert "Over days: 12 hours a turn" in words_of(club.table)
    assert "**Quick**" in words_of(club.table)


async def test_the_host_chooses_the_computers_level(club, ann):
    await club.lobby(ann, computers=1)
    await ann.run("game add-computer", level="easy")
    assert club.query("SELECT level FROM occupants WHERE player_id IS NULL") == [
        ("normal",),
        ("easy",),
    ]
    await tap_under_more(ann, "Make them normal")
    await tap_under_more(ann, "Make them hard")
    assert words_of(club.table).count("· hard") == 2


async def test_a_skipped_player_who_leaves_is_still_skipped(club, ann, bob, cat):
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    await ann.run("discard", card="S", target="Cat")
    await cat.run("game leave")
    await bob.take_a_turn()
    assert club.movers(seat=2) == []
    assert ann.panel.content.startswith("Your turn")


async def test_a_late_joiner_is_dealt_into_the_next_round(club, ann, bob, cat):
    await club.deal(position(phase=(5, 3), scores=(10, 50), **LAST_CARD), ann, bob)
    assert "dealt into the next round" in answer(await cat.tap("Join", club.table)).content
    assert "Cat: phase 3, 50 points, joins next round." in words_of(club.table)
    assert "isn’t your turn" in refusal(await cat.run("draw"))
    await ann.tap("Go out")
    assert "Cat: phase 3, 115 points, 10 cards." in words_of(club.table)
    assert len(cat.hand) == 10


async def test_a_joiner_who_was_never_dealt_in_has_no_result(club, ann, bob):
    await club.deal(position(phase=10, **LAST_CARD), ann)
    await bob.tap("Deal me in next round", answer(await bob.run("game join")).message)
    await ann.tap("Go out")
    assert club.query("SELECT seat, against FROM results") == [(0, "computers")]


async def test_a_late_joiner_can_take_a_computers_seat_if_they_are_first(club, ann, bob, cat):
    await club.deal(position(), ann)
    offers = [answer(await person.run("game join")).message for person in (bob, cat)]
    await bob.tap("🤖 Bolt · phase 1 · 0 pts", offers[0])
    assert "just taken" in refusal(await cat.tap("🤖 Bolt · phase 1 · 0 pts", offers[1]))
    await ann.take_a_turn()
    assert bob.panel.content.startswith("Your turn")
    assert sorted(bob.hand) == sorted(JUNK.split())


async def test_a_leaver_may_return_but_a_kicked_player_may_not(club, ann, bob, cat):
    await club.deal(position(others=(JUNK, JUNK)), ann, bob, cat)
    await bob.run("game leave")
    await bob.run("game join")
    assert len(bob.hand) == 10

    assert "Only the host" in refusal(await bob.run("game kick", player=cat.member))
    await ann.run("game kick", player=cat.member)
    assert cat.panels == []
    assert "seat in this game is gone" in refusal(await cat.run("game join"))
    assert "aren’t in this game" in refusal(await ann.run("game kick", player=cat.member))
    assert "</game leave:" in refusal(await ann.run("game kick", player=ann.member))


async def test_the_host_removes_a_player_by_button(club, ann, bob):
    await club.lobby(ann, bob)
    menu = (await tap_under_more(ann, "Options")).response
    for label in ("Remove a player", "Bob"):
        await ann.tap(label, menu.message)
    assert "Bob" not in words_of(club.table)


async def test_finishing_after_this_round_ranks_by_standing_and_counts(club, ann, bob):
    await club.deal(position(phase=(2, 4), **LAST_CARD), ann, bob)
    assert "Only the host" in refusal(await bob.run("game end"))
    await ann.tap("Finish after this round", (await ann.run("game end")).response.message)
    assert "Last round" in words_of(club.table)
    await ann.tap("Go out")
    assert "**Bob** · 1 win" in words_of((await ann.run("leaderboard")).response)


async def test_ending_now_leaves_no_result(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("More")
    menu = (await ann.tap("Game options")).response
    for label in ("End game", "End now, no result"):
        await ann.tap(label, menu.message)
    assert bob.panels == []
    assert "ended early" in bob.dms[-1].content
    assert club.query("SELECT * FROM posts") == club.query("SELECT * FROM results") == []


async def test_a_rematch_is_one_tap(club, ann, bob, cat):
    await club.lobby(ann, bob, computers=1, edition="quick", timer="2m")
    await club.start(position(others=(JUNK, JUNK), phase=10, **LAST_CARD), ann)
    await ann.tap("Go out")
    ending = club.public()[-1]
    assert "in that game at its end" in refusal(await cat.tap("Rematch", ending))
    await bob.tap("Rematch", bob.dms[-1])
    assert "you have a seat" in refusal(await ann.tap("Rematch", ending))
    game = await club.game(2)
    assert (len(game.seats), len(game.rules.phases)) == (3, 5)
    assert len(ann.hand) == 10
    assert "2 minutes" in words_of((await ann.run("game options")).response)


async def test_a_late_rematch_deals_nobody_in_unasked(club, ann, bob):
    await club.deal(position(phase=10, **LAST_CARD), ann, bob)
    await ann.tap("Go out")
    await club.wait(days=1)
    await bob.tap("Rematch", club.public()[-1])
    assert "Seats: 1 of 10" in words_of(club.table)


async def test_a_solo_game_is_played_to_the_end_in_the_dm(club, ann, monkeypatch):
    monkeypatch.setattr(hosting, "new_seed", lambda: "solo")
    await ann.run_in_dm("game new", edition="quick", level="hard")
    assert ann.panel.content == "Your turn in your solo game"
    assert "already have a solo game" in refusal(await ann.run_in_dm("game new"))
    while not (game := await club.game()).places:
        match greedy_move(game):
            case Draw(source):
                await ann.run_in_dm("draw", source=source.value)
            case Lay() | Hit() as move:
                await ann.run_in_dm(type(move).__name__.lower())
            case Discard(card):
                await ann.run_in_dm("discard", card=str(card), target="nobody" * (card == "S"))
    assert club.public() == []
    assert [pictures(m) for m in ann.dms][-2:] == [["round"], ["standings", "awards", "race"]]
    assert [pictures(m) for m in ann.dms].count(["standings", "awards", "race"]) == 1
    assert list(buttons(ann.dms[-1])) == ["Rematch", "Score sheet", "Review my game"]
    ending = ann.dms[-1]
    assert "**Wins:**" in words_of(answer(await ann.run_in_dm("leaderboard")))
    await ann.tap("Rematch", ending)
    assert len(ann.hand) == 10


async def test_a_latecomer_who_leaves_before_their_deal_leaves_no_seat_behind(club, ann, bob, cat):
    await club.deal(position(), ann, bob)
    await cat.run("game join")
    await cat.run("game leave")
    assert await club.game() == position()
