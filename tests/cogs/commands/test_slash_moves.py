import pytest

from tests.support.club import buttons, hand_in, refusal, words_of
from tests.support.positions import JUNK, cards, group, position

READY = "R5 B5 W G7 Y8 R9 B10 Y1 G12 S R2"


async def test_a_turn_answers_privately_with_the_panel(club, ann, bob):
    await club.deal(position(deck="Y7"), ann, bob)
    drawn = (await ann.run("draw")).response
    assert drawn.ephemeral
    assert sorted(hand_in(drawn)) == sorted(cards(f"{JUNK} Y7"))
    await ann.run("discard", card="7 Yellow")
    assert club.table.content == "**Bob**’s turn"
    assert "**Ann** drew and discarded yellow 7." in words_of(club.table)


async def test_taking_the_discard(club, ann, bob):
    await club.deal(position(discards="W G3"), ann, bob)
    await ann.run("draw", source="discard")
    assert "W" in ann.hand
    assert "Discard pile: green 3" in words_of(club.table)


@pytest.mark.parametrize(
    ("command", "options", "says"),
    [
        ("draw", {}, "already drawn"),
        ("discard", {"card": "Y11"}, "don’t have yellow 11"),
        ("discard", {"card": "purple 3"}, "can’t read “purple”"),
        ("discard", {"card": "5"}, "red 5 or blue 5"),
        ("discard", {"card": "R5 B5"}, "more than one card"),
        ("discard", {"card": "9" * 6000}, "more than 500 characters"),
        ("discard", {"card": "R5", "target": "Bob"}, "names no player"),
        ("discard", {"card": "S", "target": "Ann"}, "another player"),
        ("discard", {"card": "S", "target": "@everyone"}, "called “@\u200beveryone”"),
        ("hit", {}, "once your own phase is down"),
        ("lay", {"cards": "R5 R5 W, G7 Y8 R9 B10"}, "red 5 2 times but hold 1"),
        ("lay", {"cards": "R5 B5 R2, G7 Y8 R9 B10"}, "set of 3"),
        ("lay", {"cards": "R5 B5 W"}, "set of 3 + run of 4"),
    ],
)
async def test_a_bad_move_is_refused_privately_and_changes_nothing(
    club, ann, bob, command, options, says
):
    game = position(READY, phase=2, drawn=True)
    await club.deal(game, ann, bob)
    assert says in refusal(await ann.run(command, **options))
    assert says in refusal(await ann.run_in_dm(command, **options))
    assert await club.game() == game


async def test_moves_out_of_turn_or_from_outside_are_refused(club, ann, bob, cat):
    await club.deal(position(), ann, bob)
    assert "isn’t your turn" in refusal(await bob.run("draw"))
    assert "don’t have a seat" in refusal(await cat.run("draw"))
    assert "Draw a card first" in refusal(await ann.run("discard", card="R1"))


