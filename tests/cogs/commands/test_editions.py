"""Each edition's own moves, and its ending, as players make them."""

import re

import pytest

from bot.computer.levels import advise
from bot.engine.editions import EDITIONS
from bot.engine.extras import SavePile
from bot.engine.play import new_game, play, seat_view
from bot.model.people import Level
from bot.text.house import EDITIONS as NAMES
from tests.support.club import buttons, pictures, refusal, words_of
from tests.support.positions import (
    JUNK,
    after,
    cards,
    discard,
    house,
    position,
    rolled,
)

MASTERS, TWIST, ULTIMATE = (EDITIONS[key] for key in ("masters", "twist", "ultimate"))
SETS = ["R5 B5 W"]


def one_move_from_the_end(edition):
    """The last position of a game between computers, and its ending."""
    game = new_game(EDITIONS[edition], 2, "ending")
    while not game.places:
        last = game
        game = play(game, game.to_play, advise(seat_view(game, game.to_play), Level.NORMAL).move)
    return last, game


@pytest.mark.parametrize("edition", EDITIONS)
async def test_an_edition_hints_survives_a_restart_times_out_and_ends_on_the_leaderboard(
    club, ann, bob, edition
):
    last, _ = one_move_from_the_end(edition)
    await club.deal(last, ann, bob)
    # The mover's only move will be made for them, so the other wins whatever the scores.
    mover, winner = (ann, bob)[last.to_play], ("Bob", "Ann")[last.to_play]
    assert "🧠" in words_of((await mover.run("hint")).response)
    assert f"Rules · {NAMES[edition].name()}" in words_of((await mover.run("rules")).response)
    await club.restart()
    await club.wait(minutes=5.1)
    assert club.movers(last.to_play) == ["timeout"]
    assert club.public()[-1].content.startswith(f"🏆 **{winner}**")
    board = words_of((await ann.run("leaderboard", edition=edition)).response)
    assert re.search(rf"\*\*{winner}\*\* · 1 win · 1 game", board)
    assert "total" in words_of((await ann.run("scores")).response)


async def test_masters_by_button(club, ann, bob):
    await club.deal(position("W R1 R2", rules=MASTERS), ann, bob)
    assert "**8:** 7 of one color · 4 short" in words_of(ann.panel)
    await ann.tap("Phase 8")
    await bob.tap("Phase 2")
    assert "**Ann** chose phase 8." in words_of(club.table)
    for label in ("Draw", "Save a card", "Wild"):
        await ann.tap(label)
    assert "Your saved cards: wild." in words_of(ann.panel)
    assert "**Ann** drew and saved a card." in words_of(club.table)
    assert "1 saved" in words_of(club.table)
    assert "wild" not in (words_of(club.table) + words_of(bob.panel)).lower().replace(
        "a wild stands", ""
    )
    await bob.take_a_turn()
    await club.restart()
    await ann.tap("Take saved wild")
    assert "W" in ann.hand
    assert "Save a card" not in buttons(ann.panel)


async def test_masters_by_slash_command(club, ann, bob):
    await club.deal(
        position("W R1 R2", rules=MASTERS).with_extra(0, SavePile(cards("S B3"))), ann, bob
    )
    assert "Choose your phase first" in refusal(await ann.run("draw"))
    assert "isn’t one of your choices" in refusal(await ann.run("declare", phase="11"))
    assert (await ann.suggestions("declare", "phase"))["4"] == "Phase 4: run of 7"
    await ann.run("declare", phase="run of 7")
    await club.wait(minutes=5.1)
    assert club.movers(1) == ["timeout"]
    assert "Which card" in words_of((await ann.run("draw", source="saved")).response)
    assert [len(row.children) for row in ann.panel.components] == [4]
    await ann.run("draw", source="saved", card="blue 3")
    await ann.run("save", card="wild")
    assert (await club.game()).extra(0, SavePile).cards == cards("S W")


async def test_twist_by_button(club, ann, bob):
    game = position("R1 R2", laid=SETS, discards="G1|G5 B2|G3", rules=TWIST)
    await club.deal(game, ann, bob)
    for label in ("Take G5", "Hit green 5", "R1", "Pile 3: green 3"):
        await ann.tap(label)
    assert "Discard piles: green 1, blue 2, red 1." in words_of(club.table)
    await bob.tap("Take G1")
    await bob.tap("Y12")
    assert "Discard piles: yellow 12, blue 2, red 1." in words_of(club.table)


async def test_a_twist_space_offers_three_buttons_before_the_deal(club, ann, bob):
    await club.deal(position("R1", laid=SETS, drawn=True, discards="||G1", rules=TWIST), ann, bob)
    await ann.tap("Go out")
    assert "space 4 (Twist)" in words_of(club.table)
    assert list(buttons(ann.panel))[:3] == ["Phase 2", "Phase 3", "Twist card"]
    await ann.tap("Twist card")
    assert "**Ann** drew a Twist card: " in words_of(club.table)
    assert len(ann.hand) == len(bob.hand) == 10


async def test_twist_by_slash_command(club, ann, bob):
    game = position("R1", laid=SETS, drawn=True, discards="||G1", rules=TWIST)
    await club.deal(after(game, discard("R1")), ann, bob)
    assert list(await ann.suggestions("declare", "phase")) == ["2", "3", "twist"]
    await ann.run("declare", phase="Twist card")
    game = await club.game()
    mover, top = (ann, bob)[game.to_play], game.piles[1][-1]
    assert "Which card" in words_of((await mover.run("draw", source="discard")).response)
    await mover.run("draw", source="discard", card=str(top))
    assert "You emptied pile 2" in refusal(await mover.run("discard", card=str(top), pile=1))
    await mover.run("discard", card=str(top))
    assert (await club.game()).piles == game.piles


