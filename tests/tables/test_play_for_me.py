"""Handing a seat to a computer, taking it back, and catching up."""

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.positions import JUNK, house, lap, position

PHASE_DOWN = position("Y5 B9", others=[JUNK], laid=["R5 B5 W"], deck="G1 " * 4 + "R5 " * 40)
THREE = position(JUNK, others=[JUNK, JUNK])
ROUND, UNTIL_BACK = "For the rest of this round", "Until I’m back"


async def ask(person):
    if "Play for me" not in buttons(person.panel):
        await person.tap("More")
    return answer(await person.tap("Play for me")).message


async def hand_over(person, how_long):
    return answer(await person.tap(how_long, await ask(person))).message


async def finish_the_round(club, *people):
    number = (await club.game()).round
    while (game := await club.game()).round == number and not game.places:
        await people[game.to_play].take_a_turn()


async def test_it_is_offered_once_the_phase_is_down_and_otherwise_under_more(club, ann, bob):
    await club.deal(PHASE_DOWN, ann, bob)
    assert ["Play for me" in buttons(each.panel) for each in (ann, bob)] == [True, False]
    assert ann.panel.components[-1].children[0].label == "Draw"  # where no card will be
    await bob.tap("More")
    assert "Play for me" in buttons(bob.panel)


async def test_a_round_is_played_at_once_and_the_seat_comes_back_at_the_deal(club, ann, bob):
    await club.deal(PHASE_DOWN, ann, bob)
    await hand_over(ann, ROUND)
    assert set(club.movers(0)) == {"computer"}
    assert "played for you until this round ends" in ann.panel.content
    assert "A computer is finishing this round for **Ann**." in words_of(club.table)
    await finish_the_round(club, ann, bob)
    assert "went out for you" in words_of(ann.panel)
    assert "I’m back" not in buttons(ann.panel)
    assert club.query("SELECT host_id FROM games") == [(1,)]


async def test_any_tap_takes_the_seat_back(club, ann, bob):
    await club.deal(PHASE_DOWN, ann, bob)
    await ann.tap("I’ll play", await hand_over(ann, ROUND))
    await bob.take_a_turn()
    assert ann.panel.content == "Your turn in #cards"


async def test_a_round_that_everyone_hands_over_is_played_out(club, ann):
    await club.deal(PHASE_DOWN, ann)
    await hand_over(ann, ROUND)
    assert (await club.game()).round == 2
    assert ann.panel.content == "Your turn in #cards"


async def test_two_friends_go_on_unpaused_and_the_last_person_cannot_go_too(club, ann, bob):
    await club.deal(position(JUNK, others=[JUNK]), ann, bob)
    await hand_over(ann, UNTIL_BACK)
    assert bob.panel.content == "Your turn in #cards"
    assert list(buttons(ann.panel)) == ["I’m back"]
    assert UNTIL_BACK not in buttons(await ask(bob))


async def test_an_answer_that_was_left_open_does_not_hand_over_the_next_round(club, ann, bob):
    await club.deal(position("Y5", others=[JUNK], laid=["R5 B5 W"]), ann, bob)
    question = await ask(bob)
    await ann.tap("Draw")
    await ann.tap("Go out")
    assert "moved on" in refusal(await bob.tap(ROUND, question))


async def test_the_player_is_told_how_many_turns_they_can_spare(club, ann, bob, cat):
    await club.deal(THREE, ann, bob, cat)
    assert "**You have none to spare**" in (await ask(ann)).content
    for person in (ann, bob, cat) * 2:
        await person.take_a_turn()
    await ann.run_in_dm("hand")
    question = await ask(ann)
    assert "So far, you have 2 to spare." in question.content
    assert "another player becomes the host" in question.content

    await ann.tap(UNTIL_BACK, question)
    for warnings in (0, 1, 1):
        told = [each for each in club.public() if "as many turns for you" in each.content]
        assert [each.mentions[0].id for each in told] == [ann.id] * warnings
        await bob.take_a_turn()
        await cat.take_a_turn()


async def test_someone_who_hands_over_most_of_a_game_cannot_win_it(club, ann, bob):
    await club.deal(PHASE_DOWN, ann, bob)
    await ann.tap("Finish after this round", answer(await ann.run("game end")).message)
    await ann.run("draw")
    await hand_over(ann, ROUND)
    await finish_the_round(club, ann, bob)
    assert club.query("SELECT part, won FROM results ORDER BY seat") == [
        ("absent", 0),
        ("played", 1),
    ]


async def test_kicking_someone_who_handed_over_a_round_gives_them_no_loss(club, ann, bob, cat):
    await club.deal(THREE, ann, bob, cat)
    await hand_over(bob, ROUND)
    await ann.run("game kick", player=bob.member)
    table = await club.env.bot.services.store.games.load(1)
    assert [each.seat for each in table.contestants] == [0, 2]


async def test_whoever_returns_is_caught_up_until_they_move(club, ann, bob):
    await club.deal(PHASE_DOWN, ann, bob)
    await hand_over(ann, UNTIL_BACK)
    await finish_the_round(club, ann, bob)
    await club.restart()
    await ann.run_in_dm("hand")
    assert (
        "👋 **Welcome back.** You missed the end of round 1. Your seat made 1 phase and took "
        "0 points. You’re 1st of 2."
    ) in words_of(ann.panel)
    await bob.take_a_turn()
    await ann.take_a_turn()
    assert "Welcome back" not in words_of(ann.panel)


async def test_in_a_lap_the_others_wait_no_longer(club, ann, bob):
    await club.deal(lap(JUNK, JUNK), ann, bob)
    await ann.run("draw")
    await ann.run("discard", card="R1")
    await hand_over(bob, ROUND)
    assert ann.panel.content == "Your turn in #cards"


async def test_a_partner_plays_on_for_the_team(club, ann, bob, cat):
    await club.lobby(ann, bob, cat)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await club.start(position(JUNK, others=[JUNK], rules=house(teams="on")), ann)
    assert "your partner takes the turns" in (await ask(ann)).content
    await ann.run_in_dm("hand")
    await hand_over(ann, UNTIL_BACK)
    assert (club.movers(0), bob.panel.content) == ([], "Your turn in #cards")


async def test_in_dice_a_round_is_a_turn_and_so_is_not_offered(club, ann, bob):
    await club.deal(new_game(EDITIONS["dice"], 2, "dice"), ann, bob)
    assert list(buttons(await ask(ann))) == [UNTIL_BACK, "Never mind"]


async def test_a_waiting_panel_says_when_the_turn_runs_out(club, ann, bob, cat):
    await club.deal(THREE, ann, bob, cat, length="30m")
    await ann.take_a_turn()
    [(deadline,)] = club.query("SELECT json_extract(timing, '$.deadline') FROM games")
    assert f"Time runs out <t:{deadline}:R>." in words_of(ann.panel)
