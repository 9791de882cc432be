import pytest

from bot.engine.editions import EDITIONS
from tests.support.club import buttons, pictures, refusal, words_of
from tests.support.positions import JUNK, cards, group, position, rolled


async def test_the_panel_shows_the_table_then_the_hand(club, ann, bob):
    await club.deal(position("B12 S R7 W", phase=3), ann, bob)
    assert pictures(ann.panel) == ["table", "hand"]
    assert ann.panel.attachments[1].description == (
        "Phase 3: set of 4 + run of 4. Your cards: red 7, blue 12, wild, skip. "
        "Toward your phase: red 7, blue 12, wild."
    )
    assert "need 5 more cards" in words_of(ann.panel)


async def test_a_color_phase_sorts_by_color(club, ann, bob):
    await club.deal(position("B1 R9 B5 R2", phase=8), ann, bob)
    assert ann.hand == cards("R2 R9 B1 B5")


async def test_an_ordinary_turn_is_two_taps_and_is_taught(club, ann, bob):
    await club.deal(position(deck="Y7"), ann, bob, first_game=True)
    assert "Start with **Draw**" in words_of(ann.panel)
    assert "A set is cards of one number; a run" in words_of(ann.panel)
    await ann.tap("Draw")
    assert "Tap a card’s button below" in words_of(ann.panel)
    assert "Just drawn: yellow 7." in words_of(ann.panel)
    await ann.tap("Y7")
    assert ann.panel.content.splitlines()[0] == "Waiting for **Bob** in #cards"
    assert words_of(ann.panel).count("#cards") == 1
    assert f"/channels/{club.guild.id}/{club.channel.id}>)" in words_of(ann.panel)


async def test_a_skip_on_the_pile_cannot_be_tapped(club, ann, bob):
    await club.deal(position(discards="S"), ann, bob)
    assert list(buttons(ann.panel)) == ["Draw", "More"]


async def test_a_double_tap_counts_once_and_redraws(club, ann, bob):
    await club.deal(position(), ann, bob)
    panel = ann.panel
    await ann.tap("Draw", panel)
    second = await ann.tap("Draw", panel)
    assert not second.followups
    assert len(ann.hand) == 11
    assert club.query("SELECT count(*) FROM moves") == [(1,)]


async def test_a_double_tap_on_a_card_held_twice_hits_one(club, ann, bob):
    await club.deal(position("R5 R5 Y1 Y2", laid=["B5 B5 W"], drawn=True), ann, bob)
    await ann.tap("More")
    await ann.tap("Hit one by one")
    panel = ann.panel
    await ann.tap("R5", panel)
    await ann.tap("R5", panel)
    assert ann.hand == cards("Y1 Y2 R5")


async def test_no_discard_appears_where_draw_was(club, ann, bob):
    await club.deal(position(), ann, bob)
    assert len(ann.panel.components) == 1
    await ann.tap("Draw")
    top, *_, bottom = ann.panel.components
    assert [(b.label, b.disabled) for b in top.children] == [("You drew yellow 1", True)]
    assert [b.label for b in bottom.children] == ["More"]


async def test_someone_else_pressing_your_button_is_refused(club, ann, bob, cat):
    await club.deal(position(), ann, bob)
    theirs = buttons(ann.panel)["Draw"]
    for person in (bob, cat):
        assert "belongs to another player" in refusal(await person.press(theirs, club.table))
    assert await club.game() == position()


async def test_a_panel_is_never_drawn_over_a_public_message(club, ann, bob):
    await club.deal(position(), ann, bob)
    result = await ann.press(buttons(ann.panel)["Draw"], club.table)
    assert result.response.ephemeral
    assert pictures(club.table) == ["table"]


@pytest.mark.parametrize("custom_id", ["", "move:1", "dance:1::0", "hand:99::0"])
async def test_an_unknown_button_gets_an_answer(club, ann, custom_id):
    await club.lobby(ann)
    assert "no longer works" in refusal(await ann.press(custom_id, club.table))


@pytest.mark.parametrize(
    ("state", "label", "why"),
    [
        ({"hand": "W R1 R9"}, "Wild", "the next player can take it"),
        ({"hand": "R5 R1 R9", "laid": ["B5 B5 W"]}, "R5", "could hit red 5"),
        ({"hand": "R5 B5 G5 R9 B9 G9 Y1 Y2"}, "R9", "ready to lay"),
    ],
)
async def test_a_likely_slip_asks_first(club, ann, bob, state, label, why):
    game = position(drawn=True, **state)
    await club.deal(game, ann, bob)
    await ann.tap(label)
    assert why in words_of(ann.panel)
    await ann.tap("Keep it")
    assert await club.game() == game

    await ann.tap(label)
    await ann.tap(next(each for each in buttons(ann.panel) if each.startswith("Discard")))
    assert (await club.game()).to_play == 1


async def test_lay_takes_the_best_arrangement(club, ann, bob):
    await club.deal(position("R5 B5 G5 Y5 R9 B9 G9 Y1 Y2", drawn=True), ann, bob)
    await ann.tap("Lay phase")
    assert ann.hand == cards("Y1 Y2")