async def test_ultimate_asks_which_phase_and_whom_a_draw_two_is_for(club, ann, bob, cat):
    hand = "R1 B2 G3 Y4 R5 B6 G7 Y8 D R12 B11"
    await club.deal(position(hand, others=(JUNK, JUNK), drawn=True, rules=ULTIMATE), ann, bob, cat)
    await ann.tap("Lay phase")
    assert list(buttons(ann.panel))[:2] == ["Phase 5: 1 to 8", "Phase 4: 1 to 8"]
    await ann.tap("Phase 4: 1 to 8")
    await ann.run("undo")
    assert "can’t lay run of 9 yet" in refusal(await ann.run("lay", phase=6))
    await ann.run("lay", cards="1 2 3 4 5 6 7")
    assert "Phase 4: run of 7" in words_of(ann.panel)
    assert "Who draws two?" in words_of((await ann.run("discard", card="+2")).response)
    await ann.tap("Cat")
    assert "10 cards, Draw Two waiting" in words_of(club.table)
    await bob.take_a_turn()
    assert len(cat.hand) == 12
    assert "**You** took two extra cards." in words_of(cat.panel)


async def test_a_hand_too_big_for_the_buttons_is_paged(club, ann, bob):
    await club.deal(position(f"{JUNK} Y1 Y2 Y3 Y4 D", drawn=True, rules=ULTIMATE), ann, bob)
    await ann.tap("Next")
    await ann.tap("Draw Two")
    assert len(bob.hand) == 12


async def test_a_wild_is_swapped_by_button_or_by_command(club, ann, bob):
    game = position("G4 R9 B9", laid=["R3 W B5 G6"], drawn=True, rules=house(wild_swap="on"))
    await club.deal(game, ann, bob)
    for label in ("Swap for a Wild", "G4", "Undo"):
        await ann.tap(label)
    assert "No Wild on the table stands for red 9" in refusal(await ann.run("swap", card="R9"))
    assert await ann.suggestions("swap", "card") == {"G4": "Green 4"}
    await ann.run("swap")
    assert ann.hand == cards("R9 B9 W")


async def test_with_hitting_off_a_laid_player_only_discards(club, ann, bob):
    await club.deal(position("G5 R1", laid=SETS, rules=house(hitting="off")), ann, bob)
    assert list(buttons(ann.panel)) == ["R1", "G5", "More"]
    assert "draw no more" in refusal(await ann.run("draw"))
    await ann.tap("G5")
    await bob.take_a_turn()
    await ann.tap("Go out")
    assert (await club.game()).results[0].went_out == (0,)


async def test_a_skip_for_the_next_player_asks_nothing(club, ann, bob, cat):
    game = position("S R1", others=(JUNK, JUNK), drawn=True, rules=house(skips="next"))
    await club.deal(game, ann, bob, cat)
    assert "always falls on the next" in refusal(await ann.run("discard", card="S", target="Cat"))
    await ann.tap("Skip")
    assert (await club.game()).to_play == 2


async def test_expert_takes_numbers_to_twenty(club, ann, bob):
    await club.deal(position("R20 B18", drawn=True, rules=EDITIONS["expert"]), ann, bob)
    assert (await ann.run("check", phase="run 3", cards="18 19 20")).response.content[0] == "✅"
    await ann.run("discard", card="red 20")
    assert "Take red 20" in buttons(bob.panel)


@pytest.mark.parametrize("command", ["roll", "stop", "swap", "declare"])
async def test_another_edition_s_move_is_refused_in_classic(club, ann, bob, command):
    await club.deal(position(drawn=True), ann, bob)
    assert " no " in refusal(await ann.run(command))
    assert await club.game() == position(drawn=True)


async def test_dice_by_button(club, ann, bob):
    await club.deal(rolled("B1 G3 R2 Y2 G10 R10 Y10 R9 R9 Y7"), ann, bob)
    assert "Keep: green 10, red 10, yellow 10, red 9, red 9." in words_of(ann.panel)
    await ann.tap("1")
    await club.restart()
    await ann.tap("Roll 4 again")
    game = await club.game()
    assert (game.rolls, game.kept) == (2, (0, 4, 5, 6, 7, 8))
    assert "Kept: " in words_of(club.table)
    await ann.tap(next(label for label in buttons(ann.panel) if label.startswith("Roll")))
    await ann.tap(next(iter(buttons(ann.panel))))
    await bob.tap("Roll")
    assert pictures(bob.panel) == ["table", "dice"]


async def test_dice_by_slash_command(club, ann, bob):
    await club.deal(rolled("B1 G3 R2 Y2 G10 R10 Y10 R9 R9 Y9"), ann, bob)
    assert "played with dice" in refusal(await ann.run("draw"))
    assert "don’t show “7”" in refusal(await ann.run("roll", keep="7"))
    assert list(await ann.suggestions("roll", "keep")) == ["G10 R10 Y10 R9 R9 Y9", "none"]
    await ann.run("roll", keep="10s 9s")
    await ann.run("stop")
    assert "**Ann** made phase 1 for 57" in words_of(club.table)
    assert "**Roll** all ten" in words_of((await ann.run("help")).response)
    assert "Roll the dice first" in refusal(await bob.run("stop"))


async def test_dice_alone_in_a_dm_to_the_end(club, ann):
    await ann.run_in_dm("game new", edition="dice", computers=0)
    while not (game := await club.game()).places:
        await ann.tap(next(iter(buttons(ann.panel))))
    assert ann.dms[-1].content == f"🏆 **Ann** scored {game.seats[0].score}!"
    assert [pictures(message) for message in ann.dms] == [["phases"], ["standings", "race"]]
    assert club.query("SELECT won, dice FROM results") == [(0, 1)]