async def test_a_lay_that_is_not_there_says_what_is_missing(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 Y1", drawn=True), ann, bob)
    assert "need 1 more card, such as a 9" in refusal(await ann.run("lay"))


async def test_a_typed_lay_is_laid_as_typed(club, ann, bob):
    await club.deal(position("R5 B5 G5 W G7 Y8 R9 Y1 Y2", phase=2, drawn=True), ann, bob)
    await ann.run("lay", cards="w g7 y8 r9, r5 b5 g5")
    assert (await club.game()).groups == (group("R5 B5 G5"), group("W G7 Y8 R9"))


async def test_hit_with_no_card_hits_everything(club, ann, bob):
    await club.deal(
        position("R8 B7 G5 Y1 Y12", laid=["R5 B5 W", "R3 B4 G5 Y6"], drawn=True), ann, bob
    )
    await ann.run("hit")
    assert ann.hand == cards("Y1 Y12")


async def test_hit_asks_where_only_when_it_matters(club, ann, bob):
    table = {"laid": ["R5 B5 G5", "R3 B4 G5 Y6"], "theirs": ["Y5 Y5 W"]}
    await club.deal(position("R5 W Y1 Y12", drawn=True, **table), ann, bob)
    await ann.run("hit", card="R5")
    assert ann.hand == cards("Y1 Y12 W")

    await ann.run("hit", card="wild")
    assert "Where do you want to hit a Wild?" in words_of(ann.panel)
    await ann.tap("Your run from 3 to 6, low end")
    assert (await club.game()).groups[1] == group("W R3 B4 G5 Y6")


@pytest.mark.parametrize("onto", ["bob", "Bob's 5s", "#3high", "Bob’s 5s"])
async def test_a_group_is_named_as_people_name_it(club, ann, bob, onto):
    table = {"laid": ["R5 B5 G5", "R3 B4 G5 Y6"], "theirs": ["Y5 Y5 W"]}
    await club.deal(position("R5 Y1 Y12", drawn=True, **table), ann, bob)
    await ann.run("hit", card="R5", onto=onto)
    assert (await club.game()).groups[2].cards[-1] == "R5"


async def test_with_one_opponent_a_skip_needs_no_target(club, ann, bob):
    await club.deal(position("S R1", drawn=True), ann, bob)
    await ann.run("discard", card="skip")
    assert "**Bob** lost a turn" in words_of(club.table)
    assert club.table.content == "**Ann**’s turn"


async def test_with_several_a_skip_asks(club, ann, bob, cat):
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    await ann.run("discard", card="S")
    assert list(buttons(ann.panel)) == ["Bob", "Cat", "Nobody", "Back"]
    await ann.tap("Cat")
    assert "Cat: phase 1, 0 points, 10 cards, Skip waiting." in words_of(club.table)


@pytest.mark.parametrize("target", ["cat", "@Cat", "Ca", "<@{id}>", "Cat · phase 1 · 9 cards"])
async def test_a_target_is_named_as_people_name_them(club, ann, bob, cat, target):
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    await ann.run("discard", card="S", target=target.format(id=cat.id))
    assert (await club.game()).seats[2].skipped


async def test_autocomplete_offers_the_legal_choices(club, ann, bob, cat):
    game = position("R5 R5 B7 Y12", laid=["R5 B5 G5", "R3 B4 G5 Y6"], drawn=True)
    await club.deal(game, ann, bob)
    assert await ann.suggestions("discard", "card") == {
        "R5": "Red 5",
        "B7": "Blue 7",
        "Y12": "Yellow 12 (just drawn)",
    }
    for typed in ("b", "blu", "7b", "blue 7"):
        assert list(await ann.suggestions("discard", "card", typed)) == ["B7"]
    assert list(await ann.suggestions("hit", "card")) == ["R5", "B7"]
    assert await ann.suggestions("hit", "onto", card="B7") == {
        "#2high": "Your run from 3 to 6, high end"
    }
    assert list(await ann.suggestions("discard", "target")) == ["#2", "#0"]
    assert await cat.suggestions("discard", "card") == {}

    await ann.run("discard", card="Yellow 12 (just drawn)")
    assert ann.hand == cards("R5 R5 B7")


async def test_an_offered_lay_can_be_sent_back(club, ann, bob):
    await club.deal(position(READY, phase=2, drawn=True), ann, bob)
    offered = await ann.suggestions("lay", "cards")
    assert list(offered) == ["R5 B5 W, G7 Y8 R9 B10"]
    await ann.run("lay", cards=offered["R5 B5 W, G7 Y8 R9 B10"])
    assert ann.hand == cards("Y1 R2 G12 S")


async def test_in_a_dm_a_move_goes_to_the_game_that_waits(club, ann, bob):
    await club.deal(position(), bob, ann)
    await club.deal(position(), ann, bob, where=club.guild.create_text_channel("second"))
    await ann.run_in_dm("draw")
    assert [bool((await club.game(number)).drawn) for number in (1, 2)] == [False, True]
    await ann.run_in_dm("discard", card="R1")
    assert "None of your games" in refusal(await ann.run_in_dm("draw"))


async def test_in_a_dm_a_move_asks_when_several_wait(club, ann, bob):
    game = position(READY, phase=2, drawn=True)
    await club.deal(game, ann, bob)
    await club.deal(game, ann, bob, where=club.guild.create_text_channel("second"))
    question = (await ann.run_in_dm("lay", cards="red 5, blue 5, wild, g7, y8, r9, b10")).response
    assert list(buttons(question.message)) == ["1. #cards", "2. #second"]
    await ann.tap("2. #second", question.message)
    assert [len((await club.game(number)).groups) for number in (1, 2)] == [0, 2]


async def test_in_a_dm_leaving_never_guesses_the_game(club, ann, bob):
    await club.deal(position(), bob, ann)
    await club.deal(position(), ann, bob, where=club.guild.create_text_channel("second"))
    question = (await ann.run_in_dm("game leave")).response
    await ann.tap("1. #cards", question.message)
    assert club.query("SELECT game_id FROM occupants WHERE left_round") == [(1,)]


async def test_no_nickname_confuses_a_skip_button(club, ann):
    rivals = [club.person("Bob", nick="#3"), club.person("Cat", nick="Nobody")]
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, *rivals)
    await ann.tap("Skip")
    await ann.press(ann.panel.components[0].children[1].custom_id, ann.panel)
    assert [seat.skipped for seat in (await club.game()).seats] == [False, False, True]


async def test_numbers_alone_will_do_when_the_hand_makes_them_clear(club, ann, bob):
    await club.deal(position(READY, phase=2, drawn=True), ann, bob)
    await ann.run("lay", cards="5 5 W, 7 8 9 10")
    await ann.run("discard", card="12")
    assert ann.hand == cards("Y1 R2 S")


async def test_a_hit_that_names_a_player_asks_only_about_their_groups(club, ann, bob):
    table = {"laid": ["R3 B4 G5 Y6"], "theirs": ["Y9 Y9 W", "R9 B10 G11 Y12"]}
    await club.deal(position("W Y1 Y2", drawn=True, **table), ann, bob)
    await ann.run("hit", card="W", onto="bob")
    assert list(buttons(ann.panel)) == ["Bob’s 9s", "Bob’s run from 9 to 12, low end", "Back"]


async def test_namesakes_are_told_apart(club, ann):
    twins = [club.person(name, nick="Sam") for name in ("Samuel", "Samira")]
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, *twins)
    await ann.tap("Skip")
    assert list(buttons(ann.panel)) == ["samuel", "samira", "Nobody", "Back"]