async def test_another_arrangement_can_be_chosen_from_pages(club, ann, bob):
    await club.deal(position("R4 B5 G6 Y7 R8 W W W Y1 S S", phase=4, drawn=True), ann, bob)
    await ann.tap("More")
    await ann.tap("Lay another way")
    await ann.tap("Next")
    assert "Previous" in buttons(ann.panel)
    while "4 to 10, with 2 Wilds" not in buttons(ann.panel):
        await ann.tap("Next")
    await ann.tap("4 to 10, with 2 Wilds")
    assert (await club.game()).groups == (group("R4 B5 G6 Y7 R8 W W"),)


async def test_hits_can_be_made_all_at_once(club, ann, bob):
    await club.deal(position("R5 G5 Y1 Y2", laid=["B5 B5 W"], drawn=True), ann, bob)
    await ann.tap("Hit both")
    assert ann.hand == cards("Y1 Y2")


async def test_go_out_lays_hits_and_discards(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 G9 Y2 S", theirs=["R2 B2 W"], drawn=True), ann, bob)
    await ann.tap("Go out")
    summary = words_of(club.public()[0])
    assert "Round 1 goes to Ann" in summary
    assert "**Ann** went out." not in summary, "the title and the banner have said so"
    assert "Bob: laid phase 1, 65 points, 65 in all. Left: red 1, blue 2," in summary


async def test_a_hand_of_any_size_is_paged(club, ann, bob):
    hand = " ".join(f"{color}{number}" for color in "RB" for number in range(1, 13))
    await club.deal(position(hand, drawn=True), ann, bob)
    await ann.tap("Next")
    await ann.tap("B12")
    assert (await club.game()).piles[0][-1] == "B12"


async def test_the_panel_says_who_skipped_you(club, ann, bob, cat):
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    await ann.run("discard", card="S", target="Cat")
    await bob.tap("Draw")
    await bob.tap("R1")
    await cat.tap("Refresh")
    assert "**Ann** skipped **you**." in words_of(cat.panel)
    assert "**You** lost a turn to a Skip." in words_of(cat.panel)


async def test_leaving_asks_and_then_a_computer_takes_the_seat(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("More")
    await ann.tap("Leave game")
    assert "Leave the game?" in words_of(ann.panel)
    await ann.tap("Leave game")
    assert ann.panels == []
    assert "no longer playing" in ann.dms[-1].content
    assert "**Ann** left, and **🤖 Abacus** took the seat." in words_of(club.table)
    assert bob.panel.content.startswith("Your turn")

    await bob.tap("End the game", (await bob.run("game leave")).response.message)
    [ending] = club.public()
    assert "ended early" in ending.content
    assert club.query("SELECT * FROM results") == []


async def test_a_new_round_says_how_the_last_one_went(club, ann, bob):
    await club.deal(position("R1", laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.tap("Go out")
    assert "**Ann** went out. You missed phase 1 and took 65 points." in words_of(bob.panel)


async def test_a_tie_break_is_explained_to_everyone(club, ann, bob, cat):
    down = {"laid": ["R5 B5 W"], "theirs": ["R2 B2 W"], "drawn": True}
    game = position("R1", others=("R1", JUNK), phase=10, scores=(55, 50, 0), **down)
    await club.deal(game, ann, bob, cat)
    await ann.tap("Go out")
    for message in (club.table, ann.panel, cat.dms[-1]):
        assert "**Ann** and **Bob** replay the last phase" in words_of(message)
    assert "aren’t in the tie-break" in refusal(await cat.run("draw"))


async def test_the_result_stays_until_the_first_move_of_the_next_round(club, ann, bob):
    quick = EDITIONS["quick"]
    await club.deal(position("R1", laid=["R5 B5 W"], drawn=True, rules=quick), ann, bob)
    await ann.tap("Go out")
    mover = (ann, bob)[(await club.game()).to_play]
    for message in (ann.panel, bob.panel, club.table):
        assert "**Round 1 is over.**" in words_of(message)
        assert "Round 2 of 5" in words_of(message)
    await mover.tap("Draw")
    assert ["is over" in words_of(each.panel) for each in (ann, bob)] == [
        each is not mover for each in (ann, bob)
    ]


async def test_card_buttons_follow_the_picture(club, ann, bob):
    await club.deal(position("B1 R9 B5 R2", phase=8, drawn=True), ann, bob)
    assert list(buttons(ann.panel))[:4] == list(ann.hand)


async def test_a_skip_is_told_however_many_turns_ago_it_was(club, ann, bob):
    await club.deal(position("S R1", others=[JUNK] * 7, drawn=True, deck="Y1 " * 20), ann, bob)
    await ann.run("discard", card="S", target="Bob")
    story = words_of((await bob.run("hand")).response)
    assert "**Ann** skipped **you**." in story
    assert story.count("discarded") < 6


async def test_pause_is_two_taps_away_and_resume_one(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("More")
    await ann.tap("Pause")
    assert "is paused" in club.table.content
    await ann.tap("Resume")
    assert "Draw" in buttons(ann.panel)


async def test_dice_lie_in_groups_and_what_is_missing_is_named(club, ann, bob):
    await club.deal(rolled("B1 G3 R2 R4 Y9 B9 G9 B8 Y8 Y6"), ann, bob)
    assert "You need 1 more die, such as an 8." in words_of(ann.panel)
    dice = [button.label for row in ann.panel.components[1:-1] for button in row.children]
    assert dice == ["9", "9", "9", "8", "8", "6", "4", "3", "2", "1"]
